// How C names become the bindings' names. A new declaration follows the rules and needs no entry
// here: the tables hold only the public names that the rules do not give.

/** The class that owns each opaque struct. @type {Record<string, string>} */
export const CLASSES = { vh_world: "World", vh_sim: "Simulator", vh_trace: "Trace", vh_scenario: "Scenario" };

/** Calls that each binding writes for itself, or leaves to its raw layer: they fit no pattern. */
export const BY_HAND = new RegExp([
  "^vh_[a-z]+_(create|destroy|error)$", "_init(_playstyle)?$", "^vh_chunk_",
  "^vh_(class_get|(ship|squad)_read_orders|layout_steer|sin_cos|random|sim_world)$",
  "^vh_scenario_(load.*|populate|reload|create_sim|world_def|heap|schema)$",
].join("|"));

/** An enum is named after its members' common prefix, except for these. @type {Record<string, string>} */
export const ENUM_NAMES = {
  VH_OK: "Status", VH_NEUTRAL: "Relation", VH_RIGHT_HANDED: "Handedness", VH_ID_: "IdKind",
  VH_OBJECT_: "ObjectKind", VH_WEAPON_: "WeaponKind", VH_SETTING_: "SettingType", VH_HOST_: "HostControl",
  VH_UP_: "UpAxis", VH_LOG_: "LogLevel", VH_SIM_: "SimOutcome", VH_PART_: "PartLoss", VH_SHOT_: "ShotEnd",
  VH_QUEUE_: "Queueing", VH_TRACE_: "TraceEventKind", VH_TABLE_: "FieldTable", VH_TYPE_: "FieldType",
  VH_FIELD_: "FieldFlags", VH_WHEN_: "ConditionKind", VH_OBJECTIVE_: "ObjectiveState",
};

/**
 * The enum of a call's only argument, where its name misleads. C# keeps the types that it was released with.
 * @type {Record<string, string>}
 */
export const ARGUMENT_ENUMS = { vh_squad_role_name: "SquadRole", vh_task_name: "Task" };

/** The kind of a vh_id, by its variable's name. Any other may be of any kind. @type {Record<string, string>} */
export const ID_KINDS = {
  ship: "Ship", arrival: "Ship", faction: "Faction", vh_sim_winner: "Faction", weapon: "Weapon", object: "Object",
  part: "Part", offer: "Part", ship_class: "Class", armament: "Class", origin: "Class",
  squad: "Squad", squads: "Squad", group: "Squad",
};

/** @type {Record<string, string>} */
const METHOD_NAMES = {
  vh_world_get: "get_def", vh_sim_get: "get_def", vh_world_copy: "copy_from", vh_sim_copy: "copy_from",
  vh_decision_text: "decision_text", vh_shipwright_choose: "choose_part", vh_setting_describe: "describe_setting",
  vh_order_describe: "describe_order", vh_ship_give_orders: "give_orders", vh_ship_end_order: "end_order",
  vh_ship_append_order: "append_order", vh_world_def_check: "check_world_def", vh_event_get_decision: "get_event_decision",
  vh_ship_answer: "answer", vh_ship_explain: "explain", vh_ship_fire: "fire", vh_ship_check_shot: "check_shot",
  vh_ship_turn_toward: "turn_toward", vh_faction_read_known_enemies: "read_known_enemies",
  vh_mission_combine: "combine_mission_conditions", vh_mission_holds: "mission_condition_holds",
  vh_mission_step_text: "mission_step_text", vh_mission_faction_state: "mission_faction_state",
};

/** Where JavaScript differs, for calls and for enums. "get " makes a property. @type {Record<string, string>} */
export const JAVASCRIPT_NAMES = {
  vh_world_get: "get def", vh_sim_get: "get def", vh_scenario_describe: "get info", vh_world_name: "nameOf",
  vh_world_tag: "tagOf", vh_ship_read_aims: "readAimsOf", vh_ship_set_layout: "setShipLayout",
  vh_ship_order: "order", vh_faction_set_relation: "setRelation", vh_faction_get_relation: "getRelation",
  vh_class_get_origin: "getOrigin", vh_object_kind_is_solid: "isSolid", vh_scenario_arrival: "arrivalTime",
  vh_sim_schedule_arrival: "scheduleUndockedArrival",
  vh_scenario_standard_fleet: "standardFleet", vh_scenario_standard_parts: "standardParts",
  Pursuit: "PursuitClass", Request: "RequestKind", Route: "RouteMeans", SimReport: "Report", StatsBy: "StatsGrouping",
};

/** @param {string} name */
export const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** vh_ship_def is ShipDef. @param {string} name */
export const pascal = (name) => camel(`_${name.toLowerCase().replace(/^vh_/, "")}`);

/**
 * vh_world_think is `think`. Otherwise the noun follows the verb: vh_ship_set_tag is `set_ship_tag`.
 * @param {string} name @param {string} self The type of the first parameter if that has a class, else "vh".
 */
export function methodName(name, self) {
  if (name in METHOD_NAMES) return METHOD_NAMES[name];
  if (name.startsWith(`${self}_`)) return name.slice(self.length + 1);
  const [, noun, verb, ...rest] = name.split("_");
  return [verb, noun, ...rest].join("_");
}
