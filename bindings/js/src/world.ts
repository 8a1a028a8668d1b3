// The parts of World that are not generated: its lifetime, and methods that take several C calls.
import { library, takeList, takeOne } from './calls.js';
import { detailNumber, type SimulatorEvent, withDetails, type WorldEvent } from './events.js';
import { WorldMethods } from './generated/methods.js';
import type * as C from './generated/types.js';
import { type Id, layouts } from './generated/types.js';
import { construct } from './handle.js';
import { f64At, scoped, scratch, u32At, wide } from './memory.js';
import type { Bulk } from './rows.js';
import { c } from './runtime.js';
import { settingNumber, type SettingValue, wordsOfSetting } from './settings.js';
import { type Input, put, putList, readList, setPointer, struct } from './structs.js';

/** The parts of a built ship, the core first. */
export type Layout = readonly Input<C.Placement>[];

/** The names that a call gives by their index, up to the empty one that ends them. */
function namesFrom(nameAt: (index: number) => string): string[] {
  const names = [];
  for (let name; (name = nameAt(names.length));) names.push(name);
  return names;
}

const GAUGE_FIELDS: Record<C.Gauge, (keyof C.Gauges)[]> = {
  energy: ['energy'],
  heat: ['heat'],
  boost: ['boost'],
  shield_sides: ['shieldPort', 'shieldStarboard', 'shieldFore', 'shieldAft'],
};

/** Marks the gauges that have a value as given, unless the entry says which are. */
function withGiven(entry: Input<C.Gauges>): Input<C.Gauges> {
  const has = (gauge: C.Gauge) => GAUGE_FIELDS[gauge].some((field) => entry[field] !== undefined);
  return { ...entry, given: entry.given ?? (Object.keys(GAUGE_FIELDS) as C.Gauge[]).filter(has) };
}

/** Everything the AI knows. The game says where things are; the world says what ships do. */
export class World extends WorldMethods {
  constructor(def: Input<C.WorldDef> = {}) {
    super(
      construct((resultAt) => {
        const [at, size] = put('WorldDef', def);
        setPointer('WorldDef', at, 'log', c.vhjs_log_hook());
        return c.vh_world_create(at, size, resultAt);
      }),
    );
  }

  /** Takes the unread events, oldest first. */
  events(): IterableIterator<WorldEvent> {
    return withDetails(() => this.nextEvent());
  }

  /** The decision behind an event, which may come from events() or from a simulator. */
  override getEventDecision(event: Input<C.Event> | WorldEvent | SimulatorEvent): C.Decision {
    const { kind, reason, time, ship, other } = event as Input<C.Event>;
    const detail = detailNumber(kind ?? '', event.detail);
    return super.getEventDecision({ kind, detail, reason, time, ship, other });
  }

  /** Takes a number, a boolean for a switch, or the word of a choice. */
  override setSetting(scope: Id, name: string, value: SettingValue): void {
    if (typeof value === 'string') this.setSettingWord(scope, name, value);
    else super.setSetting(scope, name, Number(value));
  }

  /** The word in force for a setting that is a choice, such as `pilot`. */
  getSettingWord(scope: Id, name: string): string {
    return wordsOfSetting(name)[this.getSetting(scope, name)];
  }

  /** Takes the same values as setSetting(). */
  override scheduleMissionSetting(
    when: number,
    delay: number,
    scope: Id,
    name: string,
    value: SettingValue,
  ): void {
    super.scheduleMissionSetting(when, delay, scope, name, settingNumber(name, value));
  }

  /** Moves each ship's start by up to `distance`, as --jitter does. Make the simulator afterwards. */
  jitterStarts(distance: number): void {
    library.check(c.jitter_starts(this.pointer, distance));
  }

  /** The distance that `voidhelm balance` takes for these ships, once they have a simulator. */
  defaultJitter(): number {
    return scoped(() => {
      const at = scratch(8);
      library.check(c.jitter_default(this.pointer, at));
      return f64At(at);
    });
  }

  /** The tags that were added to a class, a ship or an object itself. */
  readTags(owner: Id): string[] {
    return namesFrom((index) => this.ownTag(owner, index));
  }

  /** The weights that the scope itself gives, by tag. */
  readPriorities(scope: Id): Map<string, number> {
    const tags = namesFrom((index) => this.getPriorityTag(scope, index));
    return new Map(tags.map((tag) => [tag, this.getPriority(scope, tag)]));
  }

  /** The weapon's factors of damage, by 'shield', 'hull' or a tag. */
  readWeaponVersus(weapon: Id): Map<string, number> {
    const names = namesFrom((index) => this.getWeaponVersusName(weapon, index));
    return new Map(names.map((what) => [what, this.getWeaponVersus(weapon, what)]));
  }

  /** Overrides the library's count. An object without `given` sets the gauges that it has. */
  override setGauges(gauges: Bulk<'Gauges', 'Gauges'>): void {
    super.setGauges(Array.isArray(gauges) ? gauges.map(withGiven) : gauges);
  }

  /** The class with its hardpoints, ready to change and pass to updateClass(). */
  getClass(shipClass: Id): C.ClassDef {
    let length = 0;
    const def = takeOne<C.ClassDef>(this, struct('ClassDef'), (at, size) => {
      const status = c.vh_class_get(this.pointer, wide(shipClass), at, size);
      length = u32At(at + layouts.ClassDef.fields.hardpoints.countAt);
      return status;
    });
    def.hardpoints = Array.from({ length }, (_, index) => this.getClassHardpoint(shipClass, index));
    return def;
  }

  /** The queue from the present order on, with paths, ready to be given again. */
  readOrders(ship: Id): C.Order[] {
    return takeList<C.Order>(this, struct('Order'), (...out) =>
      c.vh_ship_read_orders(this.pointer, wide(ship), ...out),
    ).map((order, index) => ({ ...order, path: this.readPath(ship, index) }));
  }

  /** The same for a squad. */
  readSquadOrders(squad: Id): C.Order[] {
    return takeList<C.Order>(this, struct('Order'), (...out) =>
      c.vh_squad_read_orders(this.pointer, wide(squad), ...out),
    ).map((order, index) => ({ ...order, path: this.readSquadPath(squad, index) }));
  }

  /** A throttle for each part, for an acceleration in the ship frame and a turn to port. */
  steerLayout(layout: Layout, acceleration: Input<C.Vec3>, turn: number): C.Throttle[] {
    return scoped(() => {
      const parts = putList(struct('Placement'), layout, 'layout');
      const { size } = layouts.Throttle;
      const at = scratch(size * layout.length);
      const [wanted] = put('Vec3', acceleration);
      this.check(c.vh_layout_steer(this.pointer, ...parts, wanted, turn, at, size));
      return readList(struct('Throttle'), at, layout.length) as C.Throttle[];
    });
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
