// Writes the generated half of the C# binding.
import * as names from "./names.mjs";
import { hasWords, initOf, membersOf, methodsOf, oneLine, structNamed, visibleFields } from "./queries.mjs";
import { typeIn } from "./types.mjs";

/** @import {Api, Call, Enum, Field, Parameter, Struct, Variable} from "./description.js" */
/** @import {Method} from "./queries.mjs" */

const { pascal } = names;
/** Plain `Trace` would clash with System.Diagnostics.Trace. @param {string} owner */
const className = (owner) => (owner === "Trace" ? "TraceWriter" : owner);

/** @param {string[]} lines */
const indent = (lines) => lines.map((line) => line && `    ${line}`);
/** @param {string} head @param {string[]} body */
const block = (head, body) => [head, "{", ...indent(body.at(-1) === "" ? body.slice(0, -1) : body), "}", ""];
/** @param {string} doc */
const summary = (doc) =>
  doc ? [`/// <summary>${oneLine(doc).replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</summary>`] : [];
/** @param {string} name */
const camel = (name) =>
  names.camel(name).replace(/^(object|event|lock|string|base|class|in|out|params)$/, "@$1");
/** @param {Variable} variable */
const userType = (variable) => typeIn("csharp", variable);

/** A struct with defaults or pointers is a class to the user. @param {Api} api @param {string} type */
function isClass(api, type) {
  const struct = structNamed(api, type);
  return Boolean(struct?.init ?? struct?.fields.some((f) => f.c.stars));
}

/** @param {Api} api @param {Variable} variable */
function nativeType(api, variable, stars = variable.c.stars) {
  if (variable.type === "class") return `IntPtr${"*".repeat(Math.max(stars - 1, 0))}`;
  const plain = variable.type === "switch" ? "uint" : { char: "byte", void: "void" }[variable.c.name]
    ?? userType(variable);
  return (isClass(api, variable.c.name) ? "Raw" : "") + plain + "*".repeat(stars);
}

/** @param {string} type @param {string} value */
const toNative = (type, value) =>
  type === "bool" ? `${value} ? 1u : 0u` : type === "string" ? `Scratch.Text(${value})` : value;
/** @param {string} type @param {string} value */
const fromNative = (type, value) =>
  type === "bool" ? `${value} != 0` : type === "string" ? `Utf8.Read(${value})` : value;

/** @param {Api} api @param {Enum} group */
const enumeration = (api, group) => [
  ...summary(group.doc),
  ...(group.kind === "flags" ? ["[Flags]"] : []),
  ...block(`public enum ${group.name} : ${group.name === "Status" ? "int" : "uint"}`,
    membersOf(api, group).flatMap((m) => [...summary(m.doc), `${pascal(m.word)} = ${m.value},`])),
];

/** @param {Api} api @param {Struct} struct @param {Variable} field */
function nativeField(api, struct, field) {
  const [name, type] = [pascal(field.name), nativeType(api, field)];
  const seen = isClass(api, struct.name) ? type : userType(field);
  const hidden = camel(field.name);
  if (seen === "string")
    return [`public string ${name} { get { fixed (byte* start = ${hidden}) return Utf8.Read(start); } }`,
      `fixed byte ${hidden}[${field.c.length}];`];
  if (seen === "bool")
    return [`public bool ${name} { get { return ${hidden} != 0; } set { ${hidden} = value ? 1u : 0u; } }`,
      `uint ${hidden};`];
  if (!field.c.length) return [`public ${type} ${name};`];
  return [`public fixed ${type} ${name}[${field.c.length}];`,
    `public ${type} ${name}At(int index) ` +
      `{ fixed (${type}* start = ${name}) return start[Lists.Index(index, ${field.c.length})]; }`];
}

/** @param {Api} api @param {Struct} struct */
const nativeStruct = (api, struct) => [
  ...summary(struct.doc),
  "[StructLayout(LayoutKind.Sequential)]",
  ...block(`public unsafe partial struct ${isClass(api, struct.name) ? "Raw" : ""}${pascal(struct.name)}`,
    struct.fields.flatMap((f) => [...summary(f.doc), ...nativeField(api, struct, f)])),
];

/**
 * How a class declares one field, and how that goes to C and comes back.
 * @param {Api} api @param {Field} field
 */
