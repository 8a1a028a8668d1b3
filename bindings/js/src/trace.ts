import { detailNumber, type SimulatorEvent, type WorldEvent } from './events.js';
import type * as C from './generated.js';
import { constants } from './generated.js';
import { construct, Handle } from './handle.js';
import { heap, putString } from './memory.js';
import { type Bulk, putBulk } from './rows.js';
import { c, hooks } from './runtime.js';
import { type Input, put, putList, setPointer } from './structs.js';
import type { World } from './world.js';

/** What each trace has written and nobody has taken yet, by the context that C hands back. */
const outputs = new Map<number, Uint8Array[]>();
let latestContext = 0;

function createTrace(world: World, def: Input<C.TraceDef>, context: number): number {
  hooks.write = (writer, at, length) => {
    outputs.get(writer)?.push(heap().slice(at, at + length));
    return constants.OK;
  };
  outputs.set(context, []);
  try {
    return construct((resultAt) => {
      const [at, size] = put('TraceDef', def);
      setPointer('TraceDef', at, 'write', c.vhjs_write_hook());
      setPointer('TraceDef', at, 'context', context);
      return c.vh_trace_create(world.pointer, at, size, resultAt);
    });
  } catch (error) {
    outputs.delete(context);
    throw error;
  }
}

/** Records a battle as JSON Lines, from which `voidhelm view` makes a replay. */
export class Trace extends Handle {
  readonly #context: number;
  readonly #decoder = new TextDecoder();

  constructor(world: World, def: Input<C.TraceDef> = {}) {
    super(createTrace(world, def, ++latestContext), world);
    this.#context = latestContext;
  }

  frameDue(time: number): boolean {
    return c.vh_trace_frame_due(this.pointer, time) !== 0;
  }

  // The C writer takes the simulator's shots and events, whose layouts its own have.

  writeFrame(time: number, shots: Bulk<'SimShot'> = []): void {
    this.call(() => c.vh_trace_write_frame(this.pointer, time, ...putBulk('SimShot', shots)));
  }

  writeEvent(event: WorldEvent | (Input<SimulatorEvent> & { kind: C.SimEventKind })): void {
    const fields = { ...event, detail: detailNumber(event.kind, event.detail) };
    this.call(() => c.vh_trace_write_event(this.pointer, ...put('SimEvent', fields)));
  }

  /** Adds the game's own shapes to the next frame, on a layer that the viewer offers by name. */
  draw(layer: string, shapes: readonly Input<C.Shape>[]): void {
    this.call(() => c.vh_trace_draw(this.pointer, putString(layer), ...putList('Shape', shapes)));
  }

  /** Hands every finished line to take(), for a reader that follows the battle live. */
  flush(): void {
    this.check(c.vh_trace_flush(this.pointer));
  }

  /** Writes the last line, and flushes. */
  finish(result: Input<C.TraceResult>): void {
    this.call(() => c.vh_trace_finish(this.pointer, ...put('TraceResult', result)));
  }

  /** The text since the last call, which may end in mid-line unless it has been flushed. */
  take(): string {
    const pieces = outputs.get(this.#context)?.splice(0) ?? [];
    return pieces.map((piece) => this.#decoder.decode(piece, { stream: true })).join('');
  }

  /** @internal */
  protected release(): void {
    outputs.delete(this.#context);
    c.vh_trace_destroy(this.pointer);
  }

  /** @internal */
  protected refusal(): number {
    return c.vh_trace_error(this.pointer);
  }
}
