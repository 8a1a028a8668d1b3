// One flight of the player's, from taking the controls until the ship is lost, the battle ends or they are handed back.
import { Vector3 } from 'three';
import { type Battle, NONE } from '../../data/battle';
import { bodyNamed, factionOf, isWrecked, nameOf, objectOf } from '../../model/bodies';
import type { Pose } from '../../model/world_state';
import { byId, clockText, create } from '../../ui/dom';
import type { BattleScene, Viewer } from '../../viewer';
import type { Sight } from '../engine/types';
import { button } from '../layout';
import type { Studio } from '../studio';
import { ChaseCamera } from './chase_camera';
import { controlsOf, type Flown } from './flight_controls';
import { drawSight, drawTarget, gaugesOf, keysOf, type Lead } from './flight_display';
import { FlightInput } from './flight_input';
import type { Pen } from './overlay';
import { areEnemies } from './selection';
import { box } from './widgets';

/** The reach by which the view of an unarmed ship is sized, in units of the length scale. */
const UNARMED_REACH = 200;
/** Seconds for which the camera stays after the end, so that the last explosion is seen. */
const LINGER = 1.2;

export interface Ending {
  readonly title: string;
  readonly reason: string;
  readonly isWon: boolean;
}

function keyed(key: string, control: HTMLElement): HTMLElement {
  control.prepend(create('kbd', key), ' ');
  return control;
}

function endingOf(battle: Battle, name: string, time: number): Ending | undefined {
  const ship = bodyNamed(battle, name);
  if (ship === NONE) return undefined;
  const { goneAt } = battle.ships[ship];
  const { result } = battle;
  if (time >= goneAt) {
    const death = battle.events.findLast((event) => event.kind === 'destroyed' && event.ship === ship);
    const killer = death && death.other !== NONE ? ` by ${nameOf(battle, death.other)}` : '';
    if (!death) return { title: 'You escaped', reason: `You left through a gate at ${clockText(goneAt)}.`, isWon: false };
    return { title: 'You were destroyed', reason: `Your ship was destroyed${killer} at ${clockText(goneAt)}.`, isWon: false };
  }
  if (time < result.time) return undefined;
  const isWon = result.winner === factionOf(battle, ship, time);
  return { title: isWon ? 'You won' : result.winner === NONE ? 'Nobody won' : 'Your side lost', reason: result.reason, isWon };
}

export class Flight {
  private readonly lifetime = new AbortController();
  private readonly input: FlightInput;
  private readonly camera = new ChaseCamera();
  private readonly gauges = box('play-gauges');
  private readonly keys = box('');
  private readonly pauser = button('Pause', 'Pause or go on', () => this.setPlaying(!this.viewer.state.playing));
  private readonly layer: HTMLElement;
  private target = '';
  private sight: Sight | undefined;
  private sent = '';
  private drawnAt = performance.now();

