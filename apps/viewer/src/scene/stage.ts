// Puts the picture of one moment together.
import { Scene, type Vector2, WebGLRenderer } from 'three';
import { type Battle, NONE } from '../data/battle';
import type { Moment, Pose } from '../model/moment';
import type { State } from '../state';
import { createSky, Grid } from './backdrop';
import type { Batch } from './batch';
import { Effects } from './effects';
import { Errands } from './errands';
import { Fleet } from './fleet';
import { Labels } from './labels';
import { Lens } from './lens';
import { Overlays } from './overlays';
import { Pen } from './pen';
import { Scenery } from './scenery';
import { Shapes } from './shapes';

/** How far from a body a click may fall, in pixels. */
const CLICK_SLACK = 12;

export class Stage {
  readonly lens: Lens;
  readonly grid: Grid;
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly fleet: Fleet;
  private readonly painters: readonly { draw(moment: Moment): void }[];
  private readonly overlays: Overlays;
  private readonly shapes: Shapes;
  private readonly labels: Labels;
  private readonly batches: readonly Batch[];

  constructor(battle: Battle, canvas: HTMLCanvasElement, labels: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true });
    const lens = (this.lens = new Lens(battle));
    const pen = new Pen(lens);
    const scenery = new Scenery(battle, lens, pen);
    this.grid = new Grid(battle, lens, pen);
    this.fleet = new Fleet(battle, lens, pen);
    this.painters = [this.grid, scenery, this.fleet, new Errands(lens, pen), new Effects(battle, lens, pen, this.fleet.crowding)];
    this.overlays = new Overlays(battle, lens, pen);
    this.shapes = new Shapes(lens, pen, this.fleet);
    this.labels = new Labels(labels, lens, this.fleet);
    this.batches = [...scenery.batches, ...this.fleet.batches, ...pen.batches];
    this.scene.add(createSky(), this.fleet.built.group, ...this.batches.map((batch) => batch.mesh));
  }

  draw(state: State, moment: Moment): void {
    this.fitCanvas();
    this.lens.aim(state, moment);
    for (const painter of this.painters) painter.draw(moment);
    this.overlays.draw(state, moment);
    this.shapes.draw(state, moment);
    for (const batch of this.batches) batch.flush();
    this.renderer.render(this.scene, this.lens.camera);
    this.labels.draw(state, moment);
  }

  /** The body at a point of the canvas, or NONE. Ships come before the objects behind them. */
  pick(point: Vector2, moment: Moment): number {
    const nearest = (poses: readonly Pose[]) => {
      let best = { body: NONE, distance: Infinity };
      for (const pose of poses) {
        const distance = this.lens.project(pose.position)?.distanceTo(point) ?? Infinity;
        const reach = this.fleet.sizeOf(pose) / this.lens.pixelAt(pose.position) + CLICK_SLACK;
        if (distance < Math.min(reach, best.distance)) best = { body: pose.body, distance };
      }
      return best.body;
    };
    const ship = nearest(moment.ships);
    return ship === NONE ? nearest(moment.objects) : ship;
  }

  private fitCanvas(): void {
    const { renderer, lens } = this;
    const width = Math.max(1, renderer.domElement.clientWidth);
    const height = Math.max(1, renderer.domElement.clientHeight);
    const ratio = Math.min(devicePixelRatio, 2);
    if (lens.size.x === width && lens.size.y === height && renderer.getPixelRatio() === ratio) return;
    lens.size.set(width, height);
    renderer.setDrawingBufferSize(width, height, ratio);
  }
}
