// Decodes squads, commanders' tasks and objectives.

import type { Queue, Vec3 } from './battle';
import { amount, entry, list, text } from './definitions';
import { columnsOf, ORIGIN, queueColumn, rowsByFrame } from './rows';
import { indexByName } from './names';
import type { Description, Unpacked } from './tables';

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

/** For each frame, the tasks by the squad's name. */
function readTasks(data: Unpacked): Map<string, Task>[] {
  const columns = columnsOf(data, 'tasks');
  const [squad, kind, role, target] = ['squad', 'task', 'role', 'target'].map((name) => columns.word(name));
  const [body, position] = [columns.body('target'), columns.vector('position')];
  const taskAt = (row: number): Task => ({ kind: kind(row), role: role(row), target: target(row), body: body(row), position: position(row) ?? ORIGIN });
  return rowsByFrame(data, 'tasks').map((rows) => new Map(rows.map((row) => [squad(row), taskAt(row)])));
}

/** For each frame. */
export function readSquads(data: Unpacked): SquadState[][] {
  const columns = columnsOf(data, 'squads');
  const [name, formation, order, fighting] = ['name', 'formation', 'order', 'fighting'].map((key) => columns.word(key));
  const [faction, foe] = [columns.index('faction', data.description.factions), columns.body('foe')];
  const queue = queueColumn(columns);
  const tasks = readTasks(data);
  return rowsByFrame(data, 'squads').map((rows, frame) =>
    rows.map((row) => ({
      name: name(row),
      faction: faction(row),
      foe: foe(row),
      formation: formation(row),
      order: order(row),
      fighting: fighting(row) === 'true',
      task: tasks[frame].get(name(row)),
      queue: () => queue(row),
    })),
  );
}

export function readProgress({ header, factions }: Description): Progress[] {
  const factionNamed = indexByName(factions);
  return list(header.progress).map(entry).map(({ time, objectives }) => ({
    time: amount(time),
    objectives: list(objectives).map(entry).map(({ name, faction, state }) => ({ name: text(name), faction: factionNamed(faction), state: text(state) })),
  }));
}
