// Keeps copies of a battle at intervals, in bounded memory, to rewind from.
import type { Flown } from './actions';

/** A battle between two ticks. */
export interface Checkpoint {
  readonly tick: number;
  /** How many lines the trace has. */
  readonly lines: number;
  /** How many of the user's actions have been carried out. */
  readonly acted: number;
  readonly flown?: Flown;
  readonly isFinished: boolean;
  readonly memory: Uint8Array;
}

const MOST_BYTES = 128 * 2 ** 20;
/** Milliseconds of computing between two checkpoints, which is what a rewind has to do again. */
const FIRST_INTERVAL = 50;

export class Checkpoints {
  private all: Checkpoint[];
  private interval = FIRST_INTERVAL;
  private workSinceLast = 0;

  constructor(first: Checkpoint) {
    this.all = [first];
  }

  /** Counts milliseconds of computing, and saves a checkpoint when one is due. */
  noteWork(milliseconds: number, save: () => Checkpoint): void {
    this.workSinceLast += milliseconds;
    if (this.workSinceLast < this.interval) return;
    this.workSinceLast = 0;
    this.all.push(save());
    const bytes = this.all.reduce((sum, { memory }) => sum + memory.length, 0);
    if (bytes <= MOST_BYTES) return;
    this.all = this.all.filter((_, index) => index % 2 === 0);
    this.interval *= 2;
  }

  /** The latest that is no further on in ticks, nor in actions. */
  latestUpTo(tick: number, acted = Infinity): Checkpoint {
    return this.all.findLast((each) => each.tick <= tick && each.acted <= acted) ?? this.all[0];
  }

  dropAfter(tick: number, acted = Infinity): void {
    this.all.length = this.all.indexOf(this.latestUpTo(tick, acted)) + 1;
  }
}
