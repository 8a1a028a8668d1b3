// What the studio offers to its tools: the text, the engine, the viewer and places on the page.
import type { Viewer } from '../viewer';
import type { Engine } from './engine/engine';
import type { Source, StartOptions } from './engine/types';
import type { TextFile } from './files/text_file';
import * as layout from './layout';
import type { Session } from './session';

/** The text has changed; the battle of a sound text has started; another scenario has been opened. */
export type StudioEvent = 'edit' | 'battle' | 'open';

export class Studio {
  readonly stage = layout.part('stage');
  readonly addControl = layout.addControl;
  readonly addButton = layout.addButton;
  readonly showPanel = layout.showPanel;
  readonly closePanel = layout.closePanel;
  readonly say = layout.say;

  constructor(private readonly session: Session) {}

  get engine(): Engine {
    return this.session.engine;
  }

  /** Undefined without WebGL. */
  get viewer(): Viewer | undefined {
    return this.session.viewer;
  }

  /** The scenario, and then the files that it includes. */
  get files(): readonly TextFile[] {
    return this.session.editor.files;
  }

  get text(): string {
    return this.files[0].text;
  }

  /** The files, as the engine takes them. */
  get source(): Source {
    return this.session.source;
  }

  /** Whether the battle is that of the text. It is not while the text has a mistake, or is being read. */
  get isCurrent(): boolean {
    return this.session.isCurrent;
  }

  /** Takes the scenario's whole new text, as one step to undo, and restarts the battle at once. */
  edit(text: string): void {
    this.session.editor.edit(text);
  }

  /** Starts the battle of the text again. */
  restart(): void {
    this.session.restartAfter(0);
  }

  /** Shows a battle that is not the text's own, until the next edit or restart. Resolves to whether it has started. */
  startVariant(options: StartOptions): Promise<boolean> {
    return this.session.startVariant(options);
  }

  /** Replaces the way in which the engine is given each new text. */
  setLauncher(launch: Session['launch']): void {
    this.session.launch = launch;
  }

  /** Selects a stretch of the scenario and scrolls to it, without taking the keyboard. */
  reveal(from: number, to?: number): void {
    this.session.editor.reveal(from, to);
  }

  /** Brings the text's battle into view and plays it, with another seed or jitter until the next edit. */
  watch(options: StartOptions): void {
    layout.bringIntoView('battle');
    this.session.watch(options);
    this.viewer?.change({ playing: true, time: 0 });
  }

  on(event: StudioEvent, listener: () => void): void {
    this.session.events.addEventListener(event, listener);
  }
}
