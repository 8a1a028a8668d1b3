// Orders given on the scene: selecting, the right-click of a strategy game, its buttons for touch, and the marks that acknowledge it.
import { type Vector2, Vector3 } from 'three';
import { NONE } from '../../data/battle';
import { bodyNamed, classOf, factionOf, nameOf, objectOf } from '../../model/bodies';
import { byId, create, setPressed } from '../../ui/dom';
import { addTool, type Drag } from '../../ui/pointer';
import type { BattleScene, Viewer } from '../../viewer';
import type { TimedCommand, Order, Vector } from '../engine/types';
import { button } from '../layout';
import type { Studio } from '../studio';
import { type Interventions, SAME_MOMENT } from './interventions';
import type { Overlay, Pen } from './overlay';
import { wordsOf } from './script_steps';
import { areEnemies, Selection } from './selection';
import { box } from './widgets';

/** Seconds, as they are watched, over which the mark of an order fades. */
const MARK_TIME = 2;
/** The viewer's card of the selected ship keeps above the strip, and goes while a tap is awaited. */
const MAKE_ROOM = '#panel { margin-bottom: var(--strip); } .ordering #panel { display: none !important; }';
const FRIENDLY = '#6ff0b4';
const HOSTILE = '#ff6b7d';

/** What a click on the scene points at. */
export interface Spot {
  readonly body: number;
  readonly position: Vector | undefined;
}

const isOn = (toggle: HTMLElement) => toggle.ariaPressed === 'true';

function toggle(label: string, title: string): HTMLButtonElement {
  const element = button(label, title, () => setPressed(element, !isOn(element)));
  setPressed(element, false);
  return element;
}

