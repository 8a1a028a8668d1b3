// The whole path of every projectile and guided shot, so that any time can be drawn directly.
import { Vector3 } from 'three';
import type { Battle, Vec3, Weapon } from '../data/battle';
import { factionOf } from './bodies';
import { between, countUntil } from './search';

interface Waypoint {
  readonly time: number;
  readonly position: Vec3;
}

export interface Trajectory {
  /** Of its first waypoint. */
  readonly time: number;
  readonly weapon: Weapon;
  readonly faction: number;
  readonly path: Waypoint[];
}

const next = new Vector3();

export function endTime(trajectory: Trajectory): number {
  return trajectory.path[trajectory.path.length - 1].time;
}

/** Before its launch and after its end, a shot is at that end of its path. */
export function positionAt(trajectory: Trajectory, time: number, out: Vector3): Vector3 {
  const index = Math.max(0, countUntil(trajectory.path, time) - 1);
  const from = trajectory.path[index];
  const to = trajectory.path.at(index + 1);
  out.fromArray(from.position);
  if (!to || time <= from.time) return out;
  return out.lerp(next.fromArray(to.position), (time - from.time) / (to.time - from.time));
}

function gather(battle: Battle): Trajectory[] {
  const trajectories = new Map<number, Trajectory>();
  const launches = new Map<Trajectory, Vec3>();
  const extend = (shot: number, weaponIndex: number, faction: number, point: Waypoint) => {
    const weapon = battle.weapons[weaponIndex] as Weapon | undefined;
    if (!weapon) return undefined;
    const trajectory = trajectories.get(shot) ?? { time: point.time, weapon, faction, path: [] };
    trajectories.set(shot, trajectory);
    trajectory.path.push(point);
    return trajectory;
  };
  for (const { kind, shot, weapon, ship, time, position, velocity, end } of battle.events) {
    if (kind !== 'fired' || !position || !velocity || end) continue;
    // A host may give its shots no keys.
    const key = shot === 0 ? -1 - trajectories.size : shot;
    const trajectory = extend(key, weapon, factionOf(battle, ship, time), { time, position });
    if (trajectory) launches.set(trajectory, velocity);
  }
  for (const { time, shots } of battle.frames) {
    for (const { shot, weapon, faction, position } of shots) extend(shot, weapon, faction, { time, position });
  }
  for (const { kind, shot, time, position } of battle.events) {
    if (kind === 'shot_ended' && position) trajectories.get(shot)?.path.push({ time, position });
  }
  for (const [trajectory, velocity] of launches) {
    if (trajectory.path.length === 1 && trajectory.weapon.kind === 'projectile') flyToRange(trajectory, velocity);
  }
  return [...trajectories.values()].filter((trajectory) => trajectory.path.length > 1);
}

/** For a projectile whose end the trace does not hold. */
function flyToRange(trajectory: Trajectory, velocity: Vec3): void {
  if (trajectory.weapon.speed <= 0) return;
  const life = trajectory.weapon.range / trajectory.weapon.speed;
  const end = new Vector3(...velocity).multiplyScalar(life).add(next.fromArray(trajectory.path[0].position));
  trajectory.path.push({ time: trajectory.time + life, position: end.toArray() });
}

export class Trajectories {
  private readonly all: Trajectory[];
  private readonly longest: number;

  constructor(battle: Battle) {
    this.all = gather(battle).sort((a, b) => a.time - b.time);
    this.longest = this.all.reduce((most, trajectory) => Math.max(most, endTime(trajectory) - trajectory.time), 0);
  }

  /** Those in flight at `time`, or that ended within `linger` seconds before it. */
  at(time: number, linger: number): Trajectory[] {
    return between(this.all, time - this.longest - linger, time).filter((trajectory) => endTime(trajectory) + linger > time);
  }
}
