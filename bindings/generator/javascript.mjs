// Writes the generated half of the JavaScript binding, in TypeScript: types, layouts and methods.
import { camel, CLASSES, JAVASCRIPT_NAMES, pascal } from "./names.mjs";
import { hasWords, initOf, membersOf, methodsOf, oneLine, visibleFields } from "./queries.mjs";
import { typeIn } from "./types.mjs";

/** @import {Api, Enum, Field, Parameter, Struct, Variable} from "./description.js" */
/** @import {Method} from "./queries.mjs" */

/** @param {string} name */
const renamed = (name) => JAVASCRIPT_NAMES[name] ?? name;
/** @param {string} doc */
const comment = (doc) => (doc ? [`/** ${oneLine(doc)} */`] : []);
/** @param {string} head @param {string[]} body */
const block = (head, body, end = "}") => [`${head} {`, ...body.map((line) => line && `  ${line}`), end, ""];
/** @param {string} name @param {[string, unknown][]} entries */
const table = (name, entries) =>
  block(`export const ${name} =`, entries.map(([key, value]) => `${key}: ${JSON.stringify(value)},`), "} as const;");

/** @param {Variable} variable @param {string} space What goes before one of our own types. */
const typeOf = (variable, space = "") =>
  typeIn("typescript", { ...variable, of: renamed(variable.of ?? "") }).replace(/^(?=[A-Z])/, variable.type === "class" ? "" : space);

/** How structs.ts converts a value. @param {Variable} variable */
const codecOf = (variable) =>
  ({ kind: typeIn("jsCodec", variable), of: variable.type === "id" ? undefined : variable.of && renamed(variable.of) });

/** A list of flags has single bits only. @param {Api} api @param {Enum} group */
const wordsOf = (api, group) => Object.fromEntries(membersOf(api, group)
  .filter(({ value }) => group.kind !== "flags" || (value & (value - 1)) === 0)
  .map(({ word, value }) => [word.replace(/_handed$/, ""), value]));

/** @param {Struct} struct @param {Field} field */
function fieldLayout({ fields }, field) {
  /** @param {string} [name] */
  const offsetOf = (name) => fields.find((each) => each.name === name)?.offset.wasm32;
  const [item, { length }] = [codecOf(field), field.c];
  const shape = field.count ? { kind: "list", item, countAt: offsetOf(field.count), sizeAt: offsetOf(field.size) }
    : !length ? item : field.type === "string" ? { kind: "characters", length } : { kind: "array", item, length };
  return [camel(field.name), { offset: field.offset.wasm32, ...shape }];
}

/** @param {Api} api @param {Struct} struct @returns {[string, unknown]} */
function structLayout(api, struct) {
  const fields = Object.fromEntries(visibleFields(struct).map((field) => fieldLayout(struct, field)));
  const initField = initOf(api, struct)?.parameters[2]?.name;
  return [pascal(struct.name), { size: struct.size.wasm32, init: struct.init, initField, fields }];
}

/** @param {Struct} struct */
const structType = (struct) => [...comment(struct.doc), ...block(`export interface ${pascal(struct.name)}`,
  visibleFields(struct).filter(({ type }) => type !== "pointer").flatMap((field) => {
    const isList = field.count ?? (field.c.length && field.type !== "string");
    return [...comment(field.doc), `${camel(field.name)}: ${typeOf(field)}${isList ? "[]" : ""};`];
  }))];

/** @param {Variable} variable */
const wasmType = ({ c, type }) => type === "void" ? type : !c.stars && /^(vh_id|uint64_t)$/.test(c.name) ? "bigint" : "number";

/** The structs that go in bulk: those without pointers that a call takes or gives in an array. @param {Api} api */
const rowStructs = (api) => api.structs.filter(({ name, fields }) => fields.every(({ c }) => !c.stars) &&
  api.calls.some((call) => call.parameters.some(({ c, role }) => c.name === name && role.endsWith("array"))));