export class Ordering {
  readonly selection: Selection;
  private readonly subject = create('b');
  private readonly sending = toggle('Move or attack', 'Then tap a place or a target. A right-click does the same at once');
  private readonly queueing = toggle('Queue', 'Orders come after those that the ships have (Shift)');
  private readonly adding = toggle('Select more', 'Tap ships, or drag a box round them (Shift)');
  private readonly strip: HTMLElement;
  private dragged: [Vector2, Vector2] | undefined;
  private awaitedSpot: ((spot: Spot) => void) | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    private readonly overlay: Overlay,
    private readonly interventions: Interventions,
  ) {
    this.selection = new Selection(viewer);
    const stop = button('Hold', 'Stop, and stand ground', () => void this.give({ kind: 'hold' }, false));
    this.strip = box('studio-strip play-strip', this.subject, this.sending, stop, this.queueing, this.adding);
    this.strip.hidden = true;
    this.strip.addEventListener('click', () => this.clearWay());
    viewer.addStyle(MAKE_ROOM);
    new ResizeObserver(() => byId('viewer').style.setProperty('--strip', `${this.strip.offsetHeight}px`)).observe(this.strip);
    studio.stage.append(this.strip);
    addTool({ press: (point, event) => this.press(point, event), click: (point, event) => this.click(point, event) });
    overlay.add((pen, scene) => this.draw(pen, scene));
  }

  addButton(label: string, title: string, act: () => void): void {
    this.strip.append(button(label, title, act));
  }

  /** The next click on the scene goes to `take`, and selects nothing. */
  awaitSpot(take: (spot: Spot) => void): void {
    this.awaitedSpot = take;
    this.clearWay();
  }

  /** With no order, it clears the queue. Resolves to whether the library took it. */
  async give(order: Order | undefined, append: boolean): Promise<boolean> {
    const { squad } = this.viewer.state;
    const ships = this.selection.names;
    if (ships.length === 0) {
      this.studio.say('Select a ship or a squad first.', 'error');
      return false;
    }
    // A script cannot name a squad that a commander has made, so its ships are ordered one by one.
    const isNamed = squad !== '' && this.studio.files.some(({ text }) => text.includes(squad));
    return this.interventions.give({ kind: 'orders', ...(isNamed ? { squads: [squad] } : { ships }), orders: order ? [order] : [], append });
  }

  private clearWay(): void {
    this.studio.stage.classList.toggle('play-picking', this.awaitedSpot !== undefined);
    byId('viewer').classList.toggle('ordering', this.awaitedSpot !== undefined || isOn(this.sending) || isOn(this.adding));
  }

  private press(from: Vector2, event: PointerEvent): Drag | undefined {
    if (event.button !== 0 || !(event.shiftKey || isOn(this.adding))) return undefined;
    const show = (corners?: [Vector2, Vector2]) => {
      this.dragged = corners;
      this.overlay.draw();
    };
    const drop = (to: Vector2) => {
      this.selection.addBox(from, to);
      show();
    };
    return { move: (to) => show([from, to]), drop, cancel: () => show() };
  }

  private click(point: Vector2, event: PointerEvent): boolean {
    const { scene } = this.viewer;
    if (!scene) return false;
    const spot = this.spotAt(point, scene);
    if (this.awaitedSpot) {
      this.awaitedSpot(spot);
      this.awaitedSpot = undefined;
    } else if (event.button === 2 || isOn(this.sending)) {
      const append = event.shiftKey || isOn(this.queueing);
      const order = this.orderFor(spot, scene, event.altKey);
      if (order) void this.give(order, append);
      if (!append) setPressed(this.sending, false);
    } else if (event.shiftKey || isOn(this.adding)) {
      const ship = scene.world.ships.find(({ body }) => body === spot.body);
      if (ship) this.selection.toggle(ship);
    } else return false;
    this.clearWay();
    return true;
  }

  /** The position is at the selection's own altitude, and has no more digits than a pixel is worth. */
  private spotAt(point: Vector2, { renderer, world }: BattleScene): Spot {
    const { ships } = this.selection;
    const altitude = ships.reduce((sum, { position }) => sum + position.z / ships.length, 0);
    const { viewport } = renderer;
    const digits = Math.min(Math.max(0, Math.ceil(-Math.log10(viewport.pixelAt(viewport.centre)))), 20);
    const place = viewport.pointOnPlane(point, altitude);
    const rounded = (value: number) => Number(value.toFixed(digits)) || 0;
    return { body: renderer.pick(point, world), position: place && [rounded(place.x), rounded(place.y), rounded(place.z)] };
  }

  private orderFor({ body, position }: Spot, { battle, world }: BattleScene, fightsOnTheWay: boolean): Order | undefined {
    const { ships } = this.selection;
    if (body === NONE || ships.length === 0 || ships.some((ship) => ship.body === body))
      return position && { kind: fightsOnTheWay ? 'attack_move' : 'goto_pos', position };
    const target = nameOf(battle, body);
    const kind = objectOf(battle, body)?.kind;
    if (areEnemies(battle, ships[0].body, body, world.time)) return { kind: 'attack', target };
    if (kind === undefined) return { kind: classOf(battle, ships[0].body)?.hardpoints.length ? 'escort' : 'follow', target };
    if (kind === 'gate') return { kind: 'gate', target };
    return { kind: kind === 'station' && factionOf(battle, body, world.time) !== NONE ? 'dock' : 'goto', target };
  }

  private draw(pen: Pen, scene: BattleScene): void {
    const { ships, text } = this.selection;
    const { viewport } = scene.renderer;
    this.strip.hidden = ships.length === 0;
    if (this.subject.textContent !== text) this.subject.textContent = text;
    if (ships.length === 0) for (const mode of [this.sending, this.adding]) setPressed(mode, false);
    this.clearWay();
    pen.use(FRIENDLY);
    if (this.dragged) pen.rectangle(...this.dragged);
    for (const { position, size } of ships.length > 1 ? ships : []) {
      const point = viewport.project(position);
      if (point) pen.brackets(point, Math.max(11, size / viewport.pixelAt(position) + 3));
    }
    for (const given of this.interventions.commands) this.drawMark(pen, scene, given);
  }

  /** It goes by the battle's clock, so it stays while the battle is paused, and comes again after a rewind. */
  private drawMark(pen: Pen, { battle, world, renderer }: BattleScene, { time, command }: TimedCommand): void {
    const age = Math.max(0, world.time - time) / (MARK_TIME * this.viewer.state.speed);
    if (command.kind !== 'orders' || world.frame.time < time - SAME_MOMENT || age >= 1) return;
    const order = command.orders.at(0);
    const placeOf = (name: string | undefined) => (name ? world.find(bodyNamed(battle, name))?.position : undefined);
    const pixelOf = (place: Vector3 | undefined) => place && renderer.viewport.project(place);
    const names = new Set(command.ships);
    const ships = world.ships.filter(({ body, row }) => names.has(nameOf(battle, body)) || command.squads?.includes(world.frame.ships.squad(row)));
    const goal = pixelOf(order?.position ? new Vector3(...order.position) : (placeOf(order?.target) ?? ships.at(0)?.position));
    if (!goal) return;
    const colour = order?.kind.includes('attack') ? HOSTILE : FRIENDLY;
    pen.use(colour, 0.4 * (1 - age));
    if (!command.append && (order?.position ?? order?.target)) for (const { position } of ships) pen.line(pixelOf(position) ?? goal, goal);
    pen.use(colour, 1 - age).ring(goal, 14 - 8 * age);
    pen.text(`${command.append ? 'then ' : ''}${wordsOf(order?.kind ?? 'no orders')}`, goal, 30);
  }
}
