// Writes the generated half of the LuaJIT binding.
import { HANDLES, pascal } from "./meaning.mjs";

/** @import {Struct, Variable} from "./headers.mjs" */
/** @import {Api, Argument, Method, NamedEnum} from "./meaning.mjs" */

/** @param {string} doc */
const comment = (doc) => (doc ? [`--- ${doc}`] : []);
/** @param {string} word */
const key = (word) => (/^(end|goto|until|repeat|in|function|local)$/.test(word) ? `["${word}"]` : word);

/** Whether a game ever writes this struct. @param {Api} api @param {string} struct */
const isGiven = (api, struct) =>
  Boolean(api.initialiser(struct)) || api.methods.some((m) => m.inputs.some((a) => a.type === struct)) ||
  api.headers.structs.some((s) => s.fields.some((f) => f.stars > 0 && f.type === struct));

/** The name under which codec.lua knows a type. @param {Api} api @param {string} owner @param {Variable} variable */
function codecType(api, owner, variable) {
  const type = api.typeOf(owner, variable);
  return type.endsWith("Id") ? "vh_id" : type;
}

/** @param {Api} api @param {string} owner @param {Variable} variable */
function annotation(api, owner, variable) {
  const type = codecType(api, owner, variable);
  if (type === "char" || type === "void") return "string";
  if (type === "vh_vec3" && api.struct(owner) && isGiven(api, owner)) return "voidhelm.Vec3|number[]";
  if (api.enumNamed(type)?.flags || type.endsWith("int32_t")) return "integer";
  /** @type {Record<string, string>} */
  const plain = { double: "number", bool: "boolean", uint64_t: "voidhelm.Uint64" };
  return plain[type] ?? `voidhelm.${HANDLES[type] ?? (type.startsWith("vh_") ? pascal(type) : type)}`;
}

/** Hooks and other bare pointers are left to the raw layer. @param {Api} api @param {Struct} struct */
const tableFields = (api, struct) =>
  api.publicFields(struct).filter((f) => f.type !== "void" && !f.type.endsWith("_fn"));

/** @param {Api} api @param {Struct} struct */
function describeStruct(api, struct) {
  const init = api.initialiser(struct.name);
  const fields = tableFields(api, struct).map((field) => {
    const more = /** @type {const} */ (["length", "count", "size"])
      .filter((name) => field[name]).map((name) => `, ${name} = ${JSON.stringify(field[name])}`);
    return `    { name = "${field.name}", type = "${codecType(api, struct.name, field)}"${more.join("")} },`;
  });
  const extra = init?.parameters[2] ? `, argument = "${init.parameters[2].name}"` : "";
  const defaults = init ? [`    init = { library = "${init.library}", name = "${init.name}"${extra} },`] : [];
  return [`raw.structs[#raw.structs + 1] = {`, `    name = "${struct.name}",`, ...defaults, ...fields, "}"];
}

/** @param {Api} api @param {Struct} struct */
function annotateStruct(api, struct) {
  const optional = isGiven(api, struct.name);
  return [...comment(struct.doc), `---@class voidhelm.${pascal(struct.name)}`, ...tableFields(api, struct).map((field) => {
    const list = field.count || (field.length && field.type !== "char") ? "[]" : "";
    const name = field.name + (optional && struct.name !== "vh_vec3" ? "?" : "");
    return `---@field ${name} ${annotation(api, struct.name, field)}${list} ${field.doc}`.trimEnd();
  }), ""];
}

/** @param {NamedEnum} group */
const enumeration = ({ name, doc, members }) =>
  [...comment(doc), `raw.enums.${name} = {`, ...members.map((m) => `    ${key(m.word)} = ${m.value},`), "}"];

/**
 * What one argument adds to a method. Each has a block of C memory to itself, by its position.
 * @param {Api} api @param {string} owner @param {Argument} argument @param {number} index
 * @returns {{before?: string, pass: string, result?: string}}
 */
function plan(api, owner, argument, index) {
  const { name, role } = argument;
  const [type, block] = [`types.${codecType(api, owner, argument)}`, `blocks[${index + 1}]`];
  const size = argument.sized ? `, ${type}.size` : "";
  switch (role) {
    case "value": return { pass: `${type}.check(${name}, "${name}")` };
    case "string": return { pass: `types.char.check(${name}, "${name}")` };
    case "bytes": return { pass: `types.char.check(${name}, "${name}"), #${name}` };
    case "handle": return { pass: `handle(${name}, "${HANDLES[argument.type]}")` };
    case "struct": return { pass: `codec.pack(${block}, ${type}, ${name}, "${name}")${size}` };
    case "array": return { pass: `codec.pack_list(${block}, ${type}, ${name}, "${name}"), #${name}${size}` };
    case "out value": case "out struct": return { pass: `${block}:reserve(${type}.size)${size}`,
      result: `${type}.read(${block}, 0${role === "out struct" ? ", into" : ""})` };
    case "out array": return { pass: `${block}.pointer, ${block}:capacity(${type}.size)${size}, ${block}:counter()`,
      before: `${block}:grew(status, ${type}.size)`, result: `codec.unpack_list(${block}, ${type}, into)` };
    default: return { pass: `${block}.pointer, ${block}:capacity(1), ${block}:counter()`,
      before: `${block}:grew(status, 1)`, result: `codec.unpack_bytes(${block})` };
  }
}

