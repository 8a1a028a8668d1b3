// Usage: node bindings/generator/generate.mjs [--check]
// Writes api.json, the bindings' generated files and the API page from the public headers. With
// --check it writes nothing, and fails if one of them is out of date.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { csharpFiles } from "./csharp.mjs";
import { describe } from "./describe.mjs";
import { godotFiles } from "./godot.mjs";
import { javascriptFiles } from "./javascript.mjs";
import { luaFiles } from "./lua.mjs";
import { pageFiles } from "./page.mjs";
import { resourceFiles } from "./resources.mjs";
import { unityFiles } from "./unity.mjs";

/** @import {Api} from "./description.js" */

const NOTICE = "Generated from include/voidhelm by `make api`. Do not edit.";
const root = fileURLToPath(new URL("../..", import.meta.url));

/** JSON with a line for each field, member and parameter, so that a diff is short. @param {Api} api */
const json = (api) => JSON.stringify(api, null, 1)
  .replace(/^( {3,4})("\w+": )?\{\n[^]*?^\1\}/gm, (entry) => entry.replace(/\n */g, " "));

/** The text of every generated file, by its path. @param {string} description */
function generate(description) {
  const emitted = [csharpFiles, luaFiles, javascriptFiles, godotFiles, resourceFiles, unityFiles, pageFiles]
    .flatMap((emit) => Object.entries(emit(JSON.parse(description), NOTICE)));
  return [["bindings/api.json", `${description}\n`],
    ...emitted.map(([path, lines]) => [path, `${lines.join("\n")}\n`])];
}

/** @param {boolean} onlyCheck */
function main(onlyCheck) {
  for (const [name, text] of generate(json(describe(join(root, "include"))))) {
    const path = join(root, name);
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (onlyCheck) throw new Error(`${name} is out of date: run 'make api'`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, text);
    renameSync(`${path}.new`, path);
  }
}

try {
  const options = process.argv.slice(2).join(" ");
  if (options && options !== "--check") throw new Error("Usage: generate.mjs [--check]");
  main(options === "--check");
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
