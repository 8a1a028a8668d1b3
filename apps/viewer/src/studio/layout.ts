// The parts of the page that every tool shares: the bar, the panel, the dialog and messages.
import { create, setPressed } from '../ui/dom';

export type Slot = 'file' | 'tools' | 'run';
export type MessageKind = 'note' | 'error';
type View = 'text' | 'both' | 'battle';

/** In milliseconds: long enough to read two lines. An error stays until it is closed or replaced. */
const NOTE_TIME = 7000;
/** In pixels: the least that the divider leaves to either side, and how far an arrow key moves it. */
const NARROWEST = 280;
const DIVIDER_STEP = 40;
/** As in layout.css: too narrow for the text and the battle side by side. */
const phone = matchMedia('(max-width: 720px)');

let onPanelClose: (() => void) | undefined;

/** The viewer's `byId` looks only inside the viewer. */
export function part<T extends HTMLElement = HTMLElement>(name: string): T {
  return document.getElementById(`studio-${name}`) as T;
}

export function button(label: string, title: string, act: () => void): HTMLButtonElement {
  return Object.assign(create('button', label), { title, onclick: act });
}

export function addControl(slot: Slot, control: HTMLElement): void {
  part(slot).append(control);
}

export function addButton(slot: Slot, label: string, title: string, act: () => void): HTMLButtonElement {
  const control = button(label, title, act);
  addControl(slot, control);
  return control;
}

export function closePanel(): void {
  const notify = onPanelClose;
  onPanelClose = undefined;
  part('panel').hidden = true;
  notify?.();
}

export function showPanel(title: string, content: HTMLElement, onClose?: () => void): void {
  if (!part('panel-content').contains(content)) {
    closePanel();
    part('panel-content').replaceChildren(content);
  }
  onPanelClose = onClose;
  part('panel-title').textContent = title;
  part('panel').hidden = false;
}

export function showDialog(title: string, content: HTMLElement): void {
  part('dialog-title').textContent = title;
  part('dialog-content').replaceChildren(content);
  part<HTMLDialogElement>('dialog').showModal();
}

export function closeDialog(): void {
  part<HTMLDialogElement>('dialog').close();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** It replaces the last message of its kind. */
export function say(text: string, kind: MessageKind = 'note'): void {
  const close = button('×', 'Close', () => message.remove());
  close.className = 'studio-close';
  const message = create('p', text, close);
  message.dataset.kind = kind;
  part('messages').querySelector(`[data-kind="${kind}"]`)?.remove();
  part('messages').append(message);
  if (kind === 'note') setTimeout(() => message.remove(), NOTE_TIME);
}

export function clearMessages(): void {
  part('messages').replaceChildren();
}

/** Covers the battle's place with a reason why there is none. With no content, uncovers it. */
export function showNotice(...content: (Node | string)[]): void {
  part('notice').replaceChildren(...content);
  part('notice').hidden = content.length === 0;
}

/** The viewer's footer, under its scene, has a height for each size of stage. */
export function keepStripsOn(scene: HTMLElement): void {
  const stage = part('stage');
  new ResizeObserver(() => stage.style.setProperty('--studio-footer', `${stage.clientHeight - scene.clientHeight}px`)).observe(scene);
}

function setView(view: View): void {
  document.body.dataset.view = view;
  for (const choice of part('views').querySelectorAll('button')) setPressed(choice, choice.value === view);
}

export function bringIntoView(view: 'text' | 'battle'): void {
  if (document.body.dataset.view !== view) setView(phone.matches ? view : 'both');
}

function bindViews(): void {
  const choice = (view: View, label: string, title: string) => Object.assign(button(label, title, () => setView(view)), { value: view });
  part('views').append(
    choice('text', 'Text', 'Show only the text'),
    choice('both', 'Both', 'Show the text beside the battle'),
    choice('battle', 'Battle', 'Show only the battle'),
  );
  const fit = () => setView(phone.matches ? 'battle' : 'both');
  phone.addEventListener('change', fit);
  fit();
}

function bindDivider(): void {
  const divider = part('divider');
  const moveTo = (x: number) => {
    const percent = Math.round((1000 * Math.min(Math.max(x, NARROWEST), innerWidth - NARROWEST)) / innerWidth) / 10;
    document.body.style.setProperty('--studio-width', `${percent}vw`);
    divider.ariaValueNow = String(percent);
  };
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, clientX }) => {
    if (divider.hasPointerCapture(pointerId)) moveTo(clientX);
  };
  divider.onkeydown = ({ key }) => {
    if (key === 'ArrowLeft') moveTo(divider.offsetLeft - DIVIDER_STEP);
    if (key === 'ArrowRight') moveTo(divider.offsetLeft + DIVIDER_STEP);
  };
}

export function bindLayout(): void {
  bindViews();
  bindDivider();
  part('panel-close').onclick = closePanel;
  part('tools').addEventListener('click', () => bringIntoView('battle'));
}
