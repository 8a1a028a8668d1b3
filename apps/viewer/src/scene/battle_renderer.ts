// Draws the whole scene of one battle for one time, and finds what a click hits.
import { Box3, type Material, Matrix4, Mesh, Points, Scene, type Vector2, Vector3, type WebGLRenderer } from 'three';
import { type Battle, NONE, type Vec3 } from '../data/battle';
import { objectOf } from '../model/bodies';
import type { WorldState, Pose } from '../model/world_state';
import type { State } from '../state';
import { createSky, Grid } from './backdrop';
import type { Batch } from './batch';
import { Effects } from './effects';
import { ActivityEffects } from './activity_effects';
import { Fleet } from './fleet';
import { Labels } from './labels';
import { Viewport } from './viewport';
import { Overlays } from './overlays';
import { Primitives } from './primitives';
import { Scenery } from './scenery';
import { SpaceShapes } from './space';
import { SquadShapes } from './squads';
import { DebugShapes } from './debug_shapes';

/** How far from a body a click may fall, in pixels. */
const CLICK_SLACK = 12;

export class BattleRenderer {
  readonly viewport: Viewport;
  readonly grid: Grid;
  private readonly scene = new Scene();
  private readonly fleet: Fleet;
  private readonly painters: readonly { draw(world: WorldState): void }[];
  private readonly overlays: Overlays;
  private readonly shapes: DebugShapes;
  private readonly squads: SquadShapes;
  private readonly labels: Labels;
  /** Their lists grow with the battle. */
  private readonly batchOwners: readonly { readonly batches: readonly Batch[] }[];
  /** The materials of the battle before. They go after the first picture, so that their shaders need no compiling again. */
  private inherited: Material[];

  /** Frees what `replaced` holds on the graphics card. */
  constructor(
    battle: Battle,
    private readonly renderer: WebGLRenderer,
    labels: HTMLCanvasElement,
    replaced?: BattleRenderer,
  ) {
    for (const { geometry } of replaced?.drawables() ?? []) geometry.dispose();
    this.inherited = replaced ? [...replaced.inherited, ...replaced.materials()] : [];
    const viewport = (this.viewport = new Viewport(battle));
    const primitives = new Primitives(viewport);
    const scenery = new Scenery(battle, viewport, primitives);
    const space = new SpaceShapes(battle, viewport, primitives);
    this.grid = new Grid(battle, viewport, primitives);
    this.fleet = new Fleet(battle, viewport, primitives);
    this.painters = [this.grid, scenery, space, this.fleet, new ActivityEffects(viewport, primitives), new Effects(battle, viewport, primitives, this.fleet.crowding)];
    this.overlays = new Overlays(battle, viewport, primitives);
    this.shapes = new DebugShapes(viewport, primitives, this.fleet);
    this.squads = new SquadShapes(viewport, primitives);
    this.labels = new Labels(labels, viewport, this.fleet);
    this.batchOwners = [scenery, space, this.fleet, primitives];
    this.scene.add(createSky(), this.fleet.built.group);
  }

  draw(state: State, world: WorldState): void {
    this.fitCanvas();
    this.viewport.aim(state, world);
    for (const painter of this.painters) painter.draw(world);
    this.overlays.draw(state, world);
    this.shapes.draw(state, world);
    this.squads.draw(state, world);
    for (const batch of this.batchOwners.flatMap(({ batches }) => batches)) {
      if (!batch.mesh.parent) this.scene.add(batch.mesh);
      batch.flush();
    }
    this.renderer.render(this.scene, this.viewport.camera);
    this.freeInherited();
    this.labels.draw(state, world, this.squads.rings);
  }

  /** The body at a point of the canvas, or NONE. Ships come before the objects behind them. */
  pick(point: Vector2, world: WorldState): number {
    const nearest = (poses: readonly Pose[]) => {
      let best = { body: NONE, distance: Infinity };
      for (const pose of poses) {
        const distance = this.viewport.project(pose.position)?.distanceTo(point) ?? Infinity;
        const reach = this.fleet.sizeOf(pose) / this.viewport.pixelAt(pose.position) + CLICK_SLACK;
        const size = objectOf(world.battle, pose.body)?.size;
        const isHit = size ? this.hitsBox(point, pose, size, world.battle.dimensions) : distance < reach;
        if (isHit && distance <= best.distance) best = { body: pose.body, distance };
      }
      return best.body;
    };
    const ship = nearest(world.ships);
    return ship === NONE ? nearest(world.objects) : ship;
  }

  /** The sphere round a long wall would take clicks far from it. */
  private hitsBox(point: Vector2, pose: Pose, size: Vec3, dimensions: number): boolean {
    const toBox = new Matrix4().makeBasis(pose.forward, pose.port, pose.up).setPosition(pose.position).invert();
    const edges = new Vector3(size[0], size[1], dimensions === 3 ? size[2] : 0).addScalar(CLICK_SLACK * this.viewport.pixelAt(pose.position));
    return this.viewport.rayThrough(point).applyMatrix4(toBox).intersectsBox(new Box3().setFromCenterAndSize(new Vector3(), edges));
  }

  private drawables(): (Mesh | Points)[] {
    const found: (Mesh | Points)[] = [];
    this.scene.traverse((object) => (object instanceof Mesh || object instanceof Points) && found.push(object));
    return found;
  }

  private materials(): Set<Material> {
    return new Set(this.drawables().flatMap(({ material }) => material));
  }

  private freeInherited(): void {
    if (this.inherited.length === 0) return;
    const shared = this.materials();
    for (const material of this.inherited) if (!shared.has(material)) material.dispose();
    this.inherited = [];
  }

  private fitCanvas(): void {
    const { renderer, viewport } = this;
    const width = Math.max(1, renderer.domElement.clientWidth);
    const height = Math.max(1, renderer.domElement.clientHeight);
    const ratio = Math.min(devicePixelRatio, 2);
    if (viewport.size.x === width && viewport.size.y === height && renderer.getPixelRatio() === ratio) return;
    viewport.size.set(width, height);
    renderer.setDrawingBufferSize(width, height, ratio);
  }
}
