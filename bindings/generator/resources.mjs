// Writes the Godot add-on's resources for weapons, ship classes and settings, with an exported
// property for each row of their tables. What is not in a table is in the scripts that they extend.
import { pascal } from "./names.mjs";
import { readTables } from "./tables.mjs";

/** @import {Api} from "./description.js" */
/** @import {Row} from "./tables.mjs" */

const FOLDER = "engines/godot/addons/voidhelm/resources";
const NOTICE = "# Generated from the tables of fields and settings by `make api`. Do not edit.";

/** Above this, a maximum is only a guard against overflow, and a slider up to it would be useless. */
const LONGEST_SLIDER = 1000;

/**
 * @typedef {object} Definition
 * @property {string} name
 * @property {string[]} help
 * @property {Record<string, number>} starts Where a new resource differs from the library's defaults, so that it works as it is.
 * @property {string[]} fitted The fields that the nodes fit to the ship while they are 0.
 * @property {string[]} extras The properties that are in no table.
 */

/** @param {string} declaration @param {string} name */
const announced = (declaration, name) => [`${declaration}:`, "\tset(value):", `\t\t${name} = value`, "\t\temit_changed()"];

/** @type {Definition} */
const WEAPON = {
  name: "VoidhelmWeapon",
  help: ["A kind of weapon, for a hardpoint to fire.", "", "Units are pixels in 2D and metres in 3D."],
  starts: { kind: 1, damage: 5, reload: 0.25 },
  fitted: ["range", "speed"],
  extras: [
    '@export_group("Targets")',
    "## Factors of its damage: to [code]shield[/code], to [code]hull[/code], and to whatever has a tag.",
    ...announced("@export var versus: Dictionary[String, float] = {}", "versus"),
    "## Weights by tag: a target counts as so many times as near to this weapon, and 0 spares it.",
    ...announced("@export var priorities: Dictionary[String, float] = {}", "priorities"),
  ],
};

/** @type {Definition} */
const SHIP_CLASS = {
  name: "VoidhelmShipClass",
  help: ["A class of ship: its hull, and what its engines can do.", "",
    "Its weapons are the hardpoint nodes of each ship. Units are pixels in 2D and metres in 3D."],
  starts: {},
  fitted: ["radius", "max_speed", "acceleration", "turn_rate"],
  extras: [
    '@export_group("AI")',
    "## Settings for its ships. They override those of the world and the faction.",
    "@export var settings: VoidhelmSettings:",
    "\tset(value):",
    "\t\tif settings:", "\t\t\tsettings.changed.disconnect(emit_changed)",
    "\t\tsettings = value",
    "\t\tif settings:", "\t\t\tsettings.changed.connect(emit_changed)",
    "\t\temit_changed()",
    "## Words by which [member VoidhelmSettings.priorities] and [member VoidhelmWeapon.versus] name its ships.",
    ...announced("@export var tags: PackedStringArray = []", "tags"),
  ],
};

/** @param {Row} row */
const typeOf = (row) => ({ SWITCH: "bool", CHOICE: pascal(row.name), COUNT: "int", INTEGER: "int" })[row.type] ?? "float";

/** A built ship gets its flight from a layout, which only YAML gives. @param {Row} row */
const wordsOf = (row) => (row.words ?? []).filter((word) => word !== "built");

/** @param {Row} row @param {number} value */
function literal(row, value) {
  if (row.words) return `${typeOf(row)}.${row.words[value].toUpperCase()}`;
  if (row.type === "SWITCH") return String(value !== 0);
  return typeOf(row) === "float" && Number.isInteger(value) ? `${value}.0` : String(value);
}

/** The arguments of @export_range. @param {Row} row @param {number} minimum */
function rangeOf(row, minimum) {
  const step = typeOf(row) === "int" ? 1 : row.value > 0 && row.value < 0.001 ? 0.0001 : 0.001;
  const least = minimum > 0 ? Math.max(minimum, step) : minimum;
  const most = row.flags.includes("below_maximum") ? row.maximum - step : Math.min(row.maximum, LONGEST_SLIDER);
  const suffix = row.unit ? [`suffix:${row.unit.replace("^2", "²")}`] : [];
  return [least, most, step, ...(row.maximum > LONGEST_SLIDER ? ["or_greater", "hide_slider"] : []), ...suffix];
}

/** A documentation comment, which is also the tooltip. @param {(string | false)[]} sentences */
function help(...sentences) {
  const text = sentences.filter(Boolean).map((sentence) => `${sentence}.`).join(" ").replace(/`(.*?)`/g, "[code]$1[/code]");
  return (text.match(/\S.{0,95}(?= |$)/g) ?? []).map((line) => `## ${line}`);
}

/** @param {Row[]} rows */
const enums = (rows) => rows.filter((row) => row.words).flatMap((row) =>
  [`## The choices for [member ${row.name}].`, `enum ${typeOf(row)} { ${wordsOf(row).join(", ").toUpperCase()} }`]);

/** Each row's lines, under its group's heading. @param {Row[]} rows @param {(row: Row) => string[]} linesOf */
const inGroups = (rows, linesOf) => rows.flatMap((row, i) =>
  [...(row.group === (rows[i - 1]?.group ?? "") ? [] : ["", `@export_group("${row.group}")`]), ...linesOf(row)]);

