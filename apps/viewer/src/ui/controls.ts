// Buttons and keys, which share one set of commands.
import { type Battle, type BattleEvent, NONE } from '../data/battle';
import { endOf, frameIndexAt, type WorldState } from '../model/world_state';
import { overlayColour } from '../palette';
import { overlaysOf } from '../scene/overlays';
import { type Change, SPEEDS, type State } from '../state';
import { byId, clockText, create, focused, isKeyTaken, setPressed, targetOf, tinted } from './dom';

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

export class Controls {
  /** Each entry of the list, with what it selects. */
  private roster: [string, Partial<State>][] = [];
  private readonly switches = new Map<string, HTMLElement>();

  constructor(
    private readonly battle: Battle,
    private readonly state: Readonly<State>,
    private readonly world: WorldState,
    private readonly marks: readonly BattleEvent[],
    private readonly change: Change,
    private readonly keys: Keys,
  ) {
    this.fillLists();
    this.bindButtons();
    this.bindKeys([...this.timeKeys(), ...this.viewKeys()]);
  }

  update(): void {
    const { state } = this;
    const label = state.playing ? 'Pause' : 'Play';
    // Replacing the text between the press and the release of a click would lose the click.
    if (byId('play').textContent !== label) byId('play').textContent = label;
    byId('clock').textContent = clockText(Math.min(state.time, this.battle.result.time));
    byId('duration').textContent = this.battle.finished ? `/ ${clockText(this.battle.result.time)}` : '';
    this.choose('speed', state.speed);
    this.choose('roster', this.roster.findIndex(([, choice]) => Object.entries(choice).every(([key, value]) => state[key as keyof State] === value)));
    byId<HTMLButtonElement>('follow').disabled = state.selected === NONE;
    byId('hint').hidden = state.all || !byId('panel').hidden;
    setPressed(byId('frame'), !state.follow && !state.fixed);
    for (const flag of ['follow', 'top', 'all'] as const) setPressed(byId(flag), state[flag]);
    for (const [name, button] of this.switches) setPressed(button, state.overlays.has(name));
  }

  /** Leaves an open list alone unless the choice has changed. */
  private choose(id: string, value: number): void {
    const list = byId<HTMLSelectElement>(id);
    if (list.dataset.chosen !== String(value)) list.value = list.dataset.chosen = String(value);
  }

  private fillLists(): void {
    const speed = byId<HTMLSelectElement>('speed');
    speed.append(...SPEEDS.map((value) => new Option(`${value}×`, String(value))));
    speed.onchange = () => this.change({ speed: Number(speed.value) });
    this.fillRoster();
    for (const [name, label] of overlaysOf(this.battle)) {
      const button = tinted(create('button', label), overlayColour(name));
      button.onclick = () => this.toggleOverlay(name);
      this.switches.set(name, button);
      byId('overlays').append(button);
    }
  }

  private fillRoster(): void {
    const { ships, squads, commanders, factions } = this.battle;
    this.roster = [
      ...commanders.map((commander): [string, Partial<State>] => [`Commander: ${factions[commander].name}`, { commander }]),
      ...squads.map((squad): [string, Partial<State>] => [`Squad: ${squad}`, { squad }]),
      ...ships.map(({ name }, selected): [string, Partial<State>] => [name, { selected }]),
    ];
    const list = byId<HTMLSelectElement>('roster');
    this.roster.forEach(([label], place) => list.append(new Option(label, String(place))));
    list.onchange = () => this.change(this.roster[Number(list.value)]?.[1] ?? { selected: NONE });
  }

  private bindButtons(): void {
    byId('play').onclick = () => this.togglePlay();
    byId('back').onclick = () => this.step(-1);
    byId('forward').onclick = () => this.step(1);
    byId('frame').onclick = () => this.frameAction();
    byId('deselect').onclick = () => this.change({ selected: NONE });
    byId('show-help').onclick = () => byId<HTMLDialogElement>('help').showModal();
    for (const flag of ['follow', 'top', 'all'] as const) byId(flag).onclick = () => this.toggle(flag);
    // A clicked button gives up the focus, so that Space goes on meaning play or pause.
    byId('viewer').addEventListener('click', ({ detail, target }) => {
      if (detail > 0 && target instanceof Element) target.closest('button')?.blur();
    }, { signal: this.keys.signal });
  }

