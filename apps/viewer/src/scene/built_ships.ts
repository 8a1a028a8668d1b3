// Ships that are built from parts: their hulls, each engine's flame, and parts that come and go.
import { Group, MathUtils, Vector3 } from 'three';
import { type Battle, type Layout, NONE, type Placement } from '../data/battle';
import { middleOf } from '../data/layouts';
import type { WorldState, Pose } from '../model/world_state';
import { between, countUntil } from '../model/search';
import { type Colour, FIRE, FLASH, NEUTRAL, WHITE } from '../palette';
import type { Viewport } from './viewport';
import { anyDirection, hashedRandom } from './noise';
import type { Primitives } from './primitives';
import { assemble, rowCentresOf } from './part_models';
import { DARK, MeshBuilder, LIVERY, InstancedModel } from './meshes';

/** A cell is drawn at least this large, so that growth shows from afar, within limits for the radius. */
const LEAST_PIXELS = { cell: 6.5, smallest: 7, largest: 45 };
/** Beyond this many, models that the picture does not use are released. */
const KEPT_MODELS = 64;
/** In seconds. */
const WELD = 0.9;
const DEBRIS = 1.8;

const near = new Vector3();
const far = new Vector3();
const way = new Vector3();
const spin = { position: new Vector3(), forward: new Vector3(), up: new Vector3() };

export function leastPixelsOf({ radius }: Layout, cellSize: number): number {
  return MathUtils.clamp((LEAST_PIXELS.cell * radius) / cellSize, LEAST_PIXELS.smallest, LEAST_PIXELS.largest);
}

/** A ship as it is drawn now. `cell` is the side of a cell, which may be larger than life. */
interface Drawn {
  readonly pose: Pose;
  readonly layout: Layout;
  readonly cell: number;
  readonly pixels: number;
  readonly colour: Colour;
}

/** The point that is `ahead` and `aside` of a part's middle, in cells and in the part's own axes. */
function pointOn({ pose, layout, cell }: Drawn, placement: Placement, ahead: number, aside: number, out: Vector3): Vector3 {
  const [x, y] = middleOf(placement);
  const angle = MathUtils.degToRad(placement.facing);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return pose.point([x - layout.centre[0] + ahead * cos - aside * sin, y - layout.centre[1] + ahead * sin + aside * cos, 0.1], cell, out);
}

export class BuiltShips {
  readonly group = new Group();
  /** Made when first seen, since a long battle has thousands of layouts. */
  private readonly models = new Map<Layout, InstancedModel>();
  private readonly hasScenery: boolean;
  private readonly shards = new InstancedModel(
    new MeshBuilder().face(LIVERY, [[1, 0, 0], [-0.6, 0.7, 0], [-0.3, -0.6, 0]]).face(DARK, [[1, 0, 0], [-0.3, -0.6, 0], [0.3, -0.5, 0.5]]).build(),
  );

