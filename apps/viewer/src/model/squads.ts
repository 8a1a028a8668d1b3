// Who is in a squad, what it is doing, and what it and its commander have decided.
import type { Battle, BattleEvent } from '../data/battle';
import type { SquadState } from '../data/command';
import { describe, type LogEntry, spaced } from './summary';
import type { Pose, WorldState } from './world_state';

/** The members in play, by the squad's name. */
export function membersBySquad(world: WorldState): Map<string, Pose[]> {
  const members = new Map(world.frame.squads.map(({ name }): [string, Pose[]] => [name, []]));
  if (members.size > 0) for (const pose of world.ships) members.get(world.frame.ships.squad(pose.row))?.push(pose);
  return members;
}

/** Its task if a commander has given it one, and else its order; empty if it has neither. */
export function purposeOf({ task, order }: SquadState): string {
  return spaced(task && task.kind !== 'overruled' ? task.kind : order);
}

export function squadLog(battle: Battle, squad: string): LogEntry[] {
  const entryOf = (event: BattleEvent) => ({ time: event.time, text: describe(event), topic: event.kind === 'planned' ? 'plan' : event.detail });
  // The order's own events tell of its start and its end.
  const isToldTwice = ({ kind, detail }: BattleEvent) => kind === 'decided' && detail === 'order';
  return battle.events.filter((event) => event.squad === squad && !isToldTwice(event)).map(entryOf).filter(({ text }) => text !== '');
}

/** The topic of a decision about the whole fleet is `plan`. */
export function commanderLog(battle: Battle, faction: number): LogEntry[] {
  return battle.events
    .filter((event) => event.kind === 'planned' && event.faction === faction && event.text)
    .map(({ time, squad, text }) => (squad ? { time, text: `${squad}: ${text}`, topic: '' } : { time, text, topic: 'plan' }));
}
