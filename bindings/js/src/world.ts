import { takeEvent, type WorldEvent } from './events.js';
import type * as C from './generated.js';
import { type Id, layouts } from './generated.js';
import { construct, Handle } from './handle.js';
import {
  data,
  f64At,
  hashText,
  putBytes,
  putString,
  scoped,
  scratch,
  stringAt,
  u32At,
  u64At,
  whole,
  wide,
} from './memory.js';
import { type Bulk, putBulk, Rows } from './rows.js';
import { c } from './runtime.js';
import { type Input, put, putList, read, setPointer, take } from './structs.js';
import { fromFlags, fromWord, toWord } from './words.js';

/** The parts of a built ship, the core first. */
export type Layout = readonly Input<C.Placement>[];

/** Everything the AI knows. The game says where things are; the world says what ships do. */
export class World extends Handle {
  constructor(def: Input<C.WorldDef> = {}) {
    super(
      construct((resultAt) => {
        const [at, size] = put('WorldDef', def);
        setPointer('WorldDef', at, 'log', c.vhjs_log_hook());
        return c.vh_world_create(at, size, resultAt);
      }),
    );
  }

  get def(): C.WorldDef {
    return this.takeStruct('WorldDef', (...out) => c.vh_world_get(this.pointer, ...out));
  }

  /** The sum of every `dt` so far. */
  get time(): number {
    return c.vh_world_time(this.pointer);
  }

  /** Goes up whenever something is added, changed or removed. */
  get revision(): number {
    return Number(c.vh_world_revision(this.pointer));
  }

  /** A digest of all that can affect a later decision, as 16 hexadecimal digits. */
  hash(): string {
    return hashText(c.vh_world_hash(this.pointer));
  }

  // The frame.

  setBodies(bodies: Bulk<'Body'>): void {
    this.call(() => c.vh_world_set_bodies(this.pointer, ...putBulk('Body', bodies)));
  }

  setConditions(conditions: Bulk<'Condition'>): void {
    this.call(() => c.vh_world_set_conditions(this.pointer, ...putBulk('Condition', conditions)));
  }

  setHardpoints(states: Bulk<'HardpointState'>): void {
    this.call(() => c.vh_world_set_hardpoints(this.pointer, ...putBulk('HardpointState', states)));
  }

  /** Replaces the list of guided shots in flight. */
  setGuidedShots(shots: Bulk<'GuidedShot'>): void {
    this.call(() => c.vh_world_set_guided_shots(this.pointer, ...putBulk('GuidedShot', shots)));
  }

  /** The shots that were really fired. What readTriggers() gave will do. */
  reportShots(shots: Bulk<'Shot'> | Rows<'Aim'>): void {
    const aimed = shots instanceof Rows && shots.name === 'Aim';
    this.call(() =>
      c.vh_world_report_shots(
        this.pointer,
        ...(aimed ? shots.span : putBulk('Shot', shots as Bulk<'Shot'>)),
      ),
    );
  }

  reportHit(hit: Input<C.Hit>): void {
    this.call(() => c.vh_world_report_hit(this.pointer, ...put('Hit', hit)));
  }

  reportHits(hits: Bulk<'Hit'>): void {
    this.call(() => c.vh_world_report_hits(this.pointer, ...putBulk('Hit', hits)));
  }

  /** Every ship decides what to do for the next `dt` seconds. */
  think(dt: number): void {
    this.check(c.vh_world_think(this.pointer, dt));
  }

  /** How each ship thrusts and turns. Like the next three, it refills the same rows each time. */
  readCommands(): Rows<'Command'> {
    return this.takeRows('readCommands', 'Command', (...out) =>
      c.vh_world_read_commands(this.pointer, ...out),
    );
  }

  /** The hardpoints that fire now. */
  readTriggers(): Rows<'Aim'> {
    return this.takeRows('readTriggers', 'Aim', (...out) =>
      c.vh_world_read_triggers(this.pointer, ...out),
    );
  }

  /** Every hardpoint, firing or not. */
  readAims(): Rows<'Aim'> {
    return this.takeRows('readAims', 'Aim', (...out) => c.vh_world_read_aims(this.pointer, ...out));
  }

  /** The engines and wheels of built ships. */
  readThrottles(): Rows<'Throttle'> {
    return this.takeRows('readThrottles', 'Throttle', (...out) =>
      c.vh_world_read_throttles(this.pointer, ...out),
    );
  }