/** @param {string} name @param {string} base @param {string[]} text */
const opening = (name, base, text) =>
  [NOTICE, "@tool", `class_name ${name}`, `extends ${base}`, ...text.map((line) => `## ${line}`.trim()), ""];

/** The value at which a field is left out of the definition. @param {Row} row @param {Definition} definition */
const unset = (row, { fitted }) => (fitted.includes(row.name) ? 0 : row.value);

/** @param {Row} row @param {Definition} definition */
function field(row, definition) {
  const fitted = definition.fitted.includes(row.name);
  const range = rangeOf(row, Math.min(row.minimum, unset(row, definition))).map((item) => JSON.stringify(item));
  const annotation = row.words || row.type === "SWITCH" ? "@export" : `@export_range(${range.join(", ")})`;
  const start = literal(row, definition.starts[row.name] ?? unset(row, definition));
  return [
    ...help(fitted ? row.meaning.replace(/; 0 .*/, "") : row.meaning,
      fitted && "At 0 it is fitted to the ship",
      row.flags.includes("automatic") && `At -1 it is ${row.default_text ?? "worked out from the rest"}`,
      row.flags.includes("unlimited") && "-1 is no limit"),
    ...announced(`${annotation} var ${row.name}: ${typeOf(row)} = ${start}`, row.name),
  ];
}

/** @param {Row[]} rows @param {Definition} definition */
const definitionScript = (rows, definition) => [
  ...opening(definition.name, "VoidhelmDefinition", definition.help),
  ...enums(rows), "",
  ...inGroups(rows, (row) => field(row, definition)), "",
  ...definition.extras, "", "",
  "func _get_unset_values() -> Dictionary[String, Variant]:",
  "\treturn {",
  ...rows.map((row) => `\t\t"${row.name}": ${row.name in definition.starts ? "null" : literal(row, unset(row, definition))},`),
  "\t}", "", "",
  "func _get_choices() -> Dictionary[String, Dictionary]:",
  `\treturn {${rows.filter((row) => row.words).map((row) => `"${row.name}": ${typeOf(row)}`).join(", ")}}`,
];

/** @param {Row} row */
const followsShipSize = (row) => row.type === "DISTANCE" || row.type === "LIGHT_SECONDS";

/** @param {Row} row */
function setting(row) {
  const hint = row.words ? `PROPERTY_HINT_ENUM, "${row.words.map((word) => word[0].toUpperCase() + word.slice(1).replaceAll("_", " "))}"`
    : row.type === "SWITCH" ? 'PROPERTY_HINT_NONE, ""' : `PROPERTY_HINT_RANGE, "${rangeOf(row, row.minimum)}"`;
  return [
    ...help(row.meaning,
      followsShipSize(row) && "Until it is set it shows 0, and follows the size of the ships",
      !!row.ladder && "Until it is set, it follows [member pilot]"),
    `@export_custom(${hint}, PROPERTY_USAGE_EDITOR) var ${row.name}: Variant:`,
    `\tget: return _get_shown("${row.name}")`,
    `\tset(value): set_value("${row.name}", value)`,
  ];
}

/** What the inspector shows until a setting is set. A world node starts with regular pilots. @param {Row} row */
function defaults(row) {
  const shown = row.name === "pilot" ? wordsOf(row).indexOf("regular") : followsShipSize(row) ? 0 : row.value;
  return [shown, ...(row.ladder ?? [])].map((value) => literal(row, value));
}

/** @param {Row[]} rows */
const settingsScript = (rows) => [
  ...opening("VoidhelmSettings", "VoidhelmOverrides", [
    "How ships think: settings for a world, a faction, a class or a ship.", "",
    "Each of those overrides the ones before it, but only in what has been set. In the inspector, such a",
    "setting has a revert arrow, which makes it inherit again. In a script, [code]null[/code] does that.",
    "[codeblock]", "settings.pilot = VoidhelmSettings.Pilot.ACE # or \"ace\"", "settings.evasion = false",
    "settings.evasion = null", "[/codeblock]"]),
  ...enums(rows),
  ...inGroups(rows, setting), "", "",
  "func _get_defaults(setting: String) -> Array:",
  "\tconst DEFAULTS: Dictionary[String, Array] = {",
  ...rows.map((row) => `\t\t"${row.name}": [${defaults(row).join(", ")}],`),
  "\t}",
  "\treturn DEFAULTS.get(setting, [])", "", "",
  "func _get_choices(setting: String) -> Dictionary:",
  "\tconst CHOICES: Dictionary[String, Dictionary] = {",
  ...rows.filter((row) => row.words).map((row) => `\t\t"${row.name}": ${typeOf(row)},`),
  "\t}",
  "\treturn CHOICES.get(setting, {})",
];

/** @param {Api} api */
export function resourceFiles(api) {
  const tables = readTables(api);
  return {
    [`${FOLDER}/weapon.gd`]: definitionScript(tables.weapon, WEAPON),
    [`${FOLDER}/ship_class.gd`]: definitionScript(tables.class, SHIP_CLASS),
    [`${FOLDER}/settings.gd`]: settingsScript(tables.settings),
  };
}
