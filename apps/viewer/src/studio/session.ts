// Joins the text, the engine and the viewer: each sound text starts a battle, which is then shown.
import { NONE } from '../data/battle';
import { endOf } from '../model/world_state';
import { create } from '../ui/dom';
import type { Viewer } from '../viewer';
import type { Advisor } from './editor/advisor';
import { Editor } from './editor/editor';
import { embedViewer } from './embed';
import { type Engine, EngineError } from './engine/engine';
import { watchForHang } from './files/drafts';
import type { Mistake, Result, Source, StartOptions, Summary } from './engine/types';
import type { TextFile } from './files/text_file';
import { button, keepStripsOn, messageOf, part, say, showNotice } from './layout';
import { LiveBattle } from './live_battle';
import * as status from './status';
import type { StudioEvent } from './studio';

/** In milliseconds: a pause that shows that a word is finished. */
const TYPING_PAUSE = 250;
/** A larger battle may make the page slow, so it waits to be asked for, and again after a reload. */
const MOST_SHIPS_UNASKED = 1000;

export class Session {
  readonly events = new EventTarget();
  readonly editor: Editor;
  readonly viewer: Viewer | undefined;
  isCurrent = false;
  /** Has the engine fight a text. */
  launch = (source: Source, options?: StartOptions): Promise<unknown> => this.engine.start(source, options);
  private readonly live: LiveBattle | undefined;
  /** Why battles cannot be drawn, if they cannot. */
  private readonly absence: string = '';
  /** Of the battle that the engine is running for this scenario. */
  private summary: Summary | undefined;
  private hasMistake = false;
  private mostShips = MOST_SHIPS_UNASKED;
  /** The battle that comes back after a reload may be what stopped the page. */
  private hasHung = watchForHang();
  private timer: number | undefined;

  constructor(readonly engine: Engine, advisor: Promise<Advisor>) {
    this.editor = new Editor(advisor, (isTyped) => {
      this.restartAfter(isTyped ? TYPING_PAUSE : 0);
      this.tell('edit');
    });
    try {
      this.viewer = embedViewer(part('viewer'));
      this.live = new LiveBattle(this.viewer);
      keepStripsOn(this.viewer.canvas);
    } catch (error) {
      this.absence = `${messageOf(error)} You can still edit, and see how each battle ends.`;
    }
    this.listen();
  }

  get source(): Source {
    const [{ name, text }, ...included] = this.editor.files;
    return { name, text, files: Object.fromEntries(included.map((file) => [file.name, file.text])) };
  }

  open(files: readonly TextFile[]): void {
    this.stop();
    showNotice('Starting…');
    status.showWaiting('Reading…');
    this.editor.open(files);
    this.viewer?.change({ follow: false, fixed: null, zoom: 1, selected: NONE, squad: '', commander: NONE });
    this.restartAfter(0);
    this.tell('open');
  }

  /** Shows the text's battle with another seed or jitter, until the next edit. */
  watch(options: StartOptions): void {
    this.restartAfter(0, options);
  }

  /** Resolves to false if a later start overtakes it. */
  async startVariant(options: StartOptions): Promise<boolean> {
    if (!(await this.engine.start(this.source, options))) return false;
    this.isCurrent = false;
    return true;
  }

  private listen(): void {
    const { engine, viewer, live } = this;
    engine.on('start', (summary, from) => this.begin(summary, from));
    engine.on('trace', (text) => this.append(text));
    engine.on('rewind', (_time, lines) => {
      live?.cutBack(lines);
      if (this.summary && !this.hasMistake) status.showFighting(this.summary);
    });
    engine.on('end', (result) => this.end(result));
    engine.on('failure', (message) => this.fail(message));
    viewer?.on('draw', () => engine.watch(viewer.state.time));
    viewer?.on('show', () => this.summary && showNotice());
  }

  restartAfter(delay: number, options?: StartOptions): void {
    this.isCurrent = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.restart(options), delay);
  }

  private async restart(options?: StartOptions): Promise<void> {
    const { timer } = this;
    const mistake = await this.launch(this.source, options).then(() => undefined, mistakeOf);
    // An answer about an older text would put its mark in the wrong place.
    if (timer !== this.timer) return;
    if (mistake) return this.showMistake(mistake);
    this.editor.mark();
    this.isCurrent = this.summary !== undefined;
    if (this.isCurrent) this.tell('battle');
  }

  private showMistake(mistake: Mistake): void {
    this.hasMistake = true;
    this.editor.mark(mistake);
    status.showMistake(mistake, () => this.editor.goTo(mistake));
    if (!this.summary) showNotice('The battle starts once the error under the text is mended.');
  }

  private begin(summary: Summary, from: number): void {
    this.hasMistake = false;
    const { ships } = summary;
    if (ships > this.mostShips) return this.askBefore(ships, `This battle has ${ships.toLocaleString('en')} ships, and may make the page slow.`);
    if (this.hasHung) return this.askBefore(ships, 'The page did not close properly last time, and this battle may be why.');
    const isFirst = !this.summary;
    this.summary = summary;
    document.title = `${summary.name || this.source.name} - Voidhelm studio`;
    status.showFighting(summary);
    const { viewer } = this;
    if (!viewer) {
      showNotice(create('p', this.absence));
      // With no clock to wait for, the engine runs to the end.
      return this.engine.watch(Infinity);
    }
    // A battle that the user paused stays paused, but one that merely ended plays again.
    const hasEnded = viewer.scene?.battle.finished && viewer.state.time >= endOf(viewer.scene.battle);
    this.live?.restart(from, summary.jitter);
    if (isFirst || hasEnded) viewer.change({ playing: true });
  }

  private askBefore(ships: number, why: string): void {
    this.hasHung = false;
    this.stop();
    const agree = button('Start it', 'Run and show this battle', () => {
      this.mostShips = Math.max(ships, this.mostShips);
      showNotice('Starting…');
      this.restartAfter(0);
    });
    agree.className = 'studio-primary';
    showNotice(create('p', why), agree);
    status.showWaiting(`${why} It waits for you to start it.`);
  }

  private append(text: string): void {
    try {
      if (this.summary) this.live?.append(text);
    } catch (error) {
      this.stop();
      this.fail(messageOf(error));
    }
  }

  private end(result: Result): void {
    if (this.summary && !this.hasMistake) status.showResult(this.summary, result);
  }

  private fail(message: string): void {
    if (this.hasMistake) return say(message, 'error');
    const mistake = mistakeOf(message);
    status.showMistake(mistake, () => this.editor.goTo(mistake));
    if (!part('notice').hidden) showNotice(create('p', message));
  }

  private stop(): void {
    this.summary = undefined;
    this.engine.stop();
    this.viewer?.change({ playing: false });
  }

  private tell(event: StudioEvent): void {
    this.events.dispatchEvent(new Event(event));
  }
}

function mistakeOf(error: unknown): Mistake {
  return (error instanceof EngineError && error.mistake) || { file: '', line: 0, column: 0, message: messageOf(error) };
}
