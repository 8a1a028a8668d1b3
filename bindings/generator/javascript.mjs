// Writes the generated half of the JavaScript binding, in TypeScript: types, layouts and methods.
import { camel, CLASSES, JAVASCRIPT_NAMES, pascal } from "./names.mjs";
import { correctArgumentEnums, hasWords, initOf, membersOf, methodsOf, oneLine, visibleFields } from "./queries.mjs";
import { typeIn } from "./types.mjs";

/** @import {Api, Enum, Field, Parameter, Struct, Variable} from "./description.js" */
/** @import {Method} from "./queries.mjs" */

/** What generated methods may use of each hand-written module. */
const IMPORTS = {
  handle: ["Handle"], memory: ["putBytes"], rows: ["type Bulk", "putBulk", "type Rows"], runtime: ["c"],
  structs: ["type Input", "put", "putList", "putOrNull", "toNumber", "toWide"],
  ...Object.fromEntries(Object.values(CLASSES).map((name) => [name.toLowerCase(), [`type ${name}`]])),
};

/** @param {string} name */
const renamed = (name) => JAVASCRIPT_NAMES[name] ?? name;
/** @param {string} doc */
const comment = (doc) => (doc ? [`/** ${oneLine(doc)} */`] : []);
/** @param {string} head @param {string[]} body */
const block = (head, body, end = "}") => [`${head} {`, ...body.map((line) => line && `  ${line}`), end, ""];
/** @param {string} name @param {[string, unknown][]} entries */
const table = (name, entries) =>
  block(`export const ${name} =`, entries.map(([key, value]) => `${key}: ${JSON.stringify(value)},`), "} as const;");

/** @param {Variable} variable */
const typeOf = (variable) => typeIn("typescript", { ...variable, of: renamed(variable.of ?? "") });

/** The same in a file that imports types.ts as `C`. @param {Variable} variable */
const importedTypeOf = (variable) =>
  variable.type === "class" ? typeOf(variable) : typeOf(variable).replace(/^[A-Z]/, "C.$&");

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
const wasmType = ({ c, type }) =>
  type === "void" ? type : !c.stars && /^(vh_id|uint64_t)$/.test(c.name) ? "bigint" : "number";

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

/**
 * The rows that can stand for a struct: its own, and any that begin with its fields.
 * @param {Api} api @param {string} name
 */
function rowsFor(api, name) {
  /** @param {Struct} struct */
  const spelt = ({ fields }) => fields.map((field) => `${field.c.name} ${field.name};`).join("");
  const own = rowStructs(api).find((struct) => struct.name === name);
  return own ? rowStructs(api).filter((each) => spelt(each).startsWith(spelt(own))).map((each) =>
    `'${pascal(each.name)}'`) : [];
}

/**
 * An input's type, its value if it is left out, and the C arguments that it becomes.
 * @param {Api} api @param {Parameter} input @param {string} name
 */
function planInput(api, input, name) {
  const [type, codec, rows] = [importedTypeOf(input), JSON.stringify(codecOf(input)), rowsFor(api, input.c.name)];
  /** @param {string} put An expression for the address, the count if any, and the size. */
  const spread = (put) => `...${input.sized ? put : `calls.unsized(${put})`}`;
  if (input.type === "class") return { type, pass: `${name}.pointer` };
  if (input.role === "bytes") return { type: "Uint8Array", pass: `...putBytes(${name})` };
  if (input.role === "struct")
    return { type: `Input<${type}>`, pass: spread(`${input.optional ? "putOrNull" : "put"}('${input.of}', ${name})`) };
  if (input.role === "array" && rows.length > 0) {
    const pass = spread(`putBulk('${input.of}', ${name}, [${rows.join(", ")}])`);
    return { type: `Bulk<'${input.of}', ${rows.join(" | ")}>`, absent: "[]", pass };
  }
  if (input.role === "array")
    return { type: `Input<${type}[]>`, absent: "[]", pass: spread(`putList(${codec}, ${name}, '${name}')`) };
  const zero = input.type === "enum"
    && api.enums.find((group) => group.name === input.of)?.members.find((m) => !m.value);
  return {
    type: /^(seed|flags)$/.test(input.type) ? `Input<${type}>` : type,
    absent: zero ? `'${zero.word}'` : { switch: "false", flags: "[]", string: "''" }[input.type] ?? "0",
    pass: `${wasmType(input) === "bigint" ? "toWide" : "toNumber"}(${codec}, ${name}, '${name}')`,
  };
}

/**
 * A method's type of result, the start of the call to calls.ts, and the C arguments of its output.
 * @param {Api} api @param {Method} method @param {string} caller
 */
