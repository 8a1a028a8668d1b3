// Reads, writes and allocates the module's memory. Scratch is memory that lasts for one call.
// Any call that allocates may grow the memory, which detaches every typed array over it.
import { VoidhelmError } from './errors.js';
import { constants } from './generated/types.js';
import { c, renewInstance } from './runtime.js';

const MOST_BYTES = 2 ** 31 - 1;
const PAGE_BYTES = 65536;
/** The stack comes first (see tools/compile.mjs), and holds nothing between calls. */
const STACK_BYTES = 1048576;
const encoder = new TextEncoder();
const decoder = new TextDecoder();
let bytes = new Uint8Array(0);
let view = new DataView(bytes.buffer);

export function heap(): Uint8Array<ArrayBuffer> {
  if (bytes.length === 0) {
    bytes = new Uint8Array(c.memory.buffer);
    view = new DataView(bytes.buffer);
  }
  return bytes;
}

export function data(): DataView {
  heap();
  return view;
}

/** @internal A copy of all the C state: worlds, simulators and, unlike a snapshot, traces too. */
export function saveMemory(): Uint8Array {
  return heap().slice(STACK_BYTES);
}

/** @internal Only objects that have lived from the save until now may be used afterwards. */
export function loadMemory(saved: Uint8Array): void {
  const size = STACK_BYTES + saved.length;
  if (heap().length > size) renewInstance();
  c.memory.grow((size - c.memory.buffer.byteLength) / PAGE_BYTES);
  bytes = new Uint8Array(0);
  heap().set(saved, STACK_BYTES);
}

export const u32At = (at: number) => data().getUint32(at, true);
export const f64At = (at: number) => data().getFloat64(at, true);
export const u64At = (at: number) => u32At(at) + u32At(at + 4) * 2 ** 32;

export function setU64(at: number, value: number): void {
  data().setUint32(at, value % 2 ** 32, true);
  data().setUint32(at + 4, value / 2 ** 32, true);
}

export function stringAt(at: number): string {
  return at ? decoder.decode(heap().subarray(at, heap().indexOf(0, at))) : '';
}

/** Refuses what would wrap or be cut on its way into C. */
export function whole(value: unknown, label: string, least = 0, most = 2 ** 32 - 1): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most)
    return value;
  throw new TypeError(`${label} is ${String(value)}, not a whole number from ${least} to ${most}`);
}

export function wide(value: number, label = 'the id'): bigint {
  return BigInt(whole(value, label, 0, Number.MAX_SAFE_INTEGER));
}

export function seedOf(value: unknown, label = 'the seed'): bigint {
  if (typeof value === 'bigint' && value === BigInt.asUintN(64, value)) return value;
  return wide(value as number, label);
}

/** A zeroed block, which the caller frees. */
export function allocate(size: number): number {
  const block = size <= MOST_BYTES ? c.calloc(1, size || 1) : 0;
  if (!block) throw new VoidhelmError(constants.ERROR_MEMORY, `no memory for ${size} bytes`);
  return block;
}

const scratchBlocks: number[] = [];

/** Frees, when `work` ends, the scratch that it took. */
export function scoped<T>(work: () => T): T {
  const mark = scratchBlocks.length;
  try {
    return work();
  } finally {
    while (scratchBlocks.length > mark) c.free(scratchBlocks.pop() ?? 0);
  }
}

export function scratch(size: number): number {
  const block = allocate(size);
  scratchBlocks.push(block);
  return block;
}

/** Copies to scratch, with a terminator. */
export function putBytes(content: string | Uint8Array): [at: number, length: bigint] {
  const source = typeof content === 'string' ? encoder.encode(content) : content;
  if (!ArrayBuffer.isView(source)) throw new TypeError('expected a string or a Uint8Array');
  const at = scratch(source.byteLength + 1);
  heap().set(new Uint8Array(source.buffer, source.byteOffset, source.byteLength), at);
  return [at, BigInt(source.byteLength)];
}

export function putString(text: unknown, label = 'the name'): number {
  if (typeof text !== 'string' || text.includes('\0'))
    throw new TypeError(`${label} must be a string without a NUL`);
  return putBytes(text)[0];
}
