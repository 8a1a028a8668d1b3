// The result: who won and why, the objectives, and what became of each side's ships.
import { type Battle, NONE } from '../data/battle';
import { type Fate, FATES, type Tally, tallySides } from '../model/fates';
import { spaced } from '../model/summary';
import { factionColour } from '../palette';
import { byId, clockText, create, tinted } from './dom';

/** The other fates get a column only if some ship met them. */
const USUAL_FATES: readonly Fate[] = ['lost', 'survived'];
const VERDICTS = new Map([['draw', 'Draw'], ['timeout', 'Time is up'], ['', 'The record ends']]);

function fillTable(table: HTMLTableElement, battle: Battle): void {
  const sides = tallySides(battle);
  const fates = FATES.filter((fate) => USUAL_FATES.includes(fate) || sides.some(({ total }) => total[fate] > 0));
  const heading = (text: string, scope: string) => Object.assign(create('th', text), { scope });
  const row = (name: string, tally: Tally) => create('tr', heading(name, 'row'), ...fates.map((fate) => create('td', String(tally[fate] || '–'))));
  const groups = sides.map(({ faction, total, classes }) => {
    const rows = [...classes].map(([shipClass, tally]) => row(battle.classes[shipClass].name, tally));
    return tinted(create('tbody', row(battle.factions[faction].name, total), ...rows), factionColour(faction));
  });
  table.replaceChildren(create('thead', create('tr', ...['ships', ...fates].map((text) => heading(text, 'col')))), ...groups);
  if (fates.includes('gone')) table.createCaption().append('Gone: lost or escaped; this replay does not say which.');
  table.hidden = sides.length === 0;
}

/** Fills in the result's card, once the battle has one. `objectives` are their lines as they stand at the end. */
export function fillResult(battle: Battle, objectives: readonly HTMLElement[]): void {
  const { winner, outcome, reason, notes, time } = battle.result;
  tinted(byId('result'), factionColour(winner));
  byId('verdict').textContent = winner === NONE ? (VERDICTS.get(outcome) ?? `Result: ${spaced(outcome)}`) : `Victory for ${battle.factions[winner].name}`;
  byId('ending').textContent = [clockText(time), outcome === 'timeout' && 'timeout, so no winner'].filter(Boolean).join(' · ');
  byId('reason').textContent = reason;
  byId('final-objectives').replaceChildren(...objectives);
  fillTable(byId('fates'), battle);
  byId('note-list').replaceChildren(...notes.map((note) => create('li', note)));
  byId('notes').hidden = notes.length === 0;
}
