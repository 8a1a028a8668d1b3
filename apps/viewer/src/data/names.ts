// The trace knows things by name; the page knows them by their place in a list.

/** In place of an index, where there is nothing to refer to. */
export const NONE = -1;

/** The body of the first object. It is far above any ship's, so that no body changes when a ship is added. */
export const FIRST_OBJECT = 2 ** 24;

/** A list in which each name keeps the place that it first got. */
export class NamedList<Item> {
  readonly items: Item[] = [];
  private readonly places = new Map<unknown, number>();

  /** NONE if there is no such name. */
  placeOf(name: unknown): number {
    return this.places.get(name) ?? NONE;
  }

  get(name: unknown): Item | undefined {
    return this.items[this.placeOf(name)];
  }

  /** Returns its place. */
  set(name: unknown, item: Item): number {
    const place = this.places.get(name) ?? this.items.length;
    this.places.set(name, place);
    this.items[place] = item;
    return place;
  }
}

/** The place of a value in a list without repeats, to which it is added if it is new. */
export function include<Item>(list: NamedList<Item>, item: Item): number {
  const place = list.placeOf(item);
  return place === NONE ? list.set(item, item) : place;
}
