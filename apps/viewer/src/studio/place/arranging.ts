// The mode in which the battle waits at its start, and the pointer and the keys move, add and delete what the text lists.
import type { Vector2, Vector3 } from 'three';
import { NONE } from '../../data/battle';
import { nameOf } from '../../model/bodies';
import { byId, setPressed } from '../../ui/dom';
import { addTool, type Drag, type Tool } from '../../ui/pointer';
import type { BattleScene, Viewer } from '../../viewer';
import type { Studio } from '../studio';
import { EditError, removeValue, spanOf } from '../text/edit';
import { type Entry, entryMaking, isLocated, type Located, pathOf, readEntries, writeEntry } from './entries';
import { handleAt, markerAt, Markers } from './markers';
import { dragged, heldCamera, nudged, rounded, stepOf } from './moves';
import { addChoice } from './palette';
import { Strip } from './strip';

export function addArranging(studio: Studio): void {
  if (studio.viewer) new Arranging(studio, studio.viewer).listen();
}

class Arranging implements Tool {
  private readonly button: HTMLButtonElement;
  private readonly markers = new Markers();
  private readonly strip = new Strip({
    select: (name) => this.select(this.entries.find((entry) => entry.name === name)),
    remove: () => void this.remove(),
    setAdding: (isAdding) => this.setAdding(isAdding),
  });
  /** Set while the mode is on. */
  private removeTool: (() => void) | undefined;
  /** The place that this mode gave the camera, which it gives up again unless the user has moved it. */
  private held: Viewer['state']['fixed'] = null;
  /** Of the text, which may be ahead of the battle on show. */
  private entries: readonly Entry[] = [];
  private shownEntries: readonly Entry[] = [];
  private selectedName: string | undefined;
  /** The selected entry as the pointer or a key has it, until that is let go. */
  private draft: Located | undefined;
  /** The code of the key that made the draft. A key that is held down repeats, and is still one step to undo. */
  private nudgingKey = '';
  private isAdding = false;
  private landing: Vector3 | undefined;

  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
  ) {
    this.button = studio.addButton('tools', 'Arrange', 'Drag, add and delete ships and objects', () => (this.removeTool ? this.leave() : this.enter()));
    setPressed(this.button, false);
  }

  listen(): void {
    const { studio, viewer } = this;
    studio.on('open', () => this.leave());
    studio.on('edit', () => this.removeTool && this.reread());
    viewer.on('show', ({ battle }) => {
      if (!this.removeTool) return;
      this.strip.offer(battle);
      this.reread();
      this.shownEntries = this.entries;
    });
    viewer.on('draw', (scene) => {
      if (this.removeTool && !viewer.state.fixed) this.holdCamera(scene);
      this.draw();
    });
    viewer.on('change', ({ playing, time = 0, selected = NONE, squad }) => {
      if (playing || time > 0 || squad) this.leave();
      if (selected !== NONE && viewer.scene) this.followViewer(nameOf(viewer.scene.battle, selected));
    });
    addEventListener('keydown', (event) => this.takesKeys(event) && this.pressKey(event) && event.preventDefault(), { capture: true });
    addEventListener('keyup', ({ code }) => code === this.nudgingKey && this.drop());
  }

  press(point: Vector2, event: PointerEvent): Drag | undefined {
    const { scene } = this.viewer;
    if (!scene || event.button !== 0 || this.isAdding) return undefined;
    const handle = isLocated(this.selected) ? handleAt(point, event, this.selected, scene) : undefined;
    const entry = handle ? this.selected : this.entryAt(point, event, scene);
    if (!isLocated(entry)) {
      const isOnBody = scene.renderer.pick(point, scene.world) !== NONE;
      return isOnBody ? { move() {}, drop: () => this.choose(point, event, scene), cancel() {} } : undefined;
    }
    this.select(entry);
    return {
      move: (to) => this.selectedName === entry.name && this.preview(dragged(entry, handle ?? 'position', point, to, scene.renderer.viewport) ?? this.draft),
      drop: () => this.drop(),
      cancel: () => this.preview(undefined),
    };
  }

  click(point: Vector2, event: PointerEvent): boolean {
    const { scene } = this.viewer;
    if (!scene || event.button !== 0) return true;
    if (this.isAdding) void this.add(point, event.shiftKey);
    else if (!isLocated(this.selected) || !handleAt(point, event, this.selected, scene)) this.choose(point, event, scene);
    return true;
  }

  hover(point: Vector2, event: PointerEvent): void {
    const { scene, canvas } = this.viewer;
    if (!scene) return;
    const canGrab = (isLocated(this.selected) && handleAt(point, event, this.selected, scene)) || isLocated(this.entryAt(point, event, scene));
    canvas.style.cursor = this.isAdding ? 'copy' : canGrab ? 'move' : '';
    if (!this.isAdding) return;
    this.landing = this.landingAt(point, scene);
    this.draw();
  }

  private get selected(): Entry | undefined {
    return this.entries.find(({ name }) => name === this.selectedName);
  }

  private enter(): void {
    const { studio, viewer } = this;
    const { scene, state } = viewer;
    if (!scene) return studio.say('Mend the text first: arranging needs a battle that starts.');
    this.strip.offer(scene.battle);
    this.reread();
    this.shownEntries = this.entries;
    const wasSelected = entryMaking(this.entries, nameOf(scene.battle, state.selected));
    viewer.change({ time: 0, playing: false, selected: NONE });
    this.removeTool = addTool(this);
    studio.stage.append(this.strip.element);
    byId('tools').append(this.markers.canvas);
    setPressed(this.button, true);
    this.select(wasSelected);
  }

  private leave(): void {
    if (!this.removeTool) return;
    this.removeTool();
    this.removeTool = this.draft = undefined;
    this.setAdding(false);
    this.strip.element.remove();
    this.markers.canvas.remove();
    setPressed(this.button, false);
    if (this.viewer.state.fixed === this.held) this.viewer.change({ fixed: null, zoom: 1 });
  }

  /** The automatic camera would move with each edit. It is replaced after a picture, when the panels have their sizes. */
  private holdCamera(scene: BattleScene): void {
    const { clear, size } = scene.renderer.viewport;
    const stripTop = this.strip.element.getBoundingClientRect().top - this.viewer.canvas.getBoundingClientRect().top;
    clear.max.y = Math.min(clear.max.y, Math.max(stripTop / size.y, (clear.min.y + clear.max.y) / 2));
    this.viewer.change({ fixed: (this.held = heldCamera(this.entries, scene)), follow: false, zoom: 1 });
  }

  private reread(): void {
    this.entries = this.entriesOf(this.studio.text);
    this.strip.list(this.entries);
    this.refresh();
  }

  /** A text that is half typed has none. */
  private entriesOf(text: string): Entry[] {
    try {
      return readEntries(text, this.viewer.scene?.battle.lightSecond ?? 1);
    } catch (error) {
      if (error instanceof EditError) return [];
      throw error;
    }
  }

  private refresh(): void {
    this.strip.update(this.selected, this.isAdding, this.viewer.scene?.battle.dimensions ?? 2);
    this.draw();
  }

  private draw(): void {
    const { scene } = this.viewer;
    if (!scene || !this.removeTool) return;
    const moved = this.draft ?? this.selected;
    const shown = this.shownEntries.filter(isLocated).find(({ name }) => name === this.selectedName);
    this.markers.draw(scene, this.entries, isLocated(moved) ? { shown, moved } : undefined, this.landing);
  }

  private entryAt(point: Vector2, event: PointerEvent, scene: BattleScene): Entry | undefined {
    return markerAt(point, event, this.entries, this.selected, scene) ?? entryMaking(this.entries, nameOf(scene.battle, scene.renderer.pick(point, scene.world)));
  }

  /** Selects what was clicked, or says why it cannot be moved. */
  private choose(point: Vector2, event: PointerEvent, scene: BattleScene): void {
    const entry = this.entryAt(point, event, scene);
    const name = nameOf(scene.battle, scene.renderer.pick(point, scene.world));
    this.select(entry);
    if (entry && !entry.position && entry.docked) this.studio.say(`${entry.name} starts docked at ${entry.docked}, and moves with it.`);
    else if (name && !entry?.position) this.studio.say(this.whyFixed(name));
  }

  private whyFixed(name: string): string {
    const file = this.studio.files.slice(1).find(({ text }) => entryMaking(this.entriesOf(text), name));
    if (file) return `${name} comes from the included file ${file.name}. Change it in that file's tab.`;
    return this.studio.isCurrent ? `The studio cannot find the position of ${name} in the text. Change it there.` : `Mend the mistake in the text before you move ${name}.`;
  }

  /** A body that is selected in the viewer shows its line, whether or not the mode is on. */
  private followViewer(name: string): void {
    const entry = entryMaking(this.entriesOf(this.studio.text), name);
    if (!this.removeTool) return entry && this.reveal(entry);
    this.select(entry);
    // Its panel and the buttons for its orders would cover this mode's.
    this.viewer.change({ selected: NONE });
  }

  private select(entry: Entry | undefined): void {
    this.selectedName = entry?.name;
    if (entry) this.reveal(entry);
    this.refresh();
  }

  private reveal(entry: Entry): void {
    const span = spanOf(this.studio.text, pathOf(entry));
    if (span) this.studio.reveal(span.from, span.to);
  }

  private setAdding(isAdding: boolean): void {
    this.isAdding = isAdding;
    this.landing = undefined;
    this.viewer.canvas.style.cursor = '';
    this.refresh();
  }

  private preview(draft: Located | undefined): void {
    this.draft = draft;
    this.draw();
  }

  /** Writes the draft into the text, as one step to undo. */
  private drop(): void {
    const { draft, selected, studio, viewer: { scene } } = this;
    this.nudgingKey = '';
    if (!draft) return;
    this.draft = undefined;
    if (scene && isLocated(selected)) {
      const text = this.attempt(() => writeEntry(studio.text, selected, draft, stepOf(scene.renderer.viewport), scene.battle.lightSecond));
      if (text !== undefined && text !== studio.text) studio.edit(text);
    }
    this.select(this.selected);
  }

  /** New things go at the altitude of the middle entry. */
  private landingAt(point: Vector2, { renderer: { viewport } }: BattleScene): Vector3 | undefined {
    const altitudes = this.entries.filter(isLocated).map(({ position }) => position.z).sort((a, b) => a - b);
    const position = viewport.pointOnPlane(point, altitudes[altitudes.length >> 1] ?? 0);
    return position && rounded(position, viewport);
  }

  private async add(point: Vector2, staysAdding: boolean): Promise<void> {
    const { studio, viewer: { scene } } = this;
    const position = scene && this.landingAt(point, scene);
    if (!position) return studio.say('That is past the horizon. Look from higher up, or click lower down.');
    const added = this.attempt(() => addChoice(studio.text, this.strip.choice, position, scene.battle, this.entries));
    if (!added || !(await this.editIfSound(added.text, `${added.name} cannot be added`))) return;
    this.strip.preferFaction(added.faction);
    this.setAdding(staysAdding);
    this.select(this.entries.find(({ name }) => name === added.name));
  }

  private async remove(): Promise<void> {
    const { selected, studio } = this;
    const text = selected && this.attempt(() => removeValue(studio.text, pathOf(selected)));
    if (selected && text !== undefined) await this.editIfSound(text, `${selected.name} cannot be deleted, since that would leave a mistake`);
  }

  /** Asks the reader first, since an order or a condition may name what is deleted. */
  private async editIfSound(text: string, refusal: string): Promise<boolean> {
    const { studio } = this;
    const before = studio.text;
    const mistake = await studio.engine.check({ ...studio.source, text });
    if (studio.text !== before) return false;
    if (mistake) studio.say(`${refusal}: ${mistake.message}`, 'error');
    else studio.edit(text);
    return !mistake;
  }

  private attempt<T>(edit: () => T): T | undefined {
    try {
      return edit();
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      this.studio.say(error.message, 'error');
      return undefined;
    }
  }

  private takesKeys(event: KeyboardEvent): boolean {
    const [target] = event.composedPath();
    if (!this.removeTool || !(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return false;
    const isInStrip = this.strip.element.contains(target);
    if (event.key === 'Enter') return isInStrip || target === document.body;
    if (target.closest('input, select, dialog')) return isInStrip && event.key === 'Escape';
    return target === document.body || target === this.button || event.composedPath().includes(this.studio.stage);
  }

  /** Returns whether the key had a meaning. */
  private pressKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const { selected, viewer: { scene } } = this;
    if (!scene) return false;
    if (key === 'Escape') this.escape();
    else if (key === 'Enter' && this.isAdding) void this.add(scene.renderer.viewport.size.clone().divideScalar(2), event.shiftKey);
    else if ((key === 'Delete' || key === 'Backspace') && selected) void this.remove();
    else {
      const draft = isLocated(selected) ? nudged(this.draft ?? selected, event, scene.renderer.viewport, scene.battle.dimensions) : undefined;
      if (!draft) return false;
      this.nudgingKey = event.code;
      this.preview(draft);
    }
    return true;
  }

  /** Steps back by one: from adding, from the selection with any drag of it, and then from the mode. */
  private escape(): void {
    this.draft = undefined;
    if (this.isAdding) this.setAdding(false);
    else if (this.selected) this.select(undefined);
    else this.leave();
  }
}
