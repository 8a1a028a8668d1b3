// The search field and its list of ships. Only the rows in view are on the page, so a long list is as quick as a short one.
import { MathUtils } from 'three';
import { NONE } from '../data/battle';
import type { WorldState } from '../model/world_state';
import { factionColour } from '../palette';
import type { Change, State } from '../state';
import { byId, create, tinted } from './dom';
import { bestMatch, type Entry, matching, type Member, membersAt, treeOf } from './ship_tree';
import { silhouettes } from './silhouette';

/** In pixels. */
const ROW_HEIGHT = 30;
/** More than the tallest list shows. */
const ROWS_MADE = 26;
/** With more entries than this, the squads and classes start folded. */
const FEW_MEMBERS = 16;
/** A long name is cut in the middle, since names in a group differ at the end. */
const LETTERS_KEPT = 6;
const ROWS_MOVED = new Map([['ArrowUp', -1], ['ArrowDown', 1], ['PageUp', -10], ['PageDown', 10]]);

interface Row {
  readonly entry: Entry;
  readonly depth: number;
}

const span = (className: string, text = '') => Object.assign(create('span', text), { className });

export class ShipList {
  private readonly field = byId<HTMLInputElement>('find');
  private readonly menu = byId('ship-list');
  private readonly scroller = byId('found-window');
  private readonly iconOf: (shipClass: number) => SVGElement;
  /** As they stood when the list was opened: rows that moved as the battle played would be hard to hit. */
  private members: readonly Member[] = [];
  private tree: readonly Entry[] = [];
  private readonly unfolded = new Set<Entry>();
  private rows: Row[] = [];
  /** The row that Enter chooses, or NONE. */
  private active = NONE;

  constructor(
    private readonly state: Readonly<State>,
    private readonly world: WorldState,
    private readonly change: Change,
  ) {
    this.iconOf = silhouettes(world.battle);
    this.field.onclick = () => this.open();
    this.field.oninput = () => (this.menu.hidden ? this.open() : this.search());
    this.field.onkeydown = (event) => {
      if (!event.isComposing && this.takeKey(event.key)) event.preventDefault();
    };
    this.field.onblur = () => this.close();
    // The field keeps the focus while the list is pressed or scrolled.
    this.menu.onmousedown = (event) => event.preventDefault();
    this.scroller.onscroll = () => this.draw();
  }

  open(): void {
    this.field.focus();
    if (!this.menu.hidden) return;
    this.members = membersAt(this.world.battle, this.state.time);
    this.menu.hidden = false;
    this.field.ariaExpanded = 'true';
    this.search();
  }

  private close(): void {
    this.menu.hidden = true;
    this.field.ariaExpanded = 'false';
    this.field.removeAttribute('aria-activedescendant');
    this.field.value = '';
  }

  /** The scene takes the focus, so that the shortcuts work again. */
  private leave(): void {
    byId('scene').focus();
  }

  private isSelected({ choice }: Entry): boolean {
    return choice !== undefined && Object.entries(choice).every(([key, value]) => this.state[key as keyof State] === value);
  }

  private search(): void {
    const query = this.field.value.trim();
    const found = matching(this.members, query);
    this.tree = treeOf(this.world.battle, found);
    this.unfolded.clear();
    for (const side of this.tree) this.unfolded.add(side);
    this.unfold(this.tree, (entry) => query !== '' || found.length <= FEW_MEMBERS || this.isSelected(entry));
    this.layOut();
    const entries = this.rows.map(({ entry }) => entry);
    byId('found-count').textContent = query ? `${found.length || 'None'} found` : 'Type a name, class, squad or side';
    this.scroller.scrollTop = 0;
    this.moveTo(query ? bestMatch(entries, query) : entries.findIndex((entry) => this.isSelected(entry)));
  }