  private timeKeys(): Binding[] {
    const { state, change } = this;
    const way = (which: number) => 2 * which - 1;
    return [
      { keys: [' '], shown: 'Space', help: 'Play or pause', run: () => this.togglePlay() },
      { keys: [',', '.'], shown: ', .', help: 'Step one frame', run: (i) => this.step(way(i)) },
      { keys: ['arrowleft', 'arrowright'], shown: '← →', help: 'Skip 5 seconds', run: (i) => change({ time: state.time + 5 * way(i) }) },
      { keys: ['[', ']'], shown: '[ ]', help: 'Previous or next marked event', run: (i) => this.jumpToMark(way(i)) },
      { keys: ['home', 'end'], shown: 'Home, End', help: 'Start or end', run: (i) => change({ time: way(i) * Infinity }) },
      {
        keys: ['arrowdown', 'arrowup'],
        shown: '↓ ↑',
        help: 'Slower or faster',
        run: (i) => change({ speed: SPEEDS[SPEEDS.indexOf(state.speed) + way(i)] ?? state.speed }),
      },
    ];
  }

  private viewKeys(): Binding[] {
    const { state, change } = this;
    const overlays = [...this.switches.keys()].slice(0, 10);
    return [
      { keys: ['a'], shown: 'A', help: 'Frame the action', run: () => this.frameAction() },
      { keys: ['f'], shown: 'F', help: 'Follow the selected ship', run: () => this.toggle('follow') },
      { keys: ['t'], shown: 'T', help: 'Look straight down', run: () => this.toggle('top') },
      { keys: ['q', 'e'], shown: 'Q E', help: 'Orbit', run: (i) => change({ yaw: state.yaw + (i ? 10 : -10), top: false }) },
      { keys: ['-', '+', '='], shown: '− +', help: 'Zoom', run: (i) => change({ zoom: state.zoom * (i ? 1.25 : 0.8) }) },
      { keys: ['p', 'n'], shown: 'P N', help: 'Previous or next ship', run: (i) => this.selectNeighbour(i ? 1 : -1) },
      { keys: ['escape'], shown: 'Esc', help: 'Select nothing', run: () => change({ selected: NONE }) },
      {
        keys: overlays.map((_, i) => String((i + 1) % 10)),
        shown: overlays.length < 10 ? `1 to ${overlays.length}` : '1 to 9, 0',
        help: 'Turn an overlay on or off',
        run: (i) => this.toggleOverlay(overlays[i]),
      },
      { keys: ['c', 'v'], shown: 'C V', help: 'Previous or next overlay; Enter turns it on or off', run: (i) => this.focusOverlay(i ? 1 : -1) },
      { keys: ['o'], shown: 'O', help: 'Overlays for all ships', run: () => this.toggle('all') },
      { keys: ['?', 'h'], shown: '? H', help: 'This card', run: () => byId<HTMLDialogElement>('help').showModal() },
    ];
  }

  private bindKeys(bindings: readonly Binding[]): void {
    byId('keys').append(...bindings.flatMap(({ shown, help }) => [create('dt', shown), create('dd', help)]));
    addEventListener('keydown', (event) => {
      const key = event.key.toLowerCase();
      const target = targetOf(event);
      const isTaken = isKeyTaken(event) || target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === ' ');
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

  private toggleOverlay(name: string): void {
    const overlays = new Set(this.state.overlays);
    if (!overlays.delete(name)) overlays.add(name);
    this.change({ overlays });
  }

  /** A battle may have more overlays than there are digits. */
  private focusOverlay(way: number): void {
    const buttons = [...this.switches.values()];
    const index = buttons.findIndex((button) => button === focused());
    buttons.at(index === NONE ? Math.min(way, 0) : (index + way) % buttons.length)?.focus();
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
    const ahead = this.marks.filter(({ time }) => (time - this.state.time) * way > 0);
    const mark = ahead.at(way > 0 ? 0 : -1);
    if (mark) this.change({ time: mark.time, playing: false });
  }

  private selectNeighbour(way: number): void {
    const { ships } = this.world;
    const index = ships.findIndex(({ body }) => body === this.state.selected);
    const next = ships.at(index === NONE ? Math.min(way, 0) : (index + way) % ships.length);
    if (next) this.change({ selected: next.body });
  }
}
