// The menu with a switch for each overlay.
import { type Battle, NONE } from '../data/battle';
import { overlayColour } from '../palette';
import { overlaysOf } from '../scene/overlays';
import type { Change, State } from '../state';
import { byId, create, focused, setPressed, tinted } from './dom';
import { focusNeighbour } from './focus';

/** The keys of the first ten. */
export const OVERLAY_KEYS = [...'1234567890'];

export class OverlayMenu {
  private readonly menu = byId('overlay-menu');
  private readonly opener = byId('show-overlays');
  private switches: { readonly name: string; readonly button: HTMLElement }[] = [];

  constructor(
    private readonly battle: Battle,
    private readonly state: Readonly<State>,
    private readonly change: Change,
    signal: AbortSignal,
  ) {
    this.opener.onclick = () => this.setOpen(!this.isOpen);
    const closeIfOutside = (event: Event) => {
      if (!event.composedPath().some((target) => target === this.menu || target === this.opener)) this.setOpen(false);
    };
    for (const kind of ['pointerdown', 'focusin']) byId('viewer').addEventListener(kind, closeIfOutside, { signal });
  }

  get isOpen(): boolean {
    return !this.menu.hidden;
  }

  update(): void {
    const { state } = this;
    const overlays = overlaysOf(this.battle);
    if (overlays.length !== this.switches.length) this.fill(overlays);
    for (const { name, button } of this.switches) setPressed(button, state.overlays.has(name));
    byId('hint').hidden = state.all || state.selected !== NONE;
  }

  close(): void {
    if (this.menu.contains(focused())) byId('scene').focus();
    this.setOpen(false);
  }

  toggleAt(place: number): void {
    const name = this.switches.at(place)?.name;
    if (name === undefined) return;
    const overlays = new Set(this.state.overlays);
    if (!overlays.delete(name)) overlays.add(name);
    this.change({ overlays });
  }

  /** A battle may have more overlays than there are digits. */
  focusNext(way: number): void {
    this.setOpen(true);
    focusNeighbour(byId('overlays'), way);
  }

  private setOpen(isOpen: boolean): void {
    this.menu.hidden = !isOpen;
    this.opener.ariaExpanded = String(isOpen);
  }

  private fill(overlays: readonly [string, string][]): void {
    this.switches = overlays.map(([name, label], place) => {
      const button = tinted(create('button', label), overlayColour(name));
      button.title = label;
      button.dataset.key = OVERLAY_KEYS[place] ?? '';
      button.onclick = () => this.toggleAt(place);
      return { name, button };
    });
    byId('overlays').replaceChildren(...this.switches.map(({ button }) => button));
  }
}
