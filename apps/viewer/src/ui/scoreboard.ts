// The battle's name, how each side and objective stands, the latest news and speech, and the result.
import { type Battle, type BattleEvent, NONE } from '../data/battle';
import type { Objective } from '../data/command';
import { colourOf, nameOf } from '../model/bodies';
import { spaceAt, type WorldState } from '../model/world_state';
import { between, countUntil } from '../model/search';
import { isMarked, spaced, strengths } from '../model/summary';
import { factionColour } from '../palette';
import { amountText, bar, byId, clockText, create, tinted } from './dom';

const FEED_SECONDS = 12;
const FEED_LINES = 5;
/** What is said stays for a time in which to notice it, and then a time in which to read it. */
const SPEECH_SECONDS = 4;
const LETTERS_A_SECOND = 15;
const SPEECH_LINES = 3;
const STATE_MARKS = new Map([['met', '✓'], ['failed', '✗']]);

export function nameTag(battle: Battle, body: number, time: number): HTMLElement {
  return tinted(create('b', nameOf(battle, body)), colourOf(battle, body, time));
}

function showResult({ result, factions }: Battle): void {
  const { winner, outcome, reason, notes } = result;
  tinted(byId('result'), factionColour(winner));
  byId('verdict').textContent = winner === NONE ? `Result: ${spaced(outcome) || 'none'}` : `Victory for ${factions[winner].name}`;
  byId('reason').textContent = reason;
  byId('note-list').replaceChildren(...notes.map((note) => create('li', note)));
  byId('notes').hidden = notes.length === 0;
}

function objectiveLine({ name, faction, state }: Objective): HTMLElement {
  const mark = Object.assign(create('b', STATE_MARKS.get(state) ?? '○'), { title: state });
  const line = tinted(create('li', mark, name), factionColour(faction));
  line.dataset.state = state;
  return line;
}

export class Scoreboard {
  private readonly speech: readonly BattleEvent[];
  private readonly losses: readonly BattleEvent[];
  private readonly jumps: readonly BattleEvent[];

  constructor(
    private readonly battle: Battle,
    private readonly peaks: readonly number[],
  ) {
    this.losses = battle.events.filter((event) => event.kind === 'message' || (['destroyed', 'gated', 'disabled', 'boarded', 'objective'].includes(event.kind) && isMarked(battle, event)));
    this.speech = battle.events.filter(({ kind }) => kind === 'said');
    // A page that has lost some of its events would count too few.
    this.jumps = battle.thinning?.includes('events') ? [] : battle.events.filter(({ kind }) => kind === 'gated');
    byId('title').textContent = battle.name || 'Battle';
    byId('thinning').textContent = battle.thinning;
    byId('thinning').hidden = battle.thinning === null;
    showResult(battle);
  }

  update({ frame, time }: WorldState): void {
    const { battle } = this;
    const pull = Math.hypot(...(spaceAt(battle, time)?.gravity ?? []));
    byId('seed').textContent = [battle.seed && `seed ${battle.seed}`, pull > 0 && `gravity ${amountText(pull)}`].filter(Boolean).join(' · ');
    const jumps = this.jumps.slice(0, countUntil(this.jumps, time));
    const sides = strengths(battle, frame, time).flatMap(({ ships, points }, faction) => {
      if (this.peaks[faction] === 0) return [];
      const escaped = jumps.filter(({ ship }) => battle.ships[ship]?.faction === faction).length;
      const count = create('span', `${ships} ${ships === 1 ? 'ship' : 'ships'}${escaped ? `, ${escaped} escaped` : ''}`);
      const side = create('div', create('b', battle.factions[faction].name), count, bar(points / this.peaks[faction]));
      side.className = 'side';
      return tinted(side, factionColour(faction));
    });
    byId('sides').replaceChildren(...sides);
    const recent = between(this.losses, time - FEED_SECONDS, time).slice(-FEED_LINES).reverse();
    byId('feed').replaceChildren(...recent.map((loss) => this.lossLine(loss)));
    byId('result').hidden = time < battle.result.time;
    this.showMission(time);
  }

  private showMission(time: number): void {
    const { battle, speech } = this;
    const known = countUntil(battle.progress, time);
    byId('objectives').replaceChildren(...(known > 0 ? battle.progress[known - 1].objectives.map(objectiveLine) : []));
    const said = speech.slice(0, countUntil(speech, time)).slice(-SPEECH_LINES);
    const lines = said
      .filter((line) => time < line.time + SPEECH_SECONDS + line.text.length / LETTERS_A_SECOND)
      .map(({ ship, text }) => (ship === NONE ? create('p', text) : create('p', nameTag(battle, ship, time), ': ', text)));
    byId('speech').replaceChildren(...lines);
  }

  private lossLine({ time, kind, ship, other, outcome, text }: BattleEvent): HTMLElement {
    if (kind === 'objective') return create('p', create('time', clockText(time)), `Objective ${outcome}: ${text}`);
    const victim = nameTag(this.battle, ship, time);
    if (kind === 'gated') return create('p', create('time', clockText(time)), victim, ' jumped out');
    if (kind === 'disabled') return create('p', create('time', clockText(time)), victim, ' was disabled');
    if (kind === 'boarded') return create('p', create('time', clockText(time)), victim, ' boarded ', nameTag(this.battle, other, time));
    if (kind === 'message') return create('p', create('time', clockText(time)), victim, ' called ', nameTag(this.battle, other, time), ' for help');
    const words = other === NONE ? [victim, ' was destroyed'] : [nameTag(this.battle, other, time), ' destroyed ', victim];
    return create('p', create('time', clockText(time)), ...words);
  }
}
