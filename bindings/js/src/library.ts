// The functions that need no world and are not generated.
import { takeOne } from './calls.js';
import { VoidhelmError } from './errors.js';
import * as generated from './generated/functions.js';
import type * as C from './generated/types.js';
import { constants } from './generated/types.js';
import { data, f64At, putString, scoped, scratch, seedOf, stringAt } from './memory.js';
import { c } from './runtime.js';
import { struct } from './structs.js';

export function describeSettings(): C.SettingInfo[] {
  return Array.from({ length: generated.settingCount() }, (_, i) => generated.describeSetting(i));
}

/** The meaning of each playstyle, by its name. */
export function playstyles(): Map<string, string> {
  const all = new Map<string, string>();
  for (let name; (name = generated.playstyleName(all.size));)
    all.set(name, generated.playstyleMeaning(all.size));
  return all;
}

/** What a builder likes, drawn at random, or within the ranges of a playstyle. */
export function drawStrategy(seed: number | bigint, playstyle?: string): C.Strategy {
  const check = (status: number) => {
    if (status !== constants.OK)
      throw new VoidhelmError(status, `there is no playstyle '${playstyle}'`);
  };
  return takeOne({ check }, struct('Strategy'), (...out) => {
    if (playstyle !== undefined)
      return c.vh_strategy_init_playstyle(...out, seedOf(seed), putString(playstyle));
    c.vh_strategy_init(...out, seedOf(seed));
    return constants.OK;
  });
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

/** The same bits in every engine, which Math.sin and Math.cos do not give. */
export function sinCos(radians: number): [sine: number, cosine: number] {
  return scoped(() => {
    const at = scratch(16);
    c.vh_sin_cos(radians, at, at + 8);
    return [f64At(at), f64At(at + 8)];
  });
}

/** One of the many independent random streams that a seed has. */
export class Random {
  /** All that there is to save. */
  state: bigint;

  constructor(seed: number | bigint, stream = 0) {
    this.state = generated.randomStream(seed, stream);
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