  /** The hardpoints of one ship or station. */
  readAimsOf(ship: Id): C.Aim[] {
    return this.takeList('Aim', (...out) => c.vh_ship_read_aims(this.pointer, wide(ship), ...out));
  }

  /** Where the hardpoint must aim to hit the target: the place for a player's lead marker. */
  getLead(ship: Id, hardpoint: number, target: Id): C.Vec3 {
    return this.takeStruct('Vec3', (at) =>
      c.vh_ship_get_lead(
        this.pointer,
        wide(ship),
        whole(hardpoint, 'the hardpoint'),
        wide(target),
        at,
      ),
    );
  }

  /** Takes the unread events, oldest first. */
  *events(): IterableIterator<WorldEvent> {
    const next = (at: number, size: number) => c.vh_world_next_event(this.pointer, at, size);
    for (let event; (event = takeEvent('Event', next));) yield event as WorldEvent;
  }

  /** Confirms or refuses the ship's open request. */
  answer(ship: Id, confirmed: boolean): void {
    this.check(c.vh_ship_answer(this.pointer, wide(ship), Number(confirmed)));
  }

  getRequest(ship: Id): C.OpenRequest {
    return this.takeStruct('OpenRequest', (...out) =>
      c.vh_ship_get_request(this.pointer, wide(ship), ...out),
    );
  }

  getBody(id: Id): C.Body {
    return this.takeStruct('Body', (...out) => c.vh_world_get_body(this.pointer, wide(id), ...out));
  }

  getCondition(id: Id): C.Condition {
    return this.takeStruct('Condition', (...out) =>
      c.vh_world_get_condition(this.pointer, wide(id), ...out),
    );
  }

  getHardpoint(ship: Id, index: number): C.HardpointState {
    return this.takeStruct('HardpointState', (...out) =>
      c.vh_world_get_hardpoint(this.pointer, wide(ship), whole(index, 'the index'), ...out),
    );
  }

  // Saving.

  save(): Uint8Array {
    return this.takeBytes((...out) => c.vh_world_save(this.pointer, ...out));
  }

  load(snapshot: Uint8Array): void {
    this.call(() => c.vh_world_load(this.pointer, ...putBytes(snapshot)));
  }

  /** Makes this world equal to the other: for rollback, and much quicker than saving. */
  copyFrom(other: World): void {
    this.check(c.vh_world_copy(this.pointer, other.pointer));
  }

  // Looking things up.

  list(kind: C.IdKind): Id[] {
    const code = fromWord('IdKind', kind);
    return this.takeItems(
      8,
      (at, capacity, _, countAt) => c.vh_world_list(this.pointer, code, at, capacity, countAt),
      (at, length) => Array.from({ length }, (_, index) => u64At(at + 8 * index)),
    );
  }

  has(id: Id): boolean {
    return c.vh_world_has(this.pointer, wide(id)) !== 0;
  }

  nameOf(id: Id): string {
    return stringAt(c.vh_world_name(this.pointer, wide(id)));
  }

  tagOf(id: Id): number {
    return Number(BigInt.asUintN(64, c.vh_world_tag(this.pointer, wide(id))));
  }

  /** The first of its kind with this name, or 0. It looks at each in turn. */
  find(kind: C.IdKind, name: string): Id {
    return scoped(() =>
      Number(c.vh_world_find(this.pointer, fromWord('IdKind', kind), putString(name))),
    );
  }

  findTag(tag: number): Id {
    return Number(c.vh_world_find_tag(this.pointer, wide(tag, 'the tag')));
  }

  // Definitions.

  addFaction(name: string): Id {
    return this.takeInteger((at) => c.vh_faction_add(this.pointer, putString(name), at));
  }

  removeFaction(faction: Id): void {
    this.check(c.vh_faction_remove(this.pointer, wide(faction)));
  }

  setRelation(one: Id, other: Id, relation: C.Relation): void {
    this.check(
      c.vh_faction_set_relation(
        this.pointer,
        wide(one),
        wide(other),
        fromWord('Relation', relation),
      ),
    );
  }

  getRelation(one: Id, other: Id): C.Relation {
    return toWord(
      'Relation',
      this.takeInteger((at) => c.vh_faction_get_relation(this.pointer, wide(one), wide(other), at)),
    );
  }

  addWeapon(def: Input<C.WeaponDef>): Id {
    return this.takeInteger((at) => c.vh_weapon_add(this.pointer, ...put('WeaponDef', def), at));
  }

