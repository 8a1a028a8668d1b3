// What the page and the engine's workers say to each other. Names and vectors are the trace's.
import type { FieldInfo, Order as LibraryOrder, OrderInfo, OrderKind } from 'voidhelm';

export type { OrderKind, SettingInfo } from 'voidhelm';

export type Vector = readonly [number, number, number];

export interface Source {
  /** The file's name, which includes are relative to. */
  name: string;
  text: string;
  /** The files that it may include, by path. */
  files?: Record<string, string>;
}

/** `line` and `column` count from 1, and are 0 if it has no place. `message` is the cause alone. */
export interface Mistake {
  file: string;
  line: number;
  column: number;
  message: string;
}

/** A refusal, with a message that is fit to show. */
export class EngineError extends Error {
  constructor(
    message: string,
    readonly mistake?: Mistake,
  ) {
    super(message);
  }
}

/** As --seed, --jitter and --set. A seed is text, since it has 64 bits. */
export interface StartOptions {
  seed?: string;
  jitter?: number;
  edits?: string[];
}

export interface Summary {
  name: string;
  seed: string;
  jitter: number;
  duration: number;
  tickRate: number;
  dimensions: number;
  ships: number;
  factions: string[];
  warnings: string[];
}

export interface WeaponFigures {
  kills: number;
  shots: number;
  hits: number;
  friendly_hits: number;
  damage_dealt: number;
}

export interface Figures extends WeaponFigures {
  ships: number;
  survivors: number;
  escaped: number;
  losses: number;
  damage_taken: number;
}

export interface FactionFigures extends Figures {
  classes: Record<string, Figures>;
  weapons: Record<string, WeaponFigures>;
}

/** What `voidhelm run --json` prints. */
export interface Result {
  time: number;
  outcome: string;
  winner: string | null;
  reason: string;
  notes: string[];
  objectives?: { name: string; faction: string; state: string; time: number | null }[];
  hash: string;
  factions: Record<string, FactionFigures>;
}

export interface Fought {
  /** Its place in the series, from 0. */
  index: number;
  seed: string;
  jitter: number;
  result: Result;
  /** Those that had ships, each with its place among the scenario's factions and its margin of victory. */
  sides: { name: string; faction: number; margin: number }[];
}

export type Scope = { faction: string } | { ship: string } | { squad: string };

export interface Order extends Partial<Omit<LibraryOrder, 'target' | 'position' | 'path'>> {
  kind: OrderKind;
  target?: string;
  position?: Vector;
  /** Points, and the names of ships or objects. */
  path?: (Vector | string)[];
}

export interface OrderCatalogue {
  kinds: (OrderInfo & { suitsSquads: boolean })[];
  fields: FieldInfo[];
}

export type Command =
  | { kind: 'orders'; ships?: string[]; squads?: string[]; orders: Order[]; append?: boolean }
  | { kind: 'setting'; scope: Scope; name: string; value: number | boolean | string | null }
  | { kind: 'fly'; ship: string | null };

/** The first six are those of a vh_command. */
export interface Controls {
  throttle?: number;
  yaw?: number;
  pitch?: number;
  roll?: number;
  strafe?: Vector;
  boost?: boolean;
  /** A direction to swing the bow to, in place of yaw, pitch and roll. */
  toward?: Vector;
  /** Fires the main hardpoints: at `target` if that is within their arcs, else along `aim`. */
  fire?: boolean;
  target?: string;
  aim?: Vector;
}

/** How the flown ship's first main hardpoint bears on the `target` of its controls. */
export interface Sight {
  time: number;
  /** Where to aim; undefined without a target or a main hardpoint. */
  lead?: Vector;
  inArc: boolean;
  inReach: boolean;
}

export interface TimedCommand {
  time: number;
  command: Command;
}

/** All that the user can do to a running battle. */
export type Action =
  | Command
  | { kind: 'steer'; controls: Controls }
  | { kind: 'edit'; previous: Source; source: Source };

/** What the user has done up to `time`, to be done again in another battle. */
export interface History {
  time: number;
  actions: { time: number; action: Action }[];
}

/** What a running battle reports, with the arguments that a listener gets. */
export interface BattleEvents {
  /** Whole lines of the trace. */
  trace: [text: string];
  /** Only the trace's first `lines` lines still hold, which go up to `time`. It goes on from there. */
  rewind: [time: number, lines: number];
  /** The commands that this battle obeys, in order, whenever they have changed. */
  commands: [commands: TimedCommand[]];
  sight: [sight: Sight];
  /** The ship that the user flies has changed. */
  flown: [ship: string | null];
  /** The battle has been simulated to its end, which the viewer may not have reached. */
  end: [result: Result];
  /** The battle cannot go on. The trace so far still holds. */
  failure: [message: string];
}

export type BattleEvent = {
  [Name in keyof BattleEvents]: { name: Name; values: BattleEvents[Name] };
}[keyof BattleEvents];

export interface Request {
  id: number;
  call: string;
  values: unknown[];
}

/** A worker's messages. Null says only that it is alive. */
export type Report =
  | { id: number; value: unknown }
  | { id: number; error: string; mistake?: Mistake }
  | BattleEvent
  | null;
