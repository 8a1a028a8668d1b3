// Everything that a trace has defined so far, and what has become of it: changes of side and of layout, wrecks and departures.

import type { BattleObject, Faction, ObjectState, Part, Refit, Ship, ShipClass, Space, Weapon } from './battle';
import { type Progress, readProgress } from './command';
import { readClass, readFaction, readObject, readObjectState, readSpace, readWeapon } from './definitions';
import { firstRefits, readPart, refitAfter } from './layouts';
import { FIRST_OBJECT, NamedList, NONE } from './names';
import { amount, entries, type Entry, isEqual, text } from './values';

/** The same, for the one who fills it in. */
export type Open<Thing> = { -readonly [Key in keyof Thing]: Thing[Key] extends readonly (infer Item)[] ? Item[] : Thing[Key] };

const STATE_MEMBERS = ['position', 'velocity', 'forward', 'up', 'hull', 'cargo'] as const;

export class Catalogue {
  readonly factions = new NamedList<Faction>();
  readonly weapons = new NamedList<Weapon>();
  readonly classes = new NamedList<ShipClass>();
  readonly ships = new NamedList<Open<Ship>>();
  readonly objects = new NamedList<Open<BattleObject>>();
  readonly spaces: Space[] = [];
  readonly progress: Progress[] = [];
  private readonly parts = new NamedList<Part>();
  /** By class. Its ships share the layout with which they start. */
  private readonly starts = new NamedList<readonly Refit[]>();

  constructor(private readonly cellSize: number) {}

  /** NONE unless it is the name of a ship or an object. */
  bodyNamed(name: unknown): number {
    const ship = this.ships.placeOf(name);
    const object = ship === NONE ? this.objects.placeOf(name) : NONE;
    return object === NONE ? ship : FIRST_OBJECT + object;
  }

  /** Takes in what any line of the trace says of these things. Returns whether it said anything. */
  take(line: Entry): boolean {
    const time = line.type === 'header' ? 0 : amount(line.time);
    if (line.type === 'event') return this.takeEvent(line, time);
    if (line.type === 'header') this.define(line, time);
    const hasSpace = line.gravity !== undefined || line.bounds !== undefined;
    const hasObjectives = Array.isArray(line.objectives);
    if (hasSpace) this.spaces.push(readSpace(line, time));
    if (hasObjectives) this.progress.push(readProgress(line, time, this.factions));
    const refitted = line.type === 'frame' ? entries(line.ships).filter((ship) => ship.layout && this.refit(ship.name, ship, time)) : [];
    return line.type !== 'frame' || hasSpace || hasObjectives || refitted.length > 0;
  }

  /** Keeps an object's state, unless it is no news. */
  move(object: number, state: ObjectState): void {
    const { states } = this.objects.items[object];
    const latest = states.at(-1);
    if (!latest || STATE_MEMBERS.some((member) => !isEqual(latest[member], state[member]))) states.push(state);
  }

  private takeEvent(event: Entry, time: number): boolean {
    switch (event.event) {
      case 'defined':
        this.define(event, time);
        return true;
      case 'part_added':
      case 'part_lost':
        return this.refit(event.ship, event, time);
      case 'destroyed':
      case 'gated':
      case 'removed':
        this.depart(event, time);
        return true;
      default:
        return false;
    }
  }

  private define(line: Entry, time: number): void {
    // A faction may name those that come after it.
    for (const { name } of entries(line.factions)) this.factions.set(name, readFaction({ name }, this.factions));
    for (const faction of entries(line.factions)) this.factions.set(faction.name, readFaction(faction, this.factions));
    for (const weapon of entries(line.weapons)) this.weapons.set(weapon.name, readWeapon(weapon));
    for (const part of entries(line.parts)) this.parts.set(part.name, readPart(part, this.weapons));
    for (const shipClass of entries(line.classes)) {
      this.classes.set(shipClass.name, readClass(shipClass, this.weapons));
      this.starts.set(shipClass.name, firstRefits(shipClass, this.parts, this.cellSize));
    }
    for (const ship of entries(line.ships)) this.defineShip(ship, time);
    for (const object of entries(line.objects)) this.defineObject(object, time);
  }

  private defineShip(defined: Entry, time: number): void {
    const [shipClass, faction] = [this.classes.placeOf(defined.class), this.factions.placeOf(defined.faction)];
    const ship = this.ships.get(defined.name);
    if (ship) {
      if (ship.faction !== faction) ship.former.push({ time, faction: ship.faction });
      Object.assign(ship, { shipClass, faction });
      return;
    }
    const refits = [...(this.starts.get(defined.class) ?? [])];
    this.ships.set(defined.name, { name: text(defined.name), shipClass, faction, former: [], firstFrame: NONE, lastFrame: NONE, goneAt: Infinity, refits });
  }

  /** One that becomes a wreck keeps its old definition, so that it can be shown as it was before. */
  private defineObject(defined: Entry, time: number): void {
    const earlier = this.objects.get(defined.name);
    const facts = {
      ...readObject(defined),
      faction: this.factions.placeOf(defined.faction),
      armament: this.classes.placeOf(defined.armament),
      part: this.parts.get(defined.part),
    };
    if (!earlier) this.objects.set(defined.name, { ...facts, states: [], goneAt: Infinity, wreckedAt: Infinity });
    else if (facts.kind === 'wreck' && earlier.kind !== 'wreck') earlier.wreckedAt = Math.min(earlier.wreckedAt, time);
    else Object.assign(earlier, facts);
    this.move(this.objects.placeOf(defined.name), readObjectState(defined, time));
  }

  private depart({ ship: name, wrecked }: Entry, time: number): void {
    const object = this.objects.get(name);
    const body = this.ships.get(name) ?? object;
    if (wrecked !== true && body) body.goneAt = time;
    else if (object) object.wreckedAt = Math.min(object.wreckedAt, time);
  }

  /** Returns whether the layout has changed. */
  private refit(name: unknown, change: Entry, time: number): boolean {
    const refits = this.ships.get(name)?.refits;
    const refit = refits && refitAfter(refits.at(-1)?.layout.placements ?? [], change, this.parts, this.cellSize);
    if (refit) refits.push({ ...refit, time, scrap: this.objects.placeOf(change.scrap) });
    return refit !== undefined;
  }
}
