// The debug shapes of the frame, each layer in its own manner, and who has just given way to whom.
import { Vector3 } from 'three';
import { NONE, type Shape, type Vec3 } from '../data/battle';
import type { WorldState, Pose } from '../model/world_state';
import { between, countUpTo } from '../model/search';
import { overlayColour } from '../palette';
import type { State } from '../state';
import type { Fleet } from './fleet';
import type { Viewport } from './viewport';
import type { Primitives } from './primitives';

/** For which the arrow of a `gave_way` event lasts. */
const GIVE_WAY_SECONDS = 3;
/** In length scales. A page rounds a shape's points more coarsely than a ship's position. */
const ROUNDING = 0.3;
const DOT_PIXELS = 3;
const MOST_DASHES = 40;

const from = new Vector3();
const to = new Vector3();
const tip = new Vector3();
const along = new Vector3();

/** Whether a point of the frame is where the frame has the ship. */
function isAt(world: WorldState, point: Vec3, pose: Pose): boolean {
  const { position } = world.frame.ships;
  const slack = ROUNDING * world.battle.lengthScale;
  return !pose.state && point.every((value, axis) => Math.abs(value - position[pose.row * 3 + axis]) <= slack);
}

/** Giving way concerns two ships, so it is shown for either. */
export function visibleShapes(state: State, world: WorldState): Shape[] {
  const selected = world.find(state.selected);
  const ownSquad = selected && !selected.state ? world.frame.ships.squad(selected.row) : state.squad;
  const concerns = ({ layer, ship, squad, end }: Shape) =>
    squad ? squad === ownSquad : ship === NONE || ship === state.selected || (layer === 'give_way' && selected && isAt(world, end, selected));
  return world.frame.shapes.filter((shape) => state.overlays.has(shape.layer) && (state.all || concerns(shape)));
}

export class DebugShapes {
  /** The ships of one frame by rising x, so that a crowd's arrows do not cost its square. */
  private byPlace: { frame: number; ships: { body: number; x: number }[] } | undefined;

  constructor(
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
    private readonly fleet: Fleet,
  ) {}

  draw(state: State, world: WorldState): void {
    const shapes = visibleShapes(state, world);
    for (const [index, shape] of shapes.entries()) {
      const owner = world.find(shape.ship);
      const alpha = shape.ship === NONE || shape.ship === state.selected ? 0.9 : 0.65;
      this.place(from, shape.position, owner, world);
      if (shape.kind === 'circle') this.drawCircle(shape, alpha);
      if (shape.kind === 'line') this.drawLine(shape, owner, world, alpha, shapes.at(index + 1));
    }
    if (state.overlays.has('give_way')) this.drawRecentYielding(state, world, shapes);
  }

  private drawRecentYielding(state: State, world: WorldState, shapes: readonly Shape[]): void {
    const drawn = new Set(shapes.filter(({ layer }) => layer === 'give_way').map(({ ship }) => ship));
    for (const event of between(world.battle.events, world.time - GIVE_WAY_SECONDS, world.time).reverse()) {
      if (event.kind !== 'gave_way' || drawn.has(event.ship)) continue;
      const [yielder, other] = [world.find(event.ship), world.find(event.other)];
      if (!yielder || !other || !(state.all || [event.ship, event.other].includes(state.selected))) continue;
      drawn.add(event.ship);
      this.drawYielding(yielder, other.position, other, 0.65 * (1 - (world.time - event.time) / GIVE_WAY_SECONDS));
    }
  }

  /** Ships move on between frames, and a point that was on one goes with it. */
  private place(out: Vector3, point: Vec3, pose: Pose | undefined, world: WorldState): Vector3 {
    return pose && isAt(world, point, pose) ? out.copy(pose.position) : out.fromArray(point);
  }

  private drawCircle({ layer, radius }: Shape, alpha: number): void {
    const dot = DOT_PIXELS * this.viewport.pixelAt(from);
    this.primitives.circle(from, Math.max(radius, dot), overlayColour(layer), alpha);
    if (radius < 2 * dot) this.primitives.glow(from, 2 * dot, overlayColour(layer), alpha);
  }

  private drawLine(shape: Shape, owner: Pose | undefined, world: WorldState, alpha: number, next: Shape | undefined): void {
    const colour = overlayColour(shape.layer);
    if (shape.layer === 'give_way' && owner) {
      const other = this.shipAt(shape.end, world);
      return this.drawYielding(owner, this.place(to, shape.end, other, world), other, alpha);
    }
    this.place(to, shape.end, owner, world);
    const goesOn = next?.layer === shape.layer && next.ship === shape.ship;
    if (shape.layer === 'course') this.primitives.line(from, to, colour, alpha, alpha * (goesOn ? 1 : 0.35), 1.2);
    else if (shape.layer === 'trail') this.primitives.dashes(from, to, colour, alpha, MOST_DASHES);
    else this.primitives.line(from, to, colour, alpha, alpha, 1.4);
  }

  private shipAt(point: Vec3, world: WorldState): Pose | undefined {
    if (this.byPlace?.frame !== world.frameIndex) {
      const { position } = world.frame.ships;
      const ships = Array.from(world.frame.ships.ship, (body, row) => ({ body, x: position[row * 3] }));
      this.byPlace = { frame: world.frameIndex, ships: ships.sort((one, other) => one.x - other.x) };
    }
    const slack = ROUNDING * world.battle.lengthScale;
    const { ships } = this.byPlace;
    for (let at = countUpTo(ships, point[0] - slack, ({ x }) => x); at < ships.length && ships[at].x <= point[0] + slack; at++) {
      const pose = world.find(ships[at].body);
      if (pose && isAt(world, point, pose)) return pose;
    }
    return undefined;
  }

  /** A ring round the ship that gives way, and an arrow that stops short of the other's hull. */
  private drawYielding(yielder: Pose, place: Vector3, other: Pose | undefined, alpha: number): void {
    const colour = overlayColour('give_way');
    const ring = this.fleet.sizeOf(yielder) * 1.3;
    const reach = along.subVectors(place, yielder.position).length() - (other ? this.fleet.sizeOf(other) * 1.2 : 0);
    this.primitives.arc(yielder.position, ring, this.viewport.right, this.viewport.up, Math.PI, colour, alpha);
    if (reach <= ring) return;
    along.normalize();
    from.copy(yielder.position).addScaledVector(along, ring);
    this.primitives.arrow(from, tip.copy(yielder.position).addScaledVector(along, reach), colour, alpha);
  }
}
