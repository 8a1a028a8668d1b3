// The debug shapes of the frame, each layer in its own manner, and who has just given way to whom.
import { Vector3 } from 'three';
import { NONE, type Shape, type Vec3 } from '../data/battle';
import type { Moment, Pose } from '../model/moment';
import { between, countUpTo } from '../model/search';
import { overlayColour } from '../palette';
import type { State } from '../state';
import type { Fleet } from './fleet';
import type { Lens } from './lens';
import type { Pen } from './pen';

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
function isAt(moment: Moment, point: Vec3, pose: Pose): boolean {
  const { position } = moment.frame.ships;
  const slack = ROUNDING * moment.battle.lengthScale;
  return !pose.state && point.every((value, axis) => Math.abs(value - position[pose.row * 3 + axis]) <= slack);
}

/** Giving way concerns two ships, so it is shown for either. */
export function visibleShapes(state: State, moment: Moment): Shape[] {
  const selected = moment.find(state.selected);
  const concerns = ({ layer, ship, end }: Shape) =>
    ship === NONE || ship === state.selected || (layer === 'give_way' && selected && isAt(moment, end, selected));
  return moment.frame.shapes.filter((shape) => state.overlays.has(shape.layer) && (state.all || concerns(shape)));
}

export class Shapes {
  /** The ships of one frame by rising x, so that a crowd's arrows do not cost its square. */
  private byPlace: { frame: number; ships: { body: number; x: number }[] } | undefined;

  constructor(
    private readonly lens: Lens,
    private readonly pen: Pen,
    private readonly fleet: Fleet,
  ) {}

  draw(state: State, moment: Moment): void {
    const shapes = visibleShapes(state, moment);
    for (const [index, shape] of shapes.entries()) {
      const owner = moment.find(shape.ship);
      const alpha = shape.ship === NONE || shape.ship === state.selected ? 0.9 : 0.65;
      this.place(from, shape.position, owner, moment);
      if (shape.kind === 'circle') this.drawCircle(shape, alpha);
      if (shape.kind === 'line') this.drawLine(shape, owner, moment, alpha, shapes.at(index + 1));
    }
    if (state.overlays.has('give_way')) this.drawRecentYielding(state, moment, shapes);
  }

  private drawRecentYielding(state: State, moment: Moment, shapes: readonly Shape[]): void {
    const drawn = new Set(shapes.filter(({ layer }) => layer === 'give_way').map(({ ship }) => ship));
    for (const event of between(moment.battle.events, moment.time - GIVE_WAY_SECONDS, moment.time).reverse()) {
      if (event.kind !== 'gave_way' || drawn.has(event.ship)) continue;
      const [yielder, other] = [moment.find(event.ship), moment.find(event.other)];
      if (!yielder || !other || !(state.all || [event.ship, event.other].includes(state.selected))) continue;
      drawn.add(event.ship);
      this.drawYielding(yielder, other.position, other, 0.65 * (1 - (moment.time - event.time) / GIVE_WAY_SECONDS));
    }
  }

  /** Ships move on between frames, and a point that was on one goes with it. */
  private place(out: Vector3, point: Vec3, pose: Pose | undefined, moment: Moment): Vector3 {
    return pose && isAt(moment, point, pose) ? out.copy(pose.position) : out.fromArray(point);
  }

  private drawCircle({ layer, radius }: Shape, alpha: number): void {
    const dot = DOT_PIXELS * this.lens.pixelAt(from);
    this.pen.circle(from, Math.max(radius, dot), overlayColour(layer), alpha);
    if (radius < 2 * dot) this.pen.glow(from, 2 * dot, overlayColour(layer), alpha);
  }

  private drawLine(shape: Shape, owner: Pose | undefined, moment: Moment, alpha: number, next: Shape | undefined): void {
    const colour = overlayColour(shape.layer);
    if (shape.layer === 'give_way' && owner) {
      const other = this.shipAt(shape.end, moment);
      return this.drawYielding(owner, this.place(to, shape.end, other, moment), other, alpha);
    }
    this.place(to, shape.end, owner, moment);
    const goesOn = next?.layer === shape.layer && next.ship === shape.ship;
    if (shape.layer === 'course') this.pen.line(from, to, colour, alpha, alpha * (goesOn ? 1 : 0.35), 1.2);
    else if (shape.layer === 'trail') this.pen.dashes(from, to, colour, alpha, MOST_DASHES);
    else this.pen.line(from, to, colour, alpha, alpha, 1.4);
  }

  private shipAt(point: Vec3, moment: Moment): Pose | undefined {
    if (this.byPlace?.frame !== moment.frameIndex) {
      const { position } = moment.frame.ships;
      const ships = Array.from(moment.frame.ships.ship, (body, row) => ({ body, x: position[row * 3] }));
      this.byPlace = { frame: moment.frameIndex, ships: ships.sort((one, other) => one.x - other.x) };
    }
    const slack = ROUNDING * moment.battle.lengthScale;
    const { ships } = this.byPlace;
    for (let at = countUpTo(ships, point[0] - slack, ({ x }) => x); at < ships.length && ships[at].x <= point[0] + slack; at++) {
      const pose = moment.find(ships[at].body);
      if (pose && isAt(moment, point, pose)) return pose;
    }
    return undefined;
  }

  /** A ring round the ship that gives way, and an arrow that stops short of the other's hull. */
  private drawYielding(yielder: Pose, place: Vector3, other: Pose | undefined, alpha: number): void {
    const colour = overlayColour('give_way');
    const ring = this.fleet.sizeOf(yielder) * 1.3;
    const reach = along.subVectors(place, yielder.position).length() - (other ? this.fleet.sizeOf(other) * 1.2 : 0);
    this.pen.arc(yielder.position, ring, this.lens.right, this.lens.up, Math.PI, colour, alpha);
    if (reach <= ring) return;
    along.normalize();
    from.copy(yielder.position).addScaledVector(along, ring);
    this.pen.arrow(from, tip.copy(yielder.position).addScaledVector(along, reach), colour, alpha);
  }
}
