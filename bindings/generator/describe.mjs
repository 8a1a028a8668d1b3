// Adds what C's types leave unsaid: which enum or id a number is, and which parameters belong
// together. It goes by the conventions for names and comments in this folder's README.md.
import { readHeaders } from "./headers.mjs";
import { BY_HAND, CLASSES, ENUM_NAMES, ID_KINDS, methodName, pascal } from "./names.mjs";

/** @import {Api, Call, Enum, Field, Parameter, Role, Struct, Variable} from "./description.js" */

/** In these structs and calls, `ship` may be a station or another object too. */
const ANY_BODY = /aim|shot|event|hardpoint/;

/** @param {Api} api @param {Enum} group @param {string} allText */
function describeEnum(api, group, allText) {
  const { members } = group;
  const first = members[0].name;
  if (group.kind === "macro") return;
  let prefix = members.length === 1 ? first.replace(/(VH_[A-Z]+_).*/, "$1") : first;
  while (!members.every(({ name }) => name.startsWith(prefix))) prefix = prefix.replace(/[^_]+_?$/, "");
  // One constant is an enum only if a comment speaks of its family, and that has no other enum.
  const isAlone = !allText.includes(`${prefix}*`)
    || api.enums.some((e) => e !== group && e.members[0].name.startsWith(prefix));
  if (prefix === "VH_MAX_" || (members.length === 1 && isAlone) || (prefix === "VH_" && !(first in ENUM_NAMES)))
    return void Object.assign(group, { kind: "constants", prefix: "VH_" });
  let name = ENUM_NAMES[first] ?? ENUM_NAMES[prefix] ?? pascal(prefix.slice(0, -1));
  if (api.structs.some((struct) => pascal(struct.name) === name)) name += "Kind";
  for (const item of api.headers.flatMap((header) => header.contents))
    if ("declares" in item && item.declares === group.name) item.declares = name;
  const areBits = members.length > 2 && members.every(({ value }, i) => value === 2 ** i);
  Object.assign(group, { name, prefix, kind: areBits || /as\sflags/.test(group.doc) ? "flags" : "enum" });
  for (const member of members) member.word = member.name.slice(prefix.length).replace(/^ERROR_/, "").toLowerCase();
}

/** The enum whose prefix `pattern` finds in a comment. @param {Api} api @param {string} pattern @param {string} doc */
function enumAfter(api, pattern, doc) {
  const prefix = new RegExp(`${pattern}(VH_\\w+_)\\*`).exec(doc.replaceAll("\n", " "))?.[1];
  return api.enums.find((group) => group.prefix === prefix);
}

/** `topic` is a Topic, `layers` are Layer flags, and `kind` in vh_order_init is an OrderKind.
 * @param {Api} api @param {string} owner @param {string} name */
function enumByName(api, owner, name) {
  const names = [name, ...owner.split("_").map((word) => `${word}_${name}`)].map(pascal);
  return names.flatMap((each) => api.enums.filter((group) =>
    each === group.name || (group.kind === "flags" && each === `${group.name}s`)))[0];
}

/** @param {Api} api @param {string} owner @param {Variable} variable @param {Enum} [commented] */
function meaningOf(api, owner, { name, c }, commented) {
  if (c.name in CLASSES) return { type: "class", of: CLASSES[c.name] };
  if (api.structs.some((struct) => struct.name === c.name)) return { type: "struct", of: pascal(c.name) };
  if (c.name === "char") return { type: "string" };
  if (c.name.endsWith("_fn") || (c.name === "void" && c.stars)) return { type: "pointer" };
  if (c.name === "vh_switch") return { type: "switch" };
  if (c.name === "vh_status") return { type: "enum", of: "Status" };
  if (c.name === "vh_id") {
    if (owner.endsWith("_relation")) return { type: "id", of: "Faction" };
    return { type: "id", of: name === "ship" && ANY_BODY.test(owner) ? undefined : ID_KINDS[name] };
  }
  if (c.name === "uint64_t" && /^seed$|_stream$/.test(name)) return { type: "seed" };
  if (c.name === "uint64_t" && name.endsWith("_hash")) return { type: "hash" };
  const group = c.name === "uint32_t" && (commented ?? enumByName(api, owner, name));
  if (!group) return { type: c.name };
  return { type: group.kind === "flags" && (commented || name.endsWith("s")) ? "flags" : "enum", of: group.name };
}

