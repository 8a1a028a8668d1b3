// Shows the figures of many battles: a table of their endings, their length, and a square for each, to watch it by.
import { NONE } from '../../data/battle';
import { factionColour } from '../../palette';
import { create, setPressed, tinted } from '../../ui/dom';
import type { Fought } from '../engine/types';
import { button } from '../layout';
import { type Ending, endingsOf, type Estimate, examplesOf, lengthAt } from './statistics';

const percent = (share: number) => (100 * share).toFixed(0);
const signed = (margin: number) => (Math.abs(margin) < 0.005 ? '0.00' : `${margin > 0 ? '+' : '−'}${Math.abs(margin).toFixed(2)}`);
const rateText = (share: number) => `${percent(share)}%`;
const outcomeText = ({ result }: Fought) => `${result.winner === null ? `a ${result.outcome}` : `${result.winner} wins`} after ${result.time.toFixed(1)} s`;

function classed<T extends HTMLElement>(element: T, className: string): T {
  return Object.assign(element, { className });
}

function rateBar({ value, low, high }: Estimate): HTMLElement {
  const bar = classed(create('div'), 'fight-bar');
  for (const [name, share] of Object.entries({ value, low, high })) bar.style.setProperty(`--${name}`, `${100 * share}%`);
  return bar;
}

function figureCell(value: string, interval: string, earlier: string | undefined): HTMLElement {
  return create('td', create('b', value), ' ', create('small', `(${interval})`), ...(earlier ? [classed(create('small', `was ${earlier}`), 'fight-was')] : []));
}

function endingRow({ label, faction, battles, rate, margin }: Ending, earlier: Ending | undefined): HTMLElement {
  const heading = Object.assign(create('th', create('span', label), rateBar(rate)), { scope: 'row', title: label });
  const rateCell = figureCell(rateText(rate.value), `${percent(rate.low)}–${rateText(rate.high)}`, earlier && rateText(earlier.rate.value));
  const marginCell = margin ? figureCell(signed(margin.value), `${signed(margin.low)} to ${signed(margin.high)}`, earlier?.margin && signed(earlier.margin.value)) : create('td');
  return tinted(create('tr', heading, create('td', String(battles.length)), rateCell, marginCell), factionColour(faction));
}

function tableHead(): HTMLElement {
  const columns = [
    ['Result', ''],
    ['Battles', ''],
    ['Rate', 'The share of battles that ended so'],
    ['Margin', "The share of its side's worth that is left, less that of its enemies, from −1 to +1"],
  ];
  return create('thead', create('tr', ...columns.map(([label, title]) => Object.assign(create('th', label), { title, scope: 'col', className: 'caption' }))));
}

export class Report {
  private readonly rows = create('tbody');
  private readonly length = create('p');
  private readonly examples = { typical: button('', 'Watch a battle with the commonest result', () => {}), upset: button('', 'Watch a battle with a rarer result', () => {}) };
  private readonly squares = Object.assign(classed(create('div'), 'fight-squares'), { role: 'toolbar', ariaLabel: 'Watch a battle' });
  private readonly battleOf = new WeakMap<Element, Fought>();
  /** Disabling it disables all of its buttons. */
  readonly choices = create('fieldset', classed(create('div', ...Object.values(this.examples)), 'fight-row'), this.squares);
  readonly element = create('div', create('table', tableHead(), this.rows), this.length, this.choices);

  constructor(watch: (battle: Fought) => void) {
    this.choices.onclick = ({ target }) => {
      const battle = this.battleOf.get(target as Element);
      if (battle) watch(battle);
    };
    this.squares.onkeydown = (event) => this.moveFocus(event);
    this.clear();
  }

  clear(): void {
    this.element.hidden = true;
    this.squares.replaceChildren();
  }

  /** `battles` only grows until the next `clear()`. `earlier` are the endings of another text, to compare with. */
  show(battles: readonly Fought[], earlier: readonly Ending[]): void {
    if (battles.length === 0) return;
    this.element.hidden = false;
    const endings = endingsOf(battles);
    const seen = endings.filter(({ faction, battles: ones }) => faction !== NONE || ones.length > 0);
    this.rows.replaceChildren(...seen.map((ending) => endingRow(ending, earlier.find(({ label }) => label === ending.label))));
    const [short, median, long] = [0.1, 0.5, 0.9].map((share) => lengthAt(battles, share).toFixed(1));
    this.length.textContent = `Median length ${median} s; 8 in 10 last from ${short} to ${long} s. Starts are moved by up to ${battles[0].jitter}. Click a battle to watch it:`;
    const { typical, upset } = examplesOf(endings);
    this.offer(this.examples.typical, 'Typical', typical);
    this.offer(this.examples.upset, 'Upset', upset);
    for (const battle of battles.slice(this.squares.childElementCount)) this.squares.append(this.squareOf(battle));
  }

  /** Marks the battle that is in view, if it is one of these. */
  markWatched(watched: Fought | undefined): void {
    for (const choice of this.choices.querySelectorAll('button')) setPressed(choice, watched !== undefined && this.battleOf.get(choice) === watched);
  }

  private offer(choice: HTMLElement, kind: string, battle: Fought | undefined): void {
    choice.hidden = !battle;
    if (!battle || this.battleOf.get(choice) === battle) return;
    this.battleOf.set(choice, battle);
    choice.textContent = `${kind}: ${outcomeText(battle)}`;
  }

  /** It is filled as far as the winner's margin goes. */
  private squareOf(battle: Fought): HTMLElement {
    const winner = battle.sides.find(({ name }) => name === battle.result.winner);
    const title = `Seed ${battle.seed}: ${outcomeText(battle)}${winner ? `, by ${signed(winner.margin)}` : ''}`;
    const square = tinted(Object.assign(create('button'), { title, tabIndex: this.squares.firstChild ? -1 : 0 }), factionColour(winner?.faction ?? NONE));
    square.style.setProperty('--value', rateText(Math.max(0, winner?.margin ?? 0)));
    this.battleOf.set(square, battle);
    return square;
  }

  /** The squares are one stop for the Tab key, and the arrow keys move among them. */
  private moveFocus(event: KeyboardEvent): void {
    const squares = [...this.squares.querySelectorAll('button')];
    const at = squares.findIndex((square) => square === event.target);
    const width = squares.filter(({ offsetTop }) => offsetTop === squares[0].offsetTop).length;
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, ArrowUp: at - width, ArrowDown: at + width, Home: 0, End: squares.length - 1 };
    const next = squares[places[event.key]];
    if (!next) return;
    event.preventDefault();
    for (const square of squares) square.tabIndex = square === next ? 0 : -1;
    next.focus();
  }
}
