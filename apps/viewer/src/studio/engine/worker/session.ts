// One traced battle that the user can act on and rewind. A rewind loads a checkpoint and simulates
// on from there with the user's actions repeated, which gives the same bits, in the trace too.
// A checkpoint is the module's whole memory, so nothing else may live in the module meanwhile.
import { loadMemory, saveMemory, type Scenario, type Simulator, Trace, VoidhelmError, type World } from 'voidhelm';
import {
  type Action,
  type Command,
  EngineError,
  type History,
  type Result,
  type Source,
  type StartOptions,
  type Summary,
  type TimedCommand,
} from '../types';
import { act, fly, type Flown } from './actions';
import { startBattle, summarise, withScenario } from './battle';
import { type Checkpoint, Checkpoints } from './checkpoints';
import { beat } from './heartbeat';
import { readResult } from './result';

/** In ticks. The trace rounds times, so a frame's may be just short of its tick's. */
const ROUNDING = 0.01;

const isCommand = (action: Action): action is Command =>
  action.kind !== 'steer' && action.kind !== 'edit';

interface Entry {
  tick: number;
  action: Action;
}

/** Drops the steering of the flight that is under way, and the command that gives the ship back. */
function withoutFlight(entries: Entry[]): Entry[] {
  let isOver = false;
  return entries.filter(({ action }) => {
    if (isOver) return true;
    isOver = action.kind === 'fly';
    return action.kind === 'fly' ? action.ship !== null : action.kind !== 'steer';
  });
}

export class Session {
  readonly simulator: Simulator;
  readonly summary: Summary;
  flown?: Flown;
  /** How many lines takeTrace() has given that still hold. */
  lines = 0;
  /** Whether the trace has its last line. */
  isFinished = false;

  private readonly trace: Trace;
  private readonly checkpoints: Checkpoints;
  private actions: Entry[];
  private acted = 0;
  private tick = 0;
  private untaken = '';

  constructor(
    private readonly firstSource: Source,
    options: StartOptions,
    history?: History,
  ) {
    const start = (scenario: Scenario) => {
      const simulator = startBattle(scenario, options);
      return [simulator, summarise(scenario, simulator, firstSource.name, options.jitter)] as const;
    };
    [this.simulator, this.summary] = withScenario(firstSource, start, options.edits);
    this.actions = (history?.actions ?? []).map(({ time, action }) => ({
      tick: this.tickAt(time),
      action,
    }));
    this.world.setDecisionEvents(true);
    this.trace = new Trace(this.world, { name: this.summary.name });
    this.trace.record(this.simulator);
    this.checkpoints = new Checkpoints(this.save());
  }

  get world(): World {
    return this.simulator.world;
  }

  get time(): number {
    return this.simulator.time;
  }

  get isRunning(): boolean {
    return this.simulator.outcome === 'running';
  }

  /** The text that is in force, after the edits so far. */
  get source(): Source {
    const done = this.actions.slice(0, this.acted).map(({ action }) => action);
    return done.findLast((action) => action.kind === 'edit')?.source ?? this.firstSource;
  }

  /** Edits are left out, since a battle that repeats this starts from the latest text. */
  get history(): History {
    const actions = this.actions
      .slice(0, this.acted)
      .filter(({ action }) => action.kind !== 'edit')
      .map(({ tick, action }) => ({ time: tick / this.summary.tickRate, action }));
    return { time: this.time, actions };
  }

  get commands(): TimedCommand[] {
    return this.actions.flatMap(({ tick, action }) =>
      isCommand(action) ? [{ time: tick / this.summary.tickRate, command: action }] : [],
    );
  }

  /** Simulates while more is wanted, for about so many milliseconds at most. */
  advance(wantsMore: () => boolean, milliseconds: number): void {
    const began = performance.now();
    while (this.isRunning && wantsMore() && performance.now() - began < milliseconds)
      this.step();
    this.checkpoints.noteWork(performance.now() - began, () => this.save());
  }

  /** The lines that have been written since the last call. */
  takeTrace(): string {
    this.collectTrace();
    const text = this.untaken;
    this.untaken = '';
    return text;
  }