function classField(api, field) {
  const [name, type] = [pascal(field.name), userType(field)];
  const [raw, count] = [`raw.${name}`, `raw.${pascal(field.count ?? "")}`];
  if (field.size) {
    const write = [`${raw} = ${arrayToNative(api, field.c.name, name, `Lists.Length(${name})`)};`,
      `${count} = (uint)Lists.Length(${name});`,
      `raw.${pascal(field.size)} = (uint)sizeof(${nativeType(api, field, 0)});`];
    return { declare: `public ${type}[] ${name};`, write, read: `${name} = null;` };
  }
  if (field.count)
    return { declare: `public string[] ${name};`, write: [], read: `${name} = Utf8.ReadAll(${raw}, ${count});` };
  if (field.c.length) {
    const each = `for (int i = 0; i < ${field.c.length}; i++)`;
    return { declare: `public readonly ${type}[] ${name} = new ${type}[${field.c.length}];`,
      write: [`${each} ${raw}[i] = ${name}[i];`], read: `${each} ${name}[i] = ${raw}[i];` };
  }
  if (field.c.name === "void")
    return { declare: `public IntPtr ${name};`, write: [`${raw} = (void*)${name};`],
      read: `${name} = (IntPtr)${raw};` };
  return { declare: `public ${type} ${name};`, write: [`${raw} = ${toNative(type, name)};`],
    read: `${name} = ${fromNative(type, raw)};` };
}

/** @param {Api} api @param {string} type @param {string} array @param {string} count */
const arrayToNative = (api, type, array, count) =>
  isClass(api, type) ? `${pascal(type)}.ToRaw(${array}, ${count})`
    : `(${pascal(type)}*)Scratch.Copy(${array}, sizeof(${pascal(type)}))`;

/** @param {Api} api @param {Struct} struct */
function constructor(api, struct) {
  const [name, init] = [pascal(struct.name), initOf(api, struct)];
  if (!init) return /_(def|result)$/.test(struct.name) ? [`public ${name}() { }`, ""] : [];
  const more = init.parameters.slice(2);
  const list = more.map((p) => `${userType(p)} ${camel(p.name)}`).join(", ");
  const values = ["&raw", `(uint)sizeof(Raw${name})`, ...more.map((p) => camel(p.name))];
  return [...summary(init.doc || "Starts from the library's defaults."),
    ...block(`public ${name}(${list})`,
      [`Raw${name} raw;`, `Native.${init.name}(${values.join(", ")});`, "Read(raw);"])];
}

/** @param {Api} api @param {Struct} struct */
function userClass(api, struct) {
  const name = pascal(struct.name);
  const fields = visibleFields(struct).filter((f) => f.type !== "pointer" || struct.name === "vh_world_def")
    .map((f) => ({ doc: f.doc, ...classField(api, f) }));
  return [...summary(struct.doc), ...block(`public sealed unsafe partial class ${name}`, [
    ...fields.flatMap((f) => [...summary(f.doc), f.declare]), "",
    ...constructor(api, struct),
    `internal ${name}(Raw${name} raw) { Read(raw); }`, "",
    ...block(`void Read(Raw${name} raw)`, fields.map((f) => f.read)),
    ...block(`internal Raw${name} ToRaw()`,
      [`var raw = new Raw${name}();`, ...fields.flatMap((f) => f.write), "return raw;"]),
    ...block(`internal static Raw${name}* ToRaw(${name}[] items, int count)`, [
      `var raw = (Raw${name}*)Scratch.Take(count, sizeof(Raw${name}));`,
      "for (int i = 0; i < count; i++) raw[i] = items[i].ToRaw();", "return raw;"]),
  ])];
}

/** @param {Api} api @param {Call} call */
const signature = (api, { name, result, parameters }) =>
  `${nativeType(api, result)} ${name}(${parameters.map((p) => `${nativeType(api, p)} ${camel(p.name)}`).join(", ")})`;

/** @param {Api} api @param {Call} call @param {string} library */
const imported = (api, call, library) => [
  `[DllImport(${pascal(library)}Library, CallingConvention = CallingConvention.Cdecl)]`,
  `public static extern ${signature(api, call)};`,
];

