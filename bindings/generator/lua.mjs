// Writes the generated half of the LuaJIT binding.
import { pascal } from "./names.mjs";
import { correctArgumentEnums, hasWords, initOf, membersOf, methodsOf, oneLine, visibleFields } from "./queries.mjs";
import { typeIn } from "./types.mjs";

/** @import {Api, Enum, Parameter, Struct, Variable} from "./description.js" */
/** @import {Method} from "./queries.mjs" */

/** @param {string} doc */
const comment = (doc) => (doc ? [`--- ${oneLine(doc)}`] : []);
const KEYWORDS = new Set(("and break do else elseif end false for function goto if in local nil not or repeat return "
  + "then true until while").split(" "));

/** Calls whose value may be a word or a boolean too, which world.lua sees to. */
const IN_WORLD_LUA = new Set(["vh_setting_set", "vh_mission_schedule_setting"]);

/** @param {string} word */
const key = (word) => (KEYWORDS.has(word) ? `["${word}"]` : word);

/** Whether a game ever writes this struct. @param {Api} api @param {Struct} struct */
const isGiven = (api, { name, init }) =>
  Boolean(init) || methodsOf(api).some((m) => m.inputs.some((a) => a.c.name === name)) ||
  api.structs.some((s) => s.fields.some((f) => f.c.stars > 0 && f.c.name === name));

/** The name under which codec.lua knows a type. @param {Variable} variable */
const codecType = (variable) => typeIn("luaCodec", variable);

/** Hooks and other bare pointers are left to the raw layer. @param {Struct} struct */
const tableFields = (struct) => visibleFields(struct).filter((f) => f.type !== "pointer");

/** The other types that a game may give for a value. @param {Variable & {role?: string}} variable */
const otherForms = ({ c, type, of, role }) =>
  type === "flags" ? `|voidhelm.${of}[]` : c.name !== "vh_vec3" ? "" : role === "array" ? "|number[][]" : "|number[]";

/** The C text for ffi.cdef, in which each declaration follows those that it uses. @param {Api} api */
function declarations({ headers, typedefs, enums, structs, calls }) {
  const all = [...typedefs, ...enums.filter((e) => e.kind !== "macro"), ...structs, ...calls];
  return headers.flatMap((header) => header.contents)
    .flatMap((item) => all.filter(({ name }) => "declares" in item && name === item.declares))
    .map(({ source }) => oneLine(source.replace(/\/\*[^]*?\*\/|VH_API /g, "")));
}

/** @param {Api} api @param {Struct} struct */
function describeStruct(api, struct) {
  const init = initOf(api, struct);
  const fields = tableFields(struct).map((field) => {
    const more = Object.entries({ length: field.c.length, count: field.count, size: field.size })
      .filter(([, value]) => value).map(([name, value]) => `, ${name} = ${JSON.stringify(value)}`);
    return `    { name = "${field.name}", type = "${codecType(field)}"${more.join("")} },`;
  });
  const extra = init?.parameters[2] ? `, argument = "${init.parameters[2].name}"` : "";
  const defaults = init ? [`    init = { library = "${init.library}", name = "${init.name}"${extra} },`] : [];
  return [`raw.structs[#raw.structs + 1] = {`, `    name = "${struct.name}",`, ...defaults, ...fields, "}"];
}

/** @param {Api} api @param {Struct} struct */
function annotateStruct(api, struct) {
  const optional = isGiven(api, struct);
  return [...comment(struct.doc), `---@class voidhelm.${pascal(struct.name)}`, ...tableFields(struct).map((field) => {
    const list = field.count || (field.c.length && field.type !== "string") ? "[]"
      : optional ? otherForms(field) : "";
    const name = field.name + (optional && struct.name !== "vh_vec3" ? "?" : "");
    return `---@field ${name} ${typeIn("lua", field)}${list} ${field.doc}`.trimEnd();
  }), ""];
}

/** @param {Api} api @param {Enum} group */
const enumeration = (api, group) => [...comment(group.doc), `raw.enums.${group.name} = {`,
  ...membersOf(api, group).map((m) => `    ${key(m.word)} = ${m.value},`), "}"];

/**
 * What one argument adds to a method. Each has a block of C memory to itself, by its position.
 * @param {Parameter} argument @param {number} index
 * @returns {{before?: string, pass: string, result?: string}}
 */
function plan(argument, index) {
  const { name, role, optional } = argument;
  const [type, block] = [`types.${codecType(argument)}`, `blocks[${index + 1}]`];
  const size = argument.sized ? `, ${type}.size` : "";
  switch (role) {
    case "value":
      return { pass: argument.type === "class" ? `handle(${name}, "${argument.of}")`
        : `${type}.check(${name}, "${name}")` };
    case "bytes": return { pass: `types.char.check(${name}, "${name}"), #${name}` };
    case "struct":
      return { pass: `${optional ? `${name} and ` : ""}codec.pack(${block}, ${type}, ${name}, "${name}")${size}` };
    case "array": return { pass: `codec.pack_list(${block}, ${type}, ${name}, "${name}"), #${name}${size}` };
    case "out value": case "out struct": return { pass: `${block}:reserve(${type}.size)${size}`,
      result: `${type}.read(${block}, 0${role === "out struct" ? ", into" : ""})` };
    case "out array": return { pass: `${block}.pointer, ${block}:capacity(${type}.size)${size}, ${block}:counter()`,
      before: `${block}:grew(status, ${type}.size)`, result: `codec.unpack_list(${block}, ${type}, into)` };
    default: return { pass: `${block}.pointer, ${block}:capacity(1), ${block}:counter()`,
      before: `${block}:grew(status, 1)`, result: `codec.unpack_bytes(${block})` };
  }
}

