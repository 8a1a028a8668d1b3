// Keeps up with a battle that is still being fought. Its lists are only appended to, so whatever is
// worked out from them needs to look at each item once.
import type { Battle } from '../data/battle';

/** Hands out each item of a growing list once. */
export class Unread<Item> {
  private count = 0;

  constructor(private readonly items: readonly Item[]) {}

  /** Those that have been added since the last call. */
  take(): Item[] {
    const fresh = this.items.slice(this.count);
    this.count = this.items.length;
    return fresh;
  }
}

/** Gives the items that pass `keep`, up to date at each call. */
export function filtered<Item>(items: readonly Item[], keep: (item: Item) => boolean): () => readonly Item[] {
  const unread = new Unread(items);
  const kept: Item[] = [];
  return () => {
    for (const item of unread.take()) if (keep(item)) kept.push(item);
    return kept;
  };
}

/** Gives what `make` makes of each item, up to date at each call. */
export function mapped<Item, Made>(items: readonly Item[], make: (item: Item, index: number) => Made): () => readonly Made[] {
  const made: Made[] = [];
  return () => {
    while (made.length < items.length) made.push(make(items[made.length], made.length));
    return made;
  };
}

/** Whether all that happens up to `time` is known. */
export function isSettled({ finished, frames }: Battle, time: number): boolean {
  return finished || time < frames[frames.length - 1].time;
}