/** A call outside the core goes to the combined library, or else to its own. @param {Api} api @param {Call} call */
function nativeCall(api, call) {
  if (call.library === "core") return imported(api, call, "core");
  const invoke = `${call.name}(${call.parameters.map((p) => camel(p.name)).join(", ")})`;
  return [`public static ${signature(api, call)}`, nativeType(api, call.result) === "void"
    ? `    { if (IsCombined) Combined.${invoke}; else Separate.${invoke}; }`
    : `    => IsCombined ? Combined.${invoke} : Separate.${invoke};`];
}

/** @param {Api} api */
function nativeClass(api) {
  const others = api.calls.filter(({ library }) => library !== "core");
  return block("public static unsafe partial class Native", [
    ...api.calls.flatMap((call) => nativeCall(api, call)), "",
    ...block("static class Combined", others.flatMap((call) => imported(api, call, "core"))),
    ...block("static class Separate", others.flatMap((call) => imported(api, call, call.library))),
  ]);
}

/**
 * What one argument adds to a method: parameters, statements before the call, pins and C values.
 * @param {Api} api @param {Parameter} argument
 * @returns {{declare?: string, before?: string, pin?: string, pass: string}}
 */
function plan(api, argument) {
  const [name, type] = [camel(argument.name), userType(argument)];
  const raw = nativeType(api, argument, 0);
  const size = argument.sized ? `, (uint)sizeof(${raw})` : "";
  const [converted, start, count] = [isClass(api, argument.c.name), `${name}Start`, `${name}Count`];
  const pin = `fixed (${raw === "void" ? "byte" : raw}* ${start} = ${name})`;
  switch (argument.role) {
    case "value":
      return { declare: `${type} ${name}`, pass: argument.type === "class" ? `${name}.Handle` : toNative(type, name) };
    case "struct":
      if (!converted) return { declare: `${type} ${name}`, pass: `&${name}${size}` };
      return { declare: `${type} ${name}`, before: `${raw} ${name}Raw = ${name}.ToRaw();`, pass: `&${name}Raw${size}` };
    case "array": case "bytes": return {
      declare: `ArraySlice<${raw === "void" ? "byte" : type}> ${name}`,
      pin: converted ? undefined : pin.replace(/\)$/, ".Items)"),
      pass: `${converted ? `${type}.ToRaw(${name}.Items, ${name}.Count)` : start}, (uint)${name}.Count${size}`,
    };
    case "out value": case "out struct": return { before: `var result = default(${raw});`, pass: `&result${size}` };
    case "out text": return { before: "byte[] text = null;\nuint textCount = 0;", pin: "fixed (byte* textStart = text)",
      pass: "textStart, (uint)Lists.Length(text), &textCount" };
    default: return {
      declare: `ref ${raw === "void" ? "byte" : type}[] ${name}`,
      before: `${raw === "void" ? "ulong" : "uint"} ${count} = 0;`,
      pin, pass: `${start}, (uint)Lists.Length(${name})${size}, &${count}`,
    };
  }
}

/** The type that a method returns, and the expression. @param {Api} api @param {Method} method */
function outcome(api, { result, output }) {
  const type = userType(output ?? result);
  if (!output) return type === "Status" || type === "void" ? ["void", ""] : [type, fromNative(type, "returned")];
  const [name, converted] = [camel(output.name), isClass(api, output.c.name)];
  if (output.role === "out text") return ["string", "Utf8.Read(text, (int)textCount)"];
  if (output.role === "out value" || output.role === "out struct")
    return [type, converted ? `new ${type}(result)` : fromNative(type, "result")];
  return ["int", `(int)${name}Count`];
}

/** The call itself, which is made again while a list is too short. @param {Method} method @param {string[]} call */
function calling({ result, output }, call) {
  const check = result.of === "Status" ? ["Check(returned);"] : [];
  if (!output || !/array|text|bytes/.test(output.role)) return [...call, ...check];
  const name = output.role === "out text" ? "text" : camel(output.name);
  const needed = output.role === "out text" ? "textCount + 1" : `${name}Count`;
  return ["do", ...indent(call), `while (Lists.Grew(ref ${name}, ${needed}, returned));`, ...check];
}

