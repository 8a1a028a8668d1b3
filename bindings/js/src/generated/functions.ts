// Generated from include/voidhelm by `make api`. Do not edit.
import * as calls from '../calls.js';
import type * as C from './types.js';
import { c } from '../runtime.js';
import { type Input, put, toNumber, toWide } from '../structs.js';

/** The version of the library that is linked, such as "1.2.0". */
export function version(): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_version());
}

/** Equal input gives equal bits on every platform as long as this number is equal. */
export function behaviourVersion(): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_behaviour_version());
}

/** A short text for a status, for when there is no world to give vh_world_error(). */
export function statusText(status: C.Status): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_status_text(toNumber({"kind":"word","of":"Status"}, status, 'status')));
}

/** Returns a VH_ID_*. */
export function idKind(id: C.Id): C.IdKind {
  return calls.result<C.IdKind>({"kind":"word","of":"IdKind"}, () =>
    c.vh_id_kind(toWide({"kind":"u64"}, id, 'id')));
}

/** A small number, for indexing the host's own arrays. It is unique among existing ids of its kind (ships and objects count as one kind), and is reused after a removal. */
export function idIndex(id: C.Id): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_id_index(toWide({"kind":"u64"}, id, 'id')));
}

/** Topics run from 0 up to but not including this. */
export function topicCount(): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_topic_count());
}

/** "lock", "target_gone" and so on; "" for a value that is not listed. */
export function topicName(topic: C.Topic): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_topic_name(toNumber({"kind":"word","of":"Topic"}, topic, 'topic')));
}

export function reasonName(reason: C.Reason): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_reason_name(toNumber({"kind":"word","of":"Reason"}, reason, 'reason')));
}

/** "bomber", "form_up" and so on; "" for a value that is not listed. */
export function squadRoleName(role: C.SquadRole): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_squad_role_name(toNumber({"kind":"word","of":"SquadRole"}, role, 'role')));
}

export function taskName(kind: C.Task): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_task_name(toNumber({"kind":"word","of":"Task"}, kind, 'kind')));
}

/** Kinds run from 1 up to and including this. */
export function orderKindCount(): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_order_kind_count());
}

export function describeOrder(kind: C.OrderKind): C.OrderInfo {
  return calls.takeOne<C.OrderInfo>(calls.library, {"kind":"struct","of":"OrderInfo"}, (at, size) =>
    c.vh_order_describe(toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind'), at, size));
}

/** "goto_pos" and so on; "" for VH_ORDER_NONE and for a value that is not listed. */
export function orderName(kind: C.OrderKind): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_order_name(toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind')));
}

/** "deter" and so on; "" for a value that is not listed. */
export function reactionName(reaction: C.Reaction): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_reaction_name(toNumber({"kind":"word","of":"Reaction"}, reaction, 'reaction')));
}

/** "lock" and so on, for one flag; "" for any other value. */
export function layerName(layer: C.Layer): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_layer_name(toNumber({"kind":"word","of":"Layer"}, layer, 'layer')));
}

/** "done" and so on; "" for a value that is not listed. */
export function outcomeName(outcome: C.Outcome): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_outcome_name(toNumber({"kind":"word","of":"Outcome"}, outcome, 'outcome')));
}

export function requestName(request: C.RequestKind): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_request_name(toNumber({"kind":"word","of":"RequestKind"}, request, 'request')));
}

export function messageName(message: C.Message): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_message_name(toNumber({"kind":"word","of":"Message"}, message, 'message')));
}

/** `table` is a VH_TABLE_*. Gives 0 for one that is not listed. */
export function fieldCount(table: C.FieldTable): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_field_count(toNumber({"kind":"word","of":"FieldTable"}, table, 'table')));
}

/** `table` is a VH_TABLE_*. */
export function fieldDescribe(table: C.FieldTable, index: number): C.FieldInfo {
  return calls.takeOne<C.FieldInfo>(calls.library, {"kind":"struct","of":"FieldInfo"}, (at, size) =>
    c.vh_field_describe(toNumber({"kind":"word","of":"FieldTable"}, table, 'table'), toNumber({"kind":"u32"}, index, 'index'), at, size));
}

export function atan2(y: number, x: number): number {
  return calls.result<number>({"kind":"f64"}, () =>
    c.vh_atan2(toNumber({"kind":"f64"}, y, 'y'), toNumber({"kind":"f64"}, x, 'x')));
}

export function exp(x: number): number {
  return calls.result<number>({"kind":"f64"}, () =>
    c.vh_exp(toNumber({"kind":"f64"}, x, 'x')));
}

/** The start of one of the many independent random streams that a seed has. */
export function randomStream(seed: Input<bigint>, stream: number): bigint {
  return calls.result<bigint>({"kind":"bigint"}, () =>
    c.vh_random_stream(toWide({"kind":"bigint"}, seed, 'seed'), toWide({"kind":"u64"}, stream, 'stream')));
}

