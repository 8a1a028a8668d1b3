// What every class that owns a C object shares: its lifetime, and its errors.
import { VoidhelmError } from './errors.js';
import { constants, type RowName } from './generated/types.js';
import { scoped, scratch, stringAt, u32At } from './memory.js';
import { Rows } from './rows.js';
import { hooks } from './runtime.js';

/** Runs a C constructor, and takes the cause of a refusal from the logger. */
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
  check(status: number): void {
    if (status !== constants.OK) throw new VoidhelmError(status, stringAt(this.refusal(status)));
  }

  /** @internal The rows that one C function refills each time. */
  protected rows<Name extends RowName>(call: string, name: Name): Rows<Name> {
    if (!this.#rows.has(call)) this.#rows.set(call, new Rows(name));
    return this.#rows.get(call) as Rows<Name>;
  }
}
