// Draws the shape of the world: walls and other boxes, the arena, and gravity wells.
import { BoxGeometry, Vector3 } from 'three';
import { type Battle, type BattleObject, FIRST_OBJECT, NONE, type Vec3 } from '../data/battle';
import { isWrecked } from '../model/bodies';
import { mapped } from '../model/growth';
import { Pose, spaceAt, type WorldState } from '../model/world_state';
import { ARENA, type Colour, dimmed, factionColour, WALL, WELL } from '../palette';
import { InstancedModel, MeshBuilder } from './meshes';
import type { Primitives } from './primitives';
import type { Viewport } from './viewport';

/** In 2D a box is a low slab, so that it hides little: at most this high, in units of the length scale. */
const SLAB_HEIGHT = 8;
/** A see-through face is ruled into this many strips each way. */
const STRIPS = 4;
/** The pull halves from each ring of a well to the next. */
const WELL_RINGS = 5;

const from = new Vector3();
const to = new Vector3();
const arena = new Pose(NONE, 0);

export class SpaceShapes {
  private readonly bySize = new Map<string, InstancedModel>();
  /** By object. A wall in 3D has none: it is see-through, or a battle indoors could not be watched. */
  private readonly solids: () => readonly (InstancedModel | undefined)[];

  constructor(
    private readonly battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {
    const { bySize } = this;
    this.solids = mapped(battle.objects, ({ kind, size }) => {
      if (!size || (kind === 'wall' && battle.dimensions === 3)) return undefined;
      const edges = this.edgesOf(size);
      const solid = bySize.get(edges.join()) ?? new InstancedModel(new MeshBuilder().part([0.42, 0.8, 0], new BoxGeometry(...edges)).build());
      bySize.set(edges.join(), solid);
      return solid;
    });
  }

  get batches(): InstancedModel[] {
    return [...this.bySize.values()];
  }

  draw(world: WorldState): void {
    for (const pose of world.objects) {
      const index = pose.body - FIRST_OBJECT;
      const object = this.battle.objects[index];
      if (object.size) this.drawBox(pose, this.edgesOf(object.size), this.colourOf(object, pose, world), this.solids()[index]);
      if (object.gravity > 0) this.drawWell(pose, object.radius);
    }
    const bounds = spaceAt(this.battle, world.time)?.bounds;
    if (!bounds) return;
    arena.position.lerpVectors(from.fromArray(bounds.min), to.fromArray(bounds.max), 0.5);
    this.rule(arena, to.sub(from).toArray(), 1, ARENA, 0.55);
  }

  private edgesOf([length, width, height]: Vec3): Vec3 {
    return [length, width, this.battle.dimensions === 3 ? height : Math.min(length, width, SLAB_HEIGHT * this.battle.lengthScale)];
  }

  private colourOf({ faction }: BattleObject, pose: Pose, { time }: WorldState): Colour {
    if (isWrecked(this.battle, pose.body, time)) return dimmed(WALL);
    return faction === NONE ? WALL : factionColour(faction);
  }

  private drawBox(pose: Pose, edges: Vec3, colour: Colour, solid: InstancedModel | undefined): void {
    solid?.draw(this.viewport, pose, 1, colour, 0);
    this.rule(pose, edges, 1, colour, solid ? 0.35 : 0.55);
    if (!solid) this.rule(pose, edges, STRIPS, colour, 0.13);
  }

  /** Lines along a box's faces, which cut each into `strips` each way. With 1 they are its edges. */
  private rule(pose: Pose, edges: Vec3, strips: number, colour: Colour, alpha: number): void {
    for (let along = 0; along < 3; along++) {
      const [across, over] = [(along + 1) % 3, (along + 2) % 3];
      for (let i = 0; i <= strips; i++) {
        for (let k = 0; k <= strips; k += i % strips === 0 ? 1 : strips) {
          const local = [0, 0, 0];
          local[across] = edges[across] * (i / strips - 0.5);
          local[over] = edges[over] * (k / strips - 0.5);
          local[along] = -edges[along] / 2;
          pose.point(local, 1, from);
          local[along] = edges[along] / 2;
          this.primitives.line(from, pose.point(local, 1, to), colour, alpha);
        }
      }
    }
  }

  private drawWell({ position }: Pose, radius: number): void {
    for (let ring = 1; ring <= WELL_RINGS; ring++) this.primitives.circle(position, radius * Math.SQRT2 ** ring, WELL, 0.6 * 0.72 ** ring);
  }
}
