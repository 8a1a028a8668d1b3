// Generated from include/voidhelm by `make api`. Do not edit.
import * as calls from '../calls.js';
import type * as C from './types.js';
import { Handle } from '../handle.js';
import { putBytes } from '../memory.js';
import { type Bulk, putBulk, type Rows } from '../rows.js';
import { c } from '../runtime.js';
import { type Input, put, putList, putOrNull, toNumber, toWide } from '../structs.js';
import { type World } from '../world.js';
import { type Simulator } from '../simulator.js';

export abstract class WorldMethods extends Handle {
  addClass(def: Input<C.ClassDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_class_add(this.pointer, ...put('ClassDef', def), at));
  }

  /** Changes every ship of the class. A hardpoint that keeps its index and its weapon keeps its ammunition and readiness; any other starts full. With `hardpoints` null and `hardpoint_count` unchanged, as vh_class_get() gives them, the class keeps its hardpoints. A built class keeps its layout, and all that follows from that. */
  updateClass(shipClass: C.Id, def: Input<C.ClassDef>): void {
    return calls.run(this, () =>
      c.vh_class_update(this.pointer, toWide({"kind":"u64"}, shipClass, 'shipClass'), ...put('ClassDef', def)));
  }

  getClassHardpoint(shipClass: C.Id, index: number): C.HardpointDef {
    return calls.takeOne<C.HardpointDef>(this, {"kind":"struct","of":"HardpointDef"}, (at, size) =>
      c.vh_class_get_hardpoint(this.pointer, toWide({"kind":"u64"}, shipClass, 'shipClass'), toNumber({"kind":"u32"}, index, 'index'), at, size));
  }

  /** Refused while a ship or a station has it. */
  removeClass(shipClass: C.Id): void {
    return calls.run(this, () =>
      c.vh_class_remove(this.pointer, toWide({"kind":"u64"}, shipClass, 'shipClass')));
  }

  getDecision(ship: C.Id, topic: C.Topic): C.Decision {
    return calls.takeOne<C.Decision>(this, {"kind":"struct","of":"Decision"}, (at, size) =>
      c.vh_ship_get_decision(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"Topic"}, topic, 'topic'), at, size));
  }

  /** One decision as a sentence in English, such as "Locked red-4 at 312: red-2 is nearer (240) but has 3 attackers." It is made from the record alone, and is UTF-8 if the names are. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY, with as many whole characters as fit; a null `text` gets only the length. */
  decisionText(decision: Input<C.Decision>): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_decision_text(this.pointer, ...put('Decision', decision), at, capacity, countAt));
  }

  /** What the ship is doing and why: its latest decision on each topic that still matters, one a line, each with the time at which it was made. The text is returned as by vh_decision_text(). */
  explain(ship: C.Id): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_ship_explain(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, capacity, countAt));
  }

  /** Turns VH_EVENT_DECISION on or off: one for each new decision. It starts off. */
  setDecisionEvents(on: boolean): void {
    return calls.run(this, () =>
      c.vh_world_set_decision_events(this.pointer, toNumber({"kind":"boolean"}, on, 'on')));
  }

  /** Empty for a faction that has neither shared sensors nor a commander. */
  readKnownEnemies(faction: C.Id): C.KnownEnemy[] {
    return calls.takeList<C.KnownEnemy>(this, {"kind":"struct","of":"KnownEnemy"}, (at, capacity, size, countAt) =>
      c.vh_faction_read_known_enemies(this.pointer, toWide({"kind":"u64"}, faction, 'faction'), at, capacity, size, countAt));
  }

  /** A task for each squad that the faction's commander leads; empty if it has no commander. */
  readCommanderPlan(faction: C.Id): C.SquadTask[] {
    return calls.takeList<C.SquadTask>(this, {"kind":"struct","of":"SquadTask"}, (at, capacity, size, countAt) =>
      c.vh_commander_read_plan(this.pointer, toWide({"kind":"u64"}, faction, 'faction'), at, capacity, size, countAt));
  }

  /** Why the commander gave that squad its task or, if `squad` is 0, what it means to do with the whole fleet. The topic is VH_TOPIC_ORDER. There is no reason if it does not lead the squad. Optional: `squad`. */
  getCommanderDecision(faction: C.Id, squad: C.Id = 0): C.Decision {
    return calls.takeOne<C.Decision>(this, {"kind":"struct","of":"Decision"}, (at, size) =>
      c.vh_commander_get_decision(this.pointer, toWide({"kind":"u64"}, faction, 'faction'), toWide({"kind":"u64"}, squad, 'squad'), at, size));
  }

  /** All of those decisions, one a line. The text is returned as by vh_decision_text(). */
  explainCommander(faction: C.Id): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_commander_explain(this.pointer, toWide({"kind":"u64"}, faction, 'faction'), at, capacity, countAt));
  }

  /** One for each ship that was in play at the latest think, unless it has VH_HOST_HELM. */
  readCommands(): Rows<'Command'> {
    return calls.takeRows(this, this.rows('vh_world_read_commands', 'Command'), (at, capacity, size, countAt) =>
      c.vh_world_read_commands(this.pointer, at, capacity, size, countAt));
  }

  /** The same for the ships whose vh_id_index() is at least `begin_index` and below `end_index`, so that a large fleet can be read through a small buffer. It starts no jobs, and unless it refuses it changes nothing, so the host's own jobs may call it at the same time. */
  readCommandRange(beginIndex: number, endIndex: number): C.Command[] {
    return calls.takeList<C.Command>(this, {"kind":"struct","of":"Command"}, (at, capacity, size, countAt) =>
      c.vh_world_read_command_range(this.pointer, toNumber({"kind":"u32"}, beginIndex, 'beginIndex'), toNumber({"kind":"u32"}, endIndex, 'endIndex'), at, capacity, size, countAt));
  }

  /** The hardpoints that fire now. */
  readTriggers(): Rows<'Aim'> {
    return calls.takeRows(this, this.rows('vh_world_read_triggers', 'Aim'), (at, capacity, size, countAt) =>
      c.vh_world_read_triggers(this.pointer, at, capacity, size, countAt));
  }

  /** Every hardpoint in play, firing or not: for drawing turrets, and for a player's guns. */
  readAims(): Rows<'Aim'> {
    return calls.takeRows(this, this.rows('vh_world_read_aims', 'Aim'), (at, capacity, size, countAt) =>
      c.vh_world_read_aims(this.pointer, at, capacity, size, countAt));
  }

  /** The same for one ship or station. */
  readAimsOf(ship: C.Id): C.Aim[] {
    return calls.takeList<C.Aim>(this, {"kind":"struct","of":"Aim"}, (at, capacity, size, countAt) =>
      c.vh_ship_read_aims(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, capacity, size, countAt));
  }

  /** Where the hardpoint must aim to hit a ship or an object, whatever its arc and range: the place for a player's lead marker. */
  getLead(ship: C.Id, hardpoint: number, target: C.Id): C.Vec3 {
    return calls.takeOne<C.Vec3>(this, {"kind":"struct","of":"Vec3"}, (at) =>
      c.vh_ship_get_lead(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"u32"}, hardpoint, 'hardpoint'), toWide({"kind":"u64"}, target, 'target'), at));
  }

  /** Plans a whole route at once, among the objects where they are now. The waypoints run from the first after the start to the goal; a beacon has its id. `count` is 0 if there is no way, or none within the setting route_effort. A start that is nearer to an object than `berth` may stay as near to that one. */
  findRoute(query: Input<C.RouteQuery>): C.Waypoint[] {
    return calls.takeList<C.Waypoint>(this, {"kind":"struct","of":"Waypoint"}, (at, capacity, size, countAt) =>
      c.vh_world_find_route(this.pointer, ...put('RouteQuery', query), at, capacity, size, countAt));
  }

  /** What is left of the route that the ship is flying; empty if it flies straight to its goal. */
  readRoute(ship: C.Id): C.Waypoint[] {
    return calls.takeList<C.Waypoint>(this, {"kind":"struct","of":"Waypoint"}, (at, capacity, size, countAt) =>
      c.vh_ship_read_route(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, capacity, size, countAt));
  }

  /** The samples that chasers can follow, oldest first. A ship leaves a trail from the time that it is first locked in a world that has solid objects. */
  readTrail(ship: C.Id): C.Waypoint[] {
    return calls.takeList<C.Waypoint>(this, {"kind":"struct","of":"Waypoint"}, (at, capacity, size, countAt) =>
      c.vh_ship_read_trail(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, capacity, size, countAt));
  }

  /** `how` is a VH_QUEUE_*. Optional: `how`. */
  giveOrders(ship: C.Id, orders: Input<C.Order[]>, how: C.Queueing = 'append'): void {
    return calls.run(this, () =>
      c.vh_ship_give_orders(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"Queueing"}, how, 'how'), ...putList({"kind":"struct","of":"Order"}, orders, 'orders')));
  }

  /** Replaces the queue by one order with its defaults. `target` is 0 for an order that takes none. An order that needs a position or a path is refused. Optional: `target`. */
  order(ship: C.Id, kind: C.OrderKind, target: C.Id = 0): void {
    return calls.run(this, () =>
      c.vh_ship_order(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind'), toWide({"kind":"u64"}, target, 'target')));
  }

  /** The same, but after the orders that the ship has. Optional: `target`. */
  appendOrder(ship: C.Id, kind: C.OrderKind, target: C.Id = 0): void {
    return calls.run(this, () =>
      c.vh_ship_append_order(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind'), toWide({"kind":"u64"}, target, 'target')));
  }

  /** While this is on, an order that is done goes to the back of the queue, unless its target is gone. One that fails is dropped all the same. It starts off. */
  setRepeat(ship: C.Id, on: boolean): void {
    return calls.run(this, () =>
      c.vh_ship_set_repeat(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"boolean"}, on, 'on')));
  }

  /** Ends the present order, which must have begun, as VH_OUTCOME_DONE, _FAILED or _CANCELLED. */
  endOrder(ship: C.Id, outcome: C.Outcome): void {
    return calls.run(this, () =>
      c.vh_ship_end_order(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"Outcome"}, outcome, 'outcome')));
  }

  /** The path of the order at `index` in the queue. */
  readPath(ship: C.Id, index: number): C.Waypoint[] {
    return calls.takeList<C.Waypoint>(this, {"kind":"struct","of":"Waypoint"}, (at, capacity, size, countAt) =>
      c.vh_ship_read_path(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"u32"}, index, 'index'), at, capacity, size, countAt));
  }

  /** Refused unless the first order in the ship's queue is VH_ORDER_CUSTOM. */
  setIntent(ship: C.Id, intent: Input<C.CustomIntent>): void {
    return calls.run(this, () =>
      c.vh_ship_set_intent(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), ...put('CustomIntent', intent)));
  }

  /** Names the places that matter, such as the game's cameras, in place of those named before. A ship decides by its `think_interval` near one, and by its `far_think_interval` far from all. With none, as at first, every ship counts as near. It is cheap enough to call in every tick. */
  setPointsOfInterest(points: Bulk<'Vec3', 'Vec3'>): void {
    return calls.run(this, () =>
      c.vh_world_set_points_of_interest(this.pointer, ...calls.unsized(putBulk('Vec3', points, ['Vec3']))));
  }

  getPointsOfInterest(): Rows<'Vec3'> {
    return calls.takeRows(this, this.rows('vh_world_get_points_of_interest', 'Vec3'), (at, capacity, _, countAt) =>
      c.vh_world_get_points_of_interest(this.pointer, at, capacity, countAt));
  }

  /** Has the ship decide in the next think, for a reason that only the game knows of. */
  wakeShip(ship: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_wake(this.pointer, toWide({"kind":"u64"}, ship, 'ship')));
  }

  /** The world's time at the start of the think in which the ship last decided; -1 if it has not since it entered play. */
  getDecisionTime(ship: C.Id): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_ship_get_decision_time(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at));
  }

  /** The shapes on `layers` of one ship or squad, or of all in play if `ship` is 0. Optional: `ship`. */
  draw(layers: Input<C.Layer[]>, ship: C.Id = 0): C.Shape[] {
    return calls.takeList<C.Shape>(this, {"kind":"struct","of":"Shape"}, (at, capacity, size, countAt) =>
      c.vh_world_draw(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"flags","of":"Layer"}, layers, 'layers'), at, capacity, size, countAt));
  }

  /** Takes the oldest unread event. Returns 0 if there is none. */
  nextEvent(): C.Event | undefined {
    return calls.takeIfAny<C.Event>({"kind":"struct","of":"Event"}, (at, size) =>
      c.vh_world_next_event(this.pointer, at, size));
  }

  /** The details of an event: the decision behind it, with its numbers, for vh_decision_text(). Events of orders, locks, rolls, giving way and decisions have one. A ship keeps only its latest on each topic, so ask before the next think. The decision's `reason` is none if there is no such decision, or a later one has replaced it; that of an order's start or end is never lost. */
  getEventDecision(event: Input<C.Event>): C.Decision {
    return calls.takeOne<C.Decision>(this, {"kind":"struct","of":"Decision"}, (at, size) =>
      c.vh_event_get_decision(this.pointer, ...put('Event', event), at, size));
  }

  /** What the ship's latest VH_EVENT_REQUEST asked, while that is unanswered: for a host that answers later, or has just loaded a snapshot. */
  getRequest(ship: C.Id): C.OpenRequest {
    return calls.takeOne<C.OpenRequest>(this, {"kind":"struct","of":"OpenRequest"}, (at, size) =>
      c.vh_ship_get_request(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** Confirms or refuses the ship's open request. One that stays unanswered for the setting request_timeout counts as refused. A refusal fails the order that asked. */
  answer(ship: C.Id, confirmed: boolean): void {
    return calls.run(this, () =>
      c.vh_ship_answer(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"boolean"}, confirmed, 'confirmed')));
  }

  /** A new faction is its own friend, and neutral to all others. */
  addFaction(name: string): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_faction_add(this.pointer, toNumber({"kind":"string"}, name, 'name'), at));
  }

  /** Refused while a ship or an object belongs to it. */
  removeFaction(faction: C.Id): void {
    return calls.run(this, () =>
      c.vh_faction_remove(this.pointer, toWide({"kind":"u64"}, faction, 'faction')));
  }

  /** Relations are mutual. A faction's relation to itself cannot change. */
  setRelation(one: C.Id, other: C.Id, relation: C.Relation): void {
    return calls.run(this, () =>
      c.vh_faction_set_relation(this.pointer, toWide({"kind":"u64"}, one, 'one'), toWide({"kind":"u64"}, other, 'other'), toNumber({"kind":"word","of":"Relation"}, relation, 'relation')));
  }

  getRelation(one: C.Id, other: C.Id): C.Relation {
    return calls.takeOne<C.Relation>(this, {"kind":"word","of":"Relation"}, (at) =>
      c.vh_faction_get_relation(this.pointer, toWide({"kind":"u64"}, one, 'one'), toWide({"kind":"u64"}, other, 'other'), at));
  }

  setBodies(bodies: Bulk<'Body', 'Body'>): void {
    return calls.run(this, () =>
      c.vh_world_set_bodies(this.pointer, ...putBulk('Body', bodies, ['Body'])));
  }

  getBody(id: C.Id): C.Body {
    return calls.takeOne<C.Body>(this, {"kind":"struct","of":"Body"}, (at, size) =>
      c.vh_world_get_body(this.pointer, toWide({"kind":"u64"}, id, 'id'), at, size));
  }

  setConditions(conditions: Bulk<'Condition', 'Condition'>): void {
    return calls.run(this, () =>
      c.vh_world_set_conditions(this.pointer, ...putBulk('Condition', conditions, ['Condition'])));
  }

  getCondition(id: C.Id): C.Condition {
    return calls.takeOne<C.Condition>(this, {"kind":"struct","of":"Condition"}, (at, size) =>
      c.vh_world_get_condition(this.pointer, toWide({"kind":"u64"}, id, 'id'), at, size));
  }

  /** Overrides the library's count, which goes on from there by the class's rates and the shots that are reported. The values are those after the shots of the last think, whichever of the two is reported first. A gauge that the class lacks is ignored. */
  setGauges(gauges: Bulk<'Gauges', 'Gauges'>): void {
    return calls.run(this, () =>
      c.vh_world_set_gauges(this.pointer, ...putBulk('Gauges', gauges, ['Gauges'])));
  }

  getGauges(id: C.Id): C.Gauges {
    return calls.takeOne<C.Gauges>(this, {"kind":"struct","of":"Gauges"}, (at, size) =>
      c.vh_world_get_gauges(this.pointer, toWide({"kind":"u64"}, id, 'id'), at, size));
  }

  /** Tells the victim of a hit, so that it can react. Report its new hull and shield with vh_world_set_conditions(). */
  reportHit(hit: Input<C.Hit>): void {
    return calls.run(this, () =>
      c.vh_world_report_hit(this.pointer, ...put('Hit', hit)));
  }

  /** The same for many, which is quicker in a large battle. */
  reportHits(hits: Bulk<'Hit', 'Hit'>): void {
    return calls.run(this, () =>
      c.vh_world_report_hits(this.pointer, ...putBulk('Hit', hits, ['Hit'])));
  }

  /** Shots that were really fired since the last think, a player's too. The library counts ammunition and reloading from them; a hardpoint whose shot is not reported stays ready. While a `ready_in` that the host gave is running, a shot changes neither that nor the ammunition. */
  reportShots(shots: Bulk<'Shot', 'Aim' | 'Shot'>): void {
    return calls.run(this, () =>
      c.vh_world_report_shots(this.pointer, ...putBulk('Shot', shots, ['Aim', 'Shot'])));
  }

  /** Overrides the library's count, for a host with its own rules of heat, energy or rearming. An `ammo` of 0 with a `ready_in` above 0 is a magazine that is being reloaded, and the ship fights on. It counts as spent if no ammunition is reported by 1 s after that time. */
  setHardpoints(states: Bulk<'HardpointState', 'HardpointState'>): void {
    return calls.run(this, () =>
      c.vh_world_set_hardpoints(this.pointer, ...putBulk('HardpointState', states, ['HardpointState'])));
  }

  getHardpoint(ship: C.Id, hardpoint: number): C.HardpointState {
    return calls.takeOne<C.HardpointState>(this, {"kind":"struct","of":"HardpointState"}, (at, size) =>
      c.vh_world_get_hardpoint(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"u32"}, hardpoint, 'hardpoint'), at, size));
  }

  /** Replaces the list of guided shots in flight, which point defence shoots at and launchers count so as not to overkill. */
  setGuidedShots(shots: Bulk<'GuidedShot', 'GuidedShot'>): void {
    return calls.run(this, () =>
      c.vh_world_set_guided_shots(this.pointer, ...putBulk('GuidedShot', shots, ['GuidedShot'])));
  }

  /** Replaces the list of unguided shots in flight, which pilots with `evasion` sidestep. A host that reports them does so before every think, also when there are none. Until the first call, pilots go by who is pointing at them. */
  setUnguidedShots(shots: Bulk<'UnguidedShot', 'UnguidedShot'>): void {
    return calls.run(this, () =>
      c.vh_world_set_unguided_shots(this.pointer, ...putBulk('UnguidedShot', shots, ['UnguidedShot'])));
  }

  /** Whether some ship may have `evasion`, as of the last think. If none has, the host can save itself the work of reporting unguided shots. */
  get wantsUnguidedShots(): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_world_wants_unguided_shots(this.pointer));
  }

  /** The pilots plan by the new figures from the next think on, and the controls in their commands are shares of them. One bad entry refuses the whole call. */
  setHandling(factors: Bulk<'HandlingFactors', 'HandlingFactors'>): void {
    return calls.run(this, () =>
      c.vh_world_set_handling(this.pointer, ...putBulk('HandlingFactors', factors, ['HandlingFactors'])));
  }

  /** Unless it refuses it changes nothing, so the host's own jobs may call it at the same time. */
  getHandling(ship: C.Id): C.HandlingFactors {
    return calls.takeOne<C.HandlingFactors>(this, {"kind":"struct","of":"HandlingFactors"}, (at, size) =>
      c.vh_world_get_handling(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** Works the boost of a ship that has VH_HOST_HELM; any other ship's pilot does that. The control stays as it is set, and while it is held the reserve does not refill. Each think counts the reserve down or up, and vh_world_set_gauges() overrides the count. Under the simulator, use vh_sim_steer() instead. */
  holdBoost(ship: C.Id, on: boolean): void {
    return calls.run(this, () =>
      c.vh_ship_hold_boost(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"boolean"}, on, 'on')));
  }

  /** Whether it boosts in the tick of the latest think: the control is on, and it has the reserve. */
  isBoosting(ship: C.Id): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_ship_is_boosting(this.pointer, toWide({"kind":"u64"}, ship, 'ship')));
  }

  addMissionCondition(def: Input<C.MissionCondition>): number {
    return calls.takeOne<number>(this, {"kind":"u32"}, (at) =>
      c.vh_mission_add_condition(this.pointer, ...put('MissionCondition', def), at));
  }

  /** Adds a condition that holds when all, any or none of these earlier ones do. `kind` is a VH_WHEN_*: one of the last three. */
  combineMissionConditions(kind: C.ConditionKind, conditions: Input<number[]>): number {
    return calls.takeOne<number>(this, {"kind":"u32"}, (at) =>
      c.vh_mission_combine(this.pointer, toNumber({"kind":"word","of":"ConditionKind"}, kind, 'kind'), ...calls.unsized(putList({"kind":"u32"}, conditions, 'conditions')), at));
  }

  /** As of the latest update. False for a number that is no condition's. */
  missionConditionHolds(condition: number): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_mission_holds(this.pointer, toNumber({"kind":"u32"}, condition, 'condition')));
  }

  /** Asks the host to bring ships that are out of play into it, docked with `host` unless that is 0. Optional: `host`. */
  scheduleMissionArrival(when: number, delay: number, subject: C.Id, host: C.Id = 0): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_arrival(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, subject, 'subject'), toWide({"kind":"u64"}, host, 'host')));
  }

  /** A squad gets the orders itself. Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`. */
  scheduleMissionOrders(when: number, delay: number, subject: C.Id, orders: Input<C.Order[]>, how: C.Queueing = 'append'): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_orders(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, subject, 'subject'), toNumber({"kind":"word","of":"Queueing"}, how, 'how'), ...putList({"kind":"struct","of":"Order"}, orders, 'orders')));
  }

  /** Asks the host for a hit, as if `attacker`, which may be 0, had fired from where it is. */
  scheduleMissionHit(when: number, delay: number, subject: C.Id, attacker: C.Id, damage: number): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_hit(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, subject, 'subject'), toWide({"kind":"u64"}, attacker, 'attacker'), toNumber({"kind":"f64"}, damage, 'damage')));
  }

  scheduleMissionDestroy(when: number, delay: number, subject: C.Id): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_destroy(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, subject, 'subject')));
  }

  /** As vh_setting_set() and vh_priority_set(). A faction gets it itself, and so its later ships do. */
  scheduleMissionSetting(when: number, delay: number, scope: C.Id, name: string, value: number): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_setting(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, name, 'name'), toNumber({"kind":"f64"}, value, 'value')));
  }

  scheduleMissionPriority(when: number, delay: number, scope: C.Id, tag: string, weight: number): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_priority(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, tag, 'tag'), toNumber({"kind":"f64"}, weight, 'weight')));
  }

  /** As vh_faction_set_relation(). */
  scheduleMissionRelation(when: number, delay: number, one: C.Id, other: C.Id, relation: C.Relation): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_relation(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, one, 'one'), toWide({"kind":"u64"}, other, 'other'), toNumber({"kind":"word","of":"Relation"}, relation, 'relation')));
  }

  /** Sends VH_EVENT_SAID. A `speaker` is a ship or an object, and says nothing once it is gone. Optional: `speaker`. */
  scheduleMissionSay(when: number, delay: number, text: string, speaker: C.Id = 0): void {
    return calls.run(this, () =>
      c.vh_mission_schedule_say(this.pointer, toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"f64"}, delay, 'delay'), toNumber({"kind":"string"}, text, 'text'), toWide({"kind":"u64"}, speaker, 'speaker')));
  }

  /** What a step says, or why it failed; else the name of its setting or tag, or "". Valid until the world next changes. */
  missionStepText(step: number): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_mission_step_text(this.pointer, toNumber({"kind":"u32"}, step, 'step')));
  }

  /** It stays open until vh_mission_set_objective() has given it conditions. */
  addMissionObjective(name: string, faction: C.Id): number {
    return calls.takeOne<number>(this, {"kind":"u32"}, (at) =>
      c.vh_mission_add_objective(this.pointer, toNumber({"kind":"string"}, name, 'name'), toWide({"kind":"u64"}, faction, 'faction'), at));
  }

  /** It is met once `when` holds, and fails if `fails_when` holds before or with that. One of the two may be 0; without `when` it is met with the last of its faction's other objectives. Conditions that lead back to the objective are refused. Optional: `fails_when`. */
  setMissionObjective(objective: number, when: number, failsWhen: number = 0): void {
    return calls.run(this, () =>
      c.vh_mission_set_objective(this.pointer, toNumber({"kind":"u32"}, objective, 'objective'), toNumber({"kind":"u32"}, when, 'when'), toNumber({"kind":"u32"}, failsWhen, 'failsWhen')));
  }

  getMissionObjective(objective: number): C.Objective {
    return calls.takeOne<C.Objective>(this, {"kind":"struct","of":"Objective"}, (at, size) =>
      c.vh_mission_get_objective(this.pointer, toNumber({"kind":"u32"}, objective, 'objective'), at, size));
  }

  /** Failed if one of the faction's objectives has, and met if it has some and all are. Returns a VH_OBJECTIVE_*. */
  missionFactionState(faction: C.Id): C.ObjectiveState {
    return calls.result<C.ObjectiveState>({"kind":"word","of":"ObjectiveState"}, () =>
      c.vh_mission_faction_state(this.pointer, toWide({"kind":"u64"}, faction, 'faction')));
  }

  getMission(): C.MissionInfo {
    return calls.takeOne<C.MissionInfo>(this, {"kind":"struct","of":"MissionInfo"}, (at, size) =>
      c.vh_mission_get(this.pointer, at, size));
  }

  /** Tests the conditions, settles objectives and plays the steps that are due. vh_world_think() does this first, unless it has been done since the last think. Call it yourself to answer its events before ships think. */
  updateMission(): void {
    return calls.run(this, () =>
      c.vh_mission_update(this.pointer));
  }

  /** Removes every condition, step and objective. Numbers start from 1 again. */
  clearMission(): void {
    return calls.run(this, () =>
      c.vh_mission_clear(this.pointer));
  }

  /** Why a condition holds or not, or how an objective stands, as of the latest update: a sentence in English. The last gives a line for each objective, and for each step that has yet to happen. The text is returned as by vh_ship_explain(). */
  explainMissionCondition(condition: number): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_mission_explain_condition(this.pointer, toNumber({"kind":"u32"}, condition, 'condition'), at, capacity, countAt));
  }

  explainMissionObjective(objective: number): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_mission_explain_objective(this.pointer, toNumber({"kind":"u32"}, objective, 'objective'), at, capacity, countAt));
  }

  explainMission(): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_mission_explain(this.pointer, at, capacity, countAt));
  }

  addObject(def: Input<C.ObjectDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_object_add(this.pointer, ...put('ObjectDef', def), at));
  }

  /** Keeps the id, and the damage that it has taken. */
  updateObject(object: C.Id, def: Input<C.ObjectDef>): void {
    return calls.run(this, () =>
      c.vh_object_update(this.pointer, toWide({"kind":"u64"}, object, 'object'), ...put('ObjectDef', def)));
  }

  getObject(object: C.Id): C.ObjectDef {
    return calls.takeOne<C.ObjectDef>(this, {"kind":"struct","of":"ObjectDef"}, (at, size) =>
      c.vh_object_get(this.pointer, toWide({"kind":"u64"}, object, 'object'), at, size));
  }

  removeObject(object: C.Id): void {
    return calls.run(this, () =>
      c.vh_object_remove(this.pointer, toWide({"kind":"u64"}, object, 'object')));
  }

  addPart(def: Input<C.PartDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_part_add(this.pointer, ...put('PartDef', def), at));
  }

  getPart(part: C.Id): C.PartDef {
    return calls.takeOne<C.PartDef>(this, {"kind":"struct","of":"PartDef"}, (at, size) =>
      c.vh_part_get(this.pointer, toWide({"kind":"u64"}, part, 'part'), at, size));
  }

  /** Changes every class that has the part, as vh_class_set_layout() would. Its role and its size, on which a layout's soundness depends, can change only while no class and no piece of scrap has it. */
  updatePart(part: C.Id, def: Input<C.PartDef>): void {
    return calls.run(this, () =>
      c.vh_part_update(this.pointer, toWide({"kind":"u64"}, part, 'part'), ...put('PartDef', def)));
  }

  /** Refused while a class or a piece of scrap has it. */
  removePart(part: C.Id): void {
    return calls.run(this, () =>
      c.vh_part_remove(this.pointer, toWide({"kind":"u64"}, part, 'part')));
  }

  /** Lists what is unsound, at most one flaw a part; a sound layout gives a `flaw_count` of 0. */
  checkLayout(layout: Bulk<'Placement', 'Placement'>): C.Flaw[] {
    return calls.takeList<C.Flaw>(this, {"kind":"struct","of":"Flaw"}, (at, capacity, size, countAt) =>
      c.vh_layout_check(this.pointer, ...putBulk('Placement', layout, ['Placement']), at, capacity, size, countAt));
  }

  measureLayout(layout: Bulk<'Placement', 'Placement'>): C.LayoutFigures {
    return calls.takeOne<C.LayoutFigures>(this, {"kind":"struct","of":"LayoutFigures"}, (at, size) =>
      c.vh_layout_measure(this.pointer, ...putBulk('Placement', layout, ['Placement']), at, size));
  }

  /** One for each engine and wheel of each built ship that has a vh_command, as in commands.h. */
  readThrottles(): Rows<'Throttle'> {
    return calls.takeRows(this, this.rows('vh_world_read_throttles', 'Throttle'), (at, capacity, size, countAt) =>
      c.vh_world_read_throttles(this.pointer, at, capacity, size, countAt));
  }

  /** Makes the class a built one, or changes its layout. From then on its flight, mass, hull, radius, handling and hardpoints (its weapons, in layout order) follow from the layout, which must be sound. */
  setClassLayout(shipClass: C.Id, layout: Bulk<'Placement', 'Placement'>): void {
    return calls.run(this, () =>
      c.vh_class_set_layout(this.pointer, toWide({"kind":"u64"}, shipClass, 'shipClass'), ...putBulk('Placement', layout, ['Placement'])));
  }

  /** For one built ship that has won or lost parts. It gets a class of its own, which goes with it: see vh_class_get_origin(). Weapons that stay keep their ammunition. The host moves the ship by as much as its centre of mass has moved, and reports its hull. */
  setShipLayout(ship: C.Id, layout: Bulk<'Placement', 'Placement'>): void {
    return calls.run(this, () =>
      c.vh_ship_set_layout(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), ...putBulk('Placement', layout, ['Placement'])));
  }

  /** Of a class or a ship; nothing if it is not built. */
  readLayout(id: C.Id): C.Placement[] {
    return calls.takeList<C.Placement>(this, {"kind":"struct","of":"Placement"}, (at, capacity, size, countAt) =>
      c.vh_world_read_layout(this.pointer, toWide({"kind":"u64"}, id, 'id'), at, capacity, size, countAt));
  }

  /** The class from which one ship's own was made, whose name and settings it has; else the class itself. */
  getOrigin(shipClass: C.Id): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_class_get_origin(this.pointer, toWide({"kind":"u64"}, shipClass, 'shipClass'), at));
  }

  /** Pulls the trigger of a ship that has VH_HOST_TRIGGERS: call it in each frame in which the button is down. The host fires `aim->shots`, which is 0 while the hardpoint is reloading or empty, and does not report them, for they are counted already. Under the simulator, use vh_sim_fire() instead. */
  fire(wanted: Input<C.PlayerAim>): C.Aim {
    return calls.takeOne<C.Aim>(this, {"kind":"struct","of":"Aim"}, (at, size) =>
      c.vh_ship_fire(this.pointer, ...put('PlayerAim', wanted), at, size));
  }

  /** What a shot would do, for a gunsight or a safety catch. It works for any ship or armed station, and changes nothing. The search for what is in the way is linear. */
  checkShot(wanted: Input<C.PlayerAim>): C.ShotCheck {
    return calls.takeOne<C.ShotCheck>(this, {"kind":"struct","of":"ShotCheck"}, (at, size) =>
      c.vh_ship_check_shot(this.pointer, ...put('PlayerAim', wanted), at, size));
  }

  /** The command with which the ship's own helm would, over the next `dt` seconds, swing its bow toward `forward` and roll upright: for steering by mouse or stick. A zero `forward` stops the turn. It has no thrust, so add the player's own. It can go to vh_sim_steer(). It changes nothing. */
  turnToward(ship: C.Id, forward: Input<C.Vec3>, dt: number): C.Command {
    return calls.takeOne<C.Command>(this, {"kind":"struct","of":"Command"}, (at, size) =>
      c.vh_ship_turn_toward(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), ...calls.unsized(put('Vec3', forward)), toNumber({"kind":"f64"}, dt, 'dt'), at, size));
  }

  /** `owner` is a class, a ship or an object. A tag is a name that is not empty, and an owner has up to VH_MAX_TAGS. Adding one twice, or removing one that is not there, changes nothing. */
  addTag(owner: C.Id, tag: string): void {
    return calls.run(this, () =>
      c.vh_world_add_tag(this.pointer, toWide({"kind":"u64"}, owner, 'owner'), toNumber({"kind":"string"}, tag, 'tag')));
  }

  removeTag(owner: C.Id, tag: string): void {
    return calls.run(this, () =>
      c.vh_world_remove_tag(this.pointer, toWide({"kind":"u64"}, owner, 'owner'), toNumber({"kind":"string"}, tag, 'tag')));
  }

  /** Whether a class, ship or object carries the tag. Beside its own, a ship carries the tags and the name of its class, and the name of its pursuit class. An `owner` of 0 asks whether anything does. */
  hasTag(owner: C.Id, tag: string): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_world_has_tag(this.pointer, toWide({"kind":"u64"}, owner, 'owner'), toNumber({"kind":"string"}, tag, 'tag')));
  }

  /** One of the tags that were added to the owner itself; "" past the last. It lasts until the world next changes. */
  ownTag(owner: C.Id, index: number): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_world_own_tag(this.pointer, toWide({"kind":"u64"}, owner, 'owner'), toNumber({"kind":"u32"}, index, 'index')));
  }

  /** A target that carries the tag counts as `weight` times as near, up to VH_MAX_WEIGHT. 0 spares it, unless an order names it. The weights of a target's tags are multiplied. `scope` is 0, a faction, a class or a ship, as for a setting, and each overrides those before it tag by tag. It may also be a weapon, whose weights then multiply those of the ship for each hardpoint that has it. A scope gives weights to up to VH_MAX_TAGS tags. */
  setPriority(scope: C.Id, tag: string, weight: number): void {
    return calls.run(this, () =>
      c.vh_priority_set(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, tag, 'tag'), toNumber({"kind":"f64"}, weight, 'weight')));
  }

  /** Takes the scope's own weight away, so that it inherits again. */
  clearPriority(scope: C.Id, tag: string): void {
    return calls.run(this, () =>
      c.vh_priority_clear(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, tag, 'tag')));
  }

  /** The weight in force at that scope; 1 if none was set. */
  getPriority(scope: C.Id, tag: string): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_priority_get(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, tag, 'tag'), at));
  }

  /** One of the tags to which the scope itself gives a weight; "" past the last. It lasts until the world next changes. */
  getPriorityTag(scope: C.Id, index: number): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_priority_get_tag(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"u32"}, index, 'index')));
  }

  /** The product of the weights in force at that scope, over the tags of a ship or an object. It leaves out the target's setting `attraction`. */
  weighTarget(scope: C.Id, target: C.Id): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_world_weigh_target(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toWide({"kind":"u64"}, target, 'target'), at));
  }

  /** The best next part, place and facing for a layout without flaws (see vh_layout_check()); the step adds none. `offer` lists part ids, and may repeat them. It changes nothing in the world. */
  choosePart(strategy: Input<C.Strategy>, layout: Bulk<'Placement', 'Placement'>, offer: Input<C.Id[]>): C.BuildStep {
    return calls.takeOne<C.BuildStep>(this, {"kind":"struct","of":"BuildStep"}, (at, size) =>
      c.vh_shipwright_choose(this.pointer, ...put('Strategy', strategy), ...putBulk('Placement', layout, ['Placement']), ...calls.unsized(putList({"kind":"u64"}, offer, 'offer')), at, size));
  }

  /** How a built ship builds under the order salvage. Until it is set, the ship uses a random strategy. */
  setStrategy(ship: C.Id, strategy: Input<C.Strategy>): void {
    return calls.run(this, () =>
      c.vh_ship_set_strategy(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), ...put('Strategy', strategy)));
  }

  getStrategy(ship: C.Id): C.Strategy {
    return calls.takeOne<C.Strategy>(this, {"kind":"struct","of":"Strategy"}, (at, size) =>
      c.vh_ship_get_strategy(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** What the ship's open VH_REQUEST_FIT_PART would add to its layout. */
  getBuildStep(ship: C.Id): C.BuildStep {
    return calls.takeOne<C.BuildStep>(this, {"kind":"struct","of":"BuildStep"}, (at, size) =>
      c.vh_ship_get_build_step(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** The definition in force, with its three lengths resolved. */
  get def(): C.WorldDef {
    return calls.takeOne<C.WorldDef>(this, {"kind":"struct","of":"WorldDef"}, (at, size) =>
      c.vh_world_get(this.pointer, at, size));
  }

  /** Makes a text the world's latest error, and logs it. For a library that is built on the world, as the simulator is, and has no object of its own yet in which to leave the cause of a refusal. */
  reportError(message: string): void {
    return calls.run(this, () =>
      c.vh_world_report_error(this.pointer, toNumber({"kind":"string"}, message, 'message')));
  }

  /** Every ship decides what to do for the next `dt` seconds (0 to 1), and the clock moves on by as much. Steps may be uneven. A `dt` of 0, or under 1e-12, is a pause: nothing is decided, the commands stay as they were, and no hardpoint fires. */
  think(dt: number): void {
    return calls.run(this, () =>
      c.vh_world_think(this.pointer, toNumber({"kind":"f64"}, dt, 'dt')));
  }

  /** The acceleration that pulls inertial and built ships everywhere; zero by default. The library only allows for it: the host's physics applies it. */
  setGravity(gravity: Input<C.Vec3>): void {
    return calls.run(this, () =>
      c.vh_world_set_gravity(this.pointer, ...calls.unsized(put('Vec3', gravity))));
  }

  getGravity(): C.Vec3 {
    return calls.takeOne<C.Vec3>(this, {"kind":"struct","of":"Vec3"}, (at) =>
      c.vh_world_get_gravity(this.pointer, at));
  }

  /** Whether the world or any object has gravity. */
  hasGravity(): boolean {
    return calls.takeOne<boolean>(this, {"kind":"boolean"}, (at) =>
      c.vh_world_has_gravity(this.pointer, at));
  }

  /** The world's gravity plus that of its objects, as they stood at the latest think or vh_world_has_gravity(). Straight after either it changes nothing, so the host's own jobs may call it at the same time. Among more than 8 such objects, distant groups pull as one. */
  getPull(position: Input<C.Vec3>): C.Vec3 {
    return calls.takeOne<C.Vec3>(this, {"kind":"struct","of":"Vec3"}, (at) =>
      c.vh_world_get_pull(this.pointer, ...calls.unsized(put('Vec3', position)), at));
  }

  /** Sets the corners of the arena, at any time. Ships stay inside it, but nothing enforces that. In 2D their height is ignored. Two nulls remove it. Optional: `min`, `max`. */
  setBounds(min?: Input<C.Vec3>, max?: Input<C.Vec3>): void {
    return calls.run(this, () =>
      c.vh_world_set_bounds(this.pointer, ...calls.unsized(putOrNull('Vec3', min)), ...calls.unsized(putOrNull('Vec3', max))));
  }

  getBounds(): C.Bounds {
    return calls.takeOne<C.Bounds>(this, {"kind":"struct","of":"Bounds"}, (at, size) =>
      c.vh_world_get_bounds(this.pointer, at, size));
  }

  /** Makes the point `origin` the new zero, by subtracting it from every position that the world holds: bodies, shots, goals, paths, routes, trails, the arena and all that ships remember. The host does the same to its own, between two ticks. It takes time in proportion to the world's size, and allocates nothing. A shift that would put a body beyond VH_MAX_MAGNITUDE is refused. */
  shiftOrigin(origin: Input<C.Vec3>): void {
    return calls.run(this, () =>
      c.vh_world_shift_origin(this.pointer, ...calls.unsized(put('Vec3', origin))));
  }

  /** Where the zero that the world had before any shift lies now. */
  getFirstOrigin(): C.Vec3 {
    return calls.takeOne<C.Vec3>(this, {"kind":"struct","of":"Vec3"}, (at) =>
      c.vh_world_get_first_origin(this.pointer, at));
  }

  /** The sum of every `dt` so far. */
  get time(): number {
    return calls.result<number>({"kind":"f64"}, () =>
      c.vh_world_time(this.pointer));
  }

  /** A digest of everything that can affect a later decision. */
  hash(): string {
    return calls.result<string>({"kind":"hash"}, () =>
      c.vh_world_hash(this.pointer));
  }

  /** Lists the ids of one kind, by rising vh_id_index(). `kind` is a VH_ID_*. */
  list(kind: C.IdKind): C.Id[] {
    return calls.takeList<C.Id>(this, {"kind":"u64"}, (at, capacity, _, countAt) =>
      c.vh_world_list(this.pointer, toNumber({"kind":"word","of":"IdKind"}, kind, 'kind'), at, capacity, countAt));
  }

  /** Whether the id names something that exists now. */
  has(id: C.Id): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_world_has(this.pointer, toWide({"kind":"u64"}, id, 'id')));
  }

  /** The name given to it, or "". A removed ship or object keeps its name until its index is reused. Valid until the next call that adds, changes or removes something. */
  nameOf(id: C.Id): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_world_name(this.pointer, toWide({"kind":"u64"}, id, 'id')));
  }

  /** The host's tag of a ship or an object, or 0. Like the name, it outlasts a removal until the index is reused, so it serves for an event's `other` too. */
  tagOf(id: C.Id): number {
    return calls.result<number>({"kind":"u64"}, () =>
      c.vh_world_tag(this.pointer, toWide({"kind":"u64"}, id, 'id')));
  }

  /** The first id that has this name, or 0. `kind` is a VH_ID_*. The search is linear: to find many, use vh_world_list() and vh_world_name(). */
  find(kind: C.IdKind, name: string): C.Id {
    return calls.result<C.Id>({"kind":"u64"}, () =>
      c.vh_world_find(this.pointer, toNumber({"kind":"word","of":"IdKind"}, kind, 'kind'), toNumber({"kind":"string"}, name, 'name')));
  }

  /** The first ship or object that has this tag, or 0; a tag of 0 is none. The search is linear. */
  findTag(tag: number): C.Id {
    return calls.result<C.Id>({"kind":"u64"}, () =>
      c.vh_world_find_tag(this.pointer, toWide({"kind":"u64"}, tag, 'tag')));
  }

  /** Goes up whenever a faction, relation, weapon, class, ship or object is added, changed or removed, or enters or leaves play, or a ship's handling starts or stops differing from its class's or its top speed rises further above that, or the origin shifts, so that a host knows when its own tables are out of date. */
  get revision(): number {
    return calls.result<number>({"kind":"u64"}, () =>
      c.vh_world_revision(this.pointer));
  }

  /** A distance is set in the host's unit, and is not scaled. */
  setSetting(scope: C.Id, name: string, value: number): void {
    return calls.run(this, () =>
      c.vh_setting_set(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, name, 'name'), toNumber({"kind":"f64"}, value, 'value')));
  }

  /** Sets a choice by its word: vh_setting_set_word(world, ship, "stance", "defensive"). */
  setSettingWord(scope: C.Id, name: string, word: string): void {
    return calls.run(this, () =>
      c.vh_setting_set_word(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, name, 'name'), toNumber({"kind":"string"}, word, 'word')));
  }

  /** Takes the scope's own value away, so that it inherits again. */
  clearSetting(scope: C.Id, name: string): void {
    return calls.run(this, () =>
      c.vh_setting_clear(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, name, 'name')));
  }

  /** The value in force at that scope. */
  getSetting(scope: C.Id, name: string): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_setting_get(this.pointer, toWide({"kind":"u64"}, scope, 'scope'), toNumber({"kind":"string"}, name, 'name'), at));
  }

  addShip(def: Input<C.ShipDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_ship_add(this.pointer, ...put('ShipDef', def), at));
  }

  /** The definition, with the present position, motion and state. */
  getShip(ship: C.Id): C.ShipDef {
    return calls.takeOne<C.ShipDef>(this, {"kind":"struct","of":"ShipDef"}, (at, size) =>
      c.vh_ship_get(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** For a ship that is destroyed or has left for good. Its orders go with it, without events. */
  removeShip(ship: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_remove(this.pointer, toWide({"kind":"u64"}, ship, 'ship')));
  }

  /** Hardpoints carry over as in vh_class_update(). */
  setClass(ship: C.Id, shipClass: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_set_class(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, shipClass, 'shipClass')));
  }

  setFaction(ship: C.Id, faction: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_set_faction(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, faction, 'faction')));
  }

  setTag(ship: C.Id, tag: number): void {
    return calls.run(this, () =>
      c.vh_ship_set_tag(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, tag, 'tag')));
  }

  /** `flags` holds VH_HOST_* flags. */
  setHostControl(ship: C.Id, flags: Input<C.HostControl[]>): void {
    return calls.run(this, () =>
      c.vh_ship_set_host_control(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"flags","of":"HostControl"}, flags, 'flags')));
  }

  /** Sets the ship's carrier, where it rearms: a ship or a station with ports; or 0. */
  setCarrier(ship: C.Id, carrier: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_set_carrier(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, carrier, 'carrier')));
  }

  /** Says that the ship is docked with a ship or an object, or with 0 that it is not: for a ship that starts docked, a player's ship, or one that the host ejects. It takes a docking port, and is refused if none is free. */
  setDocked(ship: C.Id, host: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_set_docked(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, host, 'host')));
  }

  /** A ship on a faction's blacklist is its enemy whatever their relation, and always a target of opportunity. A host-flown ship also gets there by hitting friends (the setting blacklist_hits). */
  setBlacklisted(ship: C.Id, faction: C.Id, on: boolean): void {
    return calls.run(this, () =>
      c.vh_ship_set_blacklisted(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, faction, 'faction'), toNumber({"kind":"boolean"}, on, 'on')));
  }

  getBlacklisted(ship: C.Id, faction: C.Id): boolean {
    return calls.takeOne<boolean>(this, {"kind":"boolean"}, (at) =>
      c.vh_ship_get_blacklisted(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, faction, 'faction'), at));
  }

  /** A ship out of play, such as a reinforcement still on its way, has an id and can be given and named in orders, but does not think, is not seen and is not avoided. */
  setInPlay(ship: C.Id, inPlay: boolean): void {
    return calls.run(this, () =>
      c.vh_ship_set_in_play(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"boolean"}, inPlay, 'inPlay')));
  }

  setSight(ship: C.Id, faction: C.Id, sight: C.Sight): void {
    return calls.run(this, () =>
      c.vh_ship_set_sight(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, faction, 'faction'), toNumber({"kind":"word","of":"Sight"}, sight, 'sight')));
  }

  getSight(ship: C.Id, faction: C.Id): C.Sight {
    return calls.takeOne<C.Sight>(this, {"kind":"word","of":"Sight"}, (at) =>
      c.vh_ship_get_sight(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toWide({"kind":"u64"}, faction, 'faction'), at));
  }

  getStatus(ship: C.Id): C.ShipStatus {
    return calls.takeOne<C.ShipStatus>(this, {"kind":"struct","of":"ShipStatus"}, (at, size) =>
      c.vh_ship_get_status(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at, size));
  }

  /** An empty squad in a wedge. It lasts until it is removed, with or without members. Optional: `name`. */
  addSquad(name: string = ''): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_squad_add(this.pointer, toNumber({"kind":"string"}, name, 'name'), at));
  }

  /** An empty group. It may hold objects as well as ships. Optional: `name`. */
  addGroup(name: string = ''): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_group_add(this.pointer, toNumber({"kind":"string"}, name, 'name'), at));
  }

  /** Removes a squad or group. Its members stay, and orders that target it find it gone. */
  removeSquad(squad: C.Id): void {
    return calls.run(this, () =>
      c.vh_squad_remove(this.pointer, toWide({"kind":"u64"}, squad, 'squad')));
  }

  /** Puts a ship in a squad or group, even before it is in play. To join a squad is to leave any other. A ship that is removed from the world leaves by itself, and so does a squad's member that changes faction. */
  addSquadMember(squad: C.Id, member: C.Id): void {
    return calls.run(this, () =>
      c.vh_squad_add_member(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toWide({"kind":"u64"}, member, 'member')));
  }

  /** Takes a ship out of a squad or group. */
  removeSquadMember(squad: C.Id, member: C.Id): void {
    return calls.run(this, () =>
      c.vh_squad_remove_member(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toWide({"kind":"u64"}, member, 'member')));
  }

  /** The members of a squad or group, by rising id. vh_world_list() lists the squads and groups. */
  readSquadMembers(squad: C.Id): C.Id[] {
    return calls.takeList<C.Id>(this, {"kind":"u64"}, (at, capacity, _, countAt) =>
      c.vh_squad_read_members(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), at, capacity, countAt));
  }

  /** The squad that the ship is in; or 0. */
  getSquad(ship: C.Id): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_ship_get_squad(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), at));
  }

  /** Puts `to` in the squad and the groups that `from` is in: for a ship that replaces another. */
  copySquads(from: C.Id, to: C.Id): void {
    return calls.run(this, () =>
      c.vh_ship_copy_squads(this.pointer, toWide({"kind":"u64"}, from, 'from'), toWide({"kind":"u64"}, to, 'to')));
  }

  /** `formation` is a VH_FORMATION_*. `spacing` is the distance between neighbours; 0 is what suits the hulls. Optional: `spacing`. */
  setSquadFormation(squad: C.Id, formation: C.Formation, spacing: number = 0): void {
    return calls.run(this, () =>
      c.vh_squad_set_formation(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toNumber({"kind":"word","of":"Formation"}, formation, 'formation'), toNumber({"kind":"f64"}, spacing, 'spacing')));
  }

  /** A shape of the host's own, in place of the formation: offsets from the squad's position, in the ship frame. A count of 0 brings the formation back. */
  setSquadSlots(squad: C.Id, slots: Bulk<'Vec3', 'Vec3'>): void {
    return calls.run(this, () =>
      c.vh_squad_set_slots(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), ...calls.unsized(putBulk('Vec3', slots, ['Vec3']))));
  }

  /** As vh_ship_give_orders(). Events of these orders have the squad in `ship`. A member with orders of its own does those first. `how` is a VH_QUEUE_*. Optional: `how`. */
  giveSquadOrders(squad: C.Id, orders: Input<C.Order[]>, how: C.Queueing = 'append'): void {
    return calls.run(this, () =>
      c.vh_squad_give_orders(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toNumber({"kind":"word","of":"Queueing"}, how, 'how'), ...putList({"kind":"struct","of":"Order"}, orders, 'orders')));
  }

  /** As vh_ship_order(). `kind` is a VH_ORDER_*. Optional: `target`. */
  orderSquad(squad: C.Id, kind: C.OrderKind, target: C.Id = 0): void {
    return calls.run(this, () =>
      c.vh_squad_order(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toNumber({"kind":"word","of":"OrderKind"}, kind, 'kind'), toWide({"kind":"u64"}, target, 'target')));
  }

  /** As vh_ship_set_repeat(). */
  setSquadRepeat(squad: C.Id, on: boolean): void {
    return calls.run(this, () =>
      c.vh_squad_set_repeat(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toNumber({"kind":"boolean"}, on, 'on')));
  }

  /** The path of the order at `index` in the queue. */
  readSquadPath(squad: C.Id, index: number): C.Waypoint[] {
    return calls.takeList<C.Waypoint>(this, {"kind":"struct","of":"Waypoint"}, (at, capacity, size, countAt) =>
      c.vh_squad_read_path(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), toNumber({"kind":"u32"}, index, 'index'), at, capacity, size, countAt));
  }

  /** The state of a squad or group. vh_ship_get_decision() and vh_ship_explain() take a squad too, and say why it does what it does. */
  getSquadStatus(squad: C.Id): C.SquadStatus {
    return calls.takeOne<C.SquadStatus>(this, {"kind":"struct","of":"SquadStatus"}, (at, size) =>
      c.vh_squad_get_status(this.pointer, toWide({"kind":"u64"}, squad, 'squad'), at, size));
  }

  /** Writes the world as one chunk: every definition, ship, order, id, random stream and unread event. `length` gets its size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing. */
  save(): Uint8Array {
    return calls.takeBytes(this, (at, capacity, _, countAt) =>
      c.vh_world_save(this.pointer, at, BigInt(capacity), countAt));
  }

  /** Makes the world what the snapshot holds, all but its allocator, logger and parallel_for. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and the world stays as it was. vh_world_revision() goes back too, so read your tables again. */
  load(snapshot: Uint8Array): void {
    return calls.run(this, () =>
      c.vh_world_load(this.pointer, ...putBytes(snapshot)));
  }

  /** Makes `to` equal to `from`, again all but its hooks: for rollback, and much quicker than saving. It allocates only if `from` has ever held more than `to`: the first time, and after ships were added. */
  copyFrom(from: World): void {
    return calls.run(this, () =>
      c.vh_world_copy(this.pointer, from.pointer));
  }

  /** Takes the ship out of `from` and adds it to `to`, where `arrival` is its id. `def` may be null. A refusal changes neither world, and leaves its cause in both. An open VH_REQUEST_JUMP counts as confirmed, so answer it only to refuse. The ship's class, its faction and a built ship's parts must have counterparts in `to`. It keeps its name, tag, hull, shield, cargo, own settings, tags and priorities, host control, repeat, layout and strategy, and stays in or out of play. It keeps its carrier, sight rules and places on blacklists where those have counterparts. A hardpoint keeps its ammunition and readiness if its index has the same weapon, by a pair or by name; any other starts full. Ships that are docked with it stay behind. Its orders go with it, and the first begins afresh. One whose target has no counterpart that suits it is dropped, with a VH_EVENT_ORDER_ENDED in `to` for VH_REASON_TARGET_GONE. So is one whose whole path has none; otherwise only those points are left out. An escort that follows its leader through a gate goes on escorting it. Positions and directions are turned into the axes of `to`, and flattened if that is 2D. Lengths are not scaled. */
  transferShip(ship: C.Id, to: World, def?: Input<C.TransferDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_ship_transfer(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), to.pointer, ...putOrNull('TransferDef', def), at));
  }

  addWeapon(def: Input<C.WeaponDef>): C.Id {
    return calls.takeOne<C.Id>(this, {"kind":"u64"}, (at) =>
      c.vh_weapon_add(this.pointer, ...put('WeaponDef', def), at));
  }

  /** Ships that carry it keep their ammunition, as far as the new `ammo` allows. */
  updateWeapon(weapon: C.Id, def: Input<C.WeaponDef>): void {
    return calls.run(this, () =>
      c.vh_weapon_update(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), ...put('WeaponDef', def)));
  }

  getWeapon(weapon: C.Id): C.WeaponDef {
    return calls.takeOne<C.WeaponDef>(this, {"kind":"struct","of":"WeaponDef"}, (at, size) =>
      c.vh_weapon_get(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), at, size));
  }

  /** Refused while a class carries it. */
  removeWeapon(weapon: C.Id): void {
    return calls.run(this, () =>
      c.vh_weapon_remove(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon')));
  }

  /** Multiplies the weapon's damage by `factor`, from 0 to VH_MAX_WEIGHT. `what` is "shield", "hull", or a tag of the target, as in priorities.h. A weapon has up to VH_MAX_TAGS factors, and keeps them through vh_weapon_update(). A factor of 1 takes the entry away. */
  setWeaponVersus(weapon: C.Id, what: string, factor: number): void {
    return calls.run(this, () =>
      c.vh_weapon_set_versus(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), toNumber({"kind":"string"}, what, 'what'), toNumber({"kind":"f64"}, factor, 'factor')));
  }

  /** 1 if none was set. */
  getWeaponVersus(weapon: C.Id, what: string): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_weapon_get_versus(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), toNumber({"kind":"string"}, what, 'what'), at));
  }

  /** One of the things for which the weapon has a factor; "" past the last. It lasts until the world next changes. */
  getWeaponVersusName(weapon: C.Id, index: number): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_weapon_get_versus_name(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), toNumber({"kind":"u32"}, index, 'index')));
  }

  /** What a shot of `damage` from this weapon is worth against a ship or an object, where it meets `shield` hit points of shield. Take the result off that shield, and the rest off the hull. */
  getWeaponDamage(weapon: C.Id, target: C.Id, damage: number, shield: number): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_weapon_get_damage(this.pointer, toWide({"kind":"u64"}, weapon, 'weapon'), toWide({"kind":"u64"}, target, 'target'), toNumber({"kind":"f64"}, damage, 'damage'), toNumber({"kind":"f64"}, shield, 'shield'), at));
  }
}

