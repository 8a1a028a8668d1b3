// Decodes squads, commanders' tasks and objectives.

import type { Faction, Queue, Vec3 } from './battle';
import type { Catalogue } from './catalogue';
import type { NamedList } from './names';
import { amount, entries, type Entry, list, text, vector } from './values';

/** A squad's part in its commander's plan. */
export interface Task {
  /** `attack`, `flank`, `guard` and so on. */
  readonly kind: string;
  readonly role: string;
  /** The name of a body or a squad; or empty. */
  readonly target: string;
  /** The same, if it is a body; or NONE. */
  readonly body: number;
  readonly position: Vec3;
}

/** A squad in one frame. `ShipStates.squad` says who is in it. */
export interface SquadState {
  readonly name: string;
  /** Or NONE, as is `foe`, a body. */
  readonly faction: number;
  readonly foe: number;
  readonly formation: string;
  /** Or empty. */
  readonly order: string;
  readonly fighting: boolean;
  /** Undefined unless a commander leads it. */
  readonly task: Task | undefined;
  queue(): Queue;
}

export interface Objective {
  readonly name: string;
  /** Or NONE. */
  readonly faction: number;
  /** `open`, `met` or `failed`. */
  readonly state: string;
}

/** How the objectives stand from `time` on. */
export interface Progress {
  readonly time: number;
  readonly objectives: readonly Objective[];
}

/** Of a ship or a squad. */
export function readQueue({ queue, more_orders, repeats }: Entry): Queue {
  return {
    orders: list(queue).map(list).map(([order, target]) => ({ order: text(order), target: text(target) })),
    more: amount(more_orders),
    repeats: repeats === true,
  };
}

function readTask({ task, role, target, position }: Entry, catalogue: Catalogue): Task {
  return { kind: text(task), role: text(role), target: text(target), body: catalogue.bodyNamed(target), position: vector(position) };
}

/** The function outlives its frame's line, so it is made apart from it. */
const queueOf = (squad: Entry) => () => readQueue(squad);

export function readSquads(frame: Entry, catalogue: Catalogue): SquadState[] {
  const tasks = new Map(entries(frame.tasks).map((task) => [task.squad, readTask(task, catalogue)]));
  return entries(frame.squads).map((squad) => ({
    name: text(squad.name),
    faction: catalogue.factions.placeOf(squad.faction),
    foe: catalogue.bodyNamed(squad.foe),
    formation: text(squad.formation),
    order: text(squad.order),
    fighting: squad.fighting === true,
    task: tasks.get(squad.name),
    queue: queueOf(squad),
  }));
}

export function readProgress({ objectives }: Entry, time: number, factions: NamedList<Faction>): Progress {
  return { time, objectives: entries(objectives).map(({ name, faction, state }) => ({ name: text(name), faction: factions.placeOf(faction), state: text(state) })) };
}
