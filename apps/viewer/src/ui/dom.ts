// Helpers for changing the DOM. Strings only ever become text nodes.
import { type Colour, css } from '../palette';

/** Where the viewer's elements are, if that is not the document. */
let shadow: ShadowRoot | undefined;

export function setRoot(root: ShadowRoot): void {
  shadow = root;
}

/** Whether the viewer is a part of another page, whose address is not its own. */
export function isEmbedded(): boolean {
  return shadow !== undefined;
}

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = (shadow ?? document).getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
}

/** The element of the viewer that has the focus, if any. */
export function focused(): Element | null {
  return (shadow ?? document).activeElement;
}

/** To a listener on the window, `target` is only the host of a shadow root. */
export function targetOf(event: Event): EventTarget {
  return event.composedPath()[0];
}

/** Whether a key is being typed as text, has been taken already, or is for a control outside the viewer. */
export function isKeyTaken(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (event.defaultPrevented || !(target instanceof HTMLElement)) return event.defaultPrevented;
  const isOutside = target !== document.body && !byId('viewer').contains(target);
  return isOutside || target.isContentEditable || target.closest('input, textarea, dialog') !== null;
}

/** Returns a function that puts the viewer's elements back as they are now, but for those with `lasting` ids. */
export function markupRestorer(lasting: readonly string[]): () => void {
  const passing = () => [...byId('viewer').children].filter(({ id }) => !lasting.includes(id));
  const copies = passing().map((element) => element.cloneNode(true));
  return () => {
    const focus = focused()?.id;
    for (const element of passing()) element.remove();
    byId('viewer').append(...copies.map((copy) => copy.cloneNode(true)));
    if (focus) (shadow ?? document).getElementById(focus)?.focus();
  };
}

export function create<K extends keyof HTMLElementTagNameMap>(tag: K, ...content: (Node | string)[]): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  element.append(...content);
  return element;
}

export function tinted<T extends HTMLElement>(element: T, colour: Colour): T {
  element.style.setProperty('--colour', css(colour));
  return element;
}

export function bar(fraction: number): HTMLElement {
  const element = create('div');
  element.className = 'bar';
  element.style.setProperty('--fill', `${Math.round(100 * fraction)}%`);
  return element;
}

/** It acts on the press, because a playing page replaces it before the release. */
export function link(label: string, act: () => void): HTMLElement {
  const element = create('button', label);
  element.className = 'link';
  element.onpointerdown = act;
  // A click without a count comes from the keyboard.
  element.onclick = ({ detail }) => detail === 0 && act();
  return element;
}

export function setPressed(button: HTMLElement, pressed: boolean): void {
  button.setAttribute('aria-pressed', String(pressed));
}

/** Clears a canvas and fits it to its place on the page, to be drawn on in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement, fontSize: number): CanvasRenderingContext2D {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('this browser cannot draw on a canvas');
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  context.font = `${fontSize}px ${getComputedStyle(canvas).fontFamily}`;
  return context;
}

/** As 1:05.3. */
export function clockText(time: number): string {
  const tenths = Math.round(time * 10);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Whole from 10 up, and otherwise to two figures. */
export function amountText(value: number): string {
  return String(Math.abs(value) >= 10 ? Math.round(value) : Number(value.toPrecision(2)));
}