  /** Unfolds the groups that hold a wanted entry, and returns whether there is one. */
  private unfold(entries: readonly Entry[], isWanted: (entry: Entry) => boolean): boolean {
    let holdsOne = false;
    for (const entry of entries) {
      if (entry.children && this.unfold(entry.children, isWanted)) this.unfolded.add(entry);
      holdsOne ||= this.unfolded.has(entry) || isWanted(entry);
    }
    return holdsOne;
  }

  private layOut(): void {
    const rowsOf = (entries: readonly Entry[], depth: number): Row[] =>
      entries.flatMap((entry) => [{ entry, depth }, ...(this.unfolded.has(entry) ? rowsOf(entry.children ?? [], depth + 1) : [])]);
    this.rows = rowsOf(this.tree, 0);
    byId('found').style.height = `${this.rows.length * ROW_HEIGHT}px`;
  }

  private moveTo(place: number): void {
    const { scroller } = this;
    this.active = place;
    scroller.scrollTop = MathUtils.clamp(scroller.scrollTop, (place + 1) * ROW_HEIGHT - scroller.clientHeight, place * ROW_HEIGHT);
    this.field.setAttribute('aria-activedescendant', `found-${place}`);
    this.draw();
  }

  /** Returns whether the key was the list's. While there is text, ← and → are the field's. */
  private takeKey(key: string): boolean {
    const move = ROWS_MOVED.get(key);
    if (key === 'Escape') this.leave();
    else if (this.menu.hidden && (move || key === 'Enter')) this.open();
    else if (move) this.moveTo(Math.min(Math.max(this.active + move, 0), this.rows.length - 1));
    else if (this.menu.hidden || this.active === NONE) return false;
    else if (key === 'Enter') this.choose(this.active);
    else if (['ArrowLeft', 'ArrowRight'].includes(key) && !this.field.value) this.setUnfolded(this.active, key === 'ArrowRight');
    else return false;
    return true;
  }

  private choose(place: number): void {
    const { entry } = this.rows[place];
    if (!entry.choice) return this.setUnfolded(place, !this.unfolded.has(entry));
    this.change(entry.choice);
    this.leave();
  }

  /** To fold what is folded already is to go to its heading. */
  private setUnfolded(place: number, isUnfolded: boolean): void {
    const { entry, depth } = this.rows[place];
    if (isUnfolded && entry.children) this.unfolded.add(entry);
    const goesUp = !isUnfolded && !this.unfolded.delete(entry) && depth > 0;
    this.layOut();
    this.moveTo(goesUp ? this.rows.findIndex((row) => row.entry.children?.includes(entry)) : place);
  }

  private draw(): void {
    const first = Math.max(0, Math.floor(this.scroller.scrollTop / ROW_HEIGHT) - 1);
    byId('found').replaceChildren(...this.rows.slice(first, first + ROWS_MADE).map((row, i) => this.elementOf(row, first + i)));
  }

  private elementOf({ entry, depth }: Row, place: number): HTMLElement {
    const letters = [...entry.label];
    const fold = span('fold');
    const icon = entry.shipClass === NONE ? '' : this.iconOf(entry.shipClass);
    const name = [span('stem', letters.slice(0, -LETTERS_KEPT).join('')), span('end', letters.slice(-LETTERS_KEPT).join(''))];
    const element = tinted(create('div', fold, icon, ...name, create('small', entry.note)), factionColour(entry.faction));
    Object.assign(element, {
      id: `found-${place}`,
      role: 'treeitem',
      title: entry.label,
      ariaLabel: [entry.label, entry.note].filter(Boolean).join(', '),
      ariaLevel: String(depth + 1),
      ariaSelected: String(this.isSelected(entry)),
      ariaExpanded: entry.children ? String(this.unfolded.has(entry)) : null,
    });
    element.classList.toggle('active', place === this.active);
    element.classList.toggle('absent', entry.isAbsent);
    element.style.cssText += `top: ${place * ROW_HEIGHT}px; height: ${ROW_HEIGHT}px; --depth: ${depth}`;
    element.onclick = ({ target }) => (target === fold && entry.children ? this.setUnfolded(place, !this.unfolded.has(entry)) : this.choose(place));
    return element;
  }
}
