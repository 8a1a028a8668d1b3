// The trace knows things by name; the page knows them by their place in a list.

import type { Vec3 } from './battle';
import type { Description, Entry, Table } from './tables';

/** In place of an index, where there is nothing to refer to. */
export const NONE = -1;

/** The body of the first object. It is far above any ship's, so that no body changes when a ship is added. */
export const FIRST_OBJECT = 2 ** 24;

export function indexByName(entries: readonly Entry[]): (name: unknown) => number {
  const places = new Map(entries.map(({ name }, place) => [name, place]));
  return (name) => places.get(name) ?? NONE;
}

export type Column<Value> = (row: number) => Value;

/** Reads a table's columns as the values that they stand for. */
export class Columns {
  private readonly table: Table;
  private readonly description: Description;

  constructor(table: Table, description: Description) {
    this.table = table;
    this.description = description;
  }

  number(name: string, absent = 0): Column<number> {
    const values = this.table.numbers(name);
    return (row) => {
      const value = values[row] ?? NaN;
      return Number.isNaN(value) ? absent : value;
    };
  }

  vector(name: string): Column<Vec3 | null> {
    const values = this.table.numbers(name);
    return (row) => {
      const x = values[3 * row] ?? NaN;
      return Number.isNaN(x) ? null : [x, values[3 * row + 1] ?? 0, values[3 * row + 2] ?? 0];
    };
  }

  text(name: string): Column<string> {
    const texts = this.table.texts(name);
    return (row) => texts[row] ?? '';
  }

  word(name: string): Column<string> {
    return this.named(name, this.description.names, '');
  }

  /** The place among `entries` of what the column names. */
  index(name: string, entries: readonly Entry[]): Column<number> {
    return this.named(name, this.description.names.map(indexByName(entries)), NONE);
  }

  body(name: string): Column<number> {
    const [ship, object] = [this.index(name, this.description.ships), this.index(name, this.description.objects)];
    return (row) => (object(row) === NONE ? ship(row) : FIRST_OBJECT + object(row));
  }

  private named<Value>(name: string, meanings: readonly Value[], absent: Value): Column<Value> {
    const number = this.number(name, meanings.length);
    return (row) => meanings[number(row)] ?? absent;
  }
}
