// Draws a marker for each entry over the scene, with the selected one's handles and preview, and finds which is under the pointer.
import { MathUtils, Vector2, Vector3 } from 'three';
import { nameOf, objectOf } from '../../model/bodies';
import type { Pose } from '../../model/world_state';
import { css, factionColour } from '../../palette';
import { create, freshContext } from '../../ui/dom';
import type { BattleScene } from '../../viewer';
import { type Entry, entryMaking, isLocated, type Located } from './entries';
import type { Handle } from './moves';

/** All in pixels. */
const MARKER = 5;
const KNOB = 8;
const HEADING_ARM = 52;
const ALTITUDE_ARM = 84;
const LABEL_DROP = 26;
const RING = 15;
const LEAST_OUTLINE = 9;
const REACH = { mouse: 12, finger: 22 };

const CIRCLE_SIDES = 40;
const BOX_CORNERS = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
const UP = new Vector3(0, 0, 1);
const DARK = '#04070d';

const direction = (radians: number) => new Vector3(Math.cos(radians), Math.sin(radians), 0);

/** The selected entry: where the battle on show has it, if that is known, and where it is now or is being taken. */
export interface Preview {
  readonly shown: Located | undefined;
  readonly moved: Located;
}

function handlesOf({ position, heading }: Located, { battle, renderer: { viewport } }: BattleScene): Map<Handle, Vector2> {
  const handles = new Map<Handle, Vector2>();
  const centre = viewport.project(position);
  if (!centre) return handles;
  const ahead = viewport.project(direction(MathUtils.degToRad(heading ?? 0)).multiplyScalar(viewport.pixelAt(position)).add(position));
  if (ahead && heading !== undefined) handles.set('heading', ahead.sub(centre).setLength(HEADING_ARM).add(centre));
  if (battle.dimensions === 3) handles.set('altitude', new Vector2(centre.x, centre.y - ALTITUDE_ARM));
  return handles;
}

const reachOf = ({ pointerType }: PointerEvent) => (pointerType === 'mouse' ? REACH.mouse : REACH.finger);

export function handleAt(point: Vector2, event: PointerEvent, entry: Located, scene: BattleScene): Handle | undefined {
  return [...handlesOf(entry, scene)].find(([, knob]) => knob.distanceTo(point) < reachOf(event))?.[0];
}

