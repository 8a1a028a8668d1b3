// Runs clang on the public headers: for their syntax tree, their macros and the values of expressions.
import { execFileSync } from "node:child_process";

/**
 * @typedef {{file: string, offset: number, tokLen: number, expansionLoc?: Place}} Place
 * @typedef {object} Node One node of clang's JSON syntax tree.
 * @property {string} kind
 * @property {string} name
 * @property {{qualType: string}} type
 * @property {{begin: Place, end: Place}} range
 * @property {Node[]} [inner]
 * @property {string} [value]
 * @property {boolean} [completeDefinition]
 */

export const TARGETS = { bits64: "x86_64-linux-gnu", wasm32: "wasm32" };

/** @param {Node} node @param {string} kind */
export const children = (node, kind) => (node.inner ?? []).filter((child) => child.kind === kind);

/** @param {string} include @param {string} input @param {string[]} options */
function run(include, input, target = TARGETS.bits64, options = ["-fsyntax-only", "-Xclang", "-ast-dump=json"]) {
  // A freestanding compiler has its own stdint.h, so no target needs a C library here.
  const flags = [`--target=${target}`, "-std=c17", "-ffreestanding", "-nostdlibinc", `-I${include}`];
  return execFileSync(process.env.CLANG ?? "clang", [...flags, ...options, "-xc", "-"],
    { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" });
}

/** The top-level declarations of `source`. @param {string} include @param {string} source @returns {Node[]} */
export function parse(include, source) {
  // clang leaves the file out of a place when it is that of the place before, so put it back.
  let file = "";
  return JSON.parse(run(include, source), (_, value) => {
    if (value?.tokLen !== undefined) file = value.file ??= file;
    return value;
  }).inner;
}

/** `source` with its macros expanded. @param {string} include @param {string} source @param {string} privateInclude */
export const preprocess = (include, source, privateInclude) =>
  run(include, source, TARGETS.bits64, ["-E", "-P", `-I${privateInclude}`]);

/** The value of each macro that is a plain number, by its name. @param {string} include @param {string} source */
export function numericMacros(include, source) {
  const lines = run(include, source, TARGETS.bits64, ["-E", "-dM"]).matchAll(/^#define (VH_\w+) (.+)$/gm);
  return new Map([...lines].filter((line) => Number.isFinite(+line[2])).map((line) => [line[1], +line[2]]));
}

/**
 * The value of each constant expression on a target, by its text.
 * @param {string} include @param {string} source @param {string} target @param {string[]} expressions
 * @returns {Record<string, number>}
 */
export function evaluate(include, source, target, expressions) {
  const probe = `enum { ${expressions.map((text, i) => `probe${i} = (int)(${text})`).join(", ")} };`;
  const members = JSON.parse(run(include, `${source}#include <stddef.h>\n${probe}`, target)).inner.at(-1).inner;
  return Object.fromEntries(expressions.map((text, i) => [text, Number(members[i].inner[0].value)]));
}
