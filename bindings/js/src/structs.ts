// Converts JavaScript values to C values and back, by the layouts that come from the headers.
import { layouts, type Structs } from './generated/types.js';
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

/** How a value is converted. `kind` is from the generator's type map, or is a kind of list. */
export interface Codec {
  kind: string;
  /** Which struct or which enum. */
  of?: string;
  item?: Codec;
  length?: number;
  /** For a list in a struct: the offsets of its count and of the size of an entry. */
  countAt?: number;
  sizeAt?: number;
}

interface Layout {
  size: number;
  /** The function that sets the defaults, and the field on which they depend. */
  init?: string;
  initField?: string;
  fields: Record<string, Codec & { offset: number }>;
}

export const layoutOf = (name: StructName): Layout => layouts[name];
export const struct = (of: StructName): Codec => ({ kind: 'struct', of });

const isWide = ({ kind }: Codec) => kind === 'u64' || kind === 'bigint';

export function sizeOf(codec: Codec): number {
  if (codec.kind === 'struct') return layoutOf(codec.of as StructName).size;
  return codec.kind === 'f64' || isWide(codec) ? 8 : 4;
}

/** Converts what a C function returned, or what a field holds. */
export function fromC({ kind, of }: Codec, value: number | bigint): unknown {
  if (typeof value === 'bigint') {
    const unsigned = BigInt.asUintN(64, value);
    if (kind === 'hash') return unsigned.toString(16).padStart(16, '0');
    return kind === 'bigint' ? unsigned : Number(unsigned);
  }
  switch (kind) {
    case 'u32':
      return value >>> 0;
    case 'boolean':
      return value !== 0;
    case 'word':
      return toWord(of as WordType, value);
    case 'flags':
      return toFlags(of as WordType, value);
    case 'string':
      return memory.stringAt(value);
    default:
      return value;
  }
}

/** Checks and converts a value that is a double in C, or has 32 bits. A string goes to scratch. */
export function toNumber({ kind, of }: Codec, value: unknown, label: string): number {
  switch (kind) {
    case 'f64':
      if (typeof value !== 'number') throw new TypeError(`${label} must be a number`);
      return value;
    case 'u32':
      return memory.whole(value, label);
    case 'i32':
      return memory.whole(value, label, -(2 ** 31), 2 ** 31 - 1);
    case 'boolean':
      if (typeof value !== 'boolean') throw new TypeError(`${label} must be true or false`);
      return Number(value);
    case 'word':
      return fromWord(of as WordType, value as never, label);
    case 'flags':
      return fromFlags(of as WordType, value as never, label);
    case 'string':
      return memory.putString(value, label);
    default:
      throw new TypeError(`${label} cannot be set`);
  }
}

/** The same for a 64-bit integer. */
export function toWide({ kind }: Codec, value: unknown, label: string): bigint {
  return kind === 'bigint' ? memory.seedOf(value, label) : memory.wide(value as number, label);
}

export function readList(item: Codec, at: number, length: number): unknown[] {
  return Array.from({ length }, (_, index) => readValue(item, at + index * sizeOf(item)));
}

/** `base` is the address of the struct that holds the value, if one does. */
export function readValue(codec: Codec, at: number, base = 0): unknown {
  const { kind, item = codec, length = 0, countAt = 0 } = codec;
  switch (kind) {
    case 'f64':
      return memory.f64At(at);
    case 'u64':
      return memory.u64At(at);
    case 'bigint':
      return memory.data().getBigUint64(at, true);
    case 'characters':
      return memory.stringAt(at);
    case 'struct':
      return read(codec.of as StructName, at);
    case 'array':
      return readList(item, at, length);
    case 'list':
      // The library leaves the pointer null where a call of its own reads the list.
      return memory.u32At(at) ? readList(item, memory.u32At(at), memory.u32At(base + countAt)) : [];
    default:
      return fromC(codec, memory.u32At(at) | 0);
  }
}

export function read<Name extends StructName>(name: Name, at: number): Structs[Name] {
  const { fields } = layoutOf(name);
  const result: Record<string, unknown> = {};
  for (const key in fields)
    if (fields[key].kind !== 'pointer')
      result[key] = readValue(fields[key], at + fields[key].offset, at);
  return result as unknown as Structs[Name];
}

// A function of its own, so that the view is taken after `value`, whose conversion may grow memory.
function setU32(at: number, value: number): void {
  memory.data().setUint32(at, value, true);
}

function setCharacters(at: number, capacity: number, value: unknown, label: string): void {
  const text = memory.putString(value, label);
  const end = memory.heap().indexOf(0, text) + 1;
  if (end - text > capacity) throw new TypeError(`${label} is over ${capacity - 1} bytes long`);
  memory.heap().copyWithin(at, text, end);
}

export function writeValue(
  codec: Codec,
  at: number,
  value: unknown,
  label: string,
  base = 0,
): void {
  const { kind, item = codec, length = 0, countAt = 0, sizeAt } = codec;
  switch (kind) {
    case 'f64':
      return memory.data().setFloat64(at, toNumber(codec, value, label), true);
    case 'u64':
      return memory.setU64(at, memory.whole(value, label, 0, Number.MAX_SAFE_INTEGER));
    case 'bigint':
      return memory.data().setBigUint64(at, toWide(codec, value, label), true);
    case 'characters':
      return setCharacters(at, length, value, label);
    case 'struct':
      return write(codec.of as StructName, at, value, label);
    case 'array':
      if (!Array.isArray(value) || value.length !== length)
        throw new TypeError(`${label} must be a list of ${length} values`);
      return value.forEach((each, i) => writeValue(item, at + i * sizeOf(item), each, label));
    case 'list': {
      const [items, count, size] = putList(item, value, label);
      setU32(base + countAt, count);
      if (sizeAt) setU32(base + sizeAt, size);
      return setU32(at, items);
    }
    default:
      return setU32(at, toNumber(codec, value, label));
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
    if (given !== undefined)
      writeValue(fields[key], at + fields[key].offset, given, `${label}.${key}`, at);
  }
}

/** Gives zeroed memory the struct's defaults, some of which follow from a kind or a seed. */
function setDefaults(name: StructName, at: number, value: unknown): void {
  const { size, init, initField, fields } = layoutOf(name);
  if (!init) return;
  const call = (c as unknown as Record<string, (...values: (number | bigint)[]) => void>)[init];
  if (!initField) return call(at, size);
  const field = fields[initField];
  const zero = readValue(field, at + field.offset);
  const given = (value as Record<string, unknown> | undefined)?.[initField] ?? zero;
  call(at, size, (isWide(field) ? toWide : toNumber)(field, given, `${name}.${initField}`));
}

export function putList(
  item: Codec,
  values: unknown,
  label: string,
): [at: number, count: number, size: number] {
  if (!Array.isArray(values)) throw new TypeError(`${label} must be a list`);
  const size = sizeOf(item);
  const at = memory.scratch(size * values.length);
  for (const [index, value] of values.entries()) {
    if (item.kind === 'struct') setDefaults(item.of as StructName, at + index * size, value);
    writeValue(item, at + index * size, value, `${label}[${index}]`);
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

/** For an argument that may be left out, which C then gets as null. */
export function putOrNull<Name extends StructName>(
  name: Name,
  value?: Input<Structs[Name]>,
): [at: number, size: number] {
  return value === undefined ? [0, 0] : put(name, value);
}

export function setPointer<Name extends StructName>(
  name: Name,
  at: number,
  field: keyof (typeof layouts)[Name]['fields'],
  pointer: number,
): void {
  setU32(at + layoutOf(name).fields[field as string].offset, pointer);
}
