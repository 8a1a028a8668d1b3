// Rows: an array of C structs in the module's memory, for bulk calls that copy nothing.
import type { RowName, Structs } from './generated/types.js';
import { allocate, heap, scoped, whole } from './memory.js';
import { c } from './runtime.js';
import type { Input } from './structs.js';
import { layoutOf, putList, read, readValue, struct, write, writeValue } from './structs.js';

type Layouts = typeof import('./generated/types.js').layouts;
type FieldsOfKind<Name extends RowName, Kind> = {
  [Key in keyof Layouts[Name]['fields']]: Layouts[Name]['fields'][Key] extends { kind: Kind }
    ? Key
    : never;
}[keyof Layouts[Name]['fields']] &
  string;

/** An array of C structs in the module's memory, read and written in place. */
export class Rows<Name extends RowName> {
  /** The doubles in one row. */
  readonly stride: number;
  /** Where in its row each number or vector (x, y, z) starts, in doubles. */
  readonly column: Readonly<Record<FieldsOfKind<Name, 'f64' | 'struct'>, number>>;
  #at = 0;
  #count = 0;
  #capacity = 0;
  #doubles = new Float64Array(0);

  constructor(
    readonly name: Name,
    count = 0,
  ) {
    const { size, fields } = layoutOf(name);
    const columns = Object.entries(fields)
      .filter(([, field]) => field.kind === 'f64' || field.kind === 'struct')
      .map(([key, field]) => [key, field.offset / 8]);
    this.stride = size / 8;
    this.column = Object.fromEntries(columns);
    this.resize(count);
  }

  get count(): number {
    return this.#count;
  }

  /** The rows themselves. Ask again after any call to the library, which may move its memory. */
  get doubles(): Float64Array {
    const length = this.#count * this.stride;
    if (this.#doubles.length !== length || this.#doubles.byteOffset !== this.#at)
      this.#doubles = new Float64Array(heap().buffer, this.#at, length);
    return this.#doubles;
  }

  /** Keeps the rows that remain. New ones are zero. */
  resize(count: number): void {
    const size = this.stride * 8;
    if (whole(count, 'the count') > this.#capacity) {
      const capacity = Math.max(count, this.#capacity * 2);
      const at = allocate(capacity * size);
      heap().copyWithin(at, this.#at, this.#at + this.#count * size);
      c.free(this.#at);
      this.#at = at;
      this.#capacity = capacity;
    }
    heap().fill(0, this.#at + this.#count * size, this.#at + count * size);
    this.#count = count;
  }

  /** An id, a tag, an index or a count. */
  integer(row: number, field: FieldsOfKind<Name, 'u64' | 'u32' | 'i32'>): number {
    const codec = layoutOf(this.name).fields[field];
    return readValue(codec, this.#rowAt(row) + codec.offset) as number;
  }

  setInteger(row: number, field: FieldsOfKind<Name, 'u64' | 'u32' | 'i32'>, value: number): void {
    const codec = layoutOf(this.name).fields[field];
    writeValue(codec, this.#rowAt(row) + codec.offset, value, field);
  }

  /** A copy of one row. */
  get(row: number): Structs[Name] {
    return read(this.name, this.#rowAt(row));
  }

  /** Changes the fields that `values` has. */
  set(row: number, values: Input<Structs[Name]>): void {
    scoped(() => write(this.name, this.#rowAt(row), values));
  }

  *[Symbol.iterator](): IterableIterator<Structs[Name]> {
    for (let row = 0; row < this.#count; row++) yield this.get(row);
  }

  /** Frees the memory, and leaves no rows. */
  destroy(): void {
    c.free(this.#at);
    this.#at = this.#count = this.#capacity = 0;
  }

  /** @internal */
  get span(): [at: number, count: number, size: number] {
    return [this.#at, this.#count, this.stride * 8];
  }

  /** @internal Lets `fill` write as many rows as fit, and grows if it says that there are more. */
  refill(fill: (at: number, capacity: number, size: number) => number): this {
    const count = fill(this.#at, this.#capacity, this.stride * 8);
    if (count > this.#capacity) {
      this.resize(count);
      fill(this.#at, this.#capacity, this.stride * 8);
    }
    this.#count = count;
    return this;
  }

  #rowAt(row: number): number {
    if (row >>> 0 !== row || row >= this.#count)
      throw new RangeError(`there is no row ${row} among ${this.#count}`);
    return this.#at + row * this.stride * 8;
  }
}

/** What a bulk call takes: rows, which are not copied, or plain objects. */
export type Bulk<Name extends RowName, Accepted extends RowName = Name> =
  | (Accepted extends RowName ? Rows<Accepted> : never)
  | readonly Input<Structs[Name]>[];

/** `accepted` lists the structs that begin with the fields of this one. */
export function putBulk(name: RowName, given: unknown, accepted: RowName[]) {
  if (!(given instanceof Rows)) return putList(struct(name), given, name);
  if (!accepted.includes(given.name))
    throw new TypeError(`expected rows of ${name}, not of ${given.name}`);
  return given.span;
}
