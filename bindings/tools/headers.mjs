// Reads the declarations of the public headers. It relies on their regular style, and stops at
// whatever it does not understand.
import { readdirSync, readFileSync } from "node:fs";

/**
 * @typedef {object} Variable A field, a parameter or a result.
 * @property {string} name
 * @property {string} type Without `const` and stars.
 * @property {number} stars
 * @property {boolean} constant
 * @property {number} length Of an array; else 0.
 * @property {string} doc
 *
 * @typedef {{name: string, doc: string, fields: Variable[]}} Struct
 * @typedef {{name: string, value: number, doc: string}} Constant
 * @typedef {{doc: string, members: Constant[]}} Enum
 * @typedef {{name: string, doc: string, library: string, result: Variable, parameters: Variable[]}} Routine
 * @typedef {{files: string[], source: string[], structs: Struct[], enums: Enum[], routines: Routine[], macros: Constant[]}} Headers
 */

const UNBOUND = ["trace.h", "vector.h", "voidhelm.h"];
const COMMENT = /\/\*[^]*?\*\//g;

/** @param {string} text */
const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** @param {string} text */
const commentsIn = (text) =>
  squeeze((text.match(COMMENT) ?? []).map((c) => c.slice(2, -2).replace(/\n\s*\* ?/g, " ")).join(" "));

/** @param {string} text @returns {Variable} */
function variable(text, doc = "") {
  const match = /^(\w+)\b[\s*]*(\w+)(?:\[(\d+)\])?$/.exec(squeeze(text.replace(/\b(const|struct)\b/g, "")));
  if (!match) throw new Error(`cannot read the declaration '${text}'`);
  const [, type, name, length] = match;
  const stars = text.split("*").length - 1;
  return { name, type, stars, constant: /\bconst\b/.test(text), length: Number(length ?? 0), doc };
}

/**
 * Cuts a body at each `mark`. An item owns the comments above it and the one on its own line.
 * @param {string} body @param {string} mark
 */
function items(body, mark) {
  const comment = String.raw`/\*(?:(?!\*/)[^])*\*/`;
  const item = new RegExp(`(?:${comment}|[^${mark}/])+${mark}?(?: *${comment})?`, "g");
  return (body.match(item) ?? [])
    .map((text) => ({ code: squeeze(text.replace(COMMENT, "").replace(mark, "")), doc: commentsIn(text) }))
    .filter(({ code }) => code);
}

/** @param {string} body */
function fields(body) {
  return items(body, ";").flatMap(({ code, doc }) => {
    const [first, ...more] = code.split(",");
    const head = variable(first, doc);
    return [head, ...more.map((name) => variable(`${head.type} ${name}`, doc))];
  });
}

/** @param {string} body */
function members(body) {
  return items(body, ",").map(({ code, doc }) => {
    const [name, value] = code.split(" = ");
    if (!Number.isInteger(Number(value))) throw new Error(`'${code}' needs a plain number`);
    return { name, value: Number(value), doc };
  });
}

/** @param {Headers} headers @param {string} library @param {string} text */
function readDeclarations(headers, library, text) {
  const declaration =
    /(\/\*(?:(?!\*\/)[^])*\*\/\n)?^(?:typedef struct (\w+) \{([^]*?)^\} \w+;|enum \{([^]*?)\};|VH_API ([^(]+)\(([^;]*)\);|(?:typedef|struct) [^;]*;)/gm;
  for (const [whole, above, struct, body, constants, head, list] of text.matchAll(declaration)) {
    const doc = commentsIn(above ?? "");
    headers.source.push(squeeze(whole.replace(COMMENT, "").replace("VH_API", "")));
    if (struct) headers.structs.push({ name: struct, doc, fields: fields(body) });
    if (constants) headers.enums.push({ doc, members: members(constants) });
    if (head) {
      const result = variable(head);
      const parameters = list === "void" ? [] : list.split(",").map((p) => variable(p));
      headers.routines.push({ name: result.name, doc, library, result, parameters });
    }
  }
  for (const [, name, value] of text.matchAll(/^#define (VH_\w+) (-?\d[\d.e]*)$/gm))
    headers.macros.push({ name, value: Number(value), doc: "" });
}

/** Each header comes after those that it includes. @param {string} folder */
export function readHeaders(folder) {
  /** @type {Headers} */
  const headers = { files: [], source: [], structs: [], enums: [], routines: [], macros: [] };
  /** @param {string} file */
  const read = (file) => {
    if (headers.files.includes(file) || UNBOUND.includes(file)) return;
    headers.files.push(file);
    const text = readFileSync(`${folder}/${file}`, "utf8");
    for (const [, included] of text.matchAll(/#include "voidhelm\/(.*)"/g)) read(included);
    const library = ["sim.h", "scenario.h"].includes(file) ? file.slice(0, -2) : "core";
    readDeclarations(headers, library, text);
  };
  readdirSync(folder).sort().forEach(read);
  return headers;
}