export abstract class SimulatorMethods extends Handle {
  get def(): C.SimDef {
    return calls.takeOne<C.SimDef>(this, {"kind":"struct","of":"SimDef"}, (at, size) =>
      c.vh_sim_get(this.pointer, at, size));
  }

  /** Changes the rules from the next step on; `tick_rate` only before the first. A run that has ended goes on if the new rules allow. */
  update(def: Input<C.SimDef>): void {
    return calls.run(this, () =>
      c.vh_sim_update(this.pointer, ...put('SimDef', def)));
  }

  /** Plays one tick; once the run has ended it does nothing. If memory runs out in mid-tick, this and every later step return VH_ERROR_MEMORY. */
  step(): void {
    return calls.run(this, () =>
      c.vh_sim_step(this.pointer));
  }

  /** The simulated seconds: the steps taken, divided by tick_rate. */
  get time(): number {
    return calls.result<number>({"kind":"f64"}, () =>
      c.vh_sim_time(this.pointer));
  }

  /** A digest of the simulator's state and the world's: the same on every platform, and cheap enough for every tick. It does not depend on `report`. */
  hash(): string {
    return calls.result<string>({"kind":"hash"}, () =>
      c.vh_sim_hash(this.pointer));
  }

  /** Writes a snapshot (see state.h): the world's chunk, and then the simulator's, "VHSM", with its rules, script, shots, statistics and unread events. `length` gets the size. If that is over `capacity` the call returns VH_ERROR_CAPACITY; a null `buffer` gets only the size. It changes nothing. */
  save(): Uint8Array {
    return calls.takeBytes(this, (at, capacity, _, countAt) =>
      c.vh_sim_save(this.pointer, at, BigInt(capacity), countAt));
  }

