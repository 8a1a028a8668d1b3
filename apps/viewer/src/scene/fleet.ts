// Draws the ships, with their engine plumes and wakes.
import { MathUtils, Vector3 } from 'three';
import { type Battle, NONE } from '../data/battle';
import { colourOf } from '../model/bodies';
import { mapped } from '../model/growth';
import { frameIndexAt, type WorldState, type Pose } from '../model/world_state';
import { indexIn } from '../model/search';
import { type Colour, dimmed } from '../palette';
import { BuiltShips, leastPixelsOf } from './built_ships';
import type { Viewport } from './viewport';
import { hashedRandom } from './noise';
import type { Primitives } from './primitives';
import { type ShipModel, shipModelOf } from './ship_models';
import { InstancedModel } from './meshes';

/** Of a ship's least size on screen, so that those in port do not bury their host. */
const IN_PORT = 0.45;
/** Long enough to show most of a fighter's circle in a dogfight. */
const WAKE_SECONDS = 10;
/** Shared among the wakes of all ships. */
const WAKE_SEGMENTS = 6000;
/** How much longer a plume is during a boost. */
const BOOST_PLUME = 2.5;

const near = new Vector3();
const far = new Vector3();

/** The path that a ship flew in the last `seconds`, in about `segments` pieces, fading to `tail`. */
export function drawPath(
  primitives: Primitives, world: WorldState, pose: Pose, seconds: number, segments: number,
  ink: { colour: Colour; head: number; tail: number },
): void {
  const { battle, time, frameIndex } = world;
  const first = frameIndexAt(battle, time - seconds);
  // Corners stay on the same frames as time passes, or the path would shimmer.
  const stride = 2 ** Math.max(0, Math.round(Math.log2((frameIndex - first + 1) / segments)));
  let alpha = ink.head;
  near.copy(pose.position);
  for (let index = frameIndex - (frameIndex % stride); index >= 0 && index > first - stride; index -= stride) {
    const frame = battle.frames[index];
    const row = indexIn(frame.ships.ship, pose.body);
    if (row === NONE) return;
    const faded = MathUtils.lerp(ink.tail, ink.head, Math.max(0, 1 - (time - frame.time) / seconds) ** 2);
    primitives.line(near, far.fromArray(frame.ships.position, row * 3), ink.colour, alpha, faded, 1.3);
    near.copy(far);
    alpha = faded;
  }
}

export class Fleet {
  readonly built: BuiltShips;
  /** By class. */
  private readonly shipModels: () => readonly (ShipModel & { readonly solid: InstancedModel })[];
  /** In a crowd, ships may be drawn smaller, or they would merge. */
  readonly crowding: number;

  constructor(
    private readonly battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {
    this.shipModels = mapped(battle.classes, (_, index) => {
      const model = shipModelOf(index, battle);
      const solid = new InstancedModel(model.shape);
      if (battle.objects.length > 0) solid.showThroughScenery();
      return { ...model, solid };
    });
    this.built = new BuiltShips(battle, viewport, primitives);
    this.crowding = MathUtils.clamp((100 / battle.ships.length) ** 0.25, 0.45, 1);
  }

  get batches(): InstancedModel[] {
    return this.shipModels().map(({ solid }) => solid);
  }

  /** From its centre to its bow, as drawn. */
  sizeOf(pose: Pose): number {
    if (pose.state) return pose.size;
    const leastPixels = pose.layout
      ? leastPixelsOf(pose.layout, this.battle.cellSize)
      : this.shipModels()[this.battle.ships[pose.body].shipClass].leastPixels;
    return Math.max(pose.size, leastPixels * (pose.docked ? IN_PORT : 1) * this.crowding * this.viewport.pixelAt(pose.position));
  }

  draw(world: WorldState): void {
    const segments = MathUtils.clamp(WAKE_SEGMENTS / world.ships.length, 2, 64);
    for (const pose of world.ships) {
      const { shipClass } = this.battle.ships[pose.body];
      const isDisabled = world.frame.ships.is(pose.row, 'disabled');
      const colour = isDisabled ? dimmed(colourOf(this.battle, pose.body, world.time)) : colourOf(this.battle, pose.body, world.time);
      const size = this.sizeOf(pose);
      const pixels = size / this.viewport.pixelAt(pose.position);
      if (pose.layout) this.built.draw(world, pose, pose.layout, size, colour);
      else this.shipModels()[shipClass].solid.draw(this.viewport, pose, size, colour, 0.8 * (1 - MathUtils.smoothstep(pixels, 6, 22)));
      if (pose.docked) continue;
      if (!pose.layout && !isDisabled) this.drawPlumes(pose, this.shipModels()[shipClass], size, pixels, colour, world);
      drawPath(this.primitives, world, pose, WAKE_SECONDS * this.crowding ** 2, segments, { colour, head: 0.8 * this.crowding ** 2, tail: 0 });
    }
    this.built.flush();
  }

  private drawPlumes(pose: Pose, model: ShipModel, size: number, pixels: number, colour: Colour, { frame, time }: WorldState): void {
    const thrust = Math.max(0, pose.throttle);
    const flicker = 0.9 + 0.2 * hashedRandom(pose.body, Math.floor(time * 30));
    const length = size * Math.sqrt(model.nozzle) * (0.3 + 2.2 * thrust) * flicker * (frame.ships.is(pose.row, 'boosting') ? BOOST_PLUME : 1);
    for (const engine of model.engines) {
      pose.point(engine, size, near);
      far.copy(near).addScaledVector(pose.forward, -length);
      this.primitives.flame(near, far, colour, this.crowding * (0.7 + 0.5 * thrust), 0.1, Math.max(2, 1.7 * model.nozzle * pixels), 1);
      if (pixels > 6) this.primitives.glow(near, size * model.nozzle * (0.9 + 0.7 * thrust), colour, 0.55 + 0.3 * thrust);
    }
  }
}
