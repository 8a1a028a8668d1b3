// Fights many battles of one scenario, on as many workers as the computer can spare.
import { Client, type Program } from './client';
import type { Fought, Source } from './types';

/** Each has a module of its own, so more would cost much memory for little speed. */
const MOST_WORKERS = 8;

export interface FightOptions {
  runs: number;
  /** Stops the workers at once, and the promise is rejected with its reason. */
  signal?: AbortSignal;
  /** Battles end in any order; `done` counts them. */
  onBattle?(battle: Fought, done: number): void;
}

/** The battles come in the order of their seeds. */
export async function fightMany(
  program: Program,
  source: Source,
  { runs, signal, onBattle }: FightOptions,
): Promise<Fought[]> {
  signal?.throwIfAborted();
  // One processor is left to the page.
  const length = Math.min(runs, MOST_WORKERS, Math.max(1, navigator.hardwareConcurrency - 1));
  const clients = Array.from({ length }, () => new Client(program));
  const closeAll = () => clients.forEach((client) => client.close());
  signal?.addEventListener('abort', closeAll);

  const battles: Fought[] = [];
  let begun = 0;
  let done = 0;
  const work = async (client: Client) => {
    while (begun < runs) {
      const index = begun++;
      battles[index] = await client.call('fight', source, index);
      done++;
      onBattle?.(battles[index], done);
    }
  };
  try {
    await Promise.all(clients.map(work));
    return battles;
  } catch (error) {
    throw signal?.aborted ? signal.reason : error;
  } finally {
    signal?.removeEventListener('abort', closeAll);
    closeAll();
  }
}