  /** Makes the simulator and its world, which may be empty, what the snapshot holds; the world keeps its hooks. The run goes on with the same bits. A snapshot that is damaged, cut short or from a newer format is refused with VH_ERROR_FORMAT, and both stay as they were. */
  load(snapshot: Uint8Array): void {
    return calls.run(this, () =>
      c.vh_sim_load(this.pointer, ...putBytes(snapshot)));
  }

  /** Makes `to` and its world equal to `from` and its world, all but the hooks: for rollback. It allocates only if `from` has ever held more than `to`. A refusal leaves `to` as it was. */
  copyFrom(from: Simulator): void {
    return calls.run(this, () =>
      c.vh_sim_copy(this.pointer, from.pointer));
  }

  /** Takes the body and the condition of a ship or an object from the world again, after the caller has set them there (to teleport or to repair it). Otherwise the next step overwrites them. */
  refresh(id: C.Id): void {
    return calls.run(this, () =>
      c.vh_sim_refresh(this.pointer, toWide({"kind":"u64"}, id, 'id')));
  }

  /** As vh_world_shift_origin(), with the simulator's shots, script and unread events too. If that is called in its place, these follow only at the next step or the next call that schedules. */
  shiftOrigin(origin: Input<C.Vec3>): void {
    return calls.run(this, () =>
      c.vh_sim_shift_origin(this.pointer, ...calls.unsized(put('Vec3', origin))));
  }

