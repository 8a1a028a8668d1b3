// The battle in summary: each side's strength, the events worth marking, and each ship's decisions.
import { type Battle, type BattleEvent, type Frame, NONE } from '../data/battle';
import { factionOf, objectOf } from './bodies';
import { countUntil } from './search';

/** In seconds: a longer pause between two moves of cargo ends a haul. */
const HAUL_PAUSE = 5;

export interface Strength {
  ships: number;
  /** Hull and shield together. */
  points: number;
}

export interface LogEntry {
  readonly time: number;
  readonly text: string;
  /** Of a decision; otherwise empty. */
  readonly topic: string;
}

/** By faction. Ships that went between the frame and `time` are left out. */
export function strengths(battle: Battle, frame: Frame, time: number): Strength[] {
  const sides = battle.factions.map(() => ({ ships: 0, points: 0 }));
  const states = frame.ships;
  for (let row = 0; row < states.count; row++) {
    const faction = factionOf(battle, states.ship[row], time);
    if (faction === NONE || time >= battle.ships[states.ship[row]].goneAt) continue;
    sides[faction].ships++;
    sides[faction].points += Math.max(0, states.hull[row]) + states.shield[row];
  }
  return sides;
}

/** `head_on` as "head on". */
export function spaced(word: string): string {
  return word.replaceAll('_', ' ');
}

const isLoss = (battle: Battle, { kind, ship }: BattleEvent) => kind === 'destroyed' && !objectOf(battle, ship);

/** What happens to scrap is too frequent to mark. */
export function isMarked(battle: Battle, event: BattleEvent): boolean {
  if ([event.ship, event.other].some((body) => objectOf(battle, body)?.kind === 'scrap') && !isLoss(battle, event)) return false;
  if (event.kind === 'arrived') return event.time > battle.frames[0].time;
  return ['destroyed', 'gated', 'collided', 'rammed', 'disabled', 'boarded', 'objective'].includes(event.kind) || event.outcome === 'failed';
}

/** What the event's ship did or suffered; empty for events too minor to show. */
export function describe(event: BattleEvent): string {
  const other = event.otherName;
  const why = event.reason ? ` (${spaced(event.reason)})` : '';
  const order = `${spaced(event.detail)} ${other}`.trim();
  const cargo = Number(Math.abs(event.amount).toFixed(2));
  switch (event.kind) {
    case 'said':
      return `Said: ${event.text}`;
    case 'objective':
      return `Objective ${event.outcome}: ${event.text}`;
    case 'planned':
    case 'decided':
      return event.text || `${order}${why}.`;
    case 'destroyed':
      return other ? `Destroyed by ${other}.` : 'Destroyed.';
    case 'gated':
      return `Escaped through ${other}.`;
    case 'gave_way':
      return `Gave way to ${other}${why}.`;
    case 'arrived':
      return 'Arrived.';
    case 'docked':
      return `Docked with ${other}.`;
    case 'undocked':
      return `Undocked from ${other}.`;
    case 'cargo':
      return event.amount < 0 ? `Delivered ${cargo} cargo to ${other}.` : `Took ${cargo} cargo from ${other}.`;
    case 'message':
      return `Called ${other} for help.`;
    case 'blacklisted':
      return 'Blacklisted for hitting friends.';
    case 'collided':
      return `Collided with ${other}.`;
    case 'rammed':
      return `Rammed ${other}.`;
    case 'overheated':
      return 'Overheated.';
    case 'disabled':
      return other ? `Disabled by ${other}.` : 'Disabled.';
    case 'boarded':
      return `Boarded ${other}.`;
    case 'part_added':
      return `Added a part: ${event.part}.`;
    case 'part_lost':
      return `Lost a part: ${event.part}, ${spaced(event.detail) || 'destroyed'}${other ? ` by ${other}` : ''}.`;
    case 'rolled':
      return `Rolled to show ${event.detail}.`;
    case 'lock_changed':
      return other ? `Locked ${other}${why}.` : `Dropped its lock${why}.`;
    case 'order_started':
      return `Began the order: ${order}.`;
    case 'order_ended':
      return `Order ${event.outcome}: ${order}${why}.`;
    default:
      return '';
  }
}

/** A decision that was replaced within its tick never took effect, and the trace has no words for it. */
function isOverruled(events: readonly BattleEvent[], index: number): boolean {
  const { kind, time, detail, text } = events[index];
  if (kind !== 'decided' || text) return false;
  return events.slice(index + 1, countUntil(events, time)).some((later) => later.kind === kind && later.detail === detail);
}

/** Ore moves a unit at a time, and is logged as one haul after the last unit. */
function withHauls(events: readonly BattleEvent[]): BattleEvent[] {
  const moves = events.filter(({ kind }) => kind === 'cargo');
  const hauls = new Map<BattleEvent, number>();
  let total = 0;
  moves.forEach((move, index) => {
    const next = moves.at(index + 1);
    total += move.amount;
    if (next?.other === move.other && next.amount * move.amount > 0 && next.time - move.time < HAUL_PAUSE) return;
    hauls.set(move, total);
    total = 0;
  });
  return events
    .filter((event) => event.kind !== 'cargo' || hauls.has(event))
    .map((event) => ({ ...event, amount: hauls.get(event) ?? event.amount }));
}

export function logOf(battle: Battle, body: number): LogEntry[] {
  const events = withHauls(battle.events.filter((event) => event.ship === body));
  // Decisions tell of locks, rolls and giving way too, and with their numbers.
  const repeats = events.some((event) => event.kind === 'decided') ? ['lock_changed', 'rolled', 'gave_way'] : [];
  // The order's own event tells of its start and its end.
  const turns = new Set(events.filter(({ kind }) => kind.startsWith('order_')).map(({ time }) => time));
  const isToldTwice = ({ kind, detail, time }: BattleEvent) => kind === 'decided' && detail === 'order' && turns.has(time);
  return events
    .filter((event, index) => !repeats.includes(event.kind) && !isOverruled(events, index) && !isToldTwice(event))
    .map((event) => ({ time: event.time, text: describe(event), topic: event.kind === 'decided' ? event.detail : '' }))
    .filter((logEntry) => logEntry.text !== '');
}