function planOutput(api, { name, result, inputs, output }, caller) {
  const [type, codec] = [importedTypeOf(output ?? result), JSON.stringify(codecOf(output ?? result))];
  if (!output && result.of === "Status") return { type: "void", by: `run(${caller}, ()` };
  if (!output) return { type, by: `result<${type}>(${codec}, ()` };
  const one = output.sized ? "at, size" : "at";
  const many = output.sized ? "at, capacity, size, countAt" : "at, capacity, countAt";
  const taken = "(at, capacity, size, countAt)".replace("size", output.sized ? "size" : "_");
  if (result.type === "switch")
    return { type: `${type} | undefined`, by: `takeIfAny<${type}>(${codec}, (${one})`, pass: one };
  if (output.role === "out text") return { type, by: `takeText(${caller}, ${taken}`, pass: many };
  if (output.role === "out bytes")
    return { type: "Uint8Array", by: `takeBytes(${caller}, ${taken}`, pass: "at, BigInt(capacity), countAt" };
  if (output.role !== "out array") return { type, by: `takeOne<${type}>(${caller}, ${codec}, (${one})`, pass: one };
  // A list that takes no arguments is of the whole world, and is read every frame.
  if (caller === "this" && inputs.length === 0 && rowsFor(api, output.c.name).length > 0) {
    const rows = `this.rows('${name}', '${output.of}')`;
    return { type: `Rows<'${output.of}'>`, by: `takeRows(this, ${rows}, ${taken}`, pass: many };
  }
  return { type: `${type}[]`, by: `takeList<${type}>(${caller}, ${codec}, ${taken}`, pass: many };
}

/** A call about a ship drops that noun, and one that only gives a value is a property. @param {Method} method */
function nameOf({ name, methodName, owner, all, result }) {
  const isProperty = owner !== "Library" && all.length === 0 && result.of !== "Status"
    && !/void|hash/.test(result.type);
  return JAVASCRIPT_NAMES[name] ?? (isProperty ? "get " : "") + camel(methodName.replace("_ship_", "_"));
}

/** Optional arguments come last. @param {Api} api @param {Method} method */
function methodText(api, method) {
  const { inputs, output } = method;
  const isStatic = method.owner === "Library";
  const out = planOutput(api, method, isStatic ? "calls.library" : "this");
  const plans = inputs.map((input) => ({ ...input, ...planInput(api, input, camel(input.name)) }));
  const declared = [
    ...plans.filter((plan) => !plan.optional).map(({ name, type }) => `${camel(name)}: ${type}`),
    ...plans.filter((plan) => plan.optional).map(({ name, type, absent }) =>
      absent ? `${camel(name)}: ${type} = ${absent}` : `${camel(name)}?: ${type}`),
  ];
  const passed = method.all.map((each) => each === output ? out.pass : plans[inputs.indexOf(each)].pass);
  const head = `${isStatic ? "export function " : ""}${nameOf(method)}(${declared.join(", ")}): ${out.type}`;
  return [...comment(method.doc), ...block(head, [
    `return calls.${out.by} =>`,
    `  c.${method.name}(${[...(isStatic ? [] : ["this.pointer"]), ...passed].join(", ")}));`,
  ])];
}

/** Imports only the names that the code uses, since tsc refuses others. @param {string[]} lines */
function withImports(lines) {
  const code = lines.filter((line) => !line.includes("/**")).join("\n");
  const imports = Object.entries(IMPORTS).flatMap(([module, names]) => {
    const used = names.filter((name) => new RegExp(`\\b${name.replace("type ", "")}\\b`).test(code));
    return used.length > 0 ? [`import { ${used.join(", ")} } from '../${module}.js';`] : [];
  });
  return ["import * as calls from '../calls.js';", "import type * as C from './types.js';", ...imports, "", ...lines];
}

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function javascriptFiles(api, notice) {
  correctArgumentEnums(api);
  /** @param {string} owner */
  const methods = (owner) => methodsOf(api).filter((m) => m.owner === owner).flatMap((m) => methodText(api, m));
  /** @param {string[]} lines */
  const file = (lines) => [`// ${notice}`, ...lines.slice(0, -1)];
  const classes = Object.values(CLASSES).flatMap((owner) =>
    block(`export abstract class ${owner}Methods extends Handle`, methods(owner).slice(0, -1)));
  return {
    "bindings/js/src/generated/types.ts": file(typesFile(api)),
    "bindings/js/src/generated/functions.ts": file(withImports(methods("Library"))),
    "bindings/js/src/generated/methods.ts": file(withImports(classes)),
  };
}
