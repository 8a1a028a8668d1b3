// Reads the trace's events and its result.

import type { BattleEvent, Result } from './battle';
import type { Catalogue } from './catalogue';
import { NONE } from './names';
import { amount, type Entry, list, text, vectorOrNull } from './values';

/** Members that no event has both of share a place, as they share a column in apps/cli/replay/rows.c. */
export function readEvent(line: Entry, catalogue: Catalogue): BattleEvent {
  const other = line.target ?? line.by ?? line.with ?? line.subject ?? line.to;
  return {
    time: amount(line.time),
    kind: text(line.event),
    ship: catalogue.bodyNamed(line.ship),
    other: catalogue.bodyNamed(other),
    otherName: text(other),
    squad: text(line.squad),
    faction: catalogue.factions.placeOf(line.faction),
    weapon: catalogue.weapons.placeOf(line.weapon),
    shot: amount(line.shot),
    amount: amount(line.damage ?? line.radius ?? line.speed ?? line.count ?? line.amount),
    hardpoint: amount(line.hardpoint ?? NONE),
    position: vectorOrNull(line.position),
    velocity: vectorOrNull(line.velocity),
    end: vectorOrNull(line.end),
    detail: text(line.how ?? line.side ?? line.order ?? line.request ?? line.topic ?? line.message),
    part: text(line.part),
    outcome: text(line.outcome ?? line.state),
    reason: text(line.reason),
    text: text(line.text ?? line.name),
  };
}

export function readResult({ time, outcome, winner, reason, notes }: Entry, catalogue: Catalogue): Result {
  return {
    time: amount(time),
    outcome: text(outcome),
    winner: catalogue.factions.placeOf(winner),
    reason: text(reason),
    notes: list(notes).map(text).filter(Boolean),
  };
}
