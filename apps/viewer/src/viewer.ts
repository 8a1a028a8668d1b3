// The viewer: it shows one battle at a time, keeps the clock, and draws whenever the state has changed.
import { type Battle, NONE } from './data/battle';
import { bodyNamed, nameOf } from './model/bodies';
import { endOf, WorldState } from './model/world_state';
import { BattleRenderer } from './scene/battle_renderer';
import { apply, type Change, fromHash, type State } from './state';
import { showChanges } from './ui/changes';
import { Controls } from './ui/controls';
import { clearAreaKeeper } from './ui/cover';
import { amountText, byId, create, markupRestorer } from './ui/dom';
import { Panel } from './ui/panel';
import { bindPointer } from './ui/pointer';
import { Scoreboard } from './ui/scoreboard';
import { ShipTip } from './ui/ship_tip';
import { Timeline } from './ui/timeline';
import { openWebGl } from './ui/webgl';

/** In seconds. A hidden tab is not drawn, and should carry on from where it was. */
const LONGEST_STEP = 0.5;
/** The ids of the elements that stay when another battle is shown. */
const LASTING = ['scene', 'labels', 'tools'];

/** What the viewer has made for the battle that it shows. */
export interface BattleScene {
  readonly battle: Battle;
  readonly world: WorldState;
  readonly renderer: BattleRenderer;
}

interface Notices {
  /** The user or a caller has changed the state. The running of the clock does not count. */
  change: Partial<State>;
  show: BattleScene;
  /** The clock has moved on, and the picture is about to be drawn. */
  beforeDraw: BattleScene;
  draw: BattleScene;
}

/** The same selection in another battle, in which things may have other places or be missing. */
function selectionIn(next: Battle, state: State, before: Battle): Partial<State> {
  const side = before.factions[state.commander]?.name;
  return {
    selected: state.selected === NONE ? NONE : bodyNamed(next, nameOf(before, state.selected)),
    squad: next.squads.includes(state.squad) ? state.squad : '',
    commander: next.commanders.find((faction) => next.factions[faction].name === side) ?? NONE,
  };
}

export class Viewer {
  readonly canvas = byId<HTMLCanvasElement>('scene');
  keysEnabled = true;
  private readonly webgl = openWebGl(this.canvas);
  private readonly restoreMarkup = markupRestorer(LASTING);
  private readonly listeners: { [Name in keyof Notices]: Set<(notice: Notices[Name]) => void> } = {
    change: new Set(), show: new Set(), beforeDraw: new Set(), draw: new Set(),
  };
  /** Filled in when the first battle is shown, since its defaults depend on the battle. */
  private readonly chosen = { time: 0, playing: true, speed: 1, selected: NONE, squad: '', commander: NONE } as State;
  private shown: (BattleScene & { readonly paint: () => void; readonly lifetime: AbortController }) | undefined;
  private isDrawPending = false;
  /** When the last picture was drawn, if the battle was playing then. */
  private playedAt: number | undefined;

  constructor() {
    bindPointer(this);
    new ResizeObserver(() => this.requestDraw()).observe(this.canvas);
    // The ratio of pixels may change while the canvas keeps its size.
    addEventListener('resize', () => this.requestDraw());
    this.canvas.addEventListener('webglcontextrestored', () => this.requestDraw());
  }

  /** Always the same object. Until a battle is shown, it has only the clock and the selection. */
  get state(): Readonly<State> {
    return this.chosen;
  }

  /** Undefined until a battle is shown, and replaced with each. */
  get scene(): BattleScene | undefined {
    return this.shown;
  }

  /** Keeps the camera, the overlays, the clock and the selection, apart from `changes`. */
  show(battle: Battle, changes: Partial<State> = {}): void {
    const before = this.shown;
    before?.lifetime.abort();
    const { playing, speed } = this.chosen;
    Object.assign(this.chosen, before ? selectionIn(battle, this.chosen, before.battle) : { ...fromHash('', battle), playing, speed });
    apply(this.chosen, changes, battle);
    this.restoreMarkup();
    const renderer = new BattleRenderer(battle, this.webgl, byId('labels'), before?.renderer);
    const scene = { battle, world: new WorldState(battle), renderer };
    const lifetime = new AbortController();
    this.shown = { ...scene, lifetime, paint: this.openPanels(scene, lifetime.signal) };
    scene.world.seek(this.chosen.time);
    this.tell('show', this.shown);
    this.draw();
  }

  readonly change: Change = (changes) => {
    if (this.shown) apply(this.chosen, changes, this.shown.battle);
    else Object.assign(this.chosen, changes);
    this.requestDraw();
    this.tell('change', changes);
  };

  /** Returns a function that stops the listening. */
  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): () => void {
    this.listeners[name].add(listener);
    return () => this.listeners[name].delete(listener);
  }

  /** For what a host puts in #tools, which the host's own style sheets do not reach. */
  addStyle(css: string): void {
    byId('tools').append(create('style', css));
  }

  requestDraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame((now) => {
      if (this.shown) {
        this.advance(now, this.shown.battle);
        this.tell('beforeDraw', this.shown);
      }
      this.isDrawPending = false;
      this.draw();
    });
  }

  /** Returns the function that brings them up to date, and then draws the scene in the room that they leave. */
  private openPanels({ battle, world, renderer }: BattleScene, signal: AbortSignal): () => void {
    const { state, change } = this;
    const timeline = new Timeline(battle, change);
    const scoreboard = new Scoreboard(battle, change);
    const panel = new Panel(battle, renderer.grid.height, change);
    const controls = new Controls(battle, state, world, timeline, change, { signal, areEnabled: () => this.keysEnabled });
    const tip = new ShipTip(world, renderer, signal);
    showChanges(battle);
    const keepClear = clearAreaKeeper(renderer.viewport.clear);
    return () => {
      timeline.update(state.time);
      scoreboard.update(world);
      panel.update(state, world);
      controls.update();
      keepClear(state);
      renderer.draw(state, world);
      tip.update();
      byId('scale').textContent = `Grid ${amountText(renderer.grid.spacing)}`;
    };
  }

  private draw(): void {
    const { shown, chosen } = this;
    if (!shown) return;
    shown.world.seek(chosen.time);
    shown.paint();
    // At the edge of a battle that is still being fought, the next frames ask for the next picture.
    if (chosen.playing && (shown.battle.finished || chosen.time < endOf(shown.battle))) this.requestDraw();
    this.tell('draw', shown);
  }

  private advance(now: number, battle: Battle): void {
    const { chosen } = this;
    if (chosen.playing) {
      const elapsed = Math.min((now - (this.playedAt ?? now)) / 1000, LONGEST_STEP);
      chosen.time = Math.min(chosen.time + elapsed * chosen.speed, endOf(battle));
      chosen.playing = chosen.time < endOf(battle) || !battle.finished;
    }
    this.playedAt = chosen.playing ? now : undefined;
  }

  private tell<Name extends keyof Notices>(name: Name, notice: Notices[Name]): void {
    for (const listener of this.listeners[name]) listener(notice);
  }
}