  /** Replaces the whole definition, and keeps the id. */
  updateWeapon(weapon: Id, def: Input<C.WeaponDef>): void {
    this.call(() => c.vh_weapon_update(this.pointer, wide(weapon), ...put('WeaponDef', def)));
  }

  getWeapon(weapon: Id): C.WeaponDef {
    return this.takeStruct('WeaponDef', (...out) =>
      c.vh_weapon_get(this.pointer, wide(weapon), ...out),
    );
  }

  removeWeapon(weapon: Id): void {
    this.check(c.vh_weapon_remove(this.pointer, wide(weapon)));
  }

  addClass(def: Input<C.ClassDef>): Id {
    return this.takeInteger((at) => c.vh_class_add(this.pointer, ...put('ClassDef', def), at));
  }

  /** Replaces the whole definition, and keeps the id. */
  updateClass(shipClass: Id, def: Input<C.ClassDef>): void {
    this.call(() => c.vh_class_update(this.pointer, wide(shipClass), ...put('ClassDef', def)));
  }

  removeClass(shipClass: Id): void {
    this.check(c.vh_class_remove(this.pointer, wide(shipClass)));
  }

  getClass(shipClass: Id): C.ClassDef {
    let length = 0;
    const def = take('ClassDef', (at, size) => {
      this.check(c.vh_class_get(this.pointer, wide(shipClass), at, size));
      length = u32At(at + layouts.ClassDef.fields.hardpoints.countAt);
    });
    def.hardpoints = Array.from({ length }, (_, index) =>
      this.takeStruct('HardpointDef', (...out) =>
        c.vh_class_get_hardpoint(this.pointer, wide(shipClass), index, ...out),
      ),
    );
    return def;
  }

  addObject(def: Input<C.ObjectDef>): Id {
    return this.takeInteger((at) => c.vh_object_add(this.pointer, ...put('ObjectDef', def), at));
  }

  /** Replaces the whole definition, and keeps the id. */
  updateObject(object: Id, def: Input<C.ObjectDef>): void {
    this.call(() => c.vh_object_update(this.pointer, wide(object), ...put('ObjectDef', def)));
  }

  getObject(object: Id): C.ObjectDef {
    return this.takeStruct('ObjectDef', (...out) =>
      c.vh_object_get(this.pointer, wide(object), ...out),
    );
  }

  removeObject(object: Id): void {
    this.check(c.vh_object_remove(this.pointer, wide(object)));
  }

  addPart(def: Input<C.PartDef>): Id {
    return this.takeInteger((at) => c.vh_part_add(this.pointer, ...put('PartDef', def), at));
  }

  getPart(part: Id): C.PartDef {
    return this.takeStruct('PartDef', (...out) => c.vh_part_get(this.pointer, wide(part), ...out));
  }

  removePart(part: Id): void {
    this.check(c.vh_part_remove(this.pointer, wide(part)));
  }

  // Settings. A scope is 0 for the whole world, or a faction, a class or a ship.

  setSetting(scope: Id, name: string, value: number | boolean | string): void {
    this.call(() =>
      typeof value === 'string'
        ? c.vh_setting_set_word(this.pointer, wide(scope), putString(name), putString(value))
        : c.vh_setting_set(this.pointer, wide(scope), putString(name), Number(value)),
    );
  }

  /** A switch is 0 or 1, and a choice the index of its word. */
  getSetting(scope: Id, name: string): number {
    return scoped(() => {
      const at = scratch(8);
      this.check(c.vh_setting_get(this.pointer, wide(scope), putString(name), at));
      return f64At(at);
    });
  }

  clearSetting(scope: Id, name: string): void {
    this.call(() => c.vh_setting_clear(this.pointer, wide(scope), putString(name)));
  }

  // Ships.

  addShip(def: Input<C.ShipDef>): Id {
    return this.takeInteger((at) => c.vh_ship_add(this.pointer, ...put('ShipDef', def), at));
  }

  getShip(ship: Id): C.ShipDef {
    return this.takeStruct('ShipDef', (...out) => c.vh_ship_get(this.pointer, wide(ship), ...out));
  }

  removeShip(ship: Id): void {
    this.check(c.vh_ship_remove(this.pointer, wide(ship)));
  }

  /** Moves the ship, with its state and orders, into another world. Returns its id there. */
  transferShip(ship: Id, to: World, def: Input<C.TransferDef> = {}): Id {
    return this.takeInteger((at) =>
      c.vh_ship_transfer(this.pointer, wide(ship), to.pointer, ...put('TransferDef', def), at),
    );
  }

