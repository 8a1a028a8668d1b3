// Helpers for changing the DOM. Strings only ever become text nodes.
import { type Colour, css } from '../palette';

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element as T;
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
