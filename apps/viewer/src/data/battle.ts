// A decoded battle: everything that the page knows. Axes are right-handed with z up, angles are
// degrees and times are seconds. Things refer to each other by their index in the battle's lists.
// Every string may come from a scenario, so it must reach the page as text and never as markup.

import type { Progress, SquadState } from './command';

export { loadBattle } from './load';
export { FIRST_OBJECT, NONE } from './names';

export type Vec3 = readonly [number, number, number];

export interface Faction {
  readonly name: string;
  readonly enemies: readonly number[];
  readonly friends: readonly number[];
}

export interface Weapon {
  readonly name: string;
  /** `projectile`, `beam` or `guided`. */
  readonly kind: string;
  readonly damage: number;
  readonly reload: number;
  readonly range: number;
  readonly speed: number;
  readonly blastRadius: number;
  /** Null if unlimited. */
  readonly ammo: number | null;
  readonly pointDefence: boolean;
  /** Shots between two pauses; 0 if it never pauses. */
  readonly magazine: number;
}

export interface Hardpoint {
  readonly weapon: number;
  /** x to the bow, y to port, z up. */
  readonly position: Vec3;
  readonly facing: number;
  readonly elevation: number;
  readonly arc: number;
  readonly secondary: boolean;
}

export interface Part {
  readonly name: string;
  /** `core`, `engine`, `weapon` or `armour`. */
  readonly role: string;
  /** In cells, along and across its facing. */
  readonly along: number;
  readonly across: number;
  readonly mass: number;
  readonly hull: number;
  /** Or NONE, and then `weaponKind` is empty. */
  readonly weapon: number;
  readonly weaponKind: string;
  readonly arc: number;
  readonly secondary: boolean;
}

/** A part that stays on a ship is the same object in each of its layouts. */
export interface Placement {
  readonly part: Part;
  /** Its lowest cell: x to the bow, y to port. */
  readonly x: number;
  readonly y: number;
  readonly facing: number;
}

export interface Layout {
  /** Never empty. */
  readonly placements: readonly Placement[];
  readonly engines: readonly Placement[];
  readonly hardpoints: readonly Hardpoint[];
  /** Of mass, in cells from the middle of the cell 0, 0. */
  readonly centre: readonly [number, number];
  /** From there to the furthest corner. */
  readonly radius: number;
  readonly mass: number;
  readonly hull: number;
}

/** What a built ship is from `time` on, and what changed then. */
export interface Refit {
  readonly time: number;
  readonly layout: Layout;
  readonly added: readonly Placement[];
  readonly lost: readonly Placement[];
  /** The object that the part was or has become, by its index in `Battle.objects`; or NONE. */
  readonly scrap: number;
}

/** A hull is a spine of `length` along the bow, thickened by `radius`. */
export interface ShipClass {
  readonly name: string;
  /** `fighter`, `bomber`, `capital` or `utility`. */
  readonly pursuitClass: string;
  /** `inertial` or `naval`. */
  readonly flight: string;
  readonly drone: boolean;
  readonly radius: number;
  readonly length: number;
  readonly hull: number;
  readonly shield: number;
  readonly maxSpeed: number;
  readonly sensorRange: number;
  readonly cargoSpace: number;
  /** These three are 0 for a class that lacks them. */
  readonly energy: number;
  readonly heatLimit: number;
  readonly boostDuration: number;
  readonly hardpoints: readonly Hardpoint[];
}

/** Its class and faction are the latest that the trace gave it. */
export interface Ship {
  readonly name: string;
  /** Always a class of the battle. */
  readonly shipClass: number;
  /** Or NONE. */
  readonly faction: number;
  /** In time order: each faction that it has left, and when. */
  readonly former: readonly { readonly time: number; readonly faction: number }[];
  /** The first and last frames that hold it; NONE if it never came into play. */
  readonly firstFrame: number;
  readonly lastFrame: number;
  /** When it was destroyed or jumped out; Infinity if it stayed. */
  readonly goneAt: number;
  /** In time order, from the layout with which it came; empty unless it is built from parts. */
  readonly refits: readonly Refit[];
}

