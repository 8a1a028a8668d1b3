// Reads what the public headers declare, with its comments and layouts. describe.mjs adds the meaning.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { children, evaluate, numericMacros, parse, TARGETS } from "./clang.mjs";

/** @import {Node} from "./clang.mjs" */
/** @import {Api, CType, Declaration, Variable} from "./description.js" */

/** These declare nothing that a library exports. */
const SKIPPED = ["vector.h", "voidhelm.h"];
/** Each of these is a library of its own. The other headers are the core's. */
const LIBRARIES = ["sim.h", "trace.h", "scenario.h"];
const COMMENT = String.raw`/\*(?:(?!\*/)[^])*\*/`;

/** @param {string} comment */
const commentText = (comment = "") => comment.slice(2, -2).replace(/\n *\* ?/g, "\n").trim();

/** @param {string} text @returns {CType} */
function cType(text) {
  const [, name, length] = /^[\s*]*(\w+)[\s*]*(?:\[(\d+)\])?$/.exec(text.replace(/\b(const|struct)\b/g, "")) ?? [];
  if (!name) throw new Error(`the type '${text}' is not fit for foreign callers: give it a typedef`);
  const isConst = /\bconst\b/.test(text) || undefined;
  return { name, stars: text.split("*").length - 1, const: isConst, length: Number(length) || undefined };
}

/** @param {string} name @param {string} type @returns {Variable} */
const variable = (name, type) => ({ name, c: cType(type), type: "" });

/** A header's text is kept as Latin-1, because clang's offsets count bytes. @param {string} text */
const utf8 = (text) => Buffer.from(text, "latin1").toString();

/** @param {Node} node */
function span({ range }) {
  const [begin, end] = [range.begin, range.end].map((place) => place.expansionLoc ?? place);
  return { file: begin.file ?? "", start: begin.offset, end: end.offset + end.tokLen };
}

/** The comment that fills the lines just above `offset`. @param {string} text @param {number} offset */
function commentAbove(text, offset) {
  const start = text.lastIndexOf("\n", text.lastIndexOf("/*", offset));
  return new RegExp(`^\n *(${COMMENT})\n *$`).exec(text.slice(start, offset))?.[1] ?? "";
}

/** A field or a constant has the comment above it, and the one after it. @param {string} text @param {Node} node */
function memberDoc(text, node) {
  const { start, end } = span(node);
  const after = new RegExp(String.raw`^(?:, \w+)*[;,]? *(${COMMENT})`).exec(text.slice(end))?.[1];
  return utf8(`${commentText(commentAbove(text, start))} ${commentText(after)}`).replace(/\s+/g, " ").trim();
}

/**
 * Puts one declaration in its list.
 * @param {Api} api @param {string} text @param {Node} node @param {Declaration} base
 */
function addDeclaration(api, text, node, base) {
  const type = node.type?.qualType ?? "";
  const unmeasured = () => ({ bits64: 0, wasm32: 0 });
  if (node.kind === "EnumDecl") {
    const members = children(node, "EnumConstantDecl")
      .map((each) => ({ name: each.name, value: 0, word: "", doc: memberDoc(text, each) }));
    api.enums.push({ ...base, kind: "enum", prefix: "", members });
  } else if (node.kind === "RecordDecl") {
    const fields = children(node, "FieldDecl").map((each) =>
      ({ ...variable(each.name, each.type.qualType), doc: memberDoc(text, each), offset: unmeasured() }));
    api.structs.push({ ...base, size: unmeasured(), fields });
  } else if (node.kind === "FunctionDecl") {
    const parameters = children(node, "ParmVarDecl")
      .map((each) => ({ ...variable(each.name, each.type.qualType), role: /** @type {const} */ ("other") }));
    api.calls.push({ ...base, result: variable(node.name, type.split("(")[0]), parameters });
  } else if (type.includes("(*)")) {
    const [result, list] = type.slice(0, -1).split("(*)(");
    api.typedefs.push({ ...base, callback: { result: cType(result), parameters: list.split(",").map(cType) } });
  } else {
    api.typedefs.push({ ...base, alias: type.startsWith("struct") ? undefined : cType(type) });
  }
}

