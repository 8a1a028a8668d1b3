// Where everything is at one time, interpolated between the recorded frames.
import { Vector3 } from 'three';
import { type Battle, FIRST_OBJECT, type Frame, type Layout, NONE, type ObjectState, type Space } from '../data/battle';
import { bodyOfObject, halfLength } from './bodies';
import { mapped } from './growth';
import { countUntil, indexIn } from './search';

/** Seconds for which the replay coasts on after the result, so that the last explosion is seen. */
const AFTERMATH = 2;

/** The latest time that can be shown. */
export function endOf({ finished, frames, result }: Battle): number {
  const last = frames[frames.length - 1].time;
  return finished ? Math.max(result.time, last) + AFTERMATH : last;
}

export function frameIndexAt(battle: Battle, time: number): number {
  return Math.max(0, countUntil(battle.frames, time) - 1);
}

/** Undefined while there is neither gravity nor an arena. */
export function spaceAt({ spaces }: Battle, time: number): Space | undefined {
  const known = countUntil(spaces, time);
  return known > 0 ? spaces[known - 1] : undefined;
}

/** Undefined for a ship that is not built. */
export function layoutAt(battle: Battle, ship: number, time: number): Layout | undefined {
  const { refits } = battle.ships[ship];
  return refits.length > 0 ? refits[Math.max(0, countUntil(refits, time) - 1)].layout : undefined;
}

export class Pose {
  present = false;
  /** A ship's row in the current frame. */
  row = NONE;
  /** An object's latest state. */
  state: ObjectState | undefined;
  /** Of a built ship in play. */
  layout: Layout | undefined;
  throttle = 0;
  docked = false;
  readonly position = new Vector3();
  readonly velocity = new Vector3();
  readonly forward = new Vector3(1, 0, 0);
  readonly port = new Vector3(0, 1, 0);
  readonly up = new Vector3(0, 0, 1);

  /** `fullSize` is the greatest `size` that it is known to have. */
  constructor(
    readonly body: number,
    public fullSize: number,
  ) {}

  /** From its centre to its furthest point. */
  get size(): number {
    return this.layout?.radius ?? this.fullSize;
  }

  /** A point given in its own axes, which are scaled by `scale`. */
  point(local: readonly number[], scale: number, out: Vector3): Vector3 {
    return out
      .copy(this.position)
      .addScaledVector(this.forward, local[0] * scale)
      .addScaledVector(this.port, local[1] * scale)
      .addScaledVector(this.up, local[2] * scale);
  }
}

const later = new Vector3();
const step = new Vector3();
const bow = new Vector3();
const beam = new Vector3();

export class WorldState {
  time = 0;
  frameIndex = 0;
  /** Those in play. */
  ships: Pose[] = [];
  objects: Pose[] = [];
  private readonly shipPoses: () => readonly Pose[];
  private readonly objectPoses: () => readonly Pose[];

  constructor(readonly battle: Battle) {
    this.shipPoses = mapped(battle.ships, ({ refits, shipClass }, ship) =>
      new Pose(ship, refits.reduce((most, { layout }) => Math.max(most, layout.radius), 0) || halfLength(battle.classes[shipClass])));
    this.objectPoses = mapped(battle.objects, ({ size, radius }, index) =>
      new Pose(bodyOfObject(index), size ? Math.hypot(size[0], size[1], battle.dimensions === 3 ? size[2] : 0) / 2 : radius));
  }

  get frame(): Frame {
    return this.battle.frames[this.frameIndex];
  }

  /** Undefined unless the body is in play. */
  find(body: number): Pose | undefined {
    const pose = this.poseOf(body);
    return pose?.present ? pose : undefined;
  }

  /** In play or not; undefined for NONE. */
  poseOf(body: number): Pose | undefined {
    return body < FIRST_OBJECT ? this.shipPoses()[body] : this.objectPoses()[body - FIRST_OBJECT];
  }