/** Of markers that overlap, the selected one is taken, so that the list can reach one that lies under another. */
export function markerAt(point: Vector2, event: PointerEvent, entries: readonly Entry[], selected: Entry | undefined, { renderer }: BattleScene): Located | undefined {
  const distanceOf = (entry: Located) => (renderer.viewport.project(entry.position)?.distanceTo(point) ?? Infinity) - (entry === selected ? MARKER : 0);
  return entries.filter(isLocated).filter((entry) => distanceOf(entry) < reachOf(event)).sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

export class Markers {
  readonly canvas = create('canvas');

  constructor() {
    this.canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  }

  /** `landing` is where a new entry would go. */
  draw(scene: BattleScene, entries: readonly Entry[], preview: Preview | undefined, landing: Vector3 | undefined): void {
    const pen = new Pen(freshContext(this.canvas, 12), scene);
    for (const entry of entries.filter(isLocated)) if (entry.name !== preview?.moved.name) pen.marker(entry);
    if (preview) pen.selection(preview);
    if (landing) pen.landing(landing);
  }
}

/** Draws one picture. */
class Pen {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly scene: BattleScene,
  ) {
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
  }

  marker(entry: Located): void {
    const { battle, renderer } = this.scene;
    const centre = renderer.viewport.project(entry.position);
    if (!centre) return;
    const colour = css(factionColour(battle.factions.findIndex(({ name }) => name === entry.faction)));
    this.use(colour, 1.25);
    this.stroke([[1, 0], [0, 1], [-1, 0], [0, -1]].map(([x, y]) => new Vector2(x, y).multiplyScalar(MARKER).add(centre)));
    this.use(colour, 1, [3, 4]);
    if (entry.spread > 0) this.circle(entry.position, entry.spread);
    if (!entry.arrivesLater) return;
    this.circle(entry.position, RING * renderer.viewport.pixelAt(entry.position));
    this.label(`${entry.name} (later)`, centre.x, centre.y - RING - MARKER);
  }

  selection({ shown, moved }: Preview): void {
    const { battle, world, renderer } = this.scene;
    const centre = renderer.viewport.project(moved.position);
    if (!centre) return;
    this.marker(moved);
    this.use('#fff', 1, [4, 3]);
    if (shown) {
      this.strokeInWorld([shown.position, moved.position]);
      const members = [...world.ships, ...world.objects].filter(({ body }) => entryMaking([shown], nameOf(battle, body)));
      for (const pose of members) this.outline(pose, shown, moved);
    }
    if (battle.dimensions === 3) this.strokeInWorld([moved.position, moved.position.clone().setZ(renderer.grid.height)]);
    const handles = handlesOf(moved, this.scene);
    for (const [handle, knob] of handles) this.handle(centre, knob, handle === 'heading' ? '↻' : '↕');
    const heading = moved.heading === undefined ? '' : `  ${moved.heading}°`;
    this.label(`${moved.name}  ${this.coordinates(moved.position)}${heading}`, centre.x, Math.max(centre.y, handles.get('heading')?.y ?? 0) + LABEL_DROP);
  }

  landing(position: Vector3): void {
    const { viewport } = this.scene.renderer;
    const centre = viewport.project(position);
    this.use('#fff', 1, [4, 3]);
    this.circle(position, RING * viewport.pixelAt(position));
    if (centre) this.label(this.coordinates(position), centre.x, centre.y + LABEL_DROP);
  }

  private coordinates(position: Vector3): string {
    return `[${position.toArray().slice(0, this.scene.battle.dimensions).map((value) => Number(value.toPrecision(12))).join(', ')}]`;
  }

  private outline(pose: Pose, shown: Located, moved: Located): void {
    const { battle, renderer } = this.scene;
    const centre = pose.position.clone().sub(shown.position).add(moved.position);
    const size = objectOf(battle, pose.body)?.size;
    if (!size) return this.circle(centre, Math.max(pose.size, LEAST_OUTLINE * renderer.viewport.pixelAt(centre)));
    const turn = MathUtils.degToRad(moved.heading ?? 0);
    for (const z of battle.dimensions === 3 ? [-size[2], size[2]] : [0]) {
      this.strokeInWorld(BOX_CORNERS.map(([x, y]) => new Vector3(x * size[0], y * size[1], z).divideScalar(2).applyAxisAngle(UP, turn).add(centre)));
    }
  }

  private handle(centre: Vector2, knob: Vector2, sign: string): void {
    const { context } = this;
    this.use('#fff', 1);
    this.stroke([centre, knob]);
    context.beginPath();
    context.arc(knob.x, knob.y, KNOB, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = DARK;
    context.fillText(sign, knob.x, knob.y + 1);
    context.fillStyle = '#fff';
  }

  private use(colour: string, lineWidth: number, dashes: number[] = []): void {
    Object.assign(this.context, { strokeStyle: colour, fillStyle: colour, lineWidth });
    this.context.setLineDash(dashes);
  }

  private circle(centre: Vector3, radius: number): void {
    this.strokeInWorld(Array.from({ length: CIRCLE_SIDES }, (_, side) => direction((2 * Math.PI * side) / CIRCLE_SIDES).multiplyScalar(radius).add(centre)));
  }

  private strokeInWorld(points: readonly Vector3[]): void {
    this.stroke(points.flatMap((point) => this.scene.renderer.viewport.project(point) ?? []));
  }

  private stroke(points: readonly Vector2[]): void {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    if (points.length > 2) this.context.closePath();
    this.context.stroke();
  }

  /** Edged with the dark of the sky, to be read over anything. */
  private label(text: string, x: number, y: number): void {
    const { context } = this;
    context.save();
    this.use(DARK, 4);
    context.strokeText(text, x, y);
    context.restore();
    context.fillText(text, x, y);
  }
}