  /** Writes the trace's last line. */
  finish(): Result {
    const result = readResult(this.simulator);
    const { time, outcome, winner, ...more } = result;
    const faction = winner === null ? 0 : this.simulator.winner;
    this.trace.finish({ time, outcome, winner: faction, more: JSON.stringify(more) });
    this.isFinished = true;
    return result;
  }

  /** Does it now, and again in every later simulation of this moment. */
  act(action: Action): void {
    this.flown = act(this.world, action, this.flown);
    this.actions.splice(this.acted++, Infinity, { tick: this.tick, action });
  }

  /**
   * Goes back to `time`, and makes the change there. All that came later is forgotten, unless
   * `change` throws: then the battle stays as it was. The trace must have been taken.
   */
  rewind(time: number, change: () => void): void {
    const present = this.save();
    try {
      this.goTo(time);
      change();
    } catch (error) {
      this.load(present);
      throw error;
    }
    this.actions.length = this.acted;
    this.checkpoints.dropAfter(this.tick);
  }

  /** Goes back to one of `commands`, and forgets it. Later ones will be repeated as they come. */
  undo(index: number): void {
    const { actions } = this;
    const undone = actions.filter(({ action }) => isCommand(action))[index];
    if (!undone) throw new EngineError('That command has been undone already.');
    const at = actions.indexOf(undone);
    const later = actions.slice(at + 1);
    const isTakingControls = undone.action.kind === 'fly' && undone.action.ship !== null;
    this.actions = [...actions.slice(0, at), ...(isTakingControls ? withoutFlight(later) : later)];
    const tick = Math.min(undone.tick, this.tick);
    this.checkpoints.dropAfter(tick, at);
    this.load(this.checkpoints.latestUpTo(tick));
    this.simulateTo(tick);
  }

  /** Reads the battle as it was at `time`, and changes nothing. The trace must have been taken. */
  inspect<T>(time: number, read: () => T): T {
    const present = this.save();
    try {
      this.goTo(time);
      return read();
    } finally {
      this.load(present);
    }
  }

  private tickAt(time: number): number {
    return Math.max(0, Math.floor(time * this.summary.tickRate + ROUNDING));
  }

  private step(): void {
    this.repeatActions();
    if (this.flown) fly(this.simulator, this.flown, this.summary.tickRate);
    this.simulator.step();
    this.tick++;
    // A pilot must see each tick as soon as it has been simulated.
    this.trace.record(this.simulator, this.flown !== undefined);
    if (this.flown && !this.world.has(this.flown.id)) this.flown = undefined;
  }

  private repeatActions(): void {
    while (this.actions[this.acted]?.tick <= this.tick) {
      try {
        this.flown = act(this.world, this.actions[this.acted++].action, this.flown);
      } catch (error) {
        // An action from before an edit may name a ship that is no longer there.
        if (!(error instanceof EngineError || error instanceof VoidhelmError)) throw error;
      }
    }
  }

  /** The trace of a finished battle is closed, so that one is always simulated again. */
  private goTo(time: number): void {
    const tick = Math.min(this.tickAt(time), this.tick);
    if (tick < this.tick || this.isFinished) this.load(this.checkpoints.latestUpTo(tick));
    this.simulateTo(tick);
  }

  private simulateTo(tick: number): void {
    while (this.tick < tick) {
      this.step();
      this.takeTrace();
      beat();
    }
    this.repeatActions();
  }

  private collectTrace(): void {
    if (!this.isFinished) this.trace.flush();
    const text = this.trace.take();
    for (let end = -1; (end = text.indexOf('\n', end + 1)) >= 0; ) this.lines++;
    this.untaken += text;
  }

  private save(): Checkpoint {
    this.collectTrace();
    const { tick, lines, acted, flown, isFinished } = this;
    return { tick, lines, acted, flown, isFinished, memory: saveMemory() };
  }

  private load({ memory, ...fields }: Checkpoint): void {
    loadMemory(memory);
    Object.assign(this, fields);
  }
}
