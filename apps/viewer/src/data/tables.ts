// Undoes the program's packing (apps/cli/replay/pack.c): base64, zlib, and columns of differences.

export type Entry = Readonly<Record<string, unknown>>;

interface ColumnForm {
  readonly name: string;
  readonly text: boolean;
  readonly width: number;
  readonly steps: number;
  readonly guess: 'nothing' | 'row_before' | 'same_key' | 'trend';
}

interface TableForm {
  readonly name: string;
  readonly rows: number;
  readonly columns: readonly ColumnForm[];
}

/** The entries of the lists are as the trace had them, so their members may be anything. */
export interface Description {
  readonly header: Entry;
  readonly result: Entry;
  readonly gone: Readonly<Record<string, number>>;
  readonly thinning: string;
  readonly factions: readonly Entry[];
  readonly weapons: readonly Entry[];
  readonly parts: readonly Entry[];
  /** The events of parts, and whole layouts where no event told of a change. In time order. */
  readonly refits: readonly Entry[];
  readonly classes: readonly Entry[];
  readonly ships: readonly Entry[];
  readonly objects: readonly Entry[];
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

/** Columns by name. Where a row has no value, a number is NaN and a text is empty. */
export class Table {
  readonly rows: number;
  private readonly numberColumns = new Map<string, Float64Array>();
  private readonly textColumns = new Map<string, string[]>();
  private readonly masks: Int32Array;
  /** Which predictor each row uses. */
  private readonly slots: Int32Array;
  private readonly slotCount: number;

  constructor(form: TableForm, slotCount: number, body: Reader) {
    const masks = new Reader(body.run());
    this.rows = form.rows;
    this.masks = new Int32Array(form.rows).map(() => masks.number());
    this.slots = new Int32Array(form.rows);
    this.slotCount = slotCount;
    form.columns.forEach((column, place) => {
      if (column.text) {
        const lane = new Reader(body.run());
        const read = (mask: number) => ((mask >> place) & 1 ? utf8.decode(lane.run()) : '');
        this.textColumns.set(column.name, Array.from(this.masks, read));
        return;
      }
      const values = new Float64Array(form.rows * column.width).fill(NaN);
      for (let axis = 0; axis < column.width; axis++)
        this.readStream(new Reader(body.run()), column, place, values.subarray(axis));
      this.numberColumns.set(column.name, values);
    });
  }

  numbers(name: string): Float64Array {
    return found(this.numberColumns, name);
  }

  texts(name: string): readonly string[] {
    return found(this.textColumns, name);
  }

  private readStream(lane: Reader, column: ColumnForm, place: number, values: Float64Array): void {
    const { guess, width, steps } = column;
    const earlier = new Float64Array(this.slotCount);
    const change = new Float64Array(this.slotCount);
    for (let row = 0; row < this.rows; row++) {
      if (!(((this.masks[row] ?? 0) >> place) & 1)) continue;
      const slot = guess === 'row_before' ? 0 : (this.slots[row] ?? 0);
      const before = earlier[slot] ?? 0;
      const value = lane.number() + before + (change[slot] ?? 0);
      if (guess === 'trend') change[slot] = value - before;
      if (guess !== 'nothing') earlier[slot] = value;
      if (place === 0) this.slots[row] = value % this.slotCount;
      values[row * width] = value / steps;
    }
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
  readonly description: Description;
  readonly table: (name: string) => Table;
}

export async function unpack(base64: string): Promise<Unpacked> {
  const bytes = await inflate(base64).catch((cause: unknown) => {
    throw new Error('The battle in this page is missing or damaged.', { cause });
  });
  const body = new Reader(bytes);
  const description = JSON.parse(utf8.decode(body.run())) as Description;
  const tables = new Map(
    description.tables.map((form) => [form.name, new Table(form, description.slots, body)]),
  );
  return { description, table: (name) => found(tables, name) };
}
