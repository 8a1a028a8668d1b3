import { VoidhelmError } from './errors.js';
import { constants, type Structs } from './generated.js';
import { heap, scoped, scratch, stringAt, u32At, u64At } from './memory.js';
import { type RowName, Rows } from './rows.js';
import { hooks } from './runtime.js';
import { layoutOf, read, type StructName, take } from './structs.js';

type ListCall = (at: number, capacity: number, size: number, countAt: number) => number;

/** Runs a C constructor, whose refusal has only the logger to tell its cause. */
export function construct(create: (resultAt: number) => number): number {
  let cause = 'the library refused';
  hooks.log = (message) => (cause = stringAt(message));
  try {
    return scoped(() => {
      const resultAt = scratch(4);
      const status = create(resultAt);
      if (status !== constants.OK) throw new VoidhelmError(status, cause);
      return u32At(resultAt);
    });
  } finally {
    hooks.log = undefined;
  }
}

/** Owns a C object, which the garbage collector cannot see: call destroy(). */
export abstract class Handle {
  #pointer: number;
  readonly #owner?: Handle;
  readonly #dependants = new Set<Handle>();
  readonly #rows = new Map<string, unknown>();

  protected constructor(pointer: number, owner?: Handle) {
    this.#pointer = pointer;
    this.#owner = owner;
    if (owner) owner.#dependants.add(this);
  }

  /** Frees it, and the simulators and traces that were made over it. A second call does nothing. */
  destroy(): void {
    if (!this.#pointer) return;
    for (const dependant of this.#dependants) dependant.destroy();
    for (const rows of this.#rows.values()) (rows as Rows<RowName>).destroy();
    if (this.#owner) this.#owner.#dependants.delete(this);
    this.release();
    this.#pointer = 0;
  }

  /** @internal */
  get pointer(): number {
    if (!this.#pointer) throw new Error(`this ${this.constructor.name} has been destroyed`);
    return this.#pointer;
  }

  /** @internal */
  protected abstract release(): void;

  /** @internal The text of the latest refusal. */
  protected abstract refusal(status: number): number;

  /** @internal */
  protected check(status: number): void {
    if (status !== constants.OK) throw new VoidhelmError(status, stringAt(this.refusal(status)));
  }

  /** @internal For a call whose arguments take scratch. */
  protected call(call: () => number): void {
    this.check(scoped(call));
  }

  /** @internal For a call that gives an id or a narrower whole number. */
  protected takeInteger(call: (at: number) => number): number {
    return scoped(() => {
      const at = scratch(8);
      this.check(call(at));
      return u64At(at);
    });
  }

  /** @internal */
  protected takeStruct<Name extends StructName>(
    name: Name,
    call: (at: number, size: number) => number,
  ): Structs[Name] {
    return take(name, (at, size) => this.check(call(at, size)));
  }

  /** @internal Asks how many items there are, and then for the items. */
  protected takeItems<T>(
    size: number,
    call: ListCall,
    convert: (at: number, count: number) => T,
  ): T {
    return scoped(() => {
      const count = this.#count((countAt) => call(0, 0, size, countAt));
      // A text takes one more, for its terminator.
      const at = scratch((count + 1) * size);
      return convert(
        at,
        this.takeInteger((countAt) => call(at, count + 1, size, countAt)),
      );
    });
  }

  /** @internal */
  protected takeList<Name extends StructName>(name: Name, call: ListCall): Structs[Name][] {
    const { size } = layoutOf(name);
    return this.takeItems(size, call, (at, length) =>
      Array.from({ length }, (_, index) => read(name, at + index * size)),
    );
  }

  /** @internal */
  protected takeText(call: (at: number, capacity: number, lengthAt: number) => number): string {
    return this.takeItems(1, (at, capacity, _, lengthAt) => call(at, capacity, lengthAt), stringAt);
  }

  /** @internal */
  protected takeBytes(call: (at: number, capacity: bigint, lengthAt: number) => number) {
    return this.takeItems<Uint8Array>(
      1,
      (at, capacity, _, lengthAt) => call(at, BigInt(capacity), lengthAt),
      (at, length) => heap().slice(at, at + length),
    );
  }

  /** @internal Fills the rows that are kept under `key`. */
  protected takeRows<Name extends RowName>(key: string, name: Name, call: ListCall): Rows<Name> {
    if (!this.#rows.has(key)) this.#rows.set(key, new Rows(name));
    return (this.#rows.get(key) as Rows<Name>).refill((at, capacity, size) =>
      this.#count((countAt) => call(at, capacity, size, countAt)),
    );
  }

  #count(call: (countAt: number) => number): number {
    return this.takeInteger((countAt) => {
      const status = call(countAt);
      return status === constants.ERROR_CAPACITY ? constants.OK : status;
    });
  }
}