  seek(time: number): void {
    this.time = time;
    this.frameIndex = frameIndexAt(this.battle, time);
    for (const pose of [...this.ships, ...this.objects]) {
      pose.present = false;
      pose.layout = undefined;
    }
    this.ships = [];
    const states = this.frame.ships;
    for (let row = 0; row < states.count; row++) {
      const ship = states.ship[row];
      if (time < this.battle.ships[ship].goneAt) this.ships.push(this.placeShip(ship, row));
    }
    this.placeObjects();
  }

  /** From 0 to 1, for each of `Layout.engines`. An engine that is newer than the frame is off. */
  throttlesOf({ body, row, layout }: Pose): number[] {
    const recorded = this.frame.ships.throttles(row);
    const then = layoutAt(this.battle, body, this.frame.time);
    return layout?.engines.map((engine) => recorded[then?.engines.indexOf(engine) ?? NONE] ?? 0) ?? [];
  }

  /** A frame gives the centre of mass of the layout of its own time. Moves that to the pose's. */
  private recentre(position: Vector3, { body, layout }: Pose, { time, ships }: Frame, row: number): Vector3 {
    const then = layout && layoutAt(this.battle, body, time);
    if (!layout || !then || then === layout) return position;
    bow.fromArray(ships.forward, row * 3);
    beam.fromArray(ships.up, row * 3).cross(bow);
    return position
      .addScaledVector(bow, (layout.centre[0] - then.centre[0]) * this.battle.cellSize)
      .addScaledVector(beam, (layout.centre[1] - then.centre[1]) * this.battle.cellSize);
  }

  private placeShip(ship: number, row: number): Pose {
    const pose = this.shipPoses()[ship];
    const { ships: states, time: start } = this.frame;
    pose.present = true;
    pose.row = row;
    pose.docked = states.docked[row] !== NONE;
    pose.throttle = states.throttle[row];
    pose.layout = layoutAt(this.battle, ship, this.time);
    pose.fullSize = Math.max(pose.fullSize, pose.size);
    this.recentre(pose.position.fromArray(states.position, row * 3), pose, this.frame, row);
    pose.velocity.fromArray(states.velocity, row * 3);
    pose.forward.fromArray(states.forward, row * 3);
    pose.up.fromArray(states.up, row * 3);

    const next = this.battle.frames.at(this.frameIndex + 1);
    const nextRow = next ? indexIn(next.ships.ship, ship) : NONE;
    if (next && nextRow !== NONE) this.blend(pose, next, nextRow);
    else pose.position.addScaledVector(pose.velocity, this.time - start);

    pose.forward.normalize();
    pose.port.crossVectors(pose.up, pose.forward).normalize();
    pose.up.crossVectors(pose.forward, pose.port);
    return pose;
  }

  /** A cubic through both positions and velocities keeps turns round when frames are far apart. */
  private blend(pose: Pose, next: Frame, row: number): void {
    const span = next.time - this.frame.time;
    const part = Math.max(0, (this.time - this.frame.time) / span);
    const rest = 1 - part;
    this.recentre(step.fromArray(next.ships.position, row * 3), pose, next, row).sub(pose.position);
    later.fromArray(next.ships.velocity, row * 3);
    pose.position
      .addScaledVector(step, part * part * (3 - 2 * part))
      .addScaledVector(pose.velocity, span * part * rest * rest)
      .addScaledVector(later, -span * part * part * rest);
    pose.velocity.lerp(later, part);
    pose.forward.lerp(later.fromArray(next.ships.forward, row * 3), part);
    pose.up.lerp(later.fromArray(next.ships.up, row * 3), part);
    pose.throttle = pose.throttle * rest + next.ships.throttle[row] * part;
  }

  private placeObjects(): void {
    this.objects = [];
    this.battle.objects.forEach((object, index) => {
      const known = countUntil(object.states, this.time);
      if (known === 0 || this.time >= object.goneAt) return;
      const pose = this.objectPoses()[index];
      const state = object.states[known - 1];
      pose.present = true;
      pose.state = state;
      pose.velocity.fromArray(state.velocity);
      pose.position.fromArray(state.position).addScaledVector(pose.velocity, this.time - state.time);
      if (state.forward && state.up) pose.port.crossVectors(pose.up.fromArray(state.up), pose.forward.fromArray(state.forward));
      this.objects.push(pose);
    });
  }
}