export interface ObjectState {
  readonly time: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
  readonly hull: number;
  readonly cargo: number;
  /** Of a box; otherwise null. */
  readonly forward: Vec3 | null;
  readonly up: Vec3 | null;
}

/** What holds for the whole world from `time` on. */
export interface Space {
  readonly time: number;
  readonly gravity: Vec3;
  /** The arena's corners, or null. */
  readonly bounds: { readonly min: Vec3; readonly max: Vec3 } | null;
}

/** A ship's stores. Those that its class lacks are 0 or empty. */
export interface Gauges {
  readonly energy: number;
  readonly heat: number;
  /** In seconds. */
  readonly boost: number;
  /** Port and starboard, and then fore and aft if it has them. */
  readonly shieldSides: readonly number[];
  /** Shots in each hardpoint's magazine; -1 where there is none. */
  readonly loaded: readonly number[];
}

export interface BattleObject {
  readonly name: string;
  /** `asteroid`, `station`, `gate` and so on. */
  readonly kind: string;
  /** Or NONE. */
  readonly faction: number;
  /** A class, or NONE. */
  readonly armament: number;
  /** What a piece of scrap is. */
  readonly part: Part | undefined;
  readonly radius: number;
  /** The full edges of a box; null if it is round. */
  readonly size: Vec3 | null;
  /** The pull at its radius. */
  readonly gravity: number;
  /** 0 if it is indestructible. */
  readonly maxHull: number;
  /** In time order and never empty: it appears with the first, and each holds until the next. */
  readonly states: readonly ObjectState[];
  /** When it was destroyed or removed; Infinity if it never was. */
  readonly goneAt: number;
  /** From when it is a wreck, and no longer what `kind` says; Infinity if that never happens. */
  readonly wreckedAt: number;
}

export interface Queue {
  /** From the present one on. `target` is a name, or empty. */
  readonly orders: readonly { readonly order: string; readonly target: string }[];
  /** How many more there are than the trace lists. */
  readonly more: number;
  readonly repeats: boolean;
}

/** The ships in play, one row each, in rising order of `ship`. A vector takes three numbers. */
export interface ShipStates {
  readonly count: number;
  readonly ship: Int32Array;
  readonly position: Float64Array;
  readonly velocity: Float32Array;
  /** Of unit length, as is `up`. */
  readonly forward: Float32Array;
  readonly up: Float32Array;
  /** The point that it steers for. */
  readonly goal: Float64Array;
  readonly hull: Float32Array;
  readonly shield: Float32Array;
  /** -1 to 1. */
  readonly throttle: Float32Array;
  /** Into `Battle.words`, or NONE; as is `activity`. */
  readonly order: Int32Array;
  readonly activity: Int32Array;
  /** Its lock: a body (see `Battle.objects`), or NONE. */
  readonly target: Int32Array;
  /** The body with which it is docked, or NONE. */
  readonly docked: Int32Array;
  readonly cargo: Float32Array;
  /** Worked out when asked for, since only the selected ship's are shown. */
  queue(row: number): Queue;
  /** Shots left on each hardpoint, -1 where unlimited; null if all are. */
  ammo(row: number): readonly number[] | null;
  /** The name of its squad, or empty. */
  squad(row: number): string;
  gauges(row: number): Gauges;
  is(row: number, state: 'overheated' | 'boosting' | 'disabled'): boolean;
  /** From 0 to 1, for each engine of a built ship's layout at the frame's time. */
  throttles(row: number): readonly number[];
}

/** A guided shot in flight. A projectile flies straight from `fired` to `shot_ended` instead. */
export interface GuidedShot {
  /** The `shot` of its events. */
  readonly shot: number;
  /** The body that fired it; this and the next three may be NONE. */
  readonly ship: number;
  readonly faction: number;
  readonly weapon: number;
  readonly target: number;
  readonly position: Vec3;
  readonly velocity: Vec3;
}

/** A debug shape. It lasts until the next frame. */
export interface Shape {
  readonly kind: 'line' | 'circle' | 'label';
  /** One of `Battle.layers`. */
  readonly layer: string;
  /** The body whose decision it shows, or NONE. */
  readonly ship: number;
  /** The name of the squad whose decision it shows, or empty. */
  readonly squad: string;
  readonly position: Vec3;
  /** Of a line; otherwise `position`. */
  readonly end: Vec3;
  /** Of a circle, which is level; otherwise 0. */
  readonly radius: number;
  /** Of a label; otherwise empty. */
  readonly text: string;
}