/** @param {Api} api @param {string} path @param {Node[]} nodes @param {Map<string, number>} macros */
function addHeader(api, path, nodes, macros) {
  const [text, header] = [readFileSync(path, "latin1"), basename(path)];
  const library = LIBRARIES.includes(header) ? header.slice(0, -2) : "core";
  /** @type {[number, Api["headers"][0]["contents"][0]][]} */
  const contents = [];
  const documented = new Set();
  /** @param {string} name @param {number} start @param {number} end */
  const declare = (name, start, end) => {
    const comment = commentAbove(text, start);
    documented.add(start - comment.length - 1);
    contents.push([start, { declares: name }]);
    const source = utf8(text.slice(start, end));
    return { name, header, library, doc: utf8(commentText(comment)), source };
  };
  for (const node of nodes) {
    // A struct and its typedef are two nodes, of which one is enough.
    if (node.kind === "RecordDecl" && !node.completeDefinition) continue;
    if (node.kind === "TypedefDecl" && api.structs.some(({ name }) => name === node.name)) continue;
    const { start, end } = span(node);
    const name = node.name ?? children(node, "EnumConstantDecl")[0].name;
    addDeclaration(api, text, node, declare(name, text.lastIndexOf("\n", start) + 1, text.indexOf(";", end) + 1));
  }
  for (const { 0: line, 1: name, index } of text.matchAll(/^#define (\w+) .*/gm)) {
    const value = macros.get(name);
    if (value === undefined) continue;
    const base = declare(name, index, index + line.length);
    api.enums.push({ ...base, kind: "macro", prefix: "VH_", members: [{ name, value, word: "", doc: base.doc }] });
  }
  for (const { 0: comment, index } of text.matchAll(new RegExp(`^${COMMENT}`, "gm")))
    if (!documented.has(index)) contents.push([index, { note: utf8(commentText(comment)) }]);
  api.headers.push({ name: header, contents: contents.sort((a, b) => a[0] - b[0]).map(([, item]) => item) });
}

/**
 * Has clang work out each size, offset and constant.
 * @param {Api} api @param {string} include @param {string} source
 */
function measure({ structs, enums }, include, source) {
  const sizes = new Map(structs.flatMap(({ name, size, fields }) => [
    /** @type {const} */ ([`sizeof(${name})`, size]),
    ...fields.map((field) => /** @type {const} */ ([`offsetof(${name}, ${field.name})`, field.offset])),
  ]));
  const members = enums.filter(({ kind }) => kind !== "macro").flatMap((each) => each.members);
  for (const target of /** @type {const} */ (["wasm32", "bits64"])) {
    const values = evaluate(include, source, TARGETS[target], [...sizes.keys(), ...members.map((m) => m.name)]);
    for (const [expression, bytes] of sizes) bytes[target] = values[expression];
    for (const member of members) member.value = values[member.name];
  }
}

/** Each declaration comes after those that it uses. @param {string} include The folder above voidhelm/. */
export function readHeaders(include) {
  const names = readdirSync(`${include}/voidhelm`).filter((name) => name.endsWith(".h") && !SKIPPED.includes(name));
  const source = names.sort().map((name) => `#include <voidhelm/${name}>\n`).join("");
  const nodes = parse(include, source).filter((node) => span(node).file.startsWith(`${include}/voidhelm/`));
  const macros = numericMacros(include, source);
  /** @type {Api} */
  const api = { headers: [], typedefs: [], enums: [], structs: [], calls: [] };
  for (const path of new Set(nodes.map((node) => span(node).file)))
    addHeader(api, path, nodes.filter((node) => span(node).file === path), macros);
  measure(api, include, source);
  return api;
}
