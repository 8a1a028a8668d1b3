// The calls that need no world.
import { VoidhelmError } from './errors.js';
import type * as C from './generated.js';
import { constants, layouts } from './generated.js';
import {
  data,
  f64At,
  putString,
  scoped,
  scratch,
  seedOf,
  stringAt,
  u32At,
  wide,
} from './memory.js';
import { c } from './runtime.js';
import { take } from './structs.js';
import { fromWord, toWord } from './words.js';

function check(status: number, subject: string): void {
  if (status !== constants.OK)
    throw new VoidhelmError(status, `${subject}: ${stringAt(c.vh_status_text(status))}`);
}

export const version = (): string => stringAt(c.vh_version());

/** Equal input gives equal bits on every platform as long as this number is equal. */
export const behaviourVersion = (): number => c.vh_behaviour_version();

export const idKind = (id: C.Id): C.IdKind => toWord('IdKind', c.vh_id_kind(wide(id)));

/** A small number for the game's own arrays. It is reused after a removal. */
export const idIndex = (id: C.Id): number => c.vh_id_index(wide(id));

export function isSolid(kind: C.ObjectKind): boolean {
  return c.vh_object_kind_is_solid(fromWord('ObjectKind', kind)) !== 0;
}

export function describeOrder(kind: C.OrderKind): C.OrderInfo {
  return take('OrderInfo', (...out) =>
    check(c.vh_order_describe(fromWord('OrderKind', kind), ...out), `the order ${kind}`),
  );
}

export function describeSettings(): (C.SettingInfo & { words: string[] })[] {
  return Array.from({ length: c.vh_setting_count() }, (_, index) => {
    let wordsAt = 0;
    const info = take('SettingInfo', (at, size) => {
      check(c.vh_setting_describe(index, at, size), `setting ${index}`);
      wordsAt = u32At(at + layouts.SettingInfo.fields.words.offset);
    });
    const words = Array.from({ length: info.wordCount }, (_, i) =>
      stringAt(u32At(wordsAt + 4 * i)),
    );
    return { ...info, words };
  });
}

/** The meaning of each playstyle, by its name. */
export function playstyles(): Map<string, string> {
  const all = new Map<string, string>();
  for (let name; (name = stringAt(c.vh_playstyle_name(all.size)));)
    all.set(name, stringAt(c.vh_playstyle_meaning(all.size)));
  return all;
}

/** What a builder likes, drawn at random, or within the ranges of a playstyle. */
export function drawStrategy(seed: number | bigint, playstyle?: string): C.Strategy {
  return take('Strategy', (...out) => {
    if (playstyle === undefined) return c.vh_strategy_init(...out, seedOf(seed));
    const status = c.vh_strategy_init_playstyle(...out, seedOf(seed), putString(playstyle));
    check(status, `the playstyle ${playstyle}`);
  });
}

export function motiveText(motive: C.Motive): string {
  return stringAt(c.vh_motive_text(fromWord('Motive', motive)));
}

/** The JSON Schema of a scenario. */
export function scenarioSchema(): object {
  return scoped(() => {
    const capacity = c.vh_scenario_schema(0, 0) + 1;
    const at = scratch(capacity);
    c.vh_scenario_schema(at, capacity);
    return JSON.parse(stringAt(at));
  });
}

/** The YAML that `include: [standard]` reads. */
export const standardFleet = (): string => stringAt(c.vh_scenario_standard_fleet());
export const standardParts = (): string => stringAt(c.vh_scenario_standard_parts());

// Math.sin and its like differ between engines. These give the same bits everywhere.

export function sinCos(radians: number): [sine: number, cosine: number] {
  return scoped(() => {
    const at = scratch(16);
    c.vh_sin_cos(radians, at, at + 8);
    return [f64At(at), f64At(at + 8)];
  });
}

export const atan2 = (y: number, x: number): number => c.vh_atan2(y, x);
export const exp = (x: number): number => c.vh_exp(x);

/** One of the many independent random streams that a seed has. */
export class Random {
  /** All that there is to save. */
  state: bigint;

  constructor(seed: number | bigint, stream = 0) {
    this.state = BigInt.asUintN(64, c.vh_random_stream(seedOf(seed), wide(stream, 'the stream')));
  }

  /** From 0 up to but not including 1. */
  next(): number {
    return scoped(() => {
      const at = scratch(8);
      data().setBigUint64(at, this.state, true);
      const value = c.vh_random(at);
      this.state = data().getBigUint64(at, true);
      return value;
    });
  }
}
