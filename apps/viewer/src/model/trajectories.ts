// The whole path of every projectile and guided shot, so that any time can be drawn directly.
import { Vector3 } from 'three';
import type { Battle, BattleEvent, Frame, Vec3, Weapon } from '../data/battle';
import { factionOf } from './bodies';
import { Unread } from './growth';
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

/** Where a projectile's range ends. */
function endOfRange({ time, weapon, path }: Trajectory, velocity: Vec3): Waypoint {
  const life = weapon.range / weapon.speed;
  return { time: time + life, position: new Vector3(...velocity).multiplyScalar(life).add(next.fromArray(path[0].position)).toArray() };
}

export class Trajectories {
  /** In the order of their launch. */
  private readonly all: Trajectory[] = [];
  /** By the shot's key, until it ends. */
  private readonly flying = new Map<number, Trajectory>();
  /** Projectiles that are taken to fly to their range, until the trace tells of their end. */
  private readonly presumed = new WeakSet<Trajectory>();
  private longest = 0;
  private readonly events: Unread<BattleEvent>;
  private readonly frames: Unread<Frame>;

  constructor(private readonly battle: Battle) {
    this.events = new Unread(battle.events);
    this.frames = new Unread(battle.frames);
  }

  /** Those in flight at `time`, or that ended within `linger` seconds before it. */
  at(time: number, linger: number): Trajectory[] {
    this.catchUp();
    return between(this.all, time - this.longest - linger, time).filter((trajectory) => trajectory.path.length > 1 && endTime(trajectory) + linger > time);
  }

  private catchUp(): void {
    const known = this.all.length;
    const events = this.events.take();
    for (const event of events) if (event.kind === 'fired') this.launch(event);
    for (const { time, shots } of this.frames.take()) {
      for (const { shot, weapon, faction, position } of shots) {
        if (this.flying.has(shot)) this.extend(this.flying.get(shot), { time, position });
        else this.begin(shot, weapon, faction, { time, position });
      }
    }
    for (const { kind, shot, time, position } of events) {
      if (kind !== 'shot_ended' || !position) continue;
      this.extend(this.flying.get(shot), { time, position });
      this.flying.delete(shot);
    }
    for (const fresh of this.all.splice(known).sort((one, other) => one.time - other.time)) this.all.push(fresh);
  }

  private launch({ shot, weapon, ship, time, position, velocity, end }: BattleEvent): void {
    if (!position || !velocity || end) return;
    const trajectory = this.begin(shot, weapon, factionOf(this.battle, ship, time), { time, position });
    if (trajectory?.weapon.kind !== 'projectile' || trajectory.weapon.speed <= 0) return;
    this.extend(trajectory, endOfRange(trajectory, velocity));
    this.presumed.add(trajectory);
  }

  private begin(shot: number, weaponIndex: number, faction: number, point: Waypoint): Trajectory | undefined {
    const weapon = this.battle.weapons[weaponIndex] as Weapon | undefined;
    if (!weapon) return undefined;
    const trajectory = { time: point.time, weapon, faction, path: [point] };
    this.all.push(trajectory);
    // A host may give its shots no keys.
    if (shot !== 0) this.flying.set(shot, trajectory);
    return trajectory;
  }

  private extend(trajectory: Trajectory | undefined, point: Waypoint): void {
    if (!trajectory) return;
    if (this.presumed.delete(trajectory)) trajectory.path.pop();
    trajectory.path.push(point);
    this.longest = Math.max(this.longest, point.time - trajectory.time);
  }
}