/** @param {Api} api @returns {string[]} */
function typesFile(api) {
  const enums = api.enums.filter(hasWords);
  const members = api.enums.flatMap((group) => group.members);
  return [
    "export type Id = number;", "",
    ...table("constants", members.map(({ name, value }) => [name.slice("VH_".length), value])),
    ...table("words", enums.map((group) => [renamed(group.name), wordsOf(api, group)])),
    ...table("details", members.flatMap(({ word, detail }) => detail ? [[word, renamed(detail)]] : [])),
    ...table("layouts", api.structs.map((struct) => structLayout(api, struct))),
    ...enums.map(({ name }) => `export type ${renamed(name)} = keyof typeof words.${renamed(name)};`), "",
    ...api.structs.flatMap(structType),
    ...block("export interface Structs", api.structs.map(({ name }) => `${pascal(name)}: ${pascal(name)};`)),
    `export type RowName = ${rowStructs(api).map(({ name }) => `'${pascal(name)}'`).join(" | ")};`, "",
    ...block("export interface Functions", api.calls.map(({ name, result, parameters }) =>
      `${name}(${parameters.map((each) => `${each.name}: ${wasmType(each)}`).join(", ")}): ${wasmType(result)};`)),
  ];
}

/** The rows that can stand for a struct: its own, and any that begin with its fields. @param {Api} api @param {string} name */
function rowsFor(api, name) {
  /** @param {Struct} struct */
  const spelt = ({ fields }) => fields.map((field) => `${field.c.name} ${field.name};`).join("");
  const own = rowStructs(api).find((struct) => struct.name === name);
  return own ? rowStructs(api).filter((each) => spelt(each).startsWith(spelt(own))).map((each) => `'${pascal(each.name)}'`) : [];
}

/**
 * An input's type, its value if it is left out, and the C arguments that it becomes.
 * @param {Api} api @param {Parameter} input @param {string} name
 */
function planInput(api, input, name) {
  const [type, codec, rows] = [typeOf(input, "C."), JSON.stringify(codecOf(input)), rowsFor(api, input.c.name)];
  /** @param {string} put An expression for the address, the count if any, and the size. */
  const spread = (put) => `...${input.sized ? put : `calls.unsized(${put})`}`;
  if (input.type === "class") return { type, pass: `${name}.pointer` };
  if (input.role === "bytes") return { type: "Uint8Array", pass: `...putBytes(${name})` };
  if (input.role === "struct") return { type: `Input<${type}>`, absent: "{}", pass: spread(`put('${input.of}', ${name})`) };
  if (input.role === "array" && rows.length > 0) return { type: `Bulk<'${input.of}', ${rows.join(" | ")}>`, absent: "[]",
    pass: spread(`putBulk('${input.of}', ${name}, [${rows.join(", ")}])`) };
  if (input.role === "array") return { type: `Input<${type}[]>`, absent: "[]", pass: spread(`putList(${codec}, ${name}, '${name}')`) };
  const zero = input.type === "enum" && api.enums.find((group) => group.name === input.of)?.members.find((m) => !m.value);
  return {
    type: /^(seed|flags)$/.test(input.type) ? `Input<${type}>` : type,
    absent: zero ? `'${zero.word}'` : { switch: "false", flags: "[]", string: "''" }[input.type] ?? "0",
    pass: `${wasmType(input) === "bigint" ? "toWide" : "toNumber"}(${codec}, ${name}, '${name}')`,
  };
}

/**
 * A method's type of result, the function of calls.ts that makes the call, and the C arguments of its output.
 * @param {Api} api @param {Method} method @param {string} caller
 */
