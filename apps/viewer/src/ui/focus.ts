// The keyboard's focus. An element with `data-arrows` is one stop for Tab, and the arrow keys move among its buttons.
import { NONE } from '../data/battle';
import { byId, focused } from './dom';

const ARROWS: Record<string, readonly string[]> = { row: ['ArrowLeft', 'ArrowRight'], column: ['ArrowUp', 'ArrowDown'] };

/** The item before or after `index`, round the ends. From NONE, it is the last or the first. */
export function neighbour<Item>(items: readonly Item[], index: number, way: number): Item | undefined {
  return items.at(index === NONE ? Math.min(way, 0) : (index + way) % items.length);
}

const buttonsIn = (group: HTMLElement) => [...group.querySelectorAll<HTMLElement>('button:enabled')];

export function focusNeighbour(group: HTMLElement, way: number): void {
  const buttons = buttonsIn(group);
  neighbour(buttons, buttons.findIndex((button) => button === focused()), way)?.focus();
}

function bindGroup(group: HTMLElement, signal: AbortSignal): void {
  /** The button that has the keyboard's focus. A playing battle replaces the panel's, and the focus must pass to the new one. */
  let held: HTMLElement | undefined;
  const settle = () => {
    const buttons = buttonsIn(group);
    const isLost = held?.isConnected === false;
    const stop = buttons.find((button) => (isLost ? button.textContent === held?.textContent : button === held)) ?? buttons.at(0);
    for (const button of group.querySelectorAll('button')) button.tabIndex = button === stop ? 0 : -1;
    if (isLost) stop?.focus({ preventScroll: true });
  };
  const hold = (target: EventTarget | undefined) => {
    const wasHeld = held !== undefined;
    held = target instanceof HTMLElement && group.contains(target) && target.matches(':focus-visible') ? target : undefined;
    if (held || wasHeld) settle();
  };
  settle();
  new MutationObserver(settle).observe(group, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  byId('viewer').addEventListener('focusin', ({ target }) => hold(target ?? undefined), { signal });
  // The user may also leave by a click on nothing, or for a control of the page round the viewer.
  addEventListener('click', ({ detail }) => detail > 0 && hold(undefined), { signal });
  addEventListener('focusin', (event) => event.composedPath().includes(group) || hold(undefined), { signal });
  group.onkeydown = (event) => {
    const which = ARROWS[group.dataset.arrows ?? ''].indexOf(event.key);
    if (which === NONE || event.altKey || event.target === group) return;
    event.preventDefault();
    focusNeighbour(group, 2 * which - 1);
  };
}

export function bindFocus(signal: AbortSignal): void {
  for (const group of byId('viewer').querySelectorAll<HTMLElement>('[data-arrows]')) bindGroup(group, signal);
  // What is clicked gives up the focus, so that Space goes on meaning play or pause.
  byId('viewer').addEventListener('click', ({ detail, target }) => {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('button, summary')?.blur();
  }, { signal });
}
