// The members of a trace's lines. Any game may have written them, so what is missing gets a default.

import type { Vec3 } from './battle';

/** A line of a trace, or an object in one. */
export type Entry = Readonly<Record<string, unknown>>;

const EMPTY: readonly unknown[] = [];

export const text = (value: unknown): string => (typeof value === 'string' ? value : '');
export const amount = (value: unknown): number => (typeof value === 'number' ? value : 0);
export const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : EMPTY);
export const entry = (value: unknown): Entry => (value instanceof Object ? (value as Entry) : {});
export const entries = (value: unknown): Entry[] => list(value).map(entry);

export function vector(value: unknown): Vec3 {
  const numbers = list(value);
  return [amount(numbers[0]), amount(numbers[1]), amount(numbers[2])];
}

export const vectorOrNull = (value: unknown): Vec3 | null => (Array.isArray(value) ? vector(value) : null);

/** For plain values, and lists of them however deeply nested. */
export function isEqual(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  return Array.isArray(one) && Array.isArray(other) && one.length === other.length && one.every((item, at) => isEqual(item, other[at]));
}