export interface Frame {
  readonly time: number;
  readonly ships: ShipStates;
  readonly squads: readonly SquadState[];
  readonly shots: readonly GuidedShot[];
  readonly shapes: readonly Shape[];
}

/** One of the trace's events, other than `defined`. docs/reference/trace.md says what each kind holds. */
export interface BattleEvent {
  readonly time: number;
  /** `fired`, `hit`, `destroyed`, `decided` and so on; a later trace may hold others. */
  readonly kind: string;
  /** A body, or NONE. */
  readonly ship: number;
  /** The body that the trace calls `target`, `by`, `with`, `to` or `subject`; or NONE. */
  readonly other: number;
  /** Its name, which may also be a squad's or a group's; or empty. */
  readonly otherName: string;
  /** The name of the squad that the event is about, or empty. */
  readonly squad: string;
  /** Of `planned` and `objective`; otherwise NONE. */
  readonly faction: number;
  /** Or NONE. */
  readonly weapon: number;
  /** The shot's key, or 0. */
  readonly shot: number;
  /** The trace's `damage`, `radius`, `speed`, `count` or `amount`; or 0. */
  readonly amount: number;
  /** Of `fired`; otherwise NONE. */
  readonly hardpoint: number;
  readonly position: Vec3 | null;
  readonly velocity: Vec3 | null;
  /** Where a beam ends. */
  readonly end: Vec3 | null;
  /** The trace's `how`, `side`, `order`, `request`, `topic` or `message`. This and the rest may be empty. */
  readonly detail: string;
  /** The name of the part that was added or lost. */
  readonly part: string;
  /** Or an objective's state. */
  readonly outcome: string;
  readonly reason: string;
  /** A decision in plain words, what was said, or an objective's name. */
  readonly text: string;
}

export interface Result {
  readonly time: number;
  /** `victory`, `draw`, `timeout`, a host's own word, or empty. */
  readonly outcome: string;
  /** A faction, or NONE. */
  readonly winner: number;
  /** Why it ended, or empty. */
  readonly reason: string;
  readonly notes: readonly string[];
}

export interface Battle {
  /** May be empty. */
  readonly name: string;
  readonly seed: string;
  readonly version: string;
  /** What was changed in its scenario, each as `PATH=VALUE`. */
  readonly overrides: readonly string[];
  /** The farthest that a ship's start was moved, or 0. */
  readonly jitter: number;
  readonly dimensions: 2 | 3;
  readonly lengthScale: number;
  /** The length that a scenario writes as `1 ls`. */
  readonly lightSecond: number;
  /** The side of a cell of a layout. */
  readonly cellSize: number;
  readonly factions: readonly Faction[];
  readonly weapons: readonly Weapon[];
  readonly classes: readonly ShipClass[];
  readonly ships: readonly Ship[];
  /** A "body" is a ship's index, or FIRST_OBJECT plus an object's index. */
  readonly objects: readonly BattleObject[];
  /** In time order; empty if it never has gravity or an arena. */
  readonly spaces: readonly Space[];
  /** In time order; empty if it never has objectives. */
  readonly progress: readonly Progress[];
  /** The name of every squad that some frame holds. */
  readonly squads: readonly string[];
  /** The factions that a commander leads in some frame. */
  readonly commanders: readonly number[];
  /** The names of orders and activities. */
  readonly words: readonly string[];
  /** The layers on which some frame has a shape, and `give_way` if any ship gave way. */
  readonly layers: readonly string[];
  /** In time order, perhaps unevenly spaced; never empty. */
  readonly frames: readonly Frame[];
  /** In time order. */
  readonly events: readonly BattleEvent[];
  /** False while it is still being fought. Its lists then grow at their ends, and its result's time is Infinity. */
  readonly finished: boolean;
  readonly result: Result;
  /** What was left out to keep the page small, as a sentence to show; null if nothing was. */
  readonly thinning: string | null;
}
