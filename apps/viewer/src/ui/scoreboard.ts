// The battle's name, how each side and objective stands, the latest news and speech, and the result.
import { type Battle, type BattleEvent, type Frame, NONE } from '../data/battle';
import type { Objective } from '../data/command';
import { escapesOf } from '../model/fates';
import { filtered, Unread } from '../model/growth';
import { spaceAt, type WorldState } from '../model/world_state';
import { between, countUntil } from '../model/search';
import { isMarked, strengths } from '../model/summary';
import { factionColour } from '../palette';
import type { Change } from '../state';
import { amountText, bar, byId, clockText, create, tinted } from './dom';
import { nameLink, nameTag } from './names';
import { fillResult } from './result';

const FEED_SECONDS = 12;
const FEED_LINES = 4;
const NEWS = ['destroyed', 'gated', 'disabled', 'boarded', 'objective'];
/** What is said stays for a time in which to notice it, and then a time in which to read it. */
const SPEECH_SECONDS = 4;
const LETTERS_A_SECOND = 15;
const SPEECH_LINES = 3;
const STATE_MARKS = new Map([['met', '✓'], ['failed', '✗']]);

function objectiveLine({ name, faction, state }: Objective): HTMLElement {
  const mark = Object.assign(create('b', STATE_MARKS.get(state) ?? '○'), { title: state });
  const line = tinted(create('li', mark, name), factionColour(faction));
  line.dataset.state = state;
  return line;
}

function objectiveLines({ progress }: Battle, time: number): HTMLElement[] {
  const known = countUntil(progress, time);
  return known > 0 ? progress[known - 1].objectives.map(objectiveLine) : [];
}

export class Scoreboard {
  private readonly speech: () => readonly BattleEvent[];
  private readonly news: () => readonly BattleEvent[];
  private readonly unreadFrames: Unread<Frame>;
  /** By faction: the most strength that it has in any frame. */
  private readonly peaks: number[] = [];
  private hasResult = false;

  constructor(
    private readonly battle: Battle,
    private readonly change: Change,
  ) {
    this.news = filtered(battle.events, (event) => event.kind === 'message' || (NEWS.includes(event.kind) && isMarked(battle, event)));
    this.speech = filtered(battle.events, ({ kind }) => kind === 'said');
    this.unreadFrames = new Unread(battle.frames);
    byId('title').textContent = battle.name || 'Battle';
  }

  update({ frame, time }: WorldState): void {
    const { battle } = this;
    const pull = Math.hypot(...(spaceAt(battle, time)?.gravity ?? []));
    byId('seed').textContent = [battle.seed && `seed ${battle.seed}`, pull > 0 && `gravity ${amountText(pull)}`].filter(Boolean).join(' · ');
    byId('thinning').textContent = battle.thinning;
    byId('thinning').hidden = battle.thinning === null;
    byId('sides').replaceChildren(...this.sideLines(frame, time));
    byId('objectives').replaceChildren(...objectiveLines(battle, time));
    const recent = between(this.news(), time - FEED_SECONDS, time).slice(-FEED_LINES).reverse();
    byId('feed').replaceChildren(...recent.map((event) => create('p', create('time', clockText(event.time)), ...this.newsWords(event))));
    this.showSpeech(time);
    const isOver = time >= battle.result.time;
    if (isOver && !this.hasResult) fillResult(battle, objectiveLines(battle, Infinity));
    this.hasResult ||= isOver;
    byId('result').hidden = !isOver;
  }

  /** A side's bar is solid for its ships in play, and dotted for those that have escaped. */
  private sideLines(frame: Frame, time: number): HTMLElement[] {
    const { battle, peaks } = this;
    for (const fresh of this.unreadFrames.take()) {
      strengths(battle, fresh, fresh.time).forEach(({ points }, faction) => (peaks[faction] = Math.max(peaks[faction] ?? 0, points)));
    }
    const escapes = escapesOf(battle, time);
    // A page that has lost some of its events knows only of some escapes.
    const more = battle.thinning?.includes('events') ? '+' : '';
    return strengths(battle, frame, time).flatMap(({ ships, points }, faction) => {
      if (!peaks[faction]) return [];
      const escaped = escapes[faction];
      const counts = [(ships > 0 || escaped.ships === 0) && `${ships} ${ships === 1 ? 'ship' : 'ships'}`, escaped.ships > 0 && `${escaped.ships}${more} escaped`];
      const strength = bar(points / peaks[faction]);
      strength.style.setProperty('--escaped', `${Math.round((100 * (points + escaped.points)) / peaks[faction])}%`);
      const side = create('div', create('b', battle.factions[faction].name), create('span', counts.filter(Boolean).join(', ')), strength);
      side.className = 'side';
      return tinted(side, factionColour(faction));
    });
  }

  private showSpeech(time: number): void {
    const { battle } = this;
    const said = between(this.speech(), -Infinity, time).slice(-SPEECH_LINES);
    const lines = said
      .filter((line) => time < line.time + SPEECH_SECONDS + line.text.length / LETTERS_A_SECOND)
      .map(({ ship, text }) => (ship === NONE ? create('p', text) : create('p', nameTag(battle, ship, time), ': ', text)));
    byId('speech').replaceChildren(...lines);
  }

  private newsWords({ time, kind, ship, other, outcome, text }: BattleEvent): (Node | string)[] {
    const name = (body: number) => nameLink(this.battle, body, time, this.change);
    if (kind === 'objective') return [`Objective ${outcome}: ${text}`];
    if (kind === 'gated') return [name(ship), ' escaped'];
    if (kind === 'disabled') return [name(ship), ' was disabled'];
    if (kind === 'boarded') return [name(ship), ' boarded ', name(other)];
    if (kind === 'message') return [name(ship), ' called ', name(other), ' for help'];
    return other === NONE ? [name(ship), ' was destroyed'] : [name(other), ' destroyed ', name(ship)];
  }
}
