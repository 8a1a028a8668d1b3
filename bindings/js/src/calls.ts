// The ways in which a generated method calls C: each takes scratch memory for the arguments and the
// output, turns a status into an error, and converts the output.
import { VoidhelmError } from './errors.js';
import { constants, type RowName } from './generated/types.js';
import { heap, scoped, scratch, stringAt, u64At } from './memory.js';
import type { Rows } from './rows.js';
import { c } from './runtime.js';
import { type Codec, fromC, readList, readValue, sizeOf } from './structs.js';

/** Throws for a status other than OK, with the best message that it has. */
export interface Checker {
  check(status: number): void;
}

type Call = (at: number, size: number) => number;
type ListCall = (at: number, capacity: number, size: number, countAt: number) => number;

/** For calls that have no world or simulator to ask for the cause. */
export const library: Checker = {
  check(status) {
    if (status !== constants.OK)
      throw new VoidhelmError(status, stringAt(c.vh_status_text(status)));
  },
};

/** Drops the size, for a parameter whose type never grows. */
export function unsized<Rest extends number[]>(values: [...Rest, number]): Rest {
  return values.slice(0, -1) as Rest;
}

export function run(checker: Checker, call: () => number): void {
  checker.check(scoped(call));
}

export function result<T>(codec: Codec, call: () => unknown): T {
  return fromC(codec, scoped(call) as number | bigint) as T;
}

/** For a call that returns whether it has written its output. */
export function takeIfAny<T>(codec: Codec, call: Call): T | undefined {
  return scoped(() => {
    const at = scratch(sizeOf(codec));
    return call(at, sizeOf(codec)) ? (readValue(codec, at) as T) : undefined;
  });
}

export function takeOne<T>(checker: Checker, codec: Codec, call: Call): T {
  return takeIfAny(codec, (at, size) => (checker.check(call(at, size)), 1)) as T;
}

/** How many entries there are, of which the call has written those that fit. */
function count(checker: Checker, call: (countAt: number) => number): number {
  return scoped(() => {
    const countAt = scratch(8);
    const status = call(countAt);
    if (status !== constants.ERROR_CAPACITY) checker.check(status);
    return u64At(countAt);
  });
}

/** Asks how many entries there are, and then for the entries. */
function takeAll<T>(
  checker: Checker,
  size: number,
  call: ListCall,
  convert: (at: number, count: number) => T,
): T {
  return scoped(() => {
    // A text takes one more, for its terminator.
    const capacity = count(checker, (countAt) => call(0, 0, size, countAt)) + 1;
    const at = scratch(capacity * size);
    const length = count(checker, (countAt) => call(at, capacity, size, countAt));
    return convert(at, length);
  });
}

export function takeList<T>(checker: Checker, codec: Codec, call: ListCall): T[] {
  return takeAll(checker, sizeOf(codec), call, (at, length) => readList(codec, at, length) as T[]);
}

export function takeText(checker: Checker, call: ListCall): string {
  return takeAll(checker, 1, call, stringAt);
}

export function takeBytes(checker: Checker, call: ListCall): Uint8Array {
  return takeAll(checker, 1, call, (at, length) => heap().slice(at, at + length));
}

export function takeRows<Name extends RowName>(checker: Checker, rows: Rows<Name>, call: ListCall) {
  return rows.refill((...span) => count(checker, (countAt) => call(...span, countAt)));
}