  /** Brings a ship that was added with `in_play` 0 into play. Until then it counts as a survivor. */
  scheduleUndockedArrival(ship: C.Id, time: number): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_arrival(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"f64"}, time, 'time')));
  }

  /** The same, but it arrives docked with `host`, and is put beside that unless it is there already. If no port is free it only lies beside it; if the host is gone it arrives as any ship does. */
  scheduleDockedArrival(ship: C.Id, time: number, host: C.Id): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_docked_arrival(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"f64"}, time, 'time'), toWide({"kind":"u64"}, host, 'host')));
  }

  /** As vh_ship_give_orders(). Paths are copied. A waypoint whose ship or object is gone by then is left out, and so is an order whose target or whole path is gone. `how` is a VH_QUEUE_*. Optional: `how`. */
  scheduleOrders(time: number, ship: C.Id, orders: Input<C.Order[]>, how: C.Queueing = 'append'): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_orders(this.pointer, toNumber({"kind":"f64"}, time, 'time'), toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"word","of":"Queueing"}, how, 'how'), ...putList({"kind":"struct","of":"Order"}, orders, 'orders')));
  }

  /** As if `attacker`, which may be 0, had fired from where it is. */
  scheduleHit(time: number, victim: C.Id, attacker: C.Id, damage: number): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_hit(this.pointer, toNumber({"kind":"f64"}, time, 'time'), toWide({"kind":"u64"}, victim, 'victim'), toWide({"kind":"u64"}, attacker, 'attacker'), toNumber({"kind":"f64"}, damage, 'damage')));
  }

  scheduleDestroy(time: number, target: C.Id): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_destroy(this.pointer, toNumber({"kind":"f64"}, time, 'time'), toWide({"kind":"u64"}, target, 'target')));
  }

  /** Whenever the ship has jumped out or been destroyed, an undamaged one with its name, class and settings arrives `delay` seconds later: where the ship is now, with the cargo and the carrier that it has now, docked with `host` unless that is 0, and with these orders. It has a new id, and counts as a survivor meanwhile. Where the orders name a ship that returns too, they mean its latest id. Optional: `host` and `orders`. */
  scheduleReturn(ship: C.Id, delay: number, host: C.Id = 0, orders: Input<C.Order[]> = []): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_return(this.pointer, toWide({"kind":"u64"}, ship, 'ship'), toNumber({"kind":"f64"}, delay, 'delay'), toWide({"kind":"u64"}, host, 'host'), ...putList({"kind":"struct","of":"Order"}, orders, 'orders')));
  }

  /** From now on the object gains `rate` cargo a second, in whole units, while it has less than `most`. */
  scheduleRegrowth(object: C.Id, rate: number, most: number): void {
    return calls.run(this, () =>
      c.vh_sim_schedule_regrowth(this.pointer, toWide({"kind":"u64"}, object, 'object'), toNumber({"kind":"f64"}, rate, 'rate'), toNumber({"kind":"f64"}, most, 'most')));
  }

  /** Holds the controls of `command->ship`, which must have VH_HOST_HELM, until they are set again. Reads only throttle, strafe, yaw, pitch, roll and boost. A built ship gets the throttles that vh_layout_steer() finds for them. */
  steer(command: Input<C.Command>): void {
    return calls.run(this, () =>
      c.vh_sim_steer(this.pointer, ...put('Command', command)));
  }

  /** Fires a hardpoint of `aim->ship`, which must have VH_HOST_TRIGGERS, in the next step if it is ready then. Reads only hardpoint, target, guided_shot and direction, so an entry from vh_world_read_aims() will do. The direction is held within the arc; zero is the arc's middle. */
  fire(aim: Input<C.Aim>): void {
    return calls.run(this, () =>
      c.vh_sim_fire(this.pointer, ...put('Aim', aim)));
  }

  /** Takes the oldest unread event. Returns 0 if there is none. */
  nextEvent(): C.SimEvent | undefined {
    return calls.takeIfAny<C.SimEvent>({"kind":"struct","of":"SimEvent"}, (at, size) =>
      c.vh_sim_next_event(this.pointer, at, size));
  }

  /** Oldest first. `capacity` and `count` work as in vh_world_read_commands(). */
  readShots(): Rows<'SimShot'> {
    return calls.takeRows(this, this.rows('vh_sim_read_shots', 'SimShot'), (at, capacity, size, countAt) =>
      c.vh_sim_read_shots(this.pointer, at, capacity, size, countAt));
  }

  /** Returns a VH_SIM_*, from VH_SIM_RUNNING to VH_SIM_TIMEOUT. */
  get outcome(): C.SimOutcome {
    return calls.result<C.SimOutcome>({"kind":"word","of":"SimOutcome"}, () =>
      c.vh_sim_outcome(this.pointer));
  }

  /** The faction that won; 0 without a victory. Enemies of whom half or more escaped, counted by their hulls' hit points, are not beaten. */
  get winner(): C.Id {
    return calls.result<C.Id>({"kind":"u64"}, () =>
      c.vh_sim_winner(this.pointer));
  }

  /** The faction's margin of victory so far, from -1 to 1: the share of its side's worth that is left, less that of its enemies. Its side is itself and its friends. It is 0 if either has had no ships. A ship is worth its class's `cost`, times the share of its hull that is left. If any ship of those sides is unpriced, each class's hull plus shield stands for its cost. A ship that escaped or is yet to arrive is whole, and one that is disabled or captured is lost. Stations do not count. It looks at every ship, so do not call it in each tick. */
  margin(faction: C.Id): number {
    return calls.takeOne<number>(this, {"kind":"f64"}, (at) =>
      c.vh_sim_margin(this.pointer, toWide({"kind":"u64"}, faction, 'faction'), at));
  }

  /** Why the run ended, as a sentence in English; "" while it goes on. `length` gets the text's length without its terminator. If that does not fit in `capacity` the call returns VH_ERROR_CAPACITY; a null `text` gets only the length. */
  reason(): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_sim_reason(this.pointer, at, capacity, countAt));
  }

  /** What a designer would want explained about the run so far, one note a line: failed orders, steps of the script that were refused, ships that never fired, fleets out of sensor range and so on. Like cases share a note, and there are at most 42. It looks at every ship, so do not call it in each tick. The text is returned as by vh_sim_reason(), and its wording may change. */
  notes(): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_sim_notes(this.pointer, at, capacity, countAt));
  }

  /** The same for what can be seen before the first step: no enemies, fleets that will never see each other, orders that cannot be carried out, ships that start inside things and so on. */
  warnings(): string {
    return calls.takeText(this, (at, capacity, _, countAt) =>
      c.vh_sim_warnings(this.pointer, at, capacity, countAt));
  }

  /** `by` is a VH_STATS_BY_*. Rows come by rising vh_id_index() of the faction, then of the class or weapon. `capacity` and `count` work as in vh_world_read_commands(). Optional: `by`. */
  readStats(by: C.StatsGrouping = 'faction'): C.SimStats[] {
    return calls.takeList<C.SimStats>(this, {"kind":"struct","of":"SimStats"}, (at, capacity, size, countAt) =>
      c.vh_sim_read_stats(this.pointer, toNumber({"kind":"word","of":"StatsGrouping"}, by, 'by'), at, capacity, size, countAt));
  }
}

