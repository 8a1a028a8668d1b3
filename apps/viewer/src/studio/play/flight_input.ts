// What the player holds: keys, the mouse, and the stick and buttons of a touch screen.
import { Vector2 } from 'three';
import { create } from '../../ui/dom';
import { box } from './widgets';

export type Action = 'thrust' | 'brake' | 'left' | 'right' | 'up' | 'down' | 'port' | 'starboard' | 'fire' | 'boost';

/** By the key's place on the keyboard, so that a key is the same one when it is let go with Shift down. */
const KEYS: Record<string, Action> = {
  KeyW: 'thrust',
  KeyS: 'brake',
  KeyA: 'left',
  KeyD: 'right',
  KeyQ: 'port',
  KeyE: 'starboard',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
  Space: 'fire',
  ShiftLeft: 'boost',
  ShiftRight: 'boost',
};
const TOUCH_BUTTONS: [Action, string][] = [['boost', 'Boost'], ['brake', 'Brake'], ['thrust', 'Thrust'], ['fire', 'Fire']];
/** In pixels. A hand that only brushes the mouse does not take the steering from the keys. */
const MOUSE_WAKE = 12;

export class FlightInput {
  /** Covers the scene. */
  readonly surface = box('play-surface');
  readonly touchControls: HTMLElement;
  /** In pixels, while the mouse steers. */
  mouse: Vector2 | undefined;
  /** To the right and up, and at most 1 long; while a finger is on it. */
  stick: Vector2 | undefined;
  /** By the key or the pointer that holds it. */
  private readonly held = new Map<string | number, Action>();
  private mouseTravel = 0;

  /** `commands` are the keys that act once, by their code. */
  constructor(
    private readonly changed: () => void,
    private readonly commands: Record<string, () => void>,
    signal: AbortSignal,
  ) {
    this.touchControls = box('play-touch', this.makeStick(), box('play-pads', ...TOUCH_BUTTONS.map(([action, label]) => this.holds(create('button', label), action))));
    addEventListener('keydown', (event) => this.press(event), { capture: true, signal });
    addEventListener('keyup', (event) => this.release(event.code), { capture: true, signal });
    this.bindMouse();
  }

  get isActive(): boolean {
    return this.held.size > 0 || this.stick !== undefined;
  }

  has(action: Action): boolean {
    return [...this.held.values()].includes(action);
  }

  /** -1, 0 or 1. */
  axis(positive: Action, negative: Action): number {
    return Number(this.has(positive)) - Number(this.has(negative));
  }

  releaseAll(): void {
    this.held.clear();
    this.mouse = this.stick = undefined;
    this.changed();
  }

  private press(event: KeyboardEvent): void {
    // macOS tells of no key that is let go while Command is down.
    if (event.metaKey) this.releaseAll();
    const isOnButton = event.code === 'Space' && event.target instanceof HTMLButtonElement;
    if (event.metaKey || event.ctrlKey || event.altKey || isOnButton || !this.surface.parentElement?.contains(document.activeElement)) return;
    const action = KEYS[event.code] as Action | undefined;
    if (!action && !(event.code in this.commands)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (!action) return this.commands[event.code]();
    if (['left', 'right', 'up', 'down'].includes(action)) [this.mouse, this.mouseTravel] = [undefined, 0];
    this.held.set(event.code, action);
    this.changed();
  }

  private release(holder: string | number): void {
    if (this.held.delete(holder)) this.changed();
  }

  private holds(element: HTMLElement, action: Action): HTMLElement {
    element.dataset.action = action;
    element.tabIndex = -1;
    element.onpointerdown = (event) => {
      if (element === this.surface && event.pointerType !== 'mouse') return;
      element.setPointerCapture(event.pointerId);
      this.held.set(event.pointerId, event.button === 2 ? 'thrust' : action);
      this.changed();
    };
    element.onlostpointercapture = ({ pointerId }) => this.release(pointerId);
    element.oncontextmenu = (event) => event.preventDefault();
    return element;
  }

  private bindMouse(): void {
    this.holds(this.surface, 'fire');
    this.surface.onpointermove = (event) => {
      if (event.pointerType !== 'mouse') return;
      this.mouseTravel += Math.hypot(event.movementX, event.movementY);
      if (this.mouseTravel > MOUSE_WAKE) this.mouse = new Vector2(event.offsetX, event.offsetY);
    };
    this.surface.onpointerleave = () => (this.mouse = undefined);
  }

  private makeStick(): HTMLElement {
    const knob = create('i');
    const pad = box('play-stick', knob);
    const place = (stick: Vector2 | undefined) => {
      this.stick = stick;
      knob.style.translate = stick ? `${75 * stick.x}% ${-75 * stick.y}%` : '';
      this.changed();
    };
    const follow = ({ clientX, clientY, pointerId }: PointerEvent) => {
      const { left, top, width } = pad.getBoundingClientRect();
      if (pad.hasPointerCapture(pointerId)) place(new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / width).clampLength(0, 1));
    };
    pad.onpointerdown = (event) => {
      pad.setPointerCapture(event.pointerId);
      follow(event);
    };
    pad.onpointermove = follow;
    pad.onlostpointercapture = () => place(undefined);
    return pad;
  }
}
