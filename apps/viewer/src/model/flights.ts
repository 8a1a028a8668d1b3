// The whole path of every projectile and guided shot, so that any time can be drawn directly.
import { Vector3 } from 'three';
import type { Battle, Vec3, Weapon } from '../data/battle';
import { factionOf } from './bodies';
import { between, countUntil } from './search';

interface Waypoint {
  readonly time: number;
  readonly position: Vec3;
}

export interface Flight {
  /** Of its first waypoint. */
  readonly time: number;
  readonly weapon: Weapon;
  readonly faction: number;
  readonly path: Waypoint[];
}

const next = new Vector3();

export function endTime(flight: Flight): number {
  return flight.path[flight.path.length - 1].time;
}

/** Before its launch and after its end, a shot is at that end of its path. */
export function positionAt(flight: Flight, time: number, out: Vector3): Vector3 {
  const index = Math.max(0, countUntil(flight.path, time) - 1);
  const from = flight.path[index];
  const to = flight.path.at(index + 1);
  out.fromArray(from.position);
  if (!to || time <= from.time) return out;
  return out.lerp(next.fromArray(to.position), (time - from.time) / (to.time - from.time));
}

function gather(battle: Battle): Flight[] {
  const flights = new Map<number, Flight>();
  const launches = new Map<Flight, Vec3>();
  const extend = (shot: number, weaponIndex: number, faction: number, point: Waypoint) => {
    const weapon = battle.weapons[weaponIndex] as Weapon | undefined;
    if (!weapon) return undefined;
    const flight = flights.get(shot) ?? { time: point.time, weapon, faction, path: [] };
    flights.set(shot, flight);
    flight.path.push(point);
    return flight;
  };
  for (const { kind, shot, weapon, ship, time, position, velocity, end } of battle.events) {
    if (kind !== 'fired' || !position || !velocity || end) continue;
    // A host may give its shots no keys.
    const key = shot === 0 ? -1 - flights.size : shot;
    const flight = extend(key, weapon, factionOf(battle, ship), { time, position });
    if (flight) launches.set(flight, velocity);
  }
  for (const { time, shots } of battle.frames) {
    for (const { shot, weapon, faction, position } of shots) extend(shot, weapon, faction, { time, position });
  }
  for (const { kind, shot, time, position } of battle.events) {
    if (kind === 'shot_ended' && position) flights.get(shot)?.path.push({ time, position });
  }
  for (const [flight, velocity] of launches) {
    if (flight.path.length === 1 && flight.weapon.kind === 'projectile') flyToRange(flight, velocity);
  }
  return [...flights.values()].filter((flight) => flight.path.length > 1);
}

/** For a projectile whose end the trace does not hold. */
function flyToRange(flight: Flight, velocity: Vec3): void {
  if (flight.weapon.speed <= 0) return;
  const life = flight.weapon.range / flight.weapon.speed;
  const end = new Vector3(...velocity).multiplyScalar(life).add(next.fromArray(flight.path[0].position));
  flight.path.push({ time: flight.time + life, position: end.toArray() });
}

export class Flights {
  private readonly all: Flight[];
  private readonly longest: number;

  constructor(battle: Battle) {
    this.all = gather(battle).sort((a, b) => a.time - b.time);
    this.longest = this.all.reduce((most, flight) => Math.max(most, endTime(flight) - flight.time), 0);
  }

  /** Those in flight at `time`, or that ended within `linger` seconds before it. */
  at(time: number, linger: number): Flight[] {
    return between(this.all, time - this.longest - linger, time).filter((flight) => endTime(flight) + linger > time);
  }
}
