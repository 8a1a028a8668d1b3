// What C's types leave unsaid: which enum or id a number is, and which parameters belong together.

/** @import {Constant, Enum, Headers, Routine, Struct, Variable} from "./headers.mjs" */
/**
 * @typedef {{name: string, doc: string, flags: boolean, members: (Constant & {word: string})[]}} NamedEnum
 * @typedef {"value" | "string" | "handle" | "struct" | "array" | "bytes" | "out value" | "out struct" | "out array" | "out text" | "out bytes"} Role
 * @typedef {Variable & {role: Role, sized: boolean}} Argument `sized`: a struct's size goes with it.
 * @typedef {{name: string, owner: string, routine: Routine, inputs: Argument[], output?: Argument, all: Argument[]}} Method
 */

/** @type {Record<string, string>} */
export const HANDLES = { vh_world: "World", vh_sim: "Simulator", vh_scenario: "Scenario" };

/** Enums that their members' common prefix does not name well, by first member or by prefix. */
/** @type {Record<string, string>} */
const ENUM_NAMES = {
  VH_OK: "Status", VH_NEUTRAL: "Relation", VH_RIGHT_HANDED: "Handedness",
  VH_ID_: "IdKind", VH_OBJECT_: "ObjectKind", VH_WEAPON_: "WeaponKind", VH_SETTING_: "SettingType",
  VH_HOST_: "HostControl", VH_UP_: "UpAxis", VH_LOG_: "LogLevel", VH_SIM_: "SimOutcome",
  VH_PART_: "PartLoss", VH_SHOT_: "ShotEnd", VH_QUEUE_: "Queueing",
};
const FLAGS = ["HostControl", "Layer", "Parameter", "Passing", "Route", "SimReport"];

/** Types that no comment gives, by `owner.name` or by name alone. @type {Record<string, string>} */
const TYPES = {
  relation: "Relation", how: "Queueing", sight: "Sight", topic: "Topic", reason: "Reason",
  outcome: "Outcome", layer: "Layer", layers: "Layer", by: "StatsBy", role: "Role", side: "Side",
  activity: "Activity", reaction: "Reaction", on_threat: "Reaction", motive: "Motive",
  symmetry: "Symmetry", message: "Message", request: "Request", handedness: "Handedness", required: "Parameter",
  detail: "uint32_t", target_objects: "uint32_t",
  "vh_ship_set_host_control.flags": "HostControl", "vh_id_kind.vh_id_kind": "IdKind",
  "vh_world_list.kind": "IdKind", "vh_world_find.kind": "IdKind",
  "vh_sim_outcome.vh_sim_outcome": "SimOutcome", "vh_sim_outcome_name.outcome": "SimOutcome",
  "vh_order_init.kind": "OrderKind", "vh_order_name.kind": "OrderKind",
  "vh_order_describe.kind": "OrderKind", "vh_object_kind_name.kind": "ObjectKind",
  "vh_object_kind_is_solid.kind": "ObjectKind", "vh_ship_order.kind": "OrderKind",
};
const SWITCH =
  /^(on|confirmed|in_play|secondary|drone|inherits_velocity|point_defence|collisions|repeats|relocates|targets_ships|vh_\w+_(has|is_\w+|next_event))$/;

/** @type {Record<string, string>} */
const ID_KINDS = {
  ship: "Ship", faction: "Faction", vh_sim_winner: "Faction", weapon: "Weapon", part: "Part",
  ship_class: "Class", armament: "Class", origin: "Class", object: "Object", offer: "Part", arrival: "Ship",
};
/** Where `ship` may be a station or another object too. */
const ANY_BODY = /aim|shot|event|hardpoint/;

/** Each binding writes these itself: they make or end a handle, or bend the usual patterns. */
const BY_HAND =
  /^vh_[a-z]+_(create|destroy|error)$|_init(_playstyle)?$|^vh_(chunk_|class_get$|ship_read_orders$|sin_cos$|random$|sim_world$|layout_steer$|scenario_(world_def|heap|schema)$)/;
/** @type {Record<string, string>} */
const METHOD_NAMES = {
  vh_world_get: "get_def", vh_sim_get: "get_def", vh_decision_text: "decision_text",
  vh_shipwright_choose: "choose_part", vh_world_copy: "copy_from",
  vh_sim_copy: "copy_from", vh_ship_give_orders: "give_orders",
  vh_setting_describe: "describe_setting", vh_order_describe: "describe_order",
  vh_ship_end_order: "end_order", vh_ship_answer: "answer", vh_ship_explain: "explain",
};

/** @param {string} name */
export const pascal = (name) =>
  name.toLowerCase().replace(/^vh_/, "").replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());

/** @param {Enum} group */
const isLoose = ({ members }) =>
  members[0].name.startsWith("VH_MAX_") || (members.length === 1 && !members[0].name.startsWith("VH_MESSAGE_"));

/** @param {Enum} group @param {Struct[]} structs @returns {NamedEnum} */
function nameEnum({ doc, members }, structs) {
  let prefix = members.length === 1 ? members[0].name.replace(/(VH_[A-Z]+_).*/, "$1") : members[0].name;
  while (!members.every((m) => m.name.startsWith(prefix))) prefix = prefix.replace(/[^_]+_?$/, "");
  let name = ENUM_NAMES[members[0].name] ?? ENUM_NAMES[prefix] ?? pascal(prefix.slice(0, -1));
  if (prefix === "VH_" && !ENUM_NAMES[members[0].name]) throw new Error(`ENUM_NAMES lacks ${members[0].name}`);
  if (structs.some((s) => pascal(s.name) === name)) name += "Kind";
  /** @param {Constant} member */
  const word = (member) => member.name.slice(prefix.length).replace(/^ERROR_/, "").toLowerCase();
  return { name, doc, flags: FLAGS.includes(name), members: members.map((m) => ({ ...m, word: word(m) })) };
}

