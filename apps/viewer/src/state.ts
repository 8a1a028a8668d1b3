// Everything that the user has chosen. The picture is a function of this and the battle.
import { MathUtils, Vector3 } from 'three';
import { type Battle, NONE } from './data/battle';
import { bodyOfObject, nameOf } from './model/bodies';
import { endOf } from './model/world_state';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
const WAY_OVERLAYS = ['route', 'course', 'give_way', 'trail'];
const NO_SELECTION = { selected: NONE, squad: '', commander: NONE };
const FIGHT_OVERLAYS = ['locks', 'ranges', 'goal', ...WAY_OVERLAYS, 'order', 'leash', 'threat', 'tactics', 'squads'];
const DEFAULT_ORBIT = [-75, 32, 1];

export interface State {
  time: number;
  playing: boolean;
  speed: number;
  /** A body, or NONE. At most one of this and the next two is selected. */
  selected: number;
  /** A squad's name, or empty. */
  squad: string;
  /** A faction, or NONE. */
  commander: number;
  follow: boolean;
  top: boolean;
  /** Where the camera stands, in degrees from +x and above the level. */
  yaw: number;
  pitch: number;
  zoom: number;
  /** Where the user has panned to; null while the camera chooses. */
  fixed: { centre: Vector3; distance: number } | null;
  overlays: Set<string>;
  /** Whether overlays are for every ship, or for the selected one. */
  all: boolean;
}

/** Changes the state, and has the page drawn again. */
export type Change = (changes: Partial<State>) => void;

/** To select one thing is to drop any other. */
export function apply(state: State, changes: Partial<State>, battle: Battle): void {
  const selects = Object.keys(NO_SELECTION).some((key) => key in changes);
  Object.assign(state, selects && NO_SELECTION, changes);
  keepInRange(state, battle);
}

function keepInRange(state: State, battle: Battle): void {
  state.time = MathUtils.clamp(state.time, battle.frames[0].time, endOf(battle));
  state.pitch = MathUtils.clamp(state.pitch, -89, 89);
  state.zoom = MathUtils.clamp(state.zoom, 1e-3, 1e4);
  if (state.selected !== NONE) state.squad = '';
  if (state.selected !== NONE || state.squad) state.commander = NONE;
  state.follow &&= state.selected !== NONE;
}

/** Where nobody fires or stands guard, traffic is what matters, so its overlays are on for every ship. */
function defaultsOf(battle: Battle): { overlays: string[]; all: boolean } {
  const isArmed = battle.layers.includes('leash') || battle.events.some(({ kind }) => kind === 'fired');
  const isPeaceful = battle.layers.includes('give_way') && !isArmed;
  return { overlays: isPeaceful ? [...WAY_OVERLAYS, 'squads'] : FIGHT_OVERLAYS, all: isPeaceful };
}

function numbers(text: string | null, count: number): number[] | undefined {
  const values = text ? text.split(',').map(Number) : [];
  return values.length === count && values.every(Number.isFinite) ? values : undefined;
}

/** Seconds, as `63.5`, `1:03.5` or `0:01:03.5`. */
function secondsIn(text: string): number | undefined {
  const seconds = text.split(':').reduce((sum, part) => 60 * sum + Number(part), 0);
  return Number.isFinite(seconds) ? seconds : undefined;
}

/** An exact match comes before one in another case. */
function indexOfName(names: readonly string[], name: string | null): number {
  if (name === null) return NONE;
  const folded = name.toLowerCase();
  return names.includes(name) ? names.indexOf(name) : names.findIndex((each) => each.toLowerCase() === folded);
}

