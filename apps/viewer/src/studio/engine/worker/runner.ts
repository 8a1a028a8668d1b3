// Runs a session by the viewer's clock, in slices between which requests are heard, and reports it.
import { describeSettings } from 'voidhelm';
import {
  type BattleEvent,
  type Command,
  type Controls,
  EngineError,
  type History,
  type Scope,
  type Source,
} from '../types';
import { findScopes, readSight } from './actions';
import { canReload } from './battle';
import { explain } from './errors';
import type { Session } from './session';

/** The longest that a request waits for the simulator, unless one tick takes longer. */
const SLICE_MS = 20;
/** A battle runs freely until it has written so many characters, which is all of a small one. */
const FREE_AT_START = 12e6;
/** Fewer after a command, since the next one may well throw them away. */
const FREE_AFTER_REWIND = 2e6;
/** From then on it keeps this many characters ahead of the clock, so an endless one costs little. */
const LEAD_CHARACTERS = 4e6;
/** The same in seconds. The least covers a few frames, however large they are. */
const [LEAST_LEAD, MOST_LEAD] = [0.3, 10];
/** A flown ship's battle leads by one picture and a margin, and at most by this many seconds. */
const MOST_FLYING_LEAD = 0.25;
const FLYING_MARGIN = 1.5;

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

export class Runner {
  private watched = 0;
  private watchedAt = 0;
  /** The seconds between the viewer's last two pictures. */
  private pictureTime = 0;
  /** The characters written since the start or the latest rewind, which was at `from`. */
  private written = { from: 0, count: 0, free: FREE_AT_START };
  private flown: string | null = null;
  private timer?: number;

  /** It runs at least to `resumesAt`, where the viewer is going to begin. */
  constructor(
    private readonly session: Session,
    private readonly report: (event: BattleEvent) => void,
    private resumesAt = 0,
  ) {
    setTimeout(() => report({ name: 'commands', values: [session.commands] }));
    this.runSoon();
  }

  watch(time: number): void {
    const now = performance.now();
    this.pictureTime = (now - this.watchedAt) / 1000;
    this.watchedAt = now;
    this.watched = time;
    this.run();
  }

  command(time: number, command: Command): void {
    this.change(time, () => {
      if (!this.session.isRunning)
        throw new EngineError('The battle is over. Go back to an earlier moment first.');
      this.session.act(command);
    });
  }

  steer(controls: Controls): void {
    const { session } = this;
    if (session.flown && this.flown && session.isRunning) session.act({ kind: 'steer', controls });
  }

  rewind(time: number): void {
    this.change(time, () => undefined);
  }

  undo(index: number): void {
    this.session.undo(index);
    this.goOnAfterRewind();
  }

  /** If the edit cannot be made in place, returns what a new battle has to repeat. */
  resume(time: number, source: Source): History | undefined {
    const { session } = this;
    const history = session.inspect(time, () =>
      session.isRunning && canReload(session.source, source) ? undefined : session.history,
    );
    if (!history)
      this.change(time, () => session.act({ kind: 'edit', previous: session.source, source }));
    return history;
  }

  settingOf(time: number, scope: Scope, name: string): number | string {
    const { world } = this.session;
    const words = describeSettings().find((setting) => setting.name === name)?.words ?? [];
    const value = this.session.inspect(time, () =>
      world.getSetting(findScopes(world, scope)[0] ?? 0, name),
    );
    return words[value] ?? value;
  }

  private change(time: number, change: () => void): void {
    this.session.rewind(time, change);
    this.watched = this.resumesAt = this.session.time;
    this.goOnAfterRewind();
  }

  private goOnAfterRewind(): void {
    const { session } = this;
    this.written = { from: session.time, count: 0, free: FREE_AFTER_REWIND };
    this.report({ name: 'rewind', values: [session.time, session.lines] });
    this.report({ name: 'commands', values: [session.commands] });
    this.reportFlight();
    this.runSoon();
  }

  /** The time up to which the battle should be simulated now. */
  private get goal(): number {
    return Math.max(this.watched, this.resumesAt) + this.lead;
  }

  private get lead(): number {
    const { flown, summary, time } = this.session;
    const { from, count, free } = this.written;
    if (flown) return clamp(this.pictureTime * FLYING_MARGIN, 1 / summary.tickRate, MOST_FLYING_LEAD);
    if (count < free) return Infinity;
    return clamp(((time - from) * LEAD_CHARACTERS) / count, LEAST_LEAD, MOST_LEAD);
  }

  private runSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.run());
  }

  private run(): void {
    try {
      if (!this.session.isFinished) this.runSlice();
    } catch (error) {
      this.report({ name: 'failure', values: [explain(error).message] });
    }
  }

  /** A flight that is repeated begins before the viewer gets there, and counts only once it has. */
  private reportFlight(): void {
    const { simulator, flown, time } = this.session;
    const isWatched = Math.abs(time - this.watched) < 2 * MOST_FLYING_LEAD;
    const ship = flown && (isWatched || this.flown === flown.name) ? flown.name : null;
    if (ship !== this.flown) this.report({ name: 'flown', values: [ship] });
    this.flown = ship;
    if (flown && ship) this.report({ name: 'sight', values: [readSight(simulator, flown)] });
  }

  private runSlice(): void {
    const { session } = this;
    session.advance(() => session.time < this.goal, SLICE_MS);
    const result = session.isRunning ? undefined : session.finish();
    const text = session.takeTrace();
    this.written.count += text.length;
    if (text) this.report({ name: 'trace', values: [text] });
    this.reportFlight();
    if (result) this.report({ name: 'end', values: [result] });
    else if (session.time < this.goal) this.runSoon();
  }
}