export abstract class TraceMethods extends Handle {
  /** Whether there has been no frame yet, or `time` has reached a multiple of 1 / frame_rate since. */
  frameDue(time: number): boolean {
    return calls.result<boolean>({"kind":"boolean"}, () =>
      c.vh_trace_frame_due(this.pointer, toNumber({"kind":"f64"}, time, 'time')));
  }

  /** Writes every ship in play, the objects that have changed, shapes, and `shots`, which may be null. Shots of projectile weapons are left out, because their events say where they are. */
  writeFrame(time: number, shots: Bulk<'TraceShot', 'SimShot' | 'TraceShot'> = []): void {
    return calls.run(this, () =>
      c.vh_trace_write_frame(this.pointer, toNumber({"kind":"f64"}, time, 'time'), ...putBulk('TraceShot', shots, ['SimShot', 'TraceShot'])));
  }

  /** Adds shapes of the host's own to the next frame, on a layer that the viewer offers under this name. A shape's `layer` is not read, and its `ship` may be 0. */
  draw(layer: string, shapes: Bulk<'Shape', 'Shape'>): void {
    return calls.run(this, () =>
      c.vh_trace_draw(this.pointer, toNumber({"kind":"string"}, layer, 'layer'), ...putBulk('Shape', shapes, ['Shape'])));
  }