function keysOf(hash: string): URLSearchParams {
  return new URLSearchParams([...new URLSearchParams(hash.replace(/^#/, ''))].map(([key, value]) => [key.toLowerCase(), value]));
}

function selectionOf(given: URLSearchParams, { ships, objects, squads, commanders, factions }: Battle): typeof NO_SELECTION {
  const index = indexOfName([...ships, ...objects].map(({ name }) => name), given.get('ship'));
  return {
    selected: index < ships.length ? index : bodyOfObject(index - ships.length),
    squad: squads[indexOfName(squads, given.get('squad'))] ?? '',
    commander: commanders[indexOfName(commanders.map((faction) => factions[faction].name), given.get('commander'))] ?? NONE,
  };
}

/** A sentence for each name or time in the hash that means nothing in this battle. */
export function mistakesIn(hash: string, battle: Battle): string[] {
  const given = keysOf(hash);
  const { selected, squad, commander } = selectionOf(given, battle);
  const isFound = { ship: selected !== NONE, squad: squad !== '', commander: commander !== NONE };
  const unknown = Object.entries(isFound).filter(([key, found]) => given.get(key) && !found);
  const time = given.get('t') ?? '';
  return [
    ...unknown.map(([key]) => `This battle has no ${key} called “${given.get(key)}”.`),
    ...(secondsIn(time) === undefined ? [`“${time}” is not a time, such as 63 or 1:03.`] : []),
  ];
}

/** What the hash leaves out, or gets wrong, takes its default. */
export function fromHash(hash: string, battle: Battle): State {
  const given = keysOf(hash);
  const selection = selectionOf(given, battle);
  const views = given.get('view')?.toLowerCase().split(',') ?? [];
  const [yaw, pitch, zoom] = numbers(given.get('orbit'), 3) ?? DEFAULT_ORBIT;
  const at = numbers(given.get('at'), 4);
  const known = [...battle.layers, ...FIGHT_OVERLAYS, 'flown'];
  const overlays = given.get('overlays')?.split(',').filter(Boolean).map((name) => known[indexOfName(known, name)] ?? name);
  const defaults = defaultsOf(battle);
  const state = {
    time: secondsIn(given.get('t') ?? '') ?? 0,
    playing: !given.has('paused'),
    speed: SPEEDS.find((speed) => speed === Number(given.get('speed'))) ?? 1,
    ...selection,
    follow: views.includes('follow'),
    top: views.includes('top'),
    yaw,
    pitch,
    zoom,
    fixed: at && at[3] > 0 ? { centre: new Vector3().fromArray(at), distance: at[3] } : null,
    overlays: new Set(overlays ?? defaults.overlays),
    all: given.has('all') ? given.get('all') !== '0' : (overlays !== undefined || defaults.all) && selection.selected === NONE,
  };
  keepInRange(state, battle);
  return state;
}

export function toHash(state: State, battle: Battle): string {
  const orbit = [state.yaw, state.pitch, state.zoom].map((value) => Number(value.toPrecision(5))).join();
  const views = [state.top && 'top', state.follow && 'follow'].filter(Boolean).join();
  const overlays = [...state.overlays].map(encodeURIComponent).join();
  const defaults = defaultsOf(battle);
  const ownOverlays = overlays !== defaults.overlays.join();
  const parts = [
    `t=${Number(state.time.toFixed(state.playing ? 2 : 6))}`,
    state.selected !== NONE && `ship=${encodeURIComponent(nameOf(battle, state.selected))}`,
    state.squad && `squad=${encodeURIComponent(state.squad)}`,
    state.commander !== NONE && `commander=${encodeURIComponent(battle.factions[state.commander].name)}`,
    views && `view=${views}`,
    orbit !== DEFAULT_ORBIT.join() && `orbit=${orbit}`,
    state.fixed && `at=${[...state.fixed.centre, state.fixed.distance].map(encodeURIComponent).join()}`,
    ownOverlays && `overlays=${overlays}`,
    state.all ? 'all' : (ownOverlays || defaults.all) && state.selected === NONE && 'all=0',
    state.speed !== 1 && `speed=${state.speed}`,
    !state.playing && 'paused',
  ];
  return `#${parts.filter(Boolean).join('&')}`;
}