/** @param {Api} api @param {Method} method */
function annotateMethod(api, { routine, inputs, output }) {
  /** @param {Variable & {role?: string}} v */
  const type = (v) => annotation(api, routine.name, v) + (v.role?.endsWith("array") ? "[]" : "");
  const lines = [...comment(routine.doc), ...inputs.map((a) => `---@param ${a.name} ${type(a)}`)];
  const isStatus = routine.result.type === "vh_status";
  if (output && /array|struct/.test(output.role)) lines.push(`---@param into? ${type(output)} filled and returned, in place of a new table`);
  if (output) lines.push(`---@return ${type(output)}${isStatus ? "" : "?"}`);
  else if (routine.name.endsWith("_hash")) lines.push("---@return string digits 16 hexadecimal digits");
  else if (!isStatus && routine.result.type !== "void") lines.push(`---@return ${type(routine.result)}`);
  return lines;
}

/** @param {Api} api @param {Method} method */
function methodBody(api, { routine, owner, all }) {
  const plans = all.map((a, i) => plan(api, routine.name, a, i));
  const self = owner === "Library" ? [] : [`handle(self, "${owner}")`];
  const call = `libraries.${routine.library}.${routine.name}(${[...self, ...plans.map((p) => p.pass)].join(", ")})`;
  const { result, before: grew } = plans.find((p) => p.result) ?? {};
  /** @param {string} status */
  const checked = (status) => [`check(${self.length ? "self" : "nil"}, ${status})`, ...(result ? [`return ${result}`] : [])];
  if (grew) return ["local status", "repeat", `    status = ${call}`, `until not ${grew}`, ...checked("status")];
  if (routine.result.type === "vh_status") return checked(call);
  if (result) return [`return ${call} ~= 0 and ${result} or nil`];
  if (routine.result.type === "void") return [call];
  if (routine.name.endsWith("_hash")) return [`return bit.tohex(${call}, 16)`];
  return [`return types.${codecType(api, routine.name, routine.result)}.convert(${call})`];
}

/** @param {Api} api @param {Method} method */
function userMethod(api, method) {
  const { name, owner, inputs, output } = method;
  const parameters = [...inputs.map((a) => a.name), ...(output && /array|struct/.test(output.role) ? ["into"] : [])];
  return [...annotateMethod(api, method), `function ${owner}${owner === "Library" ? "." : ":"}${name}(${parameters.join(", ")})`,
    ...methodBody(api, method).map((line) => `    ${line}`), "end", ""];
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function luaFiles(api, notice) {
  const owners = [...Object.values(HANDLES), "Library"];
  return {
    "lua/voidhelm/raw.lua": [
      `-- ${notice}`, 'require("ffi").cdef([[', ...api.headers.source, "]])", "",
      "local raw = { enums = {}, structs = {} }", "",
      `raw.flags = { ${api.enums.filter((e) => e.flags).map((e) => `${e.name} = true`).join(", ")} }`,
      ...api.enums.flatMap(enumeration), "",
      ...api.headers.structs.flatMap((s) => describeStruct(api, s)), "", "return raw",
    ],
    "lua/voidhelm/api.lua": [
      `-- ${notice}`, 'local here = (...):gsub("api$", "")', 'local bit = require("bit")',
      ...["raw", "codec", "libraries", "calls"].map((name) => `local ${name} = require(here .. "${name}")`),
      "local types, blocks, handle, check = codec.types, codec.blocks, calls.handle, calls.check", "",
      ...api.enums.filter((e) => !e.flags).map((e) => `---@alias voidhelm.${e.name} ${e.members.map((m) => `"${m.word}"`).join("|")}|integer`), "",
      ...api.headers.structs.flatMap((s) => annotateStruct(api, s)),
      ...owners.flatMap((owner) => [`---@class voidhelm.${owner}`, `local ${owner} = {}`, ""]),
      ...api.enums.map((e) => `Library.${e.name} = raw.enums.${e.name}`),
      ...api.constants.map((c) => `Library.${c.name.slice(3)} = ${c.value}`), "",
      ...api.methods.flatMap((m) => userMethod(api, m)),
      `return { ${owners.map((owner) => `${owner} = ${owner}`).join(", ")} }`,
    ],
  };
}
