// Buttons and keys, which share one set of commands.
import { type Battle, NONE } from '../data/battle';
import { objectOf } from '../model/bodies';
import { endOf, frameIndexAt, type WorldState } from '../model/world_state';
import { type Change, SPEEDS, type State } from '../state';
import { byId, clockText, create, isEmbedded, isKeyTaken, setPressed, targetOf } from './dom';
import { bindFocus, neighbour } from './focus';
import { OVERLAY_KEYS, OverlayMenu } from './overlay_menu';
import { ShipList } from './ship_list';
import type { Timeline } from './timeline';

const SKIP_SECONDS = 5;
/** Too many to step through. The list of ships has them. */
const SCENERY = ['asteroid', 'scrap', 'wall'];

interface Binding {
  /** Values of `KeyboardEvent.key`, in lower case. */
  readonly keys: readonly string[];
  readonly shown: string;
  readonly help: string;
  /** Gets the place in `keys` of the one that was pressed. */
  readonly run: (which: number) => void;
}

/** How long the controls listen to the window, and whether its keys are theirs for now. */
export interface Keys {
  readonly signal: AbortSignal;
  readonly areEnabled: () => boolean;
}

/** The direction for the first or the second key of a pair. */
const wayOf = (which: number) => 2 * which - 1;

/** Space presses a button, but in the panel's lists Enter does that, and Space still plays. */
function isPressedBySpace(target: EventTarget): boolean {
  return target instanceof Element && target.matches('button, summary') && !target.closest('#condition, #decisions');
}

export class Controls {
  private readonly overlays: OverlayMenu;
  private readonly ships: ShipList;

  constructor(
    private readonly battle: Battle,
    private readonly state: Readonly<State>,
    private readonly world: WorldState,
    private readonly timeline: Timeline,
    private readonly change: Change,
    private readonly keys: Keys,
  ) {
    this.overlays = new OverlayMenu(battle, state, change, keys.signal);
    this.ships = new ShipList(state, world, change);
    this.fillSpeeds();
    this.bindButtons();
    this.bindKeys([...this.timeKeys(), ...this.selectionKeys(), ...this.viewKeys(), ...this.pageKeys()]);
    this.showTab(byId('viewer').dataset.tab ?? 'condition');
    bindFocus(keys.signal);
  }

  update(): void {
    const { state } = this;
    const label = state.playing ? 'Pause' : 'Play';
    // Replacing the text between the press and the release of a click would lose the click.
    if (byId('play').textContent !== label) byId('play').textContent = label;
    byId('clock').textContent = clockText(Math.min(state.time, this.battle.result.time));
    byId('duration').textContent = this.battle.finished ? `/ ${clockText(this.battle.result.time)}` : '';
    const speed = byId<HTMLSelectElement>('speed');
    // An open list is left alone unless the choice has changed.
    if (speed.dataset.chosen !== String(state.speed)) speed.value = speed.dataset.chosen = String(state.speed);
    byId<HTMLButtonElement>('follow').disabled = state.selected === NONE;
    setPressed(byId('frame'), !state.follow && !state.fixed);
    for (const flag of ['follow', 'top', 'all'] as const) setPressed(byId(flag), state[flag]);
    this.overlays.update();
  }

  /** The fastest is at the top, so that ↑ means faster in the list too. */
  private fillSpeeds(): void {
    const speed = byId<HTMLSelectElement>('speed');
    speed.append(...SPEEDS.map((value) => new Option(`${value}×`, String(value))).reverse());
    speed.onchange = () => this.change({ speed: Number(speed.value) });
  }

  /** A small panel shows one part at a time. The choice is kept on #viewer, which outlasts a battle. */
  private showTab(tab: string): void {
    byId('viewer').dataset.tab = tab;
    for (const each of ['condition', 'decisions']) setPressed(byId(`show-${each}`), each === tab);
  }

  private bindButtons(): void {
    byId('play').onclick = () => this.togglePlay();
    byId('back').onclick = () => this.step(-1);
    byId('forward').onclick = () => this.step(1);
    byId('frame').onclick = () => this.frameAction();
    byId('deselect').onclick = () => this.change({ selected: NONE });
    byId('show-help').onclick = () => byId<HTMLDialogElement>('help').showModal();
    for (const flag of ['follow', 'top', 'all'] as const) byId(flag).onclick = () => this.toggle(flag);
    for (const tab of ['condition', 'decisions']) byId(`show-${tab}`).onclick = () => this.showTab(tab);
  }