  getStatus(ship: Id): C.ShipStatus {
    return this.takeStruct('ShipStatus', (...out) =>
      c.vh_ship_get_status(this.pointer, wide(ship), ...out),
    );
  }

  setClass(ship: Id, shipClass: Id): void {
    this.check(c.vh_ship_set_class(this.pointer, wide(ship), wide(shipClass)));
  }

  setFaction(ship: Id, faction: Id): void {
    this.check(c.vh_ship_set_faction(this.pointer, wide(ship), wide(faction)));
  }

  setTag(ship: Id, tag: number): void {
    this.check(c.vh_ship_set_tag(this.pointer, wide(ship), wide(tag, 'the tag')));
  }

  setHostControl(ship: Id, controls: readonly C.HostControl[]): void {
    this.check(
      c.vh_ship_set_host_control(this.pointer, wide(ship), fromFlags('HostControl', controls)),
    );
  }

  setCarrier(ship: Id, carrier: Id): void {
    this.check(c.vh_ship_set_carrier(this.pointer, wide(ship), wide(carrier)));
  }

  setDocked(ship: Id, host: Id): void {
    this.check(c.vh_ship_set_docked(this.pointer, wide(ship), wide(host)));
  }

  setInPlay(ship: Id, inPlay: boolean): void {
    this.check(c.vh_ship_set_in_play(this.pointer, wide(ship), Number(inPlay)));
  }

  setBlacklisted(ship: Id, faction: Id, on: boolean): void {
    this.check(c.vh_ship_set_blacklisted(this.pointer, wide(ship), wide(faction), Number(on)));
  }

  getBlacklisted(ship: Id, faction: Id): boolean {
    return (
      this.takeInteger((at) =>
        c.vh_ship_get_blacklisted(this.pointer, wide(ship), wide(faction), at),
      ) !== 0
    );
  }

  setSight(ship: Id, faction: Id, sight: C.Sight): void {
    this.check(
      c.vh_ship_set_sight(this.pointer, wide(ship), wide(faction), fromWord('Sight', sight)),
    );
  }

  getSight(ship: Id, faction: Id): C.Sight {
    return toWord(
      'Sight',
      this.takeInteger((at) => c.vh_ship_get_sight(this.pointer, wide(ship), wide(faction), at)),
    );
  }

  // Orders and routes.

  /** Replaces the queue by one order with its defaults. */
  order(ship: Id, kind: C.OrderKind, target: Id = 0): void {
    this.check(
      c.vh_ship_order(this.pointer, wide(ship), fromWord('OrderKind', kind), wide(target)),
    );
  }

  giveOrders(ship: Id, orders: readonly Input<C.Order>[], how: C.Queueing = 'append'): void {
    this.call(() =>
      c.vh_ship_give_orders(
        this.pointer,
        wide(ship),
        fromWord('Queueing', how),
        ...putList('Order', orders),
      ),
    );
  }

  /** The queue, from the present order on. */
  readOrders(ship: Id): C.Order[] {
    const orders = this.takeList('Order', (...out) =>
      c.vh_ship_read_orders(this.pointer, wide(ship), ...out),
    );
    return orders.map((order, index) => ({
      ...order,
      path: this.takeList('Waypoint', (...out) =>
        c.vh_ship_read_path(this.pointer, wide(ship), index, ...out),
      ),
    }));
  }

  setRepeat(ship: Id, on: boolean): void {
    this.check(c.vh_ship_set_repeat(this.pointer, wide(ship), Number(on)));
  }

  endOrder(ship: Id, outcome: Exclude<C.Outcome, 'none'>): void {
    this.check(c.vh_ship_end_order(this.pointer, wide(ship), fromWord('Outcome', outcome)));
  }

  /** What the ship does under a custom order. */
  setIntent(ship: Id, intent: Input<C.CustomIntent>): void {
    this.call(() => c.vh_ship_set_intent(this.pointer, wide(ship), ...put('CustomIntent', intent)));
  }

  /** Empty if there is no way. */
  findRoute(query: Input<C.RouteQuery>): C.Waypoint[] {
    return this.takeList('Waypoint', (...out) =>
      c.vh_world_find_route(this.pointer, ...put('RouteQuery', query), ...out),
    );
  }

  readRoute(ship: Id): C.Waypoint[] {
    return this.takeList('Waypoint', (...out) =>
      c.vh_ship_read_route(this.pointer, wide(ship), ...out),
    );
  }

