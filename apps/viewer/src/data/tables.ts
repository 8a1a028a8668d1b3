// Undoes the program's packing (apps/cli/replay/pack.c): base64, zlib, and columns of differences.

import type { Entry } from './values';

interface ColumnForm {
  readonly name: string;
  /** A `name` and a `json` are places in `Description.names`; a `json` and a `list` are to be parsed. */
  readonly type: 'name' | 'number' | 'text' | 'list' | 'json';
  readonly width: number;
  readonly steps: number;
  readonly guess: 'nothing' | 'row_before' | 'same_key' | 'trend';
}

interface TableForm {
  readonly name: string;
  readonly rows: number;
  readonly columns: readonly ColumnForm[];
}

interface Description {
  readonly thinning: string;
  readonly names: readonly string[];
  readonly slots: number;
  readonly tables: readonly TableForm[];
}

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

class Reader {
  private at = 0;
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** By multiplication, because shifts keep only 32 bits. */
  number(): number {
    const first = this.byte();
    let magnitude = (first & 0x7f) >> 1;
    for (let byte = first, weight = 64; byte & 0x80; weight *= 128) {
      byte = this.byte();
      magnitude += (byte & 0x7f) * weight;
    }
    return first & 1 ? -magnitude : magnitude;
  }

  /** A length, and that many bytes. */
  run(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  private byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new Error('The battle in this page is cut short.');
    return byte;
  }
}

/** Reads one axis of a column of numbers, a row at a time. */
function numberReader(lane: Reader, { guess }: ColumnForm, slotCount: number): (slot: number) => number {
  if (guess === 'nothing') return () => lane.number();
  const earlier = new Float64Array(slotCount);
  const change = new Float64Array(slotCount);
  return (keySlot) => {
    const slot = guess === 'row_before' ? 0 : keySlot;
    const value = lane.number() + earlier[slot] + change[slot];
    if (guess === 'trend') change[slot] = value - earlier[slot];
    return (earlier[slot] = value);
  };
}

/** Equal texts give one shared value. */
function sharingParser(): (json: string) => unknown {
  const values = new Map<string, unknown>();
  return (json) => {
    if (!values.has(json)) values.set(json, JSON.parse(json));
    return values.get(json);
  };
}

/** Gives its rows in turn, as the entries that the trace had. */
export class Table {
  readonly rows: number;
  private readonly masks: Reader;
  private readonly columns: readonly { readonly name: string; readonly read: () => unknown }[];
  /** Which predictor the row being read uses. Its first column decides. */
  private slot = 0;

  constructor(form: TableForm, description: Description, body: Reader) {
    this.rows = form.rows;
    this.masks = new Reader(body.run());
    this.columns = form.columns.map((column, place) => ({ name: column.name, read: this.columnReader(column, place === 0, description, body) }));
  }

  next(): Record<string, unknown> {
    const row: Record<string, unknown> = {};
    this.slot = 0;
    for (let mask = this.masks.number(), place = 0; mask > 0; mask >>= 1, place++) {
      if (mask & 1) row[this.columns[place].name] = this.columns[place].read();
    }
    return row;
  }

  take(count: number): Entry[] {
    return Array.from({ length: count }, () => this.next());
  }

  private columnReader(column: ColumnForm, isKey: boolean, { names, slots }: Description, body: Reader): () => unknown {
    const { type, width, steps } = column;
    const lanes = Array.from({ length: width }, () => new Reader(body.run()));
    const parse = sharingParser();
    const text = () => utf8.decode(lanes[0].run());
    if (type === 'text') return text;
    if (type === 'list') return () => parse(text());
    const [x, y, z] = lanes.map((lane) => numberReader(lane, column, slots));
    if (width > 1) return () => [x(this.slot) / steps, y(this.slot) / steps, z(this.slot) / steps];
    return () => {
      const value = x(this.slot);
      if (isKey) this.slot = value % slots;
      return type === 'number' ? value / steps : type === 'name' ? names[value] : parse(names[value]);
    };
  }
}

function found<Value>(map: ReadonlyMap<string, Value>, name: string): Value {
  const value = map.get(name);
  if (value === undefined) throw new Error(`The battle in this page has no "${name}".`);
  return value;
}

async function inflate(base64: string): Promise<Uint8Array> {
  const binary = atob(base64);
  const packed = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export interface Unpacked {
  /** The header, and what else is never thinned, as lines of a trace. */
  readonly lines: readonly Entry[];
  readonly thinning: string;
  readonly table: (name: string) => Table;
}

export async function unpack(base64: string): Promise<Unpacked> {
  const bytes = await inflate(base64).catch((cause: unknown) => {
    throw new Error('The battle in this page is missing or damaged.', { cause });
  });
  const body = new Reader(bytes);
  const description = JSON.parse(utf8.decode(body.run())) as Description;
  const lines = utf8.decode(body.run()).trimEnd().split('\n').map((line) => JSON.parse(line) as Entry);
  const tables = new Map(
    description.tables.map((form) => [form.name, new Table(form, description, body)]),
  );
  return { lines, thinning: description.thinning, table: (name) => found(tables, name) };
}
