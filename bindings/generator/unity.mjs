// Writes the Unity package's assets for weapons, ship classes and settings, with a field for each row
// of their tables.
import { camel, pascal } from "./names.mjs";
import { readTables } from "./tables.mjs";

/** @import {Api} from "./description.js" */
/** @import {Row} from "./tables.mjs" */

const FOLDER = "engines/unity/package/Runtime/Definitions";

/** Above this, a maximum is only a guard against overflow, and a slider up to it would be useless. */
const LONGEST_SLIDER = 360;

/**
 * @typedef {object} Asset
 * @property {string} title
 * @property {string} summary
 * @property {string[]} extras The fields that are in no table.
 * @property {Record<string, number>} [starts] Where a new asset differs from the library's defaults, so that it works as it is.
 * @property {string[]} [fitted] The fields that are fitted to the ship while they are 0.
 * @property {string[]} [omitted] The fields that the components do not act on.
 */

/** @param {string} name @param {string} tooltip */
const weights = (name, tooltip) => [`[Tooltip("${tooltip}")]`, `public TagWeight[] ${name} = { };`];

/** @type {Asset} */
const WEAPON = {
  title: "Weapon",
  summary: "A kind of weapon, for a hardpoint to fire.",
  starts: { kind: 1, damage: 5, reload: 0.25 },
  fitted: ["range", "speed"],
  extras: ['[Header("Targets")]', ...weights("versus", "Factors of its damage: to shield, to hull, and to whatever has a tag.")],
};

/** @type {Asset} */
const SHIP_CLASS = {
  title: "Ship Class",
  summary: "A class of ship: its hull, and what its engines can do. Its weapons are each ship's hardpoints.",
  fitted: ["radius", "max_speed", "acceleration", "turn_rate"],
  omitted: ["mass", "shield_sides"],
  extras: ['[Header("AI")]', '[Tooltip("They override those of the world and the faction.")]',
    "public VoidhelmSettings settings;", `[Tooltip("Words by which priorities and a weapon's versus name its ships.")]`,
    "public string[] tags = { };"],
};

/** @type {Asset} */
const SETTINGS = {
  title: "Settings",
  summary: "How ships think. Those of a ship override its class's, its faction's and the world's, where they are ticked.",
  extras: ['[Header("Priorities")]', ...weights("priorities", "A target with the tag counts as so many times as near; 0 spares it.")],
};

/** The binding's own enums. @type {Record<string, string>} */
const ENUMS = { kind: "WeaponKind", pursuit_class: "Pursuit" };

/** @param {Row} row */
const typeOf = ({ name, type }) =>
  ({ SWITCH: "bool", CHOICE: ENUMS[name] ?? pascal(name), COUNT: "int", INTEGER: "int" })[type] ?? "double";

/** @param {Row} row @param {number} value */
const literal = (row, value) =>
  (row.words ? `${typeOf(row)}.${pascal(row.words[value])}` : String(row.type === "SWITCH" ? value !== 0 : value));

/** @param {Row} row @param {(string | false)[]} sentences */
const tooltip = ({ unit }, ...sentences) => `[Tooltip(${JSON.stringify([...sentences, unit && `Unit: ${unit}`]
  .filter(Boolean).map((sentence) => `${sentence}.`).join(" ").replace(/`(.*?)`/g, (_, name) => name.replaceAll("_", " ")))})]`;

/** @param {Row[]} rows @param {(row: Row) => string[]} linesOf */
const inGroups = (rows, linesOf) => rows.flatMap((row, i) =>
  [...(row.group === (rows[i - 1]?.group ?? "") ? [] : [`[Header("${row.group}")]`]), ...linesOf(row), ""]);

/** @param {Row} row @param {number} least */
function range(row, least) {
  if (row.words || row.type === "SWITCH") return "";
  const most = row.flags.includes("below_maximum") ? row.maximum * 0.99 : row.maximum;
  return most > LONGEST_SLIDER ? `[Min(${least}f)] ` : `[Range(${least}f, ${most}f)] `;
}

