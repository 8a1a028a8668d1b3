// Usage: node abi.mjs record|check LIBRARY_FOLDER INCLUDE_FOLDER RECORD
// Writes or checks the record of the ABI. It has one fact a line: an exported function's signature
// and library, a field's type and offset, or a constant's value. A break makes a recorded line
// untrue. An addition, such as a field at the end of a struct, only makes new lines.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe } from "./describe.mjs";

/** @import {Api, CType} from "./description.js" */

const HEADING = "# The ABI on 64-bit Linux. Written by `make abi`, and checked by `make abi-check`.";

/** Each exported function, with the soname of its library. @param {string} folder */
function exportedFunctions(folder) {
  const libraries = readdirSync(folder).filter((name) => /^libvoidhelm.*\.so$/.test(name));
  if (libraries.length === 0) throw new Error(`${folder} has no shared libraries`);
  return libraries.flatMap((library) => {
    /** @param {string} program @param {string[]} options */
    const run = (program, ...options) =>
      execFileSync(program, [...options, join(folder, library)], { encoding: "utf8" });
    const soname = /SONAME\s+(\S+)/.exec(run("objdump", "-p"))?.[1];
    return [...run("nm", "-D", "--defined-only").matchAll(/ T (\w+)/g)].map(([, name]) => ({ name, soname }));
  });
}

/** @param {Api} api @param {CType} result @param {CType[]} parameters */
const signature = (api, result, parameters) =>
  `${spell(api, result)}(${parameters.map((each) => spell(api, each)).join(", ")})`;

/**
 * A type without `const` and our typedefs, on which no binary depends.
 * @param {Api} api @param {CType} type @returns {string}
 */
function spell(api, { name, stars, length }) {
  const { alias, callback } = api.typedefs.find((each) => each.name === name) ?? {};
  const base = callback ? `${signature(api, callback.result, callback.parameters)}*` : alias ? spell(api, alias) : name;
  return base + "*".repeat(stars) + (length ? `[${length}]` : "");
}

/** @param {Api} api @param {string} libraries */
function facts(api, libraries) {
  const functions = exportedFunctions(libraries).map(({ name, soname }) => {
    const call = api.calls.find((each) => each.name === name);
    if (!call) throw new Error(`${soname} exports ${name}, which no header declares`);
    return `function ${name}: ${signature(api, call.result.c, call.parameters.map(({ c }) => c))} in ${soname}`;
  });
  // A later version may put a reserved or spare field to use.
  const fields = api.structs.flatMap((struct) => struct.fields.filter(({ name }) => !/^(reserved|spare)/.test(name))
    .map(({ name, c, offset }) => `field ${struct.name}.${name}: ${spell(api, c)} at ${offset.bits64}`));
  const constants = api.enums.filter(({ kind }) => kind !== "macro").flatMap(({ members }) => members)
    .map(({ name, value }) => `constant ${name}: ${value}`);
  return [...functions, ...fields, ...constants].sort();
}

/** @param {string[]} present @param {string} record */
function check(present, record) {
  const recorded = readFileSync(record, "utf8").split("\n").filter((line) => line && line !== HEADING);
  const now = Object.fromEntries(present.map((fact) => fact.split(": ")));
  const broken = recorded.map((fact) => fact.split(": ")).filter(([subject, was]) => now[subject] !== was);
  for (const [subject, was] of broken) console.error(`${subject} was ${was}, and is ${now[subject] ?? "gone"}`);
  if (broken.length > 0)
    throw new Error("The ABI is broken. Undo that, or raise the major version and run `make abi`.");
  console.log(`All ${recorded.length} recorded facts of the ABI hold; ${present.length - recorded.length} are new.`);
}

try {
  const [action, libraries, include, record] = process.argv.slice(2);
  if (process.argv.length !== 6 || !["record", "check"].includes(action))
    throw new Error("Usage: abi.mjs record|check LIBRARY_FOLDER INCLUDE_FOLDER RECORD");
  const present = facts(describe(resolve(include)), libraries);
  if (action === "record") writeFileSync(record, [HEADING, ...present, ""].join("\n"));
  else check(present, record);
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