  private timeKeys(): Binding[] {
    const { state, change } = this;
    return [
      { keys: [' '], shown: 'Space', help: 'Play or pause', run: () => this.togglePlay() },
      { keys: [',', '.'], shown: ', .', help: 'Step one frame', run: (i) => this.step(wayOf(i)) },
      { keys: ['arrowleft', 'arrowright'], shown: '← →', help: `Skip ${SKIP_SECONDS} seconds`, run: (i) => change({ time: state.time + SKIP_SECONDS * wayOf(i) }) },
      { keys: ['[', ']'], shown: '[ ]', help: 'Previous or next marked event', run: (i) => this.jumpToMark(wayOf(i)) },
      { keys: ['home', 'end'], shown: 'Home, End', help: 'Start or end', run: (i) => change({ time: wayOf(i) * Infinity }) },
      {
        keys: ['arrowdown', 'arrowup'],
        shown: '↓ ↑',
        help: 'Slower or faster',
        run: (i) => change({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + wayOf(i)] ?? state.speed }),
      },
    ];
  }

  private selectionKeys(): Binding[] {
    return [
      { keys: ['/'], shown: '/', help: 'Find a ship, squad or station', run: () => this.ships.open() },
      { keys: ['p', 'n'], shown: 'P N', help: 'Previous or next ship or station', run: (i) => this.selectNeighbour(wayOf(i)) },
      { keys: ['escape'], shown: 'Esc', help: 'Close a menu, or select nothing', run: () => this.dismiss() },
    ];
  }

  private viewKeys(): Binding[] {
    const { state, change } = this;
    return [
      { keys: ['a'], shown: 'A', help: 'Frame the action', run: () => this.frameAction() },
      { keys: ['f'], shown: 'F', help: 'Follow the selected ship', run: () => this.toggle('follow') },
      { keys: ['t'], shown: 'T', help: 'Look straight down', run: () => this.toggle('top') },
      { keys: ['q', 'e'], shown: 'Q E', help: 'Orbit', run: (i) => change({ yaw: state.yaw + (i ? 10 : -10), top: false }) },
      { keys: ['-', '+', '='], shown: '− +', help: 'Zoom', run: (i) => change({ zoom: state.zoom * (i ? 1.25 : 0.8) }) },
      { keys: OVERLAY_KEYS, shown: '1 to 9, 0', help: 'Turn an overlay on or off', run: (i) => this.overlays.toggleAt(i) },
      { keys: ['c', 'v'], shown: 'C V', help: 'Previous or next overlay in the menu', run: (i) => this.overlays.focusNext(wayOf(i)) },
      { keys: ['o'], shown: 'O', help: 'Overlays for all ships', run: () => this.toggle('all') },
    ];
  }

  private pageKeys(): Binding[] {
    const link = { keys: ['l'], shown: 'L', help: 'Copy a link to this moment', run: () => byId('copy-link').click() };
    const help = { keys: ['?', 'h'], shown: '? H', help: 'This card', run: () => byId('show-help').click() };
    return isEmbedded() ? [help] : [link, help];
  }

  private bindKeys(bindings: readonly Binding[]): void {
    byId('keys').append(...bindings.flatMap(({ shown, help }) => [create('dt', shown), create('dd', help)]));
    addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      const isTaken = isKeyTaken(event) || (key === ' ' && isPressedBySpace(targetOf(event)));
      if (isTaken || !this.keys.areEnabled() || event.ctrlKey || event.metaKey || event.altKey || byId<HTMLDialogElement>('help').open) return;
      const binding = bindings.find(({ keys }) => keys.includes(key));
      if (!binding) return;
      event.preventDefault();
      binding.run(binding.keys.indexOf(key));
    }, { signal: this.keys.signal });
  }

  private toggle(flag: 'follow' | 'top' | 'all'): void {
    this.change({ [flag]: !this.state[flag], ...(flag === 'follow' && { zoom: 1, fixed: null }) });
  }

  private togglePlay(): void {
    const { time, playing } = this.state;
    this.change({ playing: !playing, time: this.battle.finished && time >= endOf(this.battle) ? -Infinity : time });
  }

  private dismiss(): void {
    if (this.overlays.isOpen) this.overlays.close();
    else this.change({ selected: NONE });
  }

  private frameAction(): void {
    this.change({ follow: false, fixed: null, zoom: 1 });
  }

  private step(way: number): void {
    const { frames } = this.battle;
    const index = frameIndexAt(this.battle, this.state.time);
    const next = way < 0 && frames[index].time < this.state.time ? index : index + way;
    this.change({ time: frames[next]?.time ?? way * Infinity, playing: false });
  }

  private jumpToMark(way: number): void {
    const ahead = this.timeline.marks().filter(({ time }) => (time - this.state.time) * way > 0);
    const mark = ahead.at(way > 0 ? 0 : -1);
    if (mark) this.change({ time: mark.time, playing: false });
  }

  private selectNeighbour(way: number): void {
    const places = this.world.objects.filter(({ body }) => !SCENERY.includes(objectOf(this.battle, body)?.kind ?? ''));
    const poses = [...this.world.ships, ...places];
    const next = neighbour(poses, poses.findIndex(({ body }) => body === this.state.selected), way);
    if (next) this.change({ selected: next.body });
  }
}