/** Takes one argument's parameters off the front. @param {Variable[]} rest @returns {Argument | undefined} */
function takeArgument(rest) {
  const first = /** @type {Variable} */ (rest.shift());
  /** @param {RegExp} pattern */
  const take = (pattern) => pattern.test(rest[0]?.name ?? "") && Boolean(rest.shift());
  /** @param {Role} role */
  const as = (role, sized = false) => ({ ...first, role, sized });
  if (first.stars > 1 || first.type.endsWith("_fn") || first.type === "vh_scenario_error") return undefined;
  if (first.stars === 0) return as("value");
  if (first.type in HANDLES) return as("handle");
  if (first.constant) {
    if (first.type === "char") return as("string");
    if (first.type === "void") return take(/length$/) ? as("bytes") : undefined;
    return as(take(/count$/) ? "array" : "struct", take(/size$/));
  }
  if (take(/capacity$/)) {
    const role = first.type === "char" ? "out text" : first.type === "void" ? "out bytes" : "out array";
    const argument = as(role, take(/size$/));
    return take(/count$|length$/) ? argument : undefined;
  }
  return take(/size$/) ? as("out struct", true) : as("out value");
}

/** vh_world_think is `think`, and vh_ship_set_tag is `set_ship_tag`. @param {string} name @param {string} handle */
function methodName(name, handle) {
  if (name in METHOD_NAMES) return METHOD_NAMES[name];
  if (name.startsWith(`${handle}_`)) return name.slice(handle.length + 1);
  const [, noun, verb, ...rest] = name.split("_");
  return [verb, noun, ...rest].join("_");
}

/** @param {Routine} routine @returns {Method[]} */
function asMethod(routine) {
  if (BY_HAND.test(routine.name)) return [];
  const rest = [...routine.parameters];
  const handle = rest[0]?.type in HANDLES ? /** @type {Variable} */ (rest.shift()).type : "vh";
  /** @type {Argument[]} */
  const all = [];
  while (rest.length > 0) {
    const argument = takeArgument(rest);
    if (!argument) return [];
    all.push(argument);
  }
  const [output, second] = all.filter((a) => a.role.startsWith("out"));
  if (second) return [];
  const inputs = all.filter((a) => a !== output);
  return [{ name: methodName(routine.name, handle), owner: HANDLES[handle] ?? "Library", routine, inputs, output, all }];
}

export class Api {
  /** @param {Headers} headers */
  constructor(headers) {
    this.headers = headers;
    this.enums = headers.enums.filter((e) => !isLoose(e)).map((e) => nameEnum(e, headers.structs));
    this.constants = [...headers.enums.filter(isLoose).flatMap((e) => e.members), ...headers.macros];
    this.methods = headers.routines.flatMap(asMethod);
    // The simulator passes the world's events on among its own.
    this.enumNamed("SimEventKind")?.members.unshift(...(this.enumNamed("EventKind")?.members ?? []));
  }

  /** @param {string} name */
  enumNamed(name) {
    return this.enums.find((e) => e.name === name);
  }

  /** @param {string} name */
  struct(name) {
    return this.headers.structs.find((s) => s.name === name);
  }

  /** The function that gives a struct its defaults. @param {string} struct */
  initialiser(struct) {
    return this.headers.routines.find((r) => r.name === `${struct}_init`);
  }

  /**
   * An enum's name, "bool", a kind of id such as "ShipId", or else the C type.
   * @param {string} owner The struct or the function. @param {Variable} variable
   */
  typeOf(owner, { name, type, doc }) {
    if (type === "vh_status") return "Status";
    if (type === "vh_id") {
      if (/^vh_faction_\w+_relation$/.test(owner)) return "FactionId";
      return name === "ship" && ANY_BODY.test(owner) ? "Id" : `${ID_KINDS[name] ?? ""}Id`;
    }
    if (type !== "uint32_t") return type;
    if (SWITCH.test(name)) return "bool";
    const prefix = /^(VH_\w+_)\*/.exec(doc)?.[1];
    const commented = prefix && this.enums.find((e) => e.members.at(-1)?.name.startsWith(prefix));
    return TYPES[`${owner}.${name}`] ?? (commented ? commented.name : (TYPES[name] ?? type));
  }

  /**
   * A struct's fields as a user sees them: a list stands for its pointer, count and size.
   * @param {Struct} struct @returns {(Variable & {count?: string, size?: string})[]}
   */
  publicFields({ fields }) {
    const all = fields.map((field, i) => {
      if (field.stars === 2) return { ...field, count: `${field.name.slice(0, -1)}_count` };
      if (!field.stars || !this.struct(field.type)) return field;
      return { ...field, count: fields[i + 1].name, size: fields[i + 2].name };
    });
    const hidden = all.flatMap((f) => ("count" in f ? [f.count, "size" in f ? f.size : ""] : []));
    return all.filter((f) => !hidden.includes(f.name) && !/^(reserved|spare)/.test(f.name));
  }
}