  constructor(
    private readonly battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {
    this.hasScenery = battle.objects.some(({ kind }) => kind !== 'scrap');
    this.group.add(this.shards.mesh);
  }

  /** `size` is its radius, as drawn. */
  draw(world: WorldState, pose: Pose, layout: Layout, size: number, colour: Colour): void {
    const cell = (this.battle.cellSize * size) / layout.radius;
    const ship = { pose, layout, cell, colour, pixels: cell / this.viewport.pixelAt(pose.position) };
    this.modelOf(layout).draw(this.viewport, pose, cell, colour, 0.45 * (1 - MathUtils.smoothstep(ship.pixels, 2, 9)));
    if (!pose.docked) this.drawFlames(ship, world);
    this.drawRefits(ship, world.time);
  }

  /** Ends a picture. */
  flush(): void {
    this.shards.flush();
    for (const [layout, solid] of this.models) {
      solid.flush();
      if (solid.mesh.visible || this.models.size <= KEPT_MODELS) continue;
      solid.mesh.removeFromParent().geometry.dispose();
      this.models.delete(layout);
    }
  }

  private modelOf(layout: Layout): InstancedModel {
    const known = this.models.get(layout);
    if (known) return known;
    const solid = new InstancedModel(assemble(layout.placements, layout.centre));
    if (this.hasScenery) solid.showThroughScenery();
    this.models.set(layout, solid);
    this.group.add(solid.mesh);
    return solid;
  }

  private drawFlames(ship: Drawn, world: WorldState): void {
    const { pose, layout, cell, pixels, colour } = ship;
    world.throttlesOf(pose).forEach((throttle, index) => {
      if (throttle <= 0) return;
      const engine = layout.engines[index];
      const flicker = 0.88 + 0.24 * hashedRandom(pose.body * 64 + index, Math.floor(world.time * 30));
      const nozzle = -engine.part.along / 2;
      const alpha = Math.min(1, 0.3 + 2 * throttle);
      for (const lane of rowCentresOf(engine.part)) {
        pointOn(ship, engine, nozzle, lane, near);
        pointOn(ship, engine, nozzle - (0.4 + 3.4 * throttle) * flicker, lane, far);
        this.primitives.flame(near, far, colour, 1.4 * alpha, 0.15, Math.max(2, pixels * (0.8 + 0.6 * throttle)), 0.25 * pixels);
        this.primitives.glow(near, cell * (0.45 + 0.45 * throttle), colour, 0.7 * alpha);
      }
    });
  }

  private drawRefits(ship: Drawn, time: number): void {
    const { refits } = this.battle.ships[ship.pose.body];
    const first = countUntil(refits, time - DEBRIS);
    between(refits, time - DEBRIS, time).forEach(({ time: then, added, lost, scrap }, index) => {
      for (const placement of added) {
        this.drawWeld(ship, placement, (time - then) / WELD);
        if (scrap !== NONE) this.drawTow(ship, placement, scrap, then, (time - then) / WELD);
      }
      const part = (time - then) / DEBRIS;
      lost.forEach((placement, place) => {
        // A part that is cut off is whole, and drifts away as scrap.
        if (scrap === NONE) this.drawDebris(ship, placement, (first + index) * 256 + place, part);
        else this.primitives.glow(pointOn(ship, placement, 0, 0, near), ship.cell * 1.3, FIRE, 0.6 * (1 - part) ** 6);
      });
    });
  }

  /** A ring closes on the new part, which cools from white. */
  private drawWeld(ship: Drawn, placement: Placement, part: number): void {
    if (part >= 1) return;
    const size = ship.cell * Math.max(placement.part.along, placement.part.across);
    pointOn(ship, placement, 0, 0, near);
    this.primitives.glow(near, size * 1.7, WHITE, (1 - part) ** 2);
    this.primitives.shell(near, size * (0.7 + 2.3 * (1 - part) ** 3), ship.colour, 0.8 * (1 - part));
  }

  /** A beam that draws in from where the scrap lay at `time`. */
  private drawTow(ship: Drawn, placement: Placement, scrap: number, time: number, part: number): void {
    if (part >= 1) return;
    const { states } = this.battle.objects[scrap];
    const state = states[Math.max(0, countUntil(states, time) - 1)];
    far.fromArray(state.position).addScaledVector(way.fromArray(state.velocity), time - state.time);
    far.lerp(pointOn(ship, placement, 0, 0, near), part ** 2);
    this.primitives.flame(near, far, ship.colour, 1 - part, 0.6 * (1 - part), 2, 4);
    this.primitives.glow(far, ship.cell, ship.colour, 0.8 * (1 - part));
  }

  private drawDebris(ship: Drawn, placement: Placement, seed: number, part: number): void {
    const { cell, pixels } = ship;
    const flown = 1 - (1 - part) ** 3;
    pointOn(ship, placement, 0, 0, near);
    this.primitives.glow(near, cell * 2.2, FIRE, (1 - part) ** 4);
    this.primitives.glow(near, cell * 1.2, FLASH, (1 - part) ** 10);
    for (let i = 0; i < 7; i++) {
      anyDirection(seed, i, way).multiplyScalar(cell * (2 + 4 * hashedRandom(seed, i)));
      spin.position.copy(near).addScaledVector(way, flown);
      far.copy(near).addScaledVector(way, flown * (0.5 + 0.45 * part));
      this.primitives.flame(spin.position, far, FIRE, (1 - part) ** 3, 0, Math.max(2, 0.25 * pixels), 1);
      anyDirection(seed, 20 + i, spin.up);
      spin.forward.crossVectors(spin.up, way).normalize().applyAxisAngle(spin.up, 9 * part);
      this.shards.draw(this.viewport, spin, 0.36 * cell * Math.sqrt(1 - part), i % 2 ? NEUTRAL : ship.colour, 0);
    }
  }
}
