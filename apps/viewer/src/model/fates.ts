// What became of each ship: whether it was lost, escaped or was captured, and the count of that by side and class.
import { type Battle, type BattleEvent, NONE } from '../data/battle';
import { factionOf } from './bodies';
import { Unread } from './growth';
import { indexIn } from './search';
import type { Strength } from './summary';

/** A ship is only `gone` if the event that told how it left is missing, as from a thinned page. */
export const FATES = ['lost', 'captured', 'escaped', 'gone', 'survived'] as const;
export type Fate = (typeof FATES)[number];
export type Tally = Record<Fate, number>;

export interface SideTally {
  readonly faction: number;
  readonly total: Tally;
  /** By the class's index. */
  readonly classes: Map<number, Tally>;
}

const departures = new WeakMap<Battle, { unread: Unread<BattleEvent>; byBody: Map<number, BattleEvent> }>();

/** By body, in time order: its `destroyed` or `gated` event. */
function departuresOf(battle: Battle): ReadonlyMap<number, BattleEvent> {
  const known = departures.get(battle) ?? { unread: new Unread(battle.events), byBody: new Map<number, BattleEvent>() };
  departures.set(battle, known);
  for (const event of known.unread.take()) {
    if (event.kind === 'destroyed' || event.kind === 'gated') known.byBody.set(event.ship, event);
  }
  return known.byBody;
}

/** The event by which a body was destroyed or escaped, if that has happened by `time`. */
export function departureOf(battle: Battle, body: number, time: number): BattleEvent | undefined {
  const event = departuresOf(battle).get(body);
  return event && event.time <= time ? event : undefined;
}

/** By faction: the ships that have escaped by `time`, with the hull and shield that they took with them. */
export function escapesOf(battle: Battle, time: number): Strength[] {
  const sides = battle.factions.map(() => ({ ships: 0, points: 0 }));
  for (const event of departuresOf(battle).values()) {
    if (event.time > time) break;
    const faction = event.kind === 'gated' ? factionOf(battle, event.ship, event.time) : NONE;
    if (faction === NONE) continue;
    const states = battle.frames.at(battle.ships.at(event.ship)?.lastFrame ?? NONE)?.ships;
    const row = states ? indexIn(states.ship, event.ship) : NONE;
    sides[faction].ships++;
    if (states && row !== NONE) sides[faction].points += Math.max(0, states.hull[row]) + states.shield[row];
  }
  return sides;
}

function finalFate(battle: Battle, ship: number): Fate {
  const departure = departureOf(battle, ship, Infinity);
  if (departure) return departure.kind === 'gated' ? 'escaped' : 'lost';
  return battle.ships[ship].goneAt < Infinity ? 'gone' : 'survived';
}

/** A ship that changed sides counts for each of them, and one that never arrived counts for none. */
export function tallySides(battle: Battle): SideTally[] {
  const empty = (): Tally => ({ lost: 0, captured: 0, escaped: 0, gone: 0, survived: 0 });
  const sides = battle.factions.map((_, faction) => ({ faction, total: empty(), classes: new Map<number, Tally>() }));
  const count = (faction: number, shipClass: number, fate: Fate) => {
    if (faction === NONE) return;
    const { total, classes } = sides[faction];
    const tally = classes.get(shipClass) ?? empty();
    classes.set(shipClass, tally);
    tally[fate]++;
    total[fate]++;
  };
  const arrivals = new Set(battle.events.filter(({ kind }) => kind === 'arrived').map(({ ship }) => ship));
  battle.ships.forEach(({ faction, former, shipClass, firstFrame, goneAt }, ship) => {
    if (firstFrame === NONE && goneAt === Infinity && !arrivals.has(ship)) return;
    for (const spell of former) count(spell.faction, shipClass, 'captured');
    count(faction, shipClass, finalFate(battle, ship));
  });
  return sides.filter(({ classes }) => classes.size > 0);
}