  readTrail(ship: Id): C.Waypoint[] {
    return this.takeList('Waypoint', (...out) =>
      c.vh_ship_read_trail(this.pointer, wide(ship), ...out),
    );
  }

  // Reasons.

  /** What the ship is doing and why, in English. */
  explain(ship: Id): string {
    return this.takeText((...out) => c.vh_ship_explain(this.pointer, wide(ship), ...out));
  }

  getDecision(ship: Id, topic: C.Topic): C.Decision {
    return this.takeStruct('Decision', (...out) =>
      c.vh_ship_get_decision(this.pointer, wide(ship), fromWord('Topic', topic), ...out),
    );
  }

  decisionText(decision: C.Decision): string {
    return this.takeText((...out) =>
      c.vh_decision_text(this.pointer, ...put('Decision', decision), ...out),
    );
  }

  setDecisionEvents(on: boolean): void {
    this.check(c.vh_world_set_decision_events(this.pointer, Number(on)));
  }

  /** What one ship has in mind, or every ship, as lines, circles and labels. */
  draw(layers: readonly C.Layer[], ship: Id = 0): C.Shape[] {
    return this.takeList('Shape', (...out) =>
      c.vh_world_draw(this.pointer, wide(ship), fromFlags('Layer', layers), ...out),
    );
  }

  // Built ships.

  checkLayout(layout: Layout): C.Flaw[] {
    return this.takeList('Flaw', (...out) =>
      c.vh_layout_check(this.pointer, ...putList('Placement', layout), ...out),
    );
  }

  measureLayout(layout: Layout): C.LayoutFigures {
    return this.takeStruct('LayoutFigures', (...out) =>
      c.vh_layout_measure(this.pointer, ...putList('Placement', layout), ...out),
    );
  }

  /** A throttle for each part, for an acceleration in the ship frame and a turn to port. */
  steerLayout(layout: Layout, acceleration: Input<C.Vec3>, turn: number): C.Throttle[] {
    return scoped(() => {
      const { size } = layouts.Throttle;
      const at = scratch(size * layout.length);
      const [wanted] = put('Vec3', acceleration);
      this.check(
        c.vh_layout_steer(this.pointer, ...putList('Placement', layout), wanted, turn, at, size),
      );
      return layout.map((_, index) => read('Throttle', at + index * size));
    });
  }

  setClassLayout(shipClass: Id, layout: Layout): void {
    this.call(() =>
      c.vh_class_set_layout(this.pointer, wide(shipClass), ...putList('Placement', layout)),
    );
  }

  setShipLayout(ship: Id, layout: Layout): void {
    this.call(() =>
      c.vh_ship_set_layout(this.pointer, wide(ship), ...putList('Placement', layout)),
    );
  }

  readLayout(classOrShip: Id): C.Placement[] {
    return this.takeList('Placement', (...out) =>
      c.vh_world_read_layout(this.pointer, wide(classOrShip), ...out),
    );
  }

  getOrigin(shipClass: Id): Id {
    return this.takeInteger((at) => c.vh_class_get_origin(this.pointer, wide(shipClass), at));
  }

  /** The shipwright's next part from those on offer, with its place and facing. */
  choosePart(strategy: Input<C.Strategy>, layout: Layout, offer: readonly Id[]): C.BuildStep {
    return this.takeStruct('BuildStep', (...out) => {
      const ids = scratch(8 * offer.length);
      offer.forEach((part, index) => data().setBigUint64(ids + 8 * index, wide(part), true));
      return c.vh_shipwright_choose(
        this.pointer,
        ...put('Strategy', strategy),
        ...putList('Placement', layout),
        ids,
        offer.length,
        ...out,
      );
    });
  }

  setStrategy(ship: Id, strategy: Input<C.Strategy>): void {
    this.call(() => c.vh_ship_set_strategy(this.pointer, wide(ship), ...put('Strategy', strategy)));
  }

  getStrategy(ship: Id): C.Strategy {
    return this.takeStruct('Strategy', (...out) =>
      c.vh_ship_get_strategy(this.pointer, wide(ship), ...out),
    );
  }

  getBuildStep(ship: Id): C.BuildStep {
    return this.takeStruct('BuildStep', (...out) =>
      c.vh_ship_get_build_step(this.pointer, wide(ship), ...out),
    );
  }

  /** @internal */
  protected release(): void {
    c.vh_world_destroy(this.pointer);
  }

  /** @internal */
  protected refusal(): number {
    return c.vh_world_error(this.pointer);
  }
}
