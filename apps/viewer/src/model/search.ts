// Binary searches in sorted lists.

/** How many of the items, whose keys rise, have a key of at most `limit`. */
export function countUpTo<T>(items: readonly T[], limit: number, keyOf: (item: T) => number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

const timeOf = ({ time }: { readonly time: number }) => time;

/** How many of the items, which are in time order, are at or before `time`. */
export function countUntil(items: readonly { readonly time: number }[], time: number): number {
  return countUpTo(items, time, timeOf);
}

/** The items after `from`, up to and including `to`. */
export function between<T extends { readonly time: number }>(items: readonly T[], from: number, to: number): T[] {
  return items.slice(countUntil(items, from), countUntil(items, to));
}

/** The index of `value` in a rising list, or -1. */
export function indexIn(sorted: Int32Array, value: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] === value) return middle;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}