function planOutput(api, { name, result, inputs, output }, caller) {
  const type = typeOf(output ?? result, "C.");
  const [codec, size] = [JSON.stringify(codecOf(output ?? result)), output?.sized ? ", size" : ""];
  const list = `at, capacity${size}, countAt`;
  if (!output) return result.of === "Status" ? { type: "void", by: `run(${caller}` } : { type, by: `result<${type}>(${codec}` };
  if (result.type === "switch") return { type: `${type} | undefined`, by: `takeIfAny<${type}>(${codec}`, pass: `at${size}` };
  if (output.role === "out text") return { type, by: `takeText(${caller}`, pass: list };
  if (output.role === "out bytes") return { type: "Uint8Array", by: `takeBytes(${caller}`, pass: list };
  if (output.role !== "out array") return { type, by: `takeOne<${type}>(${caller}, ${codec}`, pass: `at${size}` };
  // A list that takes no arguments is of the whole world, and is read every frame.
  if (caller === "this" && inputs.length === 0 && rowsFor(api, output.c.name).length > 0)
    return { type: `Rows<'${output.of}'>`, by: `takeRows(this, this.rows('${name}', '${output.of}')`, pass: list };
  return { type: `${type}[]`, by: `takeList<${type}>(${caller}, ${codec}`, pass: list };
}

/** Calls about a ship drop that noun, and optional arguments come last. @param {Api} api @param {Method} method */
function methodText(api, method) {
  const { owner, inputs, output, result } = method;
  const isStatic = owner === "Library";
  const out = planOutput(api, method, isStatic ? "calls.library" : "this");
  const plans = inputs.map((input) => ({ ...input, name: camel(input.name), ...planInput(api, input, camel(input.name)) }));
  const declared = [...plans.filter((plan) => !plan.optional).map(({ name, type }) => `${name}: ${type}`),
    ...plans.filter((plan) => plan.optional).map(({ name, type, absent }) => `${name}: ${type} = ${absent}`)];
  const passed = method.all.map((each) => each === output ? out.pass : plans[inputs.indexOf(each)].pass);
  const isProperty = !isStatic && method.all.length === 0 && out.type !== "void" && result.type !== "hash";
  const name = JAVASCRIPT_NAMES[method.name] ?? (isProperty ? "get " : "") + camel(method.methodName.replace("_ship_", "_"));
  const taken = out.pass?.replace("capacity, countAt", "capacity, _, countAt") ?? "";
  if (output?.role === "out bytes") passed[passed.indexOf(out.pass)] = "at, BigInt(capacity), countAt";
  return [...comment(method.doc), ...block(`${isStatic ? "export function " : ""}${name}(${declared.join(", ")}): ${out.type}`, [
    `return calls.${out.by}, (${taken}) =>`,
    `  c.${method.name}(${[...(isStatic ? [] : ["this.pointer"]), ...passed].join(", ")}));`,
  ])];
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function javascriptFiles(api, notice) {
  /** @param {string} owner */
  const methods = (owner) => methodsOf(api).filter((each) => each.owner === owner).flatMap((each) => methodText(api, each));
  /** Imports only what the text uses. @param {string[]} lines */
  const file = (lines) => [`// ${notice}`, "import * as calls from '../calls.js';", "import type * as C from './types.js';",
    ...Object.entries({
      handle: ["Handle"], memory: ["putBytes"], rows: ["type Bulk", "putBulk", "type Rows"], runtime: ["c"],
      structs: ["type Input", "put", "putList", "toNumber", "toWide"],
      ...Object.fromEntries(Object.values(CLASSES).map((name) => [name.toLowerCase(), [`type ${name}`]])),
    }).flatMap(([module, names]) => {
      const code = lines.filter((line) => !line.includes("/**")).join("\n");
      const used = names.filter((name) => new RegExp(`\\b${name.replace("type ", "")}\\b`).test(code));
      return used.length > 0 ? [`import { ${used.join(", ")} } from '../${module}.js';`] : [];
    }), "", ...lines.slice(0, -1)];
  return {
    "bindings/js/src/generated/types.ts": [`// ${notice}`, ...typesFile(api).slice(0, -1)],
    "bindings/js/src/generated/functions.ts": file(methods("Library")),
    "bindings/js/src/generated/methods.ts": file(Object.values(CLASSES).flatMap((owner) =>
      block(`export abstract class ${owner}Methods extends Handle`, methods(owner).slice(0, -1)))),
  };
}
