// Usage: node bindings/generator/coverage.mjs
// Fails if a public C function has no wrapper in Lua or in JavaScript, unless it is listed here with
// the reason. It also fails if a listed one has gained a wrapper, or no longer exists.
import { readdirSync, readFileSync } from "node:fs";

/** @import {Api} from "./description.js" */

const CHUNKS = "A game in this language stores its own data beside the snapshot's bytes.";
const UNEDITED = "It is the call that ends in _edited, with no edits.";

/** @type {Record<string, string>} */
const IN_NEITHER = {
  vh_chunk_size: CHUNKS, vh_chunk_write: CHUNKS, vh_chunk_seal: CHUNKS, vh_chunk_find: CHUNKS,
  vh_scenario_load: UNEDITED, vh_scenario_load_file: UNEDITED,
  vh_sim_world: "A simulator has the field `world`.",
};

/** `uses` finds the calls in the source, and the functions that give a struct its defaults. */
const BINDINGS = [
  { folder: "lua/voidhelm/", uses: /(?:libraries\.\w+\.|init = .*name = ")(vh_\w+)/g, unwrapped: IN_NEITHER },
  { folder: "js/src/", uses: /(?:\bc\.|"init":")(vh_\w+)/g, unwrapped: {
    ...IN_NEITHER, vh_scenario_load_file_edited: "WebAssembly has no files: Scenario.open() reads them.",
  } },
];

/** @param {string} path */
const inBindings = (path) => new URL(`../${path}`, import.meta.url);

/** @param {string[]} names @param {typeof BINDINGS[0]} binding */
function faultsOf(names, { folder, uses, unwrapped }) {
  const source = readdirSync(inBindings(folder), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(lua|ts)$/.test(file)).map((file) => readFileSync(inBindings(folder + file), "utf8"));
  const used = new Set([...source.join("\n").matchAll(uses)].map((match) => match[1]));
  const left = names.filter((name) => !used.has(name));
  return [
    ...left.filter((name) => !(name in unwrapped)).map((name) => `${folder} has no wrapper for ${name}`),
    ...Object.keys(unwrapped).filter((name) => !left.includes(name)).map((name) => `${folder} need not list ${name}`),
  ];
}

/** @type {Api} */
const api = JSON.parse(readFileSync(inBindings("api.json"), "utf8"));
for (const fault of BINDINGS.flatMap((binding) => faultsOf(api.calls.map(({ name }) => name), binding))) {
  console.error(fault);
  process.exitCode = 1;
}