/** @param {Api} api @param {Struct} struct */
function describeStruct(api, struct) {
  const { fields } = struct;
  struct.init = api.calls.find(({ name }) => name === `${struct.name}_init`)?.name;
  /** @param {Field | undefined} field */
  const hide = (field) => field && Object.assign(field, { hidden: true }).name;
  for (const [i, field] of fields.entries()) {
    const commented = enumAfter(api, "^", field.doc);
    Object.assign(field, meaningOf(api, struct.name, field, commented));
    if (commented) commented.includes ??= enumAfter(api, "^\\S+ or ", field.doc)?.name;
    if (/^(reserved|spare)/.test(field.name)) hide(field);
    if (field.c.stars === 2) field.count = field.name.replace(/s$/, "_count");
    if (field.c.stars === 1 && field.type === "struct")
      [field.count, field.size] = [hide(fields[i + 1]), hide(fields[i + 2])];
  }
}

/** Takes one argument's parameters off the front of `rest`, and gives each its role. @param {Parameter[]} rest */
function takeArgument(rest) {
  const first = /** @type {Parameter} */ (rest.shift());
  /** @param {RegExp} pattern @param {Role} role */
  const take = (pattern, role) => pattern.test(rest[0]?.name ?? "") && Object.assign(rest.shift() ?? {}, { role });
  const takeSize = () => first.type === "struct" && take(/size$/, "size") && (first.sized = true);
  const { type, c } = first;
  if (c.stars > 1 || c.name.endsWith("_fn")) return;
  if (c.stars === 0 || type === "class" || (type === "string" && c.const)) {
    first.role = "value";
  } else if (c.const && type === "pointer") {
    if (take(/length$/, "count")) first.role = "bytes";
  } else if (c.const) {
    first.role = take(/count$/, "count") ? "array" : type === "struct" ? "struct" : "other";
    takeSize();
  } else if (take(/capacity$/, "capacity")) {
    takeSize();
    if (take(/(count|length)$/, "out count"))
      first.role = type === "string" ? "out text" : type === "pointer" ? "out bytes" : "out array";
  } else if (type !== "string" && type !== "pointer") {
    first.role = takeSize() ? "out struct" : "out value";
  }
}

/** @param {Api} api @param {Call} call */
function describeCall(api, call) {
  const { name, result, parameters } = call;
  const doc = call.doc.replaceAll("\n", " ");
  Object.assign(result, meaningOf(api, name, result, enumAfter(api, "Returns an? ", doc)));
  for (const parameter of parameters) {
    const quoted = `\`${parameter.name}\``;
    Object.assign(parameter, meaningOf(api, name, parameter, enumAfter(api, `${quoted} (?:is an?|holds) `, doc)));
    if (new RegExp(`Optional: [^.]*${quoted}|${quoted}(, which)? may be null`).test(doc)) parameter.optional = true;
  }
  const rest = [...parameters];
  const self = rest[0]?.type === "class" ? rest.shift() : undefined;
  if (self) self.role = "self";
  while (rest.length > 0) takeArgument(rest);
  if (!BY_HAND.test(name)) call.method = { owner: self?.of ?? "Library", name: methodName(name, self?.c.name ?? "vh") };
}

/** The description of the headers in `include`/voidhelm. @param {string} include */
export function describe(include) {
  const api = readHeaders(include);
  const allText = JSON.stringify(api);
  for (const group of api.enums) describeEnum(api, group, allText);
  for (const member of api.enums.flatMap((group) => group.members))
    member.detail = enumAfter(api, "`detail` is the ", member.doc)?.name;
  for (const struct of api.structs) describeStruct(api, struct);
  for (const call of api.calls) describeCall(api, call);
  return api;
}
