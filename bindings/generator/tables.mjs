// Reads the tables of fields and of settings, for the engines' inspectors. The C preprocessor
// expands each row into a JavaScript object.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { preprocess } from "./clang.mjs";

/** @import {Api} from "./description.js" */

/**
 * @typedef {object} Row A field or a setting.
 * @property {string} name
 * @property {string} type SWITCH, CHOICE, COUNT, INTEGER, NUMBER, DISTANCE, LIGHT_SECONDS, OFFSET or ID.
 * @property {string} group Its heading in an inspector; "" comes before any heading.
 * @property {number} value The default. For a choice, the index of its word.
 * @property {number} minimum
 * @property {number} maximum
 * @property {string} unit
 * @property {string} meaning
 * @property {string[]} flags The words of its VH_FIELD_* flags, such as "automatic".
 * @property {string[]} [words] Of a choice.
 * @property {string} [default_text] What leaving it out does, where no value says that.
 * @property {number[]} [ladder] A setting's value for each word of `pilot` after the first.
 */

/** The headings of the fields, which the tables lack. @type {Record<string, Record<string, RegExp>>} */
const GROUPS = {
  weapon: {
    "": /^(kind|damage|reload|range|speed|spread|inherits_velocity|blast_radius|point_defence)$/,
    "Guided shots": /^(turn_rate|lock_time|hull)$/,
    "Ammunition": /^(ammo|magazine.*|energy|heat)$/,
  },
  class: {
    "": /^(pursuit_class|flight|hull|max_speed|acceleration|turn_rate|sensor_range|cost)$/,
    "Size": /^(radius|length|mass)$/,
    "Handling": /^(strafe|reverse|lateral|drag|min_speed|roll_rate|turn_acceleration|boost_.*)$/,
    "Damage": /^(shield.*|disabled_below)$/,
    "Energy and heat": /^(energy.*|heat_limit|cooling)$/,
  },
  hardpoint: { "": /./ },
};

const MACROS = `
#include "shared/field_tables.h"
#include "core/world/settings_table.h"
#include "core/world/style_table.h"
#undef VH_WORDS
#define VH_WORDS(...) words: [__VA_ARGS__]
#define ROW(n, t, v, least, most, u, m) name: #n, type: #t, value: v, minimum: least, maximum: most, unit: u, meaning: m
#define FIELD(n, t, v, least, most, f, u, m, ...) {ROW(n, t, v, least, most, u, m), bits: f, __VA_ARGS__},
#define A_SWITCH(g, n, v, m) {group: g, ROW(n, SWITCH, v, 0, 1, "", m)},
#define A_CHOICE(g, n, v, m) {group: g, ROW(n, CHOICE, 0, 0, 0, "", m), constant: #v, words: n##_words},
#define A_COUNT(g, n, v, least, most, m) {group: g, ROW(n, COUNT, v, least, most, "", m)},
#define A_NUMBER(g, n, v, least, most, u, m) {group: g, ROW(n, NUMBER, v, least, most, u, m)},
#define A_DISTANCE(g, n, v, m) {group: g, ROW(n, DISTANCE, v, 0, VH_MAX_MAGNITUDE, "units", m)},
#define A_LIGHT_SECONDS(g, n, v, m) {group: g, ROW(n, LIGHT_SECONDS, v, 0, VH_MAX_MAGNITUDE, "units", m)},
`;

const TABLES = `({
  weapon: [VH_WEAPON_FIELDS(FIELD)], class: [VH_CLASS_FIELDS(FIELD)], hardpoint: [VH_HARDPOINT_FIELDS(FIELD)],
  settings: [VH_SETTINGS(A_SWITCH, A_CHOICE, A_COUNT, A_NUMBER, A_DISTANCE, A_LIGHT_SECONDS)],
})`;

/** @param {string} path */
const inRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} name */
const readWorldSource = (name) => readFileSync(inRoot(`src/core/world/${name}`), "utf8");

/** @param {Api} api @returns {Record<string, (Row & {bits: number, constant?: string})[]>} */
function expandTables(api) {
  const words = readWorldSource("settings.c")
    .match(/^(#define \w+_(words|WORD)\b.*|static const char \*const \w+_words[^;]+;)/gm) ?? [];
  const wordLists = words.join("\n").replace(/static const char \*const (\w+)\[\] = \{([^}]*)\}/g, "const $1 = [$2]");
  const expanded = preprocess(inRoot("include"), `${MACROS}\n@\n${wordLists}\n${TABLES}`, inRoot("src"));
  // What remains of C: designated initialisers, and the suffixes of unsigned numbers.
  const script = expanded.slice(expanded.lastIndexOf("@") + 1).replace(/, \.(\w+) =/g, ", $1:").replace(/(\d)U\b/g, "$1");
  const constants = Object.fromEntries(api.enums.flatMap((e) => e.members).map(({ name, value }) => [name, value]));
  constants.VH_FIELD_FROM_PARTS = constants.VH_FIELD_FROM_LAYOUT | constants.VH_FIELD_WORKED_OUT;
  return runInNewContext(script, constants);
}

/** Gives each row its heading, and puts the rows in the order of those. @param {Row[]} rows @param {Record<string, RegExp>} headings */
function grouped(rows, headings) {
  const order = [...Object.keys(headings), "Other"];
  return rows.map((row) => ({ ...row, group: order.find((group) => headings[group]?.test(row.name)) ?? "Other" }))
    .sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group));
}

/** @param {Row & {constant?: string}} row @param {string} ladderSource @returns {Row} */
function completeSetting({ constant, ...row }, ladderSource) {
  const ladder = ladderSource.match(`{VH_KEY_${row.name}, +{(.*?)}}`)?.[1].split(",").map(Number);
  if (!row.words) return { ...row, ladder };
  const value = row.words.findIndex((word) => constant?.endsWith(`_${word.toUpperCase()}`));
  if (value < 0) throw new Error(`The default of the setting ${row.name}, ${constant}, is named after none of its words`);
  return { ...row, value, maximum: row.words.length - 1 };
}

/** The rows of `weapon`, `class`, `hardpoint` and `settings`. @param {Api} api @returns {Record<string, Row[]>} */
export function readTables(api) {
  const flags = api.enums.find((e) => e.prefix === "VH_FIELD_")?.members ?? [];
  const ladderSource = readWorldSource("ladder.c");
  return Object.fromEntries(Object.entries(expandTables(api)).map(([table, expanded]) => {
    const rows = expanded.map(({ bits, ...row }) =>
      ({ ...row, flags: flags.filter((flag) => bits & flag.value).map((flag) => flag.word) }));
    return [table, table in GROUPS ? grouped(rows, GROUPS[table]) : rows.map((row) => completeSetting(row, ladderSource))];
  }));
}
