// Names, health bars and the selection's brackets, on a flat canvas over the scene.
import { type Vector2, Vector3 } from 'three';
import { NONE, type Shape } from '../data/battle';
import { classOf, colourOf, isLarge, isWrecked, nameOf, objectOf } from '../model/bodies';
import { departureOf } from '../model/fates';
import { between } from '../model/search';
import { purposeOf } from '../model/squads';
import type { WorldState, Pose } from '../model/world_state';
import { css, factionColour, NEUTRAL, overlayColour } from '../palette';
import type { State } from '../state';
import { freshContext } from '../ui/dom';
import type { Fleet } from './fleet';
import type { Ring } from './squads';
import type { Viewport } from './viewport';
import { visibleShapes } from './debug_shapes';

const MOST_NAMES = 30;
/** With no more ships than this in play, even the small ones are named. */
const FEW_SHIPS = 8;
/** In seconds: how long the place of an escape is marked. */
const ESCAPE_NOTICE = 4;
const MOST_ESCAPES_AT_A_GATE = 4;
const MOST_LETTERS = 28;
const LINE_HEIGHT = 16;
const BAR_WIDTH = 34;
const CAPTIONS = new Map([['leash', 'leash'], ['threat', 'threat range']]);

/** The middle goes, since names often differ only in a number at the end. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 7).join('')}…${letters.slice(-6).join('')}` : name;
}

export class Labels {
  private taken: { x: number; y: number; width: number }[] = [];

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly viewport: Viewport,
    private readonly fleet: Fleet,
  ) {}

  draw(state: State, world: WorldState, rings: readonly Ring[]): void {
    const context = freshContext(this.canvas, 11);
    context.textAlign = 'center';
    context.strokeStyle = '#04070dbb';
    context.lineJoin = 'round';
    context.lineWidth = 3;
    this.taken = [];
    this.drawSelectedEnd(context, state.selected, world);
    this.drawEscapes(context, world);
    for (const pose of this.named(state, world)) {
      if (this.taken.length < MOST_NAMES) this.drawName(context, world, pose, pose.body === state.selected);
    }
    for (const ring of rings.slice(0, MOST_NAMES)) this.drawSquadName(context, ring);
    for (const shape of visibleShapes(state, world)) {
      const at = shape.kind === 'label' ? this.viewport.project(new Vector3(...shape.position)) : undefined;
      if (at) this.write(context, shape.text, at.x, at.y + 18, css(overlayColour(shape.layer)));
      if (shape.kind === 'circle' && shape.ship === state.selected) this.drawCaption(context, shape);
    }
  }

  /** A selected ship that has gone is marked where it was last. */
  private drawSelectedEnd(context: CanvasRenderingContext2D, body: number, world: WorldState): void {
    const departure = world.find(body) ? undefined : departureOf(world.battle, body, world.time);
    const at = departure?.position && this.viewport.project(new Vector3(...departure.position));
    if (!departure || !at) return;
    this.drawBrackets(context, at, 12);
    this.write(context, `${departure.kind === 'gated' ? 'Escaped' : 'Destroyed'}: ${shortened(nameOf(world.battle, body))}`, at.x, at.y - 20, '#fff');
  }

  /** Listed under the gate, the latest first. */
  private drawEscapes(context: CanvasRenderingContext2D, world: WorldState): void {
    const { battle, time } = world;
    const lines = new Map<number, number>();
    for (const event of between(battle.events, time - ESCAPE_NOTICE, time).filter(({ kind }) => kind === 'gated').reverse()) {
      const gate = world.find(event.other);
      const place = gate?.position ?? (event.position && new Vector3(...event.position));
      const at = place && this.viewport.project(place);
      const line = (lines.get(event.other) ?? 0) + 1;
      if (!place || !at || line > MOST_ESCAPES_AT_A_GATE) continue;
      lines.set(event.other, line);
      const y = at.y + (gate?.size ?? 0) / this.viewport.pixelAt(place) + line * (LINE_HEIGHT + 1);
      const colour = css(colourOf(battle, event.ship, event.time), Math.min(1, event.time + ESCAPE_NOTICE - time));
      this.write(context, `${shortened(nameOf(battle, event.ship))} escaped`, at.x, y, colour);
    }
  }

  /** On the near side of its ring. */
  private drawSquadName(context: CanvasRenderingContext2D, { squad, centre, radius, selected }: Ring): void {
    const { x, y } = this.viewport.right;
    const at = this.viewport.project(new Vector3(y, -x, 0).setLength(radius).add(centre));
    const text = [shortened(squad.name), purposeOf(squad)].filter(Boolean).join(' · ');
    if (at) this.write(context, text, at.x, at.y + 14, css(factionColour(squad.faction), selected ? 1 : 0.7));
  }

  /** Circles look alike, so the selected ship's say what they are, on their far side. */
  private drawCaption(context: CanvasRenderingContext2D, { layer, position, radius }: Shape): void {
    const caption = CAPTIONS.get(layer);
    const { x, y } = this.viewport.right;
    const at = caption ? this.viewport.project(new Vector3(-y, x, 0).setLength(radius).add(new Vector3(...position))) : undefined;
    if (caption && at) this.write(context, caption, at.x, at.y + (layer === 'leash' ? -5 : 14), css(overlayColour(layer)));
  }

  /** The most important first, since a name that would cover another is left out. */
  private named(state: State, world: WorldState): Set<Pose> {
    const { battle } = world;
    const selected = world.find(state.selected);
    const target = world.find(selected && !selected.state ? world.frame.ships.target[selected.row] : NONE);
    const large = world.ships.filter(
      ({ body }) => world.ships.length <= FEW_SHIPS || isLarge(battle.classes[battle.ships[body].shipClass]),
    );
    const places = world.objects.filter(({ body }) => !['asteroid', 'scrap', 'wall'].includes(objectOf(battle, body)?.kind ?? ''));
    // A ship in port would hide the name of the port.
    const abroad = large.filter(({ docked }) => !docked);
    const poses = [selected, target, ...(abroad.length > MOST_NAMES ? [] : abroad), ...places];
    return new Set(poses.filter((pose) => pose !== undefined));
  }

  private drawName(context: CanvasRenderingContext2D, world: WorldState, pose: Pose, selected: boolean): void {
    const { battle } = world;
    const at = this.viewport.project(pose.position);
    if (!at) return;
    const radius = this.fleet.sizeOf(pose) / this.viewport.pixelAt(pose.position);
    const wrecked = isWrecked(battle, pose.body, world.time);
    const colour = css(wrecked ? NEUTRAL : colourOf(battle, pose.body, world.time));
    const top = at.y - (selected ? radius + 6 : radius * (pose.state ? 1 : 0.75)) - 9;
    if (selected) this.drawBrackets(context, at, radius + 6);
    if (!this.write(context, shortened(nameOf(battle, pose.body)), at.x, top - 5, selected ? '#fff' : colour)) return;

    const full = objectOf(battle, pose.body)?.maxHull ?? pose.layout?.hull ?? classOf(battle, pose.body)?.hull;
    if (!full || wrecked) return;
    const hull = pose.state?.hull ?? world.frame.ships.hull[pose.row];
    context.fillStyle = '#ffffff30';
    context.fillRect(at.x - BAR_WIDTH / 2, Math.round(top), BAR_WIDTH, 2);
    context.fillStyle = colour;
    context.fillRect(at.x - BAR_WIDTH / 2, Math.round(top), BAR_WIDTH * Math.min(1, Math.max(0, hull / full)), 2);
  }

  private drawBrackets(context: CanvasRenderingContext2D, at: Vector2, radius: number): void {
    context.save();
    context.strokeStyle = '#ffffffcc';
    context.lineWidth = 1.25;
    context.translate(at.x, at.y);
    context.beginPath();
    for (let corner = 0; corner < 4; corner++) {
      context.moveTo(radius - 7, radius);
      context.lineTo(radius, radius);
      context.lineTo(radius, radius - 7);
      context.rotate(Math.PI / 2);
    }
    context.stroke();
    context.restore();
  }

  /** Returns whether there was room. */
  private write(context: CanvasRenderingContext2D, text: string, x: number, y: number, colour: string): boolean {
    const { size } = this.viewport;
    if (x < 0 || y < 0 || x > size.x || y > size.y) return false;
    const { width } = context.measureText(text);
    const covers = this.taken.some(
      (other) => Math.abs(other.y - y) < LINE_HEIGHT && Math.abs(other.x - x) < (other.width + width) / 2 + 4,
    );
    if (covers) return false;
    this.taken.push({ x, y, width });
    context.fillStyle = colour;
    context.strokeText(text, x, y);
    context.fillText(text, x, y);
    return true;
  }
}
