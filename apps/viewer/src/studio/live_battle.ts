// Shows in the viewer the battle that the engine is fighting.
import type { Battle } from '../data/battle';
import { endOf } from '../model/world_state';
import type { Viewer } from '../viewer';
import { LiveTrace } from './live_trace';

export class LiveBattle {
  private trace = new LiveTrace();
  /** The time at which a new battle is to be shown, until it has got that far. */
  private opening: number | undefined = 0;
  /** The time that a battle which was cut back must pass before it is shown, or the clock would be set back to its last frame. */
  private cutAt = -Infinity;

  constructor(private readonly viewer: Viewer) {}

  get battle(): Battle | undefined {
    return this.trace.battle;
  }

  /** The next piece begins another battle. The old one stays in view until the new one has reached `from`. */
  restart(from = 0, jitter = 0): void {
    this.trace = new LiveTrace(undefined, jitter);
    this.opening = from;
    this.cutAt = -Infinity;
  }

  /** Throws an error for the user to read if the battle has grown too large. */
  append(piece: string): void {
    this.trace.append(piece);
    const { battle, opening, viewer } = this;
    if (!battle) return;
    if (battle === viewer.scene?.battle) viewer.requestDraw();
    else if (battle.finished || (endOf(battle) > this.cutAt && endOf(battle) >= (opening ?? -Infinity))) {
      this.opening = undefined;
      viewer.show(battle, opening === undefined ? {} : { time: opening });
    }
  }

  /** Keeps only the first `lines` lines of the trace. */
  cutBack(lines: number): void {
    this.trace.cutBack(lines);
    this.cutAt = this.battle?.frames.at(-1)?.time ?? -Infinity;
  }
}