/** "open", "met" or "failed"; "" for a value that is not listed. `state` is a VH_OBJECTIVE_*. */
export function objectiveStateName(state: C.ObjectiveState): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_objective_state_name(toNumber({"kind":"word","of":"ObjectiveState"}, state, 'state')));
}

/** "asteroid" and so on; "" for a value that is not listed. */
export function objectKindName(kind: C.ObjectKind): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_object_kind_name(toNumber({"kind":"word","of":"ObjectKind"}, kind, 'kind')));
}

export function isSolid(kind: C.ObjectKind): boolean {
  return calls.result<boolean>({"kind":"boolean"}, () =>
    c.vh_object_kind_is_solid(toNumber({"kind":"word","of":"ObjectKind"}, kind, 'kind')));
}

/** "engine" and so on; "" for a value that is not listed. */
export function roleName(role: C.Role): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_role_name(toNumber({"kind":"word","of":"Role"}, role, 'role')));
}

/** From index 0 up; "" past the last. */
export function playstyleName(index: number): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_playstyle_name(toNumber({"kind":"u32"}, index, 'index')));
}

export function playstyleMeaning(index: number): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_playstyle_meaning(toNumber({"kind":"u32"}, index, 'index')));
}

export function symmetryName(symmetry: C.Symmetry): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_symmetry_name(toNumber({"kind":"word","of":"Symmetry"}, symmetry, 'symmetry')));
}

/** "handling", and "it could not yet travel or turn both ways"; "" for a value that is not listed. */
export function motiveName(motive: C.Motive): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_motive_name(toNumber({"kind":"word","of":"Motive"}, motive, 'motive')));
}

export function motiveText(motive: C.Motive): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_motive_text(toNumber({"kind":"word","of":"Motive"}, motive, 'motive')));
}

/** Why vh_world_create() refuses this definition; an empty text if it does not. The text is returned as by vh_decision_text(), and is under 256 bytes long. It calls none of the def's hooks. */
export function checkWorldDef(def: Input<C.WorldDef>): string {
  return calls.takeText(calls.library, (at, capacity, _, countAt) =>
    c.vh_world_def_check(...put('WorldDef', def), at, capacity, countAt));
}

/** How many letters must be added, dropped, changed or swapped to make one word into the other: the measure behind the reader's "did you mean". As in keys, case, underscores, hyphens and spaces do not count; nor do letters after the 63rd. */
export function scenarioEditDistance(one: string, other: string): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_scenario_edit_distance(toNumber({"kind":"string"}, one, 'one'), toNumber({"kind":"string"}, other, 'other')));
}

/** The YAML that `include: [standard]` reads. It lasts for ever. */
export function standardFleet(): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_scenario_standard_fleet());
}

/** The same for `include: [standard_parts]`. */
export function standardParts(): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_scenario_standard_parts());
}

export function settingCount(): number {
  return calls.result<number>({"kind":"u32"}, () =>
    c.vh_setting_count());
}

export function describeSetting(index: number): C.SettingInfo {
  return calls.takeOne<C.SettingInfo>(calls.library, {"kind":"struct","of":"SettingInfo"}, (at, size) =>
    c.vh_setting_describe(toNumber({"kind":"u32"}, index, 'index'), at, size));
}

/** The ladder: the value that a word of the setting `pilot` gives the setting `name`. Returns 0 if there is no such pilot, or the pilots' rows leave that setting alone. */
export function pilotGetSetting(pilot: string, name: string): number | undefined {
  return calls.takeIfAny<number>({"kind":"f64"}, (at) =>
    c.vh_pilot_get_setting(toNumber({"kind":"string"}, pilot, 'pilot'), toNumber({"kind":"string"}, name, 'name'), at));
}

/** "broadside", "port" and so on; "" for a value that is not listed. */
export function activityName(activity: C.Activity): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_activity_name(toNumber({"kind":"word","of":"Activity"}, activity, 'activity')));
}

export function sideName(side: C.Side): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_side_name(toNumber({"kind":"word","of":"Side"}, side, 'side')));
}

/** "running", "victory", "draw" or "timeout"; "" for a value that is not listed. `outcome` is a VH_SIM_*. */
export function simOutcomeName(outcome: C.SimOutcome): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_sim_outcome_name(toNumber({"kind":"word","of":"SimOutcome"}, outcome, 'outcome')));
}

/** Whether a squad can be given this order. `kind` is a VH_ORDER_*. */
export function orderSuitsSquads(kind: C.OrderKind): boolean {
  return calls.result<boolean>({"kind":"boolean"}, () =>
    c.vh_order_suits_squads(toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind')));
}

/** "wedge" and so on; "" for a value that is not listed. */
export function formationName(formation: C.Formation): string {
  return calls.result<string>({"kind":"string"}, () =>
    c.vh_formation_name(toNumber({"kind":"word","of":"Formation"}, formation, 'formation')));
}
