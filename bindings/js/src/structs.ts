// Plain objects to C structs and back, by the layouts that were read from the headers.
import { layouts, type Structs } from './generated.js';
import * as memory from './memory.js';
import { c } from './runtime.js';
import { fromFlags, fromWord, toFlags, toWord, type WordType } from './words.js';

export type StructName = keyof Structs;

/** A struct going in. What it leaves out takes the library's default, or else zero. */
export type Input<T> = T extends bigint
  ? bigint | number
  : T extends (infer Item)[]
    ? readonly Input<Item>[]
    : T extends object
      ? { [Key in keyof T]?: Input<T[Key]> }
      : T;

export interface Field {
  offset: number;
  kind: string;
  of?: string;
  length?: number;
  countAt?: number;
  sizeAt?: number;
}

interface Layout {
  size: number;
  init: string;
  fields: Record<string, Field>;
}

export const layoutOf = (name: StructName): Layout => layouts[name];

function readField(field: Field, base: number): unknown {
  const at = base + field.offset;
  switch (field.kind) {
    case 'f64':
      return memory.f64At(at);
    case 'u32':
      return memory.u32At(at);
    case 'i32':
      return memory.u32At(at) | 0;
    case 'u64':
      return memory.u64At(at);
    case 'bigint':
      return memory.data().getBigUint64(at, true);
    case 'boolean':
      return memory.u32At(at) !== 0;
    case 'word':
      return toWord(field.of as WordType, memory.u32At(at));
    case 'flags':
      return toFlags(field.of as WordType, memory.u32At(at));
    case 'string':
      return memory.stringAt(memory.u32At(at));
    case 'characters':
      return memory.stringAt(at);
    case 'doubles':
      return Array.from({ length: field.length ?? 0 }, (_, i) => memory.f64At(at + 8 * i));
    case 'struct':
      return read(field.of as StructName, at);
    default:
      // The library never hands a list back inside a struct: each has a call of its own.
      return [];
  }
}

export function read<Name extends StructName>(name: Name, at: number): Structs[Name] {
  const { fields } = layoutOf(name);
  const result: Record<string, unknown> = {};
  for (const key in fields)
    if (fields[key].kind !== 'pointer') result[key] = readField(fields[key], at);
  return result as unknown as Structs[Name];
}

/** The 32 bits of a field that has as many. */
function narrowValue(field: Field, value: unknown, label: string): number {
  switch (field.kind) {
    case 'u32':
      return memory.whole(value, label);
    case 'i32':
      return memory.whole(value, label, -(2 ** 31), 2 ** 31 - 1);
    case 'boolean':
      if (typeof value !== 'boolean') throw new TypeError(`${label} must be true or false`);
      return Number(value);
    case 'word':
      return fromWord(field.of as WordType, value as never, label);
    case 'flags':
      return fromFlags(field.of as WordType, value as never, label);
    default:
      return memory.putString(value, label);
  }
}

function setU32(at: number, value: number): void {
  memory.data().setUint32(at, value, true);
}

function setDouble(at: number, value: unknown, label: string): void {
  if (typeof value !== 'number') throw new TypeError(`${label} must be a number`);
  memory.data().setFloat64(at, value, true);
}

function setCharacters(at: number, capacity: number, value: unknown, label: string): void {
  const text = memory.putString(value, label);
  const end = memory.heap().indexOf(0, text) + 1;
  if (end - text > capacity) throw new TypeError(`${label} is over ${capacity - 1} bytes long`);
  memory.heap().copyWithin(at, text, end);
}

function writeField(field: Field, base: number, value: unknown, label: string): void {
  const at = base + field.offset;
  switch (field.kind) {
    case 'f64':
      return setDouble(at, value, label);
    case 'u64':
      return memory.setU64(at, memory.whole(value, label, 0, Number.MAX_SAFE_INTEGER));
    case 'bigint':
      return memory.data().setBigUint64(at, memory.seedOf(value, label), true);
    case 'doubles':
      if (!Array.isArray(value) || value.length !== field.length)
        throw new TypeError(`${label} must be a list of ${field.length} numbers`);
      return value.forEach((item, i) => setDouble(at + 8 * i, item, label));
    case 'struct':
      return write(field.of as StructName, at, value, label);
    case 'list': {
      const [items, count, size] = putList(field.of as StructName, value as never, label);
      setU32(base + (field.countAt ?? 0), count);
      setU32(base + (field.sizeAt ?? 0), size);
      return setU32(at, items);
    }
    case 'characters':
      return setCharacters(at, field.length ?? 0, value, label);
    case 'pointer':
      throw new TypeError(`${label} cannot be set`);
    default:
      return setU32(at, narrowValue(field, value, label));
  }
}

/** Changes the fields that `value` has. Strings and lists go to scratch. */
export function write(name: StructName, at: number, value: unknown, label: string = name): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new TypeError(`${label} must be an object`);
  const { fields } = layoutOf(name);
  for (const key in value) {
    const given = (value as Record<string, unknown>)[key];
    if (!Object.hasOwn(fields, key)) throw new TypeError(`${label} has no field '${key}'`);
    if (given !== undefined) writeField(fields[key], at, given, `${label}.${key}`);
  }
}

/** Gives zeroed memory the struct's defaults, some of which follow from a kind or a seed. */
function setDefaults(name: StructName, at: number, value: unknown): void {
  const { size, init } = layoutOf(name);
  const { kind = 'none', seed = 0 } = (value ?? {}) as { kind?: never; seed?: unknown };
  if (name === 'Order') c.vh_order_init(at, size, fromWord('OrderKind', kind, 'Order.kind'));
  else if (name === 'Strategy') c.vh_strategy_init(at, size, memory.seedOf(seed));
  else (c as unknown as Record<string, (at: number, size: number) => void>)[init]?.(at, size);
}

export function putList<Name extends StructName>(
  name: Name,
  values: readonly Input<Structs[Name]>[],
  label: string = name,
): [at: number, count: number, size: number] {
  if (!Array.isArray(values)) throw new TypeError(`${label} must be a list`);
  const { size } = layoutOf(name);
  const at = memory.scratch(size * values.length);
  for (const [index, value] of values.entries()) {
    setDefaults(name, at + index * size, value);
    write(name, at + index * size, value, `${label}[${index}]`);
  }
  return [at, values.length, size];
}

export function put<Name extends StructName>(
  name: Name,
  value?: Input<Structs[Name]>,
): [at: number, size: number] {
  const { size } = layoutOf(name);
  const at = memory.scratch(size);
  setDefaults(name, at, value);
  write(name, at, value ?? {});
  return [at, size];
}

export function setPointer<Name extends StructName>(
  name: Name,
  at: number,
  field: keyof (typeof layouts)[Name]['fields'],
  pointer: number,
): void {
  setU32(at + layoutOf(name).fields[field as string].offset, pointer);
}

/** Reads the struct that `fill` writes. */
export function take<Name extends StructName>(
  name: Name,
  fill: (at: number, size: number) => void,
): Structs[Name] {
  return memory.scoped(() => {
    const { size } = layoutOf(name);
    const at = memory.scratch(size);
    fill(at, size);
    return read(name, at);
  });
}