  /** `ended` gets no ending if the player has handed the ship back. */
  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    private readonly ship: string,
    private readonly ended: (ending?: Ending) => void,
  ) {
    const { signal } = this.lifetime;
    const nextTarget = () => this.chooseTarget(true);
    const handBack = () => this.end();
    this.input = new FlightInput(() => this.takeInput(), { KeyT: nextTarget, KeyP: () => this.pauser.click(), Escape: handBack }, signal);
    this.pauser.replaceChildren(create('span', 'Pause'));
    const actions = box('play-row', keyed('T', button('Target', 'The next enemy', nextTarget)), keyed('P', this.pauser), keyed('Esc', button('Hand back', 'Give the ship back to its pilot', handBack)));
    this.layer = box('play-flight', this.input.surface, actions, this.input.touchControls, box('play-dashboard', this.gauges, this.keys));
    Object.assign(this.layer, { tabIndex: -1, role: 'application', ariaLabel: `The controls of ${ship}` });
    studio.stage.append(this.layer);
    this.listen(signal);
    viewer.keysEnabled = false;
    viewer.change({ selected: NONE, speed: 1 });
    byId('viewer').classList.add('flying');
    this.layer.focus();
    this.setPlaying(viewer.state.playing);
  }

  /** Leaves the page as it was, and tells nobody. */
  close(): void {
    this.lifetime.abort();
    this.layer.remove();
    byId('viewer').classList.remove('flying');
    this.viewer.keysEnabled = true;
    if (this.viewer.scene) this.viewer.scene.renderer.viewport.rig = undefined;
    this.viewer.requestDraw();
  }

  draw(pen: Pen, scene: BattleScene): void {
    const flown = this.flownIn(scene);
    if (!flown) return;
    const target = scene.world.find(bodyNamed(scene.battle, this.target));
    drawSight(pen, flown, this.reachOf(flown, scene), scene.renderer.viewport);
    if (target) drawTarget(pen, flown, target, this.leadOf(target, scene), scene);
  }

  private listen(signal: AbortSignal): void {
    const { viewer, layer } = this;
    const removers = [
      viewer.on('beforeDraw', (scene) => this.aimCamera(scene)),
      viewer.on('show', (scene) => this.aimCamera(scene)),
      viewer.on('draw', (scene) => this.update(scene)),
      this.studio.engine.on('sight', (sight) => (this.sight = sight)),
    ];
    signal.onabort = () => removers.forEach((remove) => remove());
    const letGo = () => {
      this.input.releaseAll();
      this.setPlaying(false);
    };
    addEventListener('blur', letGo, { signal });
    layer.addEventListener('focusout', ({ relatedTarget }) => layer.contains(relatedTarget as Node | null) || letGo(), { signal });
    // The focus stays off the buttons, so that Space goes on meaning fire.
    layer.onclick = () => layer.isConnected && layer.focus();
    layer.addEventListener('wheel', ({ deltaY }) => this.camera.zoomBy(deltaY < 0 ? 1.15 : 1 / 1.15), { passive: true });
  }

  private setPlaying(playing: boolean): void {
    if (playing) this.layer.focus();
    this.layer.dataset.paused = String(!playing);
    this.pauser.lastElementChild?.replaceChildren(playing ? 'Pause' : 'Go on');
    this.viewer.change({ playing });
  }

  private flownIn({ battle, world }: BattleScene): Flown | undefined {
    const pose = world.find(bodyNamed(battle, this.ship));
    return pose && { pose, shipClass: battle.classes[battle.ships[pose.body].shipClass], isLevel: battle.dimensions === 2 || pose.layout !== undefined };
  }

  /** Of its longest main weapon. */
  private reachOf({ pose, shipClass }: Flown, { battle }: BattleScene): number {
    const mains = (pose.layout ?? shipClass).hardpoints.filter(({ secondary }) => !secondary);
    return Math.max(0, ...mains.map(({ weapon }) => battle.weapons[weapon].range)) || UNARMED_REACH * battle.lengthScale + pose.fullSize;
  }

  /** The simulator is a little ahead of the picture, so its lead is moved back to the picture's time. */
  private leadOf(target: Pose, { world }: BattleScene): Lead | undefined {
    if (!this.sight?.lead) return undefined;
    const { lead, time, inArc, inReach } = this.sight;
    return { point: new Vector3(...lead).addScaledVector(target.velocity, world.time - time), bears: inArc && inReach };
  }

  private aimCamera(scene: BattleScene): void {
    const flown = this.flownIn(scene);
    const now = performance.now();
    if (!flown) return;
    this.camera.follow(flown, this.reachOf(flown, scene), scene.renderer.viewport, (now - this.drawnAt) / 1000);
    scene.renderer.viewport.rig = this.camera;
    this.drawnAt = now;
  }

  private update(scene: BattleScene): void {
    if (endingOf(scene.battle, this.ship, scene.world.time - LINGER)) return this.end();
    const flown = this.flownIn(scene);
    if (!flown) return;
    if (!this.keys.hasChildNodes()) this.keys.append(keysOf(flown));
    this.layer.dataset.boost = String(flown.shipClass.boostDuration > 0);
    this.gauges.replaceChildren(...gaugesOf(flown, scene));
    this.chooseTarget(false);
    this.steer();
  }

  /** It keeps a target while that lasts. Otherwise it takes the nearest enemy, or the next one further off. */
  private chooseTarget(wantsNext: boolean): void {
    const { scene } = this.viewer;
    const own = scene && this.flownIn(scene)?.pose;
    if (!scene || !own) return;
    const { battle, world } = scene;
    const isFoe = ({ body }: Pose) => areEnemies(battle, own.body, body, world.time) && objectOf(battle, body)?.maxHull !== 0 && !isWrecked(battle, body, world.time);
    const held = world.find(bodyNamed(battle, this.target));
    if (held && isFoe(held) && !wantsNext) return;
    const distanceTo = ({ position }: Pose) => position.distanceToSquared(own.position);
    const foes = [...world.ships, ...world.objects].filter(isFoe).sort((a, b) => distanceTo(a) - distanceTo(b));
    const next = foes.at(held ? (foes.indexOf(held) + 1) % foes.length : 0);
    this.target = next ? nameOf(battle, next.body) : '';
    this.sight = undefined;
  }

  private takeInput(): void {
    if (this.input.isActive && !this.viewer.state.playing) this.setPlaying(true);
    this.steer();
  }

  /** At each key as well as at each picture, so that input never waits for the drawing. */
  private steer(): void {
    const { scene } = this.viewer;
    const flown = scene && this.flownIn(scene);
    if (!scene || !flown) return;
    const controls = { ...controlsOf(this.input, flown, scene.renderer.viewport), target: this.target };
    const text = JSON.stringify(controls);
    if (text !== this.sent) this.studio.engine.steer(controls);
    this.sent = text;
  }

  private end(): void {
    const { scene } = this.viewer;
    const ending = scene && endingOf(scene.battle, this.ship, scene.world.time);
    this.close();
    if (scene) this.viewer.change({ selected: ending ? NONE : bodyNamed(scene.battle, this.ship) });
    this.ended(ending);
  }
}
