// Usage: node bindings/tools/generate.mjs [--check | --probe]
// Rewrites the generated files of the C# and Lua bindings from the headers. --check only fails if
// one is out of date. --probe prints a C program that lists the compiler's own struct layouts.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { argv, exit, stderr, stdout } from "node:process";
import { fileURLToPath } from "node:url";
import { csharpFiles } from "./csharp.mjs";
import { readHeaders } from "./headers.mjs";
import { luaFiles } from "./lua.mjs";
import { Api } from "./meaning.mjs";

const COMMAND = "node bindings/tools/generate.mjs";
const bindings = fileURLToPath(new URL("..", import.meta.url));

/** Its lines are "STRUCT - SIZE" and "STRUCT FIELD OFFSET". @param {import("./headers.mjs").Headers} headers */
function probe({ files, structs }) {
  const prints = structs.flatMap(({ name, fields }) => [
    `    printf("${name} - %zu\\n", sizeof(${name}));`,
    ...fields.map((f) => `    printf("${name} ${f.name} %zu\\n", offsetof(${name}, ${f.name}));`),
  ]);
  const includes = ["stddef.h", "stdio.h", ...files.map((file) => `voidhelm/${file}`)];
  return [...includes.map((file) => `#include <${file}>`), "int main(void)", "{", ...prints, "}", ""].join("\n");
}

/** @param {Api} api @param {boolean} onlyCheck */
function generate(api, onlyCheck) {
  const notice = `Generated from include/voidhelm by \`${COMMAND}\`. Do not edit.`;
  for (const [name, lines] of Object.entries({ ...csharpFiles(api, notice), ...luaFiles(api, notice) })) {
    const [path, text] = [bindings + name, `${lines.join("\n")}\n`];
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    if (onlyCheck) {
      stderr.write(`bindings/${name} is behind the headers: run ${COMMAND}\n`);
      exit(1);
    }
    writeFileSync(path, text);
  }
}

const [, , option, ...extra] = argv;
if (extra.length > 0 || ![undefined, "--check", "--probe"].includes(option)) {
  stderr.write(`Usage: ${COMMAND} [--check | --probe]\n`);
  exit(2);
}
const headers = readHeaders(`${bindings}../include/voidhelm`);
if (option === "--probe") stdout.write(probe(headers));
else generate(new Api(headers), option === "--check");
