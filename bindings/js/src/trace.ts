// The parts of Trace that are not generated: its lifetime, and the callback that takes its text.
import { detailNumber, type SimulatorEvent, type WorldEvent } from './events.js';
import { TraceMethods } from './generated/methods.js';
import type * as C from './generated/types.js';
import { constants } from './generated/types.js';
import { construct } from './handle.js';
import { heap } from './memory.js';
import { c, hooks } from './runtime.js';
import type { Simulator } from './simulator.js';
import { type Input, put, setPointer } from './structs.js';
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
export class Trace extends TraceMethods {
  readonly #context: number;
  readonly #decoder = new TextDecoder();

  constructor(world: World, def: Input<C.TraceDef> = {}) {
    super(createTrace(world, def, ++latestContext), world);
    this.#context = latestContext;
  }

  /** Takes an event of a world or a simulator as it comes, or one of the game's own. */
  override writeEvent(event: WorldEvent | Input<SimulatorEvent> | Input<C.TraceEvent>): void {
    super.writeEvent({ ...event, detail: detailNumber(event.kind ?? '', event.detail) });
  }

  /** Takes a simulator's unread events and writes them, and then a frame if one is due or forced. */
  record(simulator: Simulator, forcesFrame = false): void {
    this.check(c.vhjs_record(this.pointer, simulator.pointer, Number(forcesFrame)));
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