/** @param {Api} api @param {Method} method */
function userMethod(api, method) {
  const { owner, output } = method;
  const plans = method.all.map((a) => plan(api, a));
  const values = [...(owner === "Library" ? [] : ["Handle"]), ...plans.map((p) => p.pass)];
  const returned = nativeType(api, method.result);
  const call = [...plans.flatMap((p) => p.pin ?? []),
    `${returned === "void" ? "" : "returned = "}Native.${method.name}(${values.join(", ")});`];
  const parameters = plans.flatMap((p) => p.declare ?? []);
  let [type, result] = outcome(api, method);
  let finish = result ? [`return ${result};`] : [];
  if (output && returned === "uint") {
    parameters.push(`out ${type} ${camel(output.name)}`);
    [type, finish] = ["bool", [`${camel(output.name)} = ${result};`, "return returned != 0;"]];
  }
  let body = [...plans.flatMap((p) => p.before?.split("\n") ?? []),
    ...(returned === "void" ? [] : [`${returned} returned;`]),
    ...calling(method, call), ...finish];
  const alive = [...(owner === "Library" ? [] : ["this"]),
    ...method.inputs.filter((a) => a.type === "class").map((a) => camel(a.name))];
  const after = [...(/Scratch|ToRaw/.test(body.join()) ? ["Scratch.Release();"] : []),
    ...alive.map((a) => `GC.KeepAlive(${a});`)];
  if (after.length > 0) body = [...block("try", body).slice(0, -1), `finally { ${after.join(" ")} }`];
  const head = `public ${owner === "Library" ? "static " : ""}${type} ${pascal(method.methodName)}`;
  const isProperty = method.all.length === 0 && type !== "void";
  return [...summary(method.doc),
    ...(isProperty ? block(head, block("get", body)) : block(`${head}(${parameters.join(", ")})`, body))];
}

/** @param {string} kind */
const typedId = (kind) => [
  `/// <summary>The id of one ${kind.toLowerCase()}. It converts to Id by itself, and from Id by a cast.</summary>`,
  ...block(`public struct ${kind}Id : IEquatable<${kind}Id>`, [
    "public readonly ulong Value;",
    `public ${kind}Id(ulong value) { Value = value; }`,
    "public bool IsNone => Value == 0;",
    "public int Index => (int)Native.vh_id_index(this);",
    `public static implicit operator Id(${kind}Id id) => new Id(id.Value);`,
    `public static explicit operator ${kind}Id(Id id) => new ${kind}Id(id.ValueAs(IdKind.${kind}));`,
    `public static bool operator ==(${kind}Id a, ${kind}Id b) => a.Value == b.Value;`,
    `public static bool operator !=(${kind}Id a, ${kind}Id b) => a.Value != b.Value;`,
    `public bool Equals(${kind}Id other) => Value == other.Value;`,
    `public override bool Equals(object other) => other is ${kind}Id && Equals((${kind}Id)other);`,
    "public override int GetHashCode() => Value.GetHashCode();",
    "public override string ToString() => ((Id)this).ToString();",
  ]),
];

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function csharpFiles(api, notice) {
  const { structs, enums } = api;
  const methods = methodsOf(api);
  /** @param {string[]} usings @param {string[]} body */
  const file = (usings, body) =>
    [`// ${notice}`, ...usings.map((u) => `using ${u};`), "", ...block("namespace Voidhelm", body).slice(0, -1)];
  const constants = enums.filter((e) => !hasWords(e)).flatMap(({ kind, members }) => members.flatMap((c) =>
    [...summary(c.doc), `public const ${kind === "macro" ? "double" : "int"} ${pascal(c.name)} = ${c.value};`]));
  const kinds = (enums.find((e) => e.name === "IdKind")?.members ?? []).slice(1).map((m) => pascal(m.word));
  return {
    "bindings/csharp/Voidhelm/Native.g.cs": file(["System", "System.Runtime.InteropServices"], [
      ...enums.filter(hasWords).flatMap((e) => enumeration(api, e)),
      ...block("public static partial class Library", constants),
      ...structs.flatMap((s) => nativeStruct(api, s)),
      ...nativeClass(api),
    ]),
    "bindings/csharp/Voidhelm/Api.g.cs": file(["System"], [
      ...kinds.flatMap(typedId),
      ...structs.filter((s) => isClass(api, s.name) && s.name !== "vh_scenario_source").flatMap((s) =>
        userClass(api, s)),
      ...[...new Set(methods.map((m) => m.owner))].flatMap((owner) =>
        block(`public ${owner === "Library" ? "static" : "sealed"} unsafe partial class ${className(owner)}`,
          methods.filter((m) => m.owner === owner).flatMap((m) => userMethod(api, m)))),
    ]),
  };
}
