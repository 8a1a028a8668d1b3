// Loads the battle, and draws the page whenever the state has changed.
import { type Battle, loadBattle } from './data/battle';
import { endOf, WorldState } from './model/world_state';
import { BattleRenderer } from './scene/battle_renderer';
import { apply, type Change, fromHash, type State, toHash } from './state';
import { Controls } from './ui/controls';
import { amountText, byId } from './ui/dom';
import { Panel } from './ui/panel';
import { bindPointer } from './ui/pointer';
import { Scoreboard } from './ui/scoreboard';
import { Timeline } from './ui/timeline';

/** In milliseconds. Browsers limit how often the address may change. */
const HASH_DELAY = 200;
/** In seconds. A hidden tab is not drawn, and should carry on from where it was. */
const LONGEST_STEP = 0.5;

class Viewer {
  private readonly state: State;
  private readonly world: WorldState;
  private readonly battleRenderer: BattleRenderer;
  private readonly timeline: Timeline;
  private readonly scoreboard: Scoreboard;
  private readonly panel: Panel;
  private readonly controls: Controls;
  private isDrawPending = false;
  /** When the last picture was drawn, if the battle was playing then. */
  private playedAt: number | undefined;
  private hashTimer: number | undefined;

  constructor(private readonly battle: Battle) {
    this.state = fromHash(location.hash, battle);
    this.world = new WorldState(battle);
    this.battleRenderer = new BattleRenderer(battle, byId('scene'), byId('labels'));
    this.timeline = new Timeline(battle, this.change);
    this.scoreboard = new Scoreboard(battle, this.timeline.peaks);
    this.panel = new Panel(battle, this.battleRenderer.grid.height, this.change);
    this.controls = new Controls(battle, this.state, this.world, this.timeline.marks, this.change);
    bindPointer(byId('scene'), this.battleRenderer, this.world, this.state, this.change);
    addEventListener('hashchange', () => this.change(fromHash(location.hash, battle)));
    addEventListener('resize', () => this.requestDraw());
    byId('scene').addEventListener('webglcontextrestored', () => this.requestDraw());
  }

  private readonly change: Change = (changes) => {
    apply(this.state, changes, this.battle);
    this.requestDraw();
    clearTimeout(this.hashTimer);
    this.hashTimer = setTimeout(() => history.replaceState(null, '', toHash(this.state, this.battle)), HASH_DELAY);
  };

  draw(): void {
    const { state, world } = this;
    world.seek(state.time);
    this.battleRenderer.draw(state, world);
    this.timeline.update(state.time);
    this.scoreboard.update(world);
    this.panel.update(state, world);
    this.controls.update();
    byId('scale').textContent = `Grid ${amountText(this.battleRenderer.grid.spacing)}`;
    if (state.playing) this.requestDraw();
  }

  private requestDraw(): void {
    if (this.isDrawPending) return;
    this.isDrawPending = true;
    requestAnimationFrame((now) => {
      this.isDrawPending = false;
      this.advance(now);
      this.draw();
    });
  }

  private advance(now: number): void {
    const { state } = this;
    if (state.playing) {
      const elapsed = Math.min((now - (this.playedAt ?? now)) / 1000, LONGEST_STEP);
      state.time = Math.min(state.time + elapsed * state.speed, endOf(this.battle));
      state.playing = state.time < endOf(this.battle);
    }
    this.playedAt = state.playing ? now : undefined;
  }
}

async function start(): Promise<void> {
  try {
    new Viewer(await loadBattle(byId('battle').textContent ?? '')).draw();
    byId('notice').hidden = true;
    document.body.dataset.status = 'ready';
  } catch (error) {
    byId('notice').textContent = `This replay cannot be shown: ${error instanceof Error ? error.message : String(error)}`;
    document.body.dataset.status = 'failed';
    console.error(error);
  }
}

void start();
