// Writes the tables from which the Godot add-on's C layer offers the API to GDScript.
import { correctArgumentEnums, initOf, methodsOf, oneLine, visibleFields } from "./queries.mjs";

/** @import {Api, Enum, Field, Parameter, Struct, Variable} from "./description.js" */
/** @import {Method} from "./queries.mjs" */

/** Each meaning's vhg_type, and the member of vhg_argument that holds it. @type {Record<string, string[]>} */
const TYPES = {
  double: ["DOUBLE", "number"], int32_t: ["INT32"], uint32_t: ["UINT32", "u32"], uint64_t: ["UINT64", "u64"],
  seed: ["UINT64", "u64"], hash: ["UINT64", "u64"], id: ["UINT64", "u64"], switch: ["SWITCH", "u32"],
  enum: ["ENUM", "u32"], flags: ["FLAGS", "u32"], string: ["STRING", "text"], struct: ["STRUCT", "data"],
  class: ["HANDLE", "data"], pointer: ["BYTES", "data"],
};

/** The lists that a game reads in every frame. Each has a second method, which gives packed arrays. */
const PACKED = /^vh_(world_(read_(triggers|aims|commands)|draw)|sim_read_shots)$/;

/** Scripts see Godot's own Error in place of a status, and strings for the C side's errors. */
const LEFT_OUT = /^(Status|vh_status_text|vh_vec3|vh_chunk|vh_scenario_(error|source))$/;

/** @param {{name: string}} declaration */
const isOffered = ({ name }) => !LEFT_OUT.test(name);

/** vh_ship_def is vhg_ship_def. @param {string} name */
const symbol = (name) => name.replace(/^vh_/, "vhg_");

/** A comment as a C string, with the constants named as scripts know them. @param {string} doc */
const help = (doc) => JSON.stringify(oneLine(doc).replace(/\bVH_/g, "Voidhelm."));

/** The arguments of VHG_VALUE, less the name. @param {Variable} variable @param {boolean} isBuffer */
function typeOf({ type, of = "", c }, isBuffer) {
  if (c.name === "vh_vec3") return ["VHG_VECTOR"];
  if (type === "string" && isBuffer) return ["VHG_CHARS"];
  const table = { struct: symbol(c.name), class: `vhg_${of.toLowerCase()}_class`, enum: of, flags: of }[type];
  return [`VHG_${TYPES[type][0]}`, ...(table ? [`.of = &${table}`] : [])];
}

/** @param {Enum} group */
function enumTable({ name, kind, members, includes }) {
  const isNamed = kind === "enum" || kind === "flags";
  return [`static const vhg_enum ${isNamed ? name : name.toLowerCase()} = {"${isNamed ? name : ""}", (const vhg_member[]){`,
    ...members.map((m) => `    {"${m.name.slice(3)}", "${m.word}", ${m.value}, ${help(m.doc)}},`),
    `    {0}}, ${includes ? `&${includes}` : "NULL"}, ${kind === "flags"}};`];
}

/** @param {Struct} struct @param {Field} field */
function fieldEntry(struct, field) {
  const { name, type, c, count, size, doc } = field;
  const offsets = Object.entries({ offset: name, count_offset: count, stride_offset: size })
    .filter(([, member]) => member).map(([key, member]) => `.${key} = offsetof(${struct.name}, ${member})`);
  const isList = count || (c.length && type !== "string");
  const parts = [...typeOf(field, Boolean(c.length)), ...offsets,
    ...(isList ? [".form = VHG_LIST"] : []), ...(c.length ? [`.length = ${c.length}`] : []),
    ...(doc ? [`.help = ${help(doc)}`] : [])];
  return `    VHG_VALUE("${name}", ${parts.join(", ")})`;
}

/** The C function that gives a struct its defaults, and the field on which those depend. @param {Api} api @param {Struct} struct */
function defaultsOf(api, struct) {
  const init = initOf(api, struct);
  if (!init) return {};
  const call = (more = "") => `${init.name}(item, sizeof(${struct.name})${more});`;
  if (struct.name === "vh_world_def") return { field: "dimensions", body: "vhg_init_world_def(item);" };
  const field = init.parameters[2]?.name;
  if (!field) return { body: call() };
  if (!struct.fields.some(({ name }) => name === field)) return { body: call(", 0") };
  return { field, body: call(`, ((${struct.name} *)item)->${field}`) };
}

