// The battle's name, how each side stands, the latest losses, jumps and calls, and the result.
import { type Battle, type BattleEvent, NONE } from '../data/battle';
import { colourOf, nameOf } from '../model/bodies';
import type { WorldState } from '../model/world_state';
import { between } from '../model/search';
import { isMarked, spaced, strengths } from '../model/summary';
import { factionColour } from '../palette';
import { bar, byId, clockText, create, tinted } from './dom';

const FEED_SECONDS = 12;
const FEED_LINES = 5;

export function nameTag(battle: Battle, body: number): HTMLElement {
  return tinted(create('b', nameOf(battle, body)), colourOf(battle, body));
}

export class Scoreboard {
  private readonly losses: readonly BattleEvent[];

  constructor(
    private readonly battle: Battle,
    private readonly peaks: readonly number[],
  ) {
    this.losses = battle.events.filter((event) => event.kind === 'message' || (['destroyed', 'gated'].includes(event.kind) && isMarked(battle, event)));
    document.title = byId('title').textContent = battle.name || 'Battle';
    byId('seed').textContent = battle.seed && `seed ${battle.seed}`;
    byId('thinning').textContent = battle.thinning;
    byId('thinning').hidden = battle.thinning === null;
    const { winner, outcome } = battle.result;
    const verdict = winner === NONE ? `Result: ${spaced(outcome) || 'none'}` : `Victory for ${battle.factions[winner].name}`;
    tinted(byId('result'), factionColour(winner)).textContent = verdict;
  }

  update({ frame, time }: WorldState): void {
    const { battle } = this;
    const sides = strengths(battle, frame, time).flatMap(({ ships, points }, faction) => {
      if (this.peaks[faction] === 0) return [];
      const count = create('span', `${ships} ${ships === 1 ? 'ship' : 'ships'}`);
      const side = create('div', create('b', battle.factions[faction].name), count, bar(points / this.peaks[faction]));
      side.className = 'side';
      return tinted(side, factionColour(faction));
    });
    byId('sides').replaceChildren(...sides);
    const recent = between(this.losses, time - FEED_SECONDS, time).slice(-FEED_LINES).reverse();
    byId('feed').replaceChildren(...recent.map((loss) => this.lossLine(loss)));
    byId('result').hidden = time < battle.result.time;
  }

  private lossLine({ time, kind, ship, other }: BattleEvent): HTMLElement {
    const victim = nameTag(this.battle, ship);
    if (kind === 'gated') return create('p', create('time', clockText(time)), victim, ' jumped out');
    if (kind === 'message') return create('p', create('time', clockText(time)), victim, ' called ', nameTag(this.battle, other), ' for help');
    const words = other === NONE ? [victim, ' was destroyed'] : [nameTag(this.battle, other), ' destroyed ', victim];
    return create('p', create('time', clockText(time)), ...words);
  }
}
