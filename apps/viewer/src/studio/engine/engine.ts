// The studio's way to the real reader and simulator, which run in workers so that the page never
// waits for them. It has one battle at a time, and each battle has a worker of its own.
import { Client, type Program } from './client';
import { fightMany, type FightOptions } from './pool';
import {
  type BattleEvents,
  type Command,
  type Controls,
  EngineError,
  type Fought,
  type History,
  type Mistake,
  type OrderCatalogue,
  type Scope,
  type SettingInfo,
  type Source,
  type StartOptions,
  type Summary,
} from './types';

export { EngineError };

export interface Events extends BattleEvents {
  /** A new trace begins. `from` is the moment at which to show it, once its frames reach there. */
  start: [summary: Summary, from: number];
}

/** For calls without an answer. If the worker has ended, the `failure` event has said why. */
const ignore = () => undefined;

export class Engine {
  private readonly events = new EventTarget();
  private readerClient?: Client;
  /** Made beforehand, so that a restart does not wait for a worker to load. */
  private spare?: Client;
  private starting?: Client;
  private battle?: { client: Client; options: StartOptions };
  private watched = 0;

  constructor(private readonly program: Program) {}

  /** Returns a function that removes the listener. */
  on<Name extends keyof Events>(name: Name, listener: (...values: Events[Name]) => void) {
    const hear = (event: Event) => listener(...(event as CustomEvent<Events[Name]>).detail);
    this.events.addEventListener(name, hear);
    return () => this.events.removeEventListener(name, hear);
  }

  /** The first mistake in the text or in a file that it includes, if there is one. */
  async check(source: Source): Promise<Mistake | undefined> {
    try {
      return await this.reader.call('check', source);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      return error.mistake ?? { file: source.name, line: 0, column: 0, message: error.message };
    }
  }

  /** The JSON Schema of a scenario. */
  schema(): Promise<object> {
    return this.reader.call('schema');
  }

  settings(): Promise<SettingInfo[]> {
    return this.reader.call('settings');
  }

  orders(): Promise<OrderCatalogue> {
    return this.reader.call('orders');
  }

  /** The YAML that `include: [standard]` and `include: [standard_parts]` read. */
  embeddedFiles(): Promise<{ name: string; text: string }[]> {
    return this.reader.call('embeddedFiles');
  }

  /** If it is refused, the old battle goes on. Gives undefined if a later start overtakes it. */
  async start(
    source: Source,
    options: StartOptions = {},
    history?: History,
  ): Promise<Summary | undefined> {
    this.starting?.close();
    const client = (this.starting = this.takeSpare());
    try {
      const summary = await client.call('start', source, options, history);
      this.starting = undefined;
      this.stop();
      this.battle = { client, options };
      client.onEvent = ({ name, values }) => this.emit(name, values);
      this.watched = history?.time ?? 0;
      this.emit('start', [summary, this.watched]);
      return summary;
    } catch (error) {
      client.close();
      if (client !== this.starting) return undefined;
      throw error;
    }
  }

  stop(): void {
    this.starting?.close();
    this.battle?.client.close();
    this.starting = this.battle = undefined;
  }

  /** Gives the viewer's time, at each picture. The battle keeps ahead of it, and commands act at it. */
  watch(time: number): void {
    if (time === this.watched) return;
    this.watched = time;
    this.battle?.client.call('watch', time).catch(ignore);
  }

  /** Acts at the watched moment, and forgets all that came after it. A refusal changes nothing. */
  async command(command: Command): Promise<void> {
    return this.running.client.call('command', this.watched, command);
  }

  /** Holds the controls of the flown ship from the next tick on. */
  steer(controls: Controls): void {
    this.battle?.client.call('steer', controls).catch(ignore);
  }

  /** Forgets what the user did after `time`, and goes on from there. */
  async rewind(time: number): Promise<void> {
    return this.running.client.call('rewind', (this.watched = time));
  }

  /** Forgets one entry of the `commands` event, and goes on from its moment with the rest. */
  async undo(index: number): Promise<void> {
    return this.running.client.call('undo', index);
  }

  /**
   * Goes on from the watched moment with an edited text. Definitions and settings are changed in
   * place. After any other edit the battle is replayed from its start, with the commands so far.
   */
  async resume(source: Source): Promise<'changed' | 'replayed'> {
    const { client, options } = this.running;
    const history = await client.call('resume', this.watched, source);
    if (!history) return 'changed';
    await this.start(source, options, history);
    return 'replayed';
  }

  /** The value in force at the watched moment; for a choice, its word. */
  async settingOf(scope: Scope, name: string): Promise<number | string> {
    return this.running.client.call('settingOf', this.watched, scope, name);
  }

  /** The battles that `voidhelm balance` fights: the same seeds, and the same jitter. */
  fight(source: Source, options: FightOptions): Promise<Fought[]> {
    return fightMany(this.program, source, options);
  }

  private takeSpare(): Client {
    const client = this.spare?.isClosed === false ? this.spare : new Client(this.program);
    this.spare = new Client(this.program);
    return client;
  }

  private get reader(): Client {
    if (!this.readerClient || this.readerClient.isClosed)
      this.readerClient = new Client(this.program);
    return this.readerClient;
  }

  private get running() {
    if (!this.battle) throw new EngineError('No battle is running.');
    return this.battle;
  }

  private emit(name: keyof Events, detail: Events[keyof Events]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