  /** A kind that this version does not know is skipped. Write a VH_EVENT_DECISION before the world thinks again: its text comes from the ship's record, which the next decision replaces. */
  writeEvent(event: Input<C.TraceEvent>): void {
    return calls.run(this, () =>
      c.vh_trace_write_event(this.pointer, ...put('TraceEvent', event)));
  }

  /** Hands every finished line to `write`, for a reader that follows the battle live. */
  flush(): void {
    return calls.run(this, () =>
      c.vh_trace_flush(this.pointer));
  }

  /** Writes the last line, and flushes. Nothing can be written after it. */
  finish(result: Input<C.TraceResult>): void {
    return calls.run(this, () =>
      c.vh_trace_finish(this.pointer, ...put('TraceResult', result)));
  }
}

export abstract class ScenarioMethods extends Handle {
  get info(): C.ScenarioInfo {
    return calls.takeOne<C.ScenarioInfo>(this, {"kind":"struct","of":"ScenarioInfo"}, (at, size) =>
      c.vh_scenario_describe(this.pointer, at, size));
  }

  /** The path of each document that was read, the scenario's own first and embedded ones left out; null past the last. It lasts as long as the scenario. */
  document(index: number): string {
    return calls.result<string>({"kind":"string"}, () =>
      c.vh_scenario_document(this.pointer, toNumber({"kind":"u32"}, index, 'index')));
  }

  /** When the ship of this name arrives: 0 if it is there from the start, and negative if the scenario has no such ship. A game on its own physics calls vh_ship_set_in_play() at that time. It is VH_MAX_MAGNITUDE if the ship waits for a condition, which VH_EVENT_ARRIVAL_DUE then reports. */
  arrivalTime(ship: string): number {
    return calls.result<number>({"kind":"f64"}, () =>
      c.vh_scenario_arrival(this.pointer, toNumber({"kind":"string"}, ship, 'ship')));
  }

  describeYard(): C.ScenarioYard {
    return calls.takeOne<C.ScenarioYard>(this, {"kind":"struct","of":"ScenarioYard"}, (at, size) =>
      c.vh_scenario_describe_yard(this.pointer, at, size));
  }

  /** The strategy of the top-level `shipwright`, with whatever it leaves open drawn from `seed`. */
  strategy(seed: Input<bigint>): C.Strategy {
    return calls.takeOne<C.Strategy>(this, {"kind":"struct","of":"Strategy"}, (at, size) =>
      c.vh_scenario_strategy(this.pointer, toWide({"kind":"bigint"}, seed, 'seed'), at, size));
  }
}