/** @param {Row} row @param {Asset} asset */
function field(row, { fitted = [], starts = {} }) {
  const isFitted = fitted.includes(row.name);
  const start = starts[row.name] ?? (isFitted ? 0 : row.value);
  return [
    tooltip(row, isFitted ? row.meaning.replace(/; 0 .*/, "") : row.meaning, isFitted && "At 0 it is fitted to the ship",
      row.flags.includes("automatic") && `At -1 it is ${row.default_text ?? "worked out from the rest"}`,
      row.flags.includes("unlimited") && "-1 is no limit"),
    `${range(row, Math.min(row.minimum, start))}public ${typeOf(row)} ${camel(row.name)} = ${literal(row, start)};`,
  ];
}

/** @param {Row[]} table @param {Asset} asset @param {string} def */
function definition(table, asset, def) {
  const rows = table.filter(({ name }) => !asset.omitted?.includes(name));
  /** @param {Row} row */
  const member = ({ name, type }) => `    ${pascal(name)} = ${type === "COUNT" ? "(uint)" : ""}${camel(name)},`;
  return [...inGroups(rows, (row) => field(row, asset)), ...asset.extras, "",
    "/// <summary>What is to be fitted to the ship is still 0 in it.</summary>",
    `public ${def} ToDef() => new ${def}`, "{", ...rows.map(member), "};"];
}

/** @param {Row} row */
function setting(row) {
  const scales = row.type === "DISTANCE" || row.type === "LIGHT_SECONDS";
  const type = `Setting<${typeOf(row)}>`;
  return [
    tooltip(row, row.meaning, scales && "Unless it is ticked, it follows the size of the ships",
      !!row.ladder && "Unless it is ticked, it follows the pilot"),
    `[Setting(${row.minimum}, ${row.maximum})] public ${type} ${camel(row.name)} = ${type}.Inherited(${literal(row, row.value)});`,
  ];
}

/** @param {Row} row */
function application({ name, type }) {
  const value = `${camel(name)}.value`;
  const number = { SWITCH: `${value} ? 1 : 0`, CHOICE: `(int)${value}` }[type] ?? value;
  return `    if (${camel(name)}.overrides) world.SetSetting(scope, "${name}", ${number});`;
}

/** @param {Row[]} rows */
const settings = (rows) => [
  ...rows.flatMap((row) => (row.words ? [`public enum ${typeOf(row)} { ${row.words.map(pascal).join(", ")} }`] : [])), "",
  ...inGroups(rows, setting), ...SETTINGS.extras, "",
  "/// <summary>Sets what is overridden: for a faction, a class, a ship or, with no id, the world.</summary>",
  "public void ApplyTo(World world, Id scope)", "{", ...rows.map(application),
  "    foreach (TagWeight priority in priorities) world.SetPriority(scope, priority.tag, priority.weight);", "}",
];

/** @param {Api} api @param {string} notice @returns {Record<string, string[]>} */
export function unityFiles(api, notice) {
  const tables = readTables(api);
  /** @param {Asset} asset @param {string[]} body */
  function file({ title, summary }, body) {
    const name = `Voidhelm${title.replace(" ", "")}`;
    return [`${FOLDER}/${name}.cs`, [`// ${notice}`, "using UnityEngine;", "", "namespace Voidhelm", "{",
      `    /// <summary>${summary}</summary>`, `    [CreateAssetMenu(menuName = "Voidhelm/${title}", fileName = "${title}")]`,
      `    public sealed class ${name} : VoidhelmDefinition`, "    {", ...body.map((line) => line && `        ${line}`),
      "    }", "}"]];
  }
  return Object.fromEntries([file(WEAPON, definition(tables.weapon, WEAPON, "WeaponDef")),
    file(SHIP_CLASS, definition(tables.class, SHIP_CLASS, "ClassDef")), file(SETTINGS, settings(tables.settings))]);
}
