// What the designer has done to the battle that she watches, and what becomes of that when the text changes.
import type { Viewer } from '../../viewer';
import type { Command, History, Source, StartOptions, Summary, TimedCommand } from '../engine/types';
import { carryOverReload } from '../files/drafts';
import { clearMessages, messageOf } from '../layout';
import type { Studio } from '../studio';
import { stepsOf, withSteps } from './script_steps';

/** In seconds. The last frame before a command may be this much older than it. */
export const SAME_MOMENT = 0.15;

const historyOf = (commands: readonly TimedCommand[], time: number): History => ({
  time,
  actions: commands.map((given) => ({ time: given.time, action: given.command })),
});

export class Interventions {
  readonly changes = new EventTarget();
  /** In time order. */
  commands: readonly TimedCommand[] = [];
  /** When the text was changed in the running battle. */
  editTimes: number[] = [];
  /** Whether an edit acts from the moment that is watched, or restarts the battle. */
  editsGoOn = false;
  /** While another battle is shown in place of the file's: what it is called, and the commands to bring back afterwards. */
  aside: { readonly name: string; readonly kept: readonly TimedCommand[] } | undefined;
  private summary: Summary | undefined;
  /** Where the next start is to begin, and with which commands, if it follows from more than an edit. */
  private plan: History | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
  ) {
    const { engine } = studio;
    studio.setLauncher((source, options) => this.launch(source, options));
    this.commands = carryOverReload(() => studio.files, () => this.lasting);
    studio.on('open', () => {
      this.plan = historyOf([], 0);
      this.commands = [];
      this.aside = undefined;
      this.tell();
    });
    engine.on('start', (summary) => {
      this.summary = summary;
      this.editTimes = [];
    });
    engine.on('commands', (commands) => {
      this.commands = commands;
      this.tell();
    });
  }

  /** Those that a script can repeat. */
  get writable(): TimedCommand[] {
    return this.commands.filter(({ command }) => stepsOf(command, 3).length > 0);
  }

  /** Those that the file's battle is to obey when it is next fought. */
  private get lasting(): readonly TimedCommand[] {
    return this.aside?.kept ?? this.writable;
  }

  /** Acts at the moment that is watched. Resolves to whether the library took it, and otherwise shows why not. */
  async give(command: Command): Promise<boolean> {
    const { engine } = this.studio;
    try {
      const time = this.settleMoment();
      const dropped = this.commands.filter((given) => given.time > time + SAME_MOMENT && !isHandBack(given)).length;
      if (command.kind === 'fly' && command.ship !== null) await this.dropFlightFrom(time);
      await engine.command(command);
      clearMessages();
      if (command.kind !== 'fly') await this.endRecordedFlight();
      // The rewind has dropped any later edit, and the battle must still be that of the text.
      if (this.editTimes.some((edited) => edited > time)) await this.resume(this.studio.source);
      if (dropped > 0) this.studio.say(`The battle goes on from here, without ${dropped === 1 ? 'the intervention' : `the ${dropped} interventions`} that came later.`);
      return true;
    } catch (error) {
      this.studio.say(messageOf(error).replace(/^orders\[0\]/, 'The order is refused'), 'error');
      return false;
    }
  }

  undo(given: TimedCommand): void {
    this.studio.engine.undo(this.commands.indexOf(given)).catch((error) => this.studio.say(messageOf(error), 'error'));
  }

  /** Fights the text as it now is from its start, with only these commands, and shows `time`. */
  replay(commands: readonly TimedCommand[], time: number): void {
    this.plan = historyOf(commands, time);
    this.studio.restart();
  }

  /** Has the next battle start at time 0 without the commands that would override a side's setting in the file. */
  dropSetting(faction: string, name: string): void {
    const overrides = ({ command }: TimedCommand) => command.kind === 'setting' && command.name === name && 'faction' in command.scope && command.scope.faction === faction;
    this.plan = historyOf(this.lasting.filter((given) => !overrides(given)), 0);
  }

  async writeIntoFile(): Promise<void> {
    if (!this.summary) return;
    const text = withSteps(this.studio.text, this.writable, this.summary);
    const mistake = await this.studio.engine.check({ ...this.studio.source, text });
    if (mistake) throw new Error(`The steps cannot be written: ${mistake.message}`);
    this.plan = historyOf([], this.viewer.state.time);
    this.studio.edit(text);
  }

  /** Shows another battle, and leaves the text alone. Resolves to whether it has started. */
  async startAside(name: string, start: () => Promise<unknown>): Promise<boolean> {
    const kept = this.lasting;
    if (!(await start())) return false;
    this.aside = { name, kept };
    this.tell();
    return true;
  }

  /** From another battle, with the commands that the file's had. From the file's own, with none. */
  returnToFile(): void {
    this.replay(this.aside?.kept ?? [], this.aside ? 0 : this.viewer.state.time);
  }

  private async launch(source: Source, options?: StartOptions): Promise<unknown> {
    const { engine } = this.studio;
    if (options?.seed !== undefined) return this.startAside(`Seed ${options.seed}`, () => engine.start(source, options));
    if (!this.plan && !this.aside && this.editsGoOn && this.viewer.state.time > 0) {
      this.settleMoment();
      await this.resume(source);
      return this.endRecordedFlight();
    }
    // A flight is not repeated, since its steering would fit no other battle.
    if (!(await engine.start(source, {}, this.plan ?? historyOf(this.lasting, 0)))) return;
    this.plan = this.aside = undefined;
    this.tell();
  }

  private async resume(source: Source): Promise<void> {
    const { time } = this.viewer.state;
    if ((await this.studio.engine.resume(source)) === 'changed') this.editTimes = [...this.editTimes.filter((edited) => edited < time), time];
    else this.studio.say('This edit cannot be made in a running battle, so the battle is fought anew up to this moment.');
    this.tell();
  }

  /** Tells the engine the moment to act at: never just before the last command, which would be lost. */
  private settleMoment(): number {
    const shown = this.viewer.state.time;
    const time = Math.max(shown, this.commands.findLast((given) => given.time <= shown + SAME_MOMENT)?.time ?? 0);
    this.studio.engine.watch(time);
    return time;
  }

  /** A second try from the same moment replaces the first. */
  private async dropFlightFrom(time: number): Promise<void> {
    const index = this.commands.findIndex((given) => given.command.kind === 'fly' && !isHandBack(given) && Math.abs(given.time - time) < SAME_MOMENT);
    if (index >= 0) await this.studio.engine.undo(index);
  }

  /** A rewind into a flight leaves nobody at the controls, so the ship's own pilot takes them. */
  private async endRecordedFlight(): Promise<void> {
    const latest = this.commands.findLast(({ command }) => command.kind === 'fly');
    if (latest && !isHandBack(latest)) await this.studio.engine.command({ kind: 'fly', ship: null });
  }

  private tell(): void {
    this.changes.dispatchEvent(new Event('change'));
  }
}

export function isHandBack({ command }: TimedCommand): boolean {
  return command.kind === 'fly' && command.ship === null;
}
