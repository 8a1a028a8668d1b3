// The parts of Simulator that are not generated: its lifetime, and a few conveniences.
import { type SimulatorEvent, withDetails } from './events.js';
import { SimulatorMethods } from './generated/methods.js';
import type * as C from './generated/types.js';
import { construct } from './handle.js';
import { c } from './runtime.js';
import { type Input, put } from './structs.js';
import type { World } from './world.js';

/** Stands in for the definition when a scenario has made the C simulator already. */
class Made {
  constructor(readonly pointer: number) {}
}

/** Flight, shots, damage and collisions, for a game with no physics of its own. */
export class Simulator extends SimulatorMethods {
  /** Takes up every ship and object in the world, and from then on makes the calls of its frame. */
  constructor(
    readonly world: World,
    def: Input<C.SimDef> = {},
  ) {
    super(
      def instanceof Made
        ? def.pointer
        : construct((resultAt) => c.vh_sim_create(world.pointer, ...put('SimDef', def), resultAt)),
      world,
    );
  }

  /** @internal */
  static adopt(world: World, pointer: number): Simulator {
    return new Simulator(world, new Made(pointer) as Input<C.SimDef>);
  }

  /** Changes the rules that `changes` names, from the next step on. */
  override update(changes: Input<C.SimDef>): void {
    super.update({ ...this.def, ...changes });
  }

  /** Steps until the run ends, or for so many simulated seconds. */
  run(seconds = Infinity): C.SimOutcome {
    const end = this.time + seconds;
    while (this.outcome === 'running' && this.time < end) this.step();
    return this.outcome;
  }

  /** Takes the unread events, the world's too, oldest first. */
  events(): IterableIterator<SimulatorEvent> {
    return withDetails(() => this.nextEvent());
  }

  /** Brings a ship that is out of play into play, docked if `dockedWith` is not 0. */
  scheduleArrival(time: number, ship: C.Id, dockedWith: C.Id = 0): void {
    if (dockedWith) this.scheduleDockedArrival(ship, time, dockedWith);
    else this.scheduleUndockedArrival(ship, time);
  }

  /** @internal */
  protected release(): void {
    c.vh_sim_destroy(this.pointer);
  }

  /** @internal */
  protected refusal(): number {
    return c.vh_sim_error(this.pointer);
  }
}