/** @param {Api} api @param {Struct} struct */
function structTable(api, struct) {
  const { body, field } = defaultsOf(api, struct);
  const name = struct.name.slice(3);
  const fields = visibleFields(struct).filter(({ type }) => type !== "pointer");
  return [...(body ? [`static void init_${name}(void *item) { ${body} }`] : []),
    `const vhg_struct ${symbol(struct.name)} = {"${name}", sizeof(${struct.name}), VHG_VALUES(`,
    `${fields.map((f) => fieldEntry(struct, f)).join(",\n")}),`,
    `    ${body ? `init_${name}` : "NULL"}, ${field ? `"${field}"` : "NULL"}};`];
}

/** What the C function is passed for one argument. @param {Parameter} argument @param {number} index */
function pass({ role, type, sized, c }, index) {
  const size = sized ? [`sizeof(${c.name})`] : [];
  const input = `c->in[${index}]`;
  switch (role) {
    case "value": return [`${input}.${TYPES[type][1]}`];
    case "struct": return [`${input}.data`, ...size];
    case "array": case "bytes": return [`${input}.data`, `${input}.count`, ...size];
    case "out value": case "out struct": return ["c->out", ...size];
    case "out bytes": return ["c->out", "c->capacity", "&c->length"];
    default: return ["c->out", "c->capacity", ...size, "&c->count"];
  }
}

/** @param {Method} method */
function runner({ name, owner, all, inputs, output, result }) {
  const self = owner === "Library" ? [] : ["c->self"];
  const call = `${name}(${[...self, ...all.flatMap((a) => pass(a, inputs.indexOf(a)))].join(", ")})`;
  const type = result.type === "string" ? "const char *" : result.c.name;
  const body = result.of === "Status" ? `return ${call};`
    : output ? `return ${call} ? VH_OK : VHG_NOTHING;` : `*(${type} *)c->out = ${call}; return VH_OK;`;
  return `static vh_status run_${name.slice(3)}(vhg_call *c) { ${body} }`;
}

/** @param {Parameter} parameter */
const parameterEntry = (parameter) => `VHG_VALUE(${[`"${parameter.name}"`, ...typeOf(parameter, false),
  ...(parameter.role === "array" ? [".form = VHG_LIST"] : []),
  ...(parameter.optional ? [".is_optional = true"] : [])].join(", ")})`;

/** @param {Method} method @param {string} listForm */
function resultOf({ output, result }, listForm) {
  const isStatus = result.of === "Status";
  if (!output) return isStatus ? ["VHG_STATUS"] : typeOf(result, false);
  return [...typeOf(output, true), ...(output.role === "out array" ? [`.form = ${listForm}`] : []),
    ...(isStatus ? [] : [".is_optional = true"])];
}

/** @param {Method} method */
function methodEntries(method) {
  const { name, methodName, owner, inputs, doc } = method;
  const forms = [[methodName, "VHG_LIST"], ...(PACKED.test(name) ? [[`${methodName}_packed`, "VHG_COLUMNS"]] : [])];
  return forms.map(([label, form]) => `    VHG_METHOD(${[`"${label}"`, `run_${name.slice(3)}`,
    `VHG_GIVES(${resultOf(method, form).join(", ")})`,
    ...(inputs.length ? [`VHG_TAKES(${inputs.map(parameterEntry).join(", ")})`] : []),
    ...(owner === "Library" ? [".is_static = true"] : []), ...(doc ? [`.help = ${help(doc)}`] : [])].join(", ")}),`);
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function godotFiles(api, notice) {
  correctArgumentEnums(api);
  // Godot's constants are whole numbers.
  const enums = api.enums.filter(isOffered).filter(({ members }) => members.every((m) => Number.isInteger(m.value)));
  const [structs, methods] = [api.structs.filter(isOffered), methodsOf(api).filter(isOffered)];
  const enumNames = enums.map(({ name }) => (name.startsWith("VH_") ? name.toLowerCase() : name));
  return {
    "engines/godot/src/tables.c": [
      `/* ${notice} */`, "/* clang-format off */", '#include "world.h"', "",
      ...enums.flatMap(enumTable), "",
      "const vhg_enum *const vhg_enums[] = {", ...enumNames.map((name) => `    &${name},`), "    NULL};", "",
      ...structs.flatMap((struct) => structTable(api, struct)), "",
      "const vhg_struct *const vhg_structs[] = {", ...structs.map(({ name }) => `    &${symbol(name)},`), "    NULL};", "",
      ...methods.map(runner),
      ...[...new Set(methods.map(({ owner }) => owner))].flatMap((owner) => ["",
        `const vhg_method vhg_${owner.toLowerCase()}_methods[] = {`,
        ...methods.filter((method) => method.owner === owner).flatMap(methodEntries), "    {0}};"]),
    ],
  };
}
