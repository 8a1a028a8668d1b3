// Reads the trace's frames into a form that takes far less memory.

import type { Frame, Gauges, GuidedShot, Queue, Shape, ShipStates } from './battle';
import type { Catalogue } from './catalogue';
import { readQueue, readSquads } from './command';
import { include, NamedList, NONE } from './names';
import { amount, entries, type Entry, isEqual, list, text, vector } from './values';

/** The members of a ship that seldom change, or that only some classes have. A ship's frames share them while they stay the same. */
function detailsOf(ship: Entry): Entry {
  const { squad, queue, more_orders, repeats, ammo, engines, energy, heat, boost, shield_sides, loaded, overheated, boosting } = ship;
  return { squad, queue, more_orders, repeats, ammo, engines, energy, heat, boost, shield_sides, loaded, overheated, boosting, disabled: ship.activity === 'disabled' };
}

function isSameEntry(one: Entry, other: Entry): boolean {
  for (const key in one) if (one[key] !== other[key] && !isEqual(one[key], other[key])) return false;
  return true;
}

const shotCounts = (value: unknown) => list(value).map((left) => amount(left ?? -1));

function putVector(into: Float32Array | Float64Array, row: number, value: unknown): void {
  const numbers = list(value);
  for (let axis = 0; axis < 3; axis++) into[3 * row + axis] = amount(numbers[axis]);
}

/** Rounding has changed its length a little. */
function putDirection(into: Float32Array, row: number, value: unknown, fallbackAxis: number): void {
  const [x, y, z] = vector(value);
  const length = Math.sqrt(x * x + y * y + z * z);
  if (length > 0) putVector(into, row, [x / length, y / length, z / length]);
  else into[3 * row + fallbackAxis] = 1;
}

/** Bytes in a row of `ShipRows`: two vectors of doubles, three of floats, and nine numbers of four bytes. */
const ROW_SIZE = 2 * 24 + 3 * 12 + 9 * 4;

class ShipRows implements ShipStates {
  readonly position: Float64Array;
  readonly goal: Float64Array;
  readonly velocity: Float32Array;
  readonly forward: Float32Array;
  readonly up: Float32Array;
  readonly hull: Float32Array;
  readonly shield: Float32Array;
  readonly throttle: Float32Array;
  readonly cargo: Float32Array;
  readonly ship: Int32Array;
  readonly order: Int32Array;
  readonly activity: Int32Array;
  readonly target: Int32Array;
  readonly docked: Int32Array;
  readonly details: Entry[] = [];

  /** The columns share one buffer, which costs far less than one each. */
  constructor(readonly count: number) {
    const buffer = new ArrayBuffer(count * ROW_SIZE);
    let used = 0;
    const column = <Column extends ArrayBufferView>(Kind: new (buffer: ArrayBuffer, at: number, length: number) => Column, width = 1) => {
      const made = new Kind(buffer, used, count * width);
      used += made.byteLength;
      return made;
    };
    [this.position, this.goal] = Array.from({ length: 2 }, () => column(Float64Array, 3));
    [this.velocity, this.forward, this.up] = Array.from({ length: 3 }, () => column(Float32Array, 3));
    [this.hull, this.shield, this.throttle, this.cargo] = Array.from({ length: 4 }, () => column(Float32Array));
    [this.ship, this.order, this.activity, this.target, this.docked] = Array.from({ length: 5 }, () => column(Int32Array));
  }

  ammo(row: number): number[] | null {
    const { ammo } = this.details[row];
    return ammo ? shotCounts(ammo) : null;
  }

  queue(row: number): Queue {
    return readQueue(this.details[row]);
  }

  squad(row: number): string {
    return text(this.details[row].squad);
  }

  gauges(row: number): Gauges {
    const { energy, heat, boost, shield_sides, loaded } = this.details[row];
    return { energy: amount(energy), heat: amount(heat), boost: amount(boost), shieldSides: list(shield_sides).map(amount), loaded: shotCounts(loaded) };
  }

  is(row: number, state: 'overheated' | 'boosting' | 'disabled'): boolean {
    return this.details[row][state] === true;
  }

  throttles(row: number): number[] {
    return list(this.details[row].engines).map((percent) => Math.min(amount(percent) / 100, 1));
  }
}

function readShot({ shot, ship, faction, weapon, target, position, velocity }: Entry, catalogue: Catalogue): GuidedShot {
  return {
    shot: amount(shot),
    ship: catalogue.bodyNamed(ship),
    faction: catalogue.factions.placeOf(faction),
    weapon: catalogue.weapons.placeOf(weapon),
    target: catalogue.bodyNamed(target),
    position: vector(position),
    velocity: vector(velocity),
  };
}

/** Undefined for a kind from a later version. */
function readShape([kind, layer, owner, start, last]: readonly unknown[], catalogue: Catalogue): Shape | undefined {
  if (kind !== 'line' && kind !== 'circle' && kind !== 'label') return undefined;
  const [ship, position] = [catalogue.bodyNamed(owner), vector(start)];
  return {
    kind,
    layer: text(layer),
    ship,
    squad: ship === NONE ? text(owner) : '',
    position,
    end: Array.isArray(last) ? vector(last) : position,
    radius: amount(last),
    text: text(last),
  };
}

export class FrameReader {
  /** The names of the orders and activities that it has met. */
  readonly words = new NamedList<string>();
  /** By ship. */
  private readonly latestDetails: (Entry | undefined)[] = [];

  read(line: Entry, catalogue: Catalogue): Frame {
    return {
      time: amount(line.time),
      ships: this.readShips(entries(line.ships), catalogue),
      squads: readSquads(line, catalogue),
      shots: entries(line.shots).map((shot) => readShot(shot, catalogue)),
      shapes: list(line.shapes).map((shape) => readShape(list(shape), catalogue)).filter((shape) => shape !== undefined),
    };
  }

  private readShips(ships: readonly Entry[], catalogue: Catalogue): ShipStates {
    const places = ships.map(({ name }) => catalogue.ships.placeOf(name));
    const rising = [...ships.keys()].sort((one, other) => places[one] - places[other]);
    const rows = new ShipRows(ships.length);
    rising.forEach((at, row) => {
      const ship = ships[at];
      rows.ship[row] = places[at];
      putVector(rows.position, row, ship.position);
      putVector(rows.goal, row, ship.goal ?? ship.position);
      putVector(rows.velocity, row, ship.velocity);
      putDirection(rows.forward, row, ship.forward, 0);
      putDirection(rows.up, row, ship.up, 2);
      rows.hull[row] = amount(ship.hull);
      rows.shield[row] = amount(ship.shield);
      rows.throttle[row] = amount(ship.throttle);
      rows.cargo[row] = amount(ship.cargo);
      rows.order[row] = this.word(ship.order);
      rows.activity[row] = this.word(ship.activity);
      rows.target[row] = catalogue.bodyNamed(ship.target);
      rows.docked[row] = catalogue.bodyNamed(ship.docked);
      rows.details.push(this.shared(places[at], detailsOf(ship)));
    });
    return rows;
  }

  private word(value: unknown): number {
    return text(value) ? include(this.words, text(value)) : NONE;
  }

  private shared(ship: number, details: Entry): Entry {
    const latest = this.latestDetails[ship];
    return latest && isSameEntry(latest, details) ? latest : (this.latestDetails[ship] = details);
  }
}