/** @param {Method} method */
function annotateMethod({ doc, result, inputs, output }) {
  /** @param {Variable & {role?: string}} v */
  const type = (v) => typeIn("lua", v) + (v.role?.endsWith("array") ? "[]" : "");
  const lines = [...comment(doc),
    ...inputs.map((a) => `---@param ${a.name}${a.optional ? "?" : ""} ${type(a)}${otherForms(a)}`)];
  const isStatus = result.of === "Status";
  if (output && /array|struct/.test(output.role))
    lines.push(`---@param into? ${type(output)} filled and returned, in place of a new table`);
  if (output) lines.push(`---@return ${type(output)}${isStatus ? "" : "?"}`);
  else if (!isStatus && result.type !== "void") lines.push(`---@return ${type(result)}`);
  return lines;
}

/** @param {Method} method */
function methodBody({ name, library, result: returned, owner, all }) {
  const plans = all.map(plan);
  const self = owner === "Library" ? [] : [`handle(self, "${owner}")`];
  const call = `libraries.${library}.${name}(${[...self, ...plans.map((p) => p.pass)].join(", ")})`;
  const { result, before: grew } = plans.find((p) => p.result) ?? {};
  /** @param {string} status */
  const checked = (status) =>
    [`check(${self.length ? "self" : "nil"}, ${status})`, ...(result ? [`return ${result}`] : [])];
  if (grew) return ["local status", "repeat", `    status = ${call}`, `until not ${grew}`, ...checked("status")];
  if (returned.of === "Status") return checked(call);
  if (result) return [`return ${call} ~= 0 and ${result} or nil`];
  if (returned.type === "void") return [call];
  return [`return types.${codecType(returned)}.convert(${call})`];
}

/** Gives an argument that was left out its value. A struct stays nil, which C takes as null. @param {Parameter} input */
function defaultFor({ name, role, type, optional }) {
  if (!optional || role === "struct") return [];
  return [`${name} = ${name} or ${role === "array" ? "{}" : { string: '""', switch: "false" }[type] ?? 0}`];
}

/** @param {Method} method */
function userMethod(method) {
  const { methodName: name, owner, inputs, output } = method;
  const parameters = [...inputs.map((a) => a.name), ...(output && /array|struct/.test(output.role) ? ["into"] : [])];
  return [...annotateMethod(method),
    `function ${owner}${owner === "Library" ? "." : ":"}${name}(${parameters.join(", ")})`,
    ...[...inputs.flatMap(defaultFor), ...methodBody(method)].map((line) => `    ${line}`), "end", ""];
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function luaFiles(api, notice) {
  correctArgumentEnums(api);
  const [methods, enums] = [methodsOf(api), api.enums.filter(hasWords)];
  const constants = api.enums.filter((e) => !hasWords(e)).flatMap((e) => e.members);
  /** @param {Enum} group */
  const words = (group) => membersOf(api, group).map((m) => `"${m.word}"`);
  const owners = [...new Set(methods.map((m) => m.owner))];
  return {
    "bindings/lua/voidhelm/raw.lua": [
      `-- ${notice}`, 'local here = (...):gsub("raw$", "")', 'require(here .. "lasting").declare([[',
      ...declarations(api), "]])", "",
      "local raw = { enums = {}, structs = {} }", "",
      `raw.flags = { ${enums.filter((e) => e.kind === "flags").map((e) => `${e.name} = true`).join(", ")} }`,
      ...enums.flatMap((e) => enumeration(api, e)), "",
      ...api.structs.flatMap((s) => describeStruct(api, s)), "", "return raw",
    ],
    "bindings/lua/voidhelm/api.lua": [
      `-- ${notice}`, 'local here = (...):gsub("api$", "")',
      ...["raw", "codec", "libraries", "calls"].map((name) => `local ${name} = require(here .. "${name}")`),
      "local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check", "",
      ...enums.map((e) => `---@alias voidhelm.${e.name} ${[...words(e), "integer"].join("|")}`), "",
      ...api.structs.flatMap((s) => annotateStruct(api, s)),
      ...owners.flatMap((owner) => [`---@class voidhelm.${owner}`, `local ${owner} = {}`, ""]),
      ...enums.map((e) => `Library.${e.name} = raw.enums.${e.name}`),
      ...constants.map((c) => `Library.${c.name.slice(3)} = ${c.value}`), "",
      ...methods.filter(({ name }) => !IN_WORLD_LUA.has(name)).flatMap(userMethod),
      `return { ${owners.map((owner) => `${owner} = ${owner}`).join(", ")} }`,
    ],
  };
}
