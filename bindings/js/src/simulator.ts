import { type SimulatorEvent, takeEvent } from './events.js';
import type * as C from './generated.js';
import type { Id } from './generated.js';
import { construct, Handle } from './handle.js';
import { hashText, putBytes, wide } from './memory.js';
import type { Rows } from './rows.js';
import { c } from './runtime.js';
import { type Input, put, putList } from './structs.js';
import { fromWord, toWord } from './words.js';
import type { World } from './world.js';

/** Stands in for the definition when a scenario has made the C simulator already. */
class Made {
  constructor(readonly pointer: number) {}
}

/** Flight, shots, damage and collisions, for a game with no physics of its own. */
export class Simulator extends Handle {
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

  get def(): C.SimDef {
    return this.takeStruct('SimDef', (...out) => c.vh_sim_get(this.pointer, ...out));
  }

  /** Changes the rules that `changes` names, from the next step on. */
  update(changes: Input<C.SimDef>): void {
    this.call(() => c.vh_sim_update(this.pointer, ...put('SimDef', { ...this.def, ...changes })));
  }

  get time(): number {
    return c.vh_sim_time(this.pointer);
  }

  get outcome(): C.SimOutcome {
    return toWord('SimOutcome', c.vh_sim_outcome(this.pointer));
  }

  /** A faction; 0 without a victory. */
  get winner(): Id {
    return Number(c.vh_sim_winner(this.pointer));
  }

  /** A digest of the simulator and its world, as `voidhelm run` prints it. */
  hash(): string {
    return hashText(c.vh_sim_hash(this.pointer));
  }

  /** Plays one tick; once the run has ended it does nothing. */
  step(): void {
    this.check(c.vh_sim_step(this.pointer));
  }

  /** Steps until the run ends, or for so many simulated seconds. */
  run(seconds = Infinity): C.SimOutcome {
    const end = this.time + seconds;
    while (this.outcome === 'running' && this.time < end) this.step();
    return this.outcome;
  }

  /** Takes the unread events, the world's too, oldest first. */
  *events(): IterableIterator<SimulatorEvent> {
    const next = (at: number, size: number) => c.vh_sim_next_event(this.pointer, at, size);
    for (let event; (event = takeEvent('SimEvent', next));) yield event as SimulatorEvent;
  }

  /** The shots in flight. It refills the same rows each time. */
  readShots(): Rows<'SimShot'> {
    return this.takeRows('readShots', 'SimShot', (...out) =>
      c.vh_sim_read_shots(this.pointer, ...out),
    );
  }

  readStats(by: C.StatsGrouping = 'faction'): C.SimStats[] {
    return this.takeList('SimStats', (...out) =>
      c.vh_sim_read_stats(this.pointer, fromWord('StatsGrouping', by), ...out),
    );
  }

  /** Takes a body and a condition from the world again, after the caller has set them there. */
  refresh(id: Id): void {
    this.check(c.vh_sim_refresh(this.pointer, wide(id)));
  }

  /** Holds the controls of a ship whose helm the host has. */
  steer(command: Input<C.Command>): void {
    this.call(() => c.vh_sim_steer(this.pointer, ...put('Command', command)));
  }

  /** Fires a hardpoint of a ship whose triggers the host has. */
  fire(aim: Input<C.Aim>): void {
    this.call(() => c.vh_sim_fire(this.pointer, ...put('Aim', aim)));
  }

  // Saving. Each call takes in the world too.

  save(): Uint8Array {
    return this.takeBytes((...out) => c.vh_sim_save(this.pointer, ...out));
  }

  load(snapshot: Uint8Array): void {
    this.call(() => c.vh_sim_load(this.pointer, ...putBytes(snapshot)));
  }

  copyFrom(other: Simulator): void {
    this.check(c.vh_sim_copy(this.pointer, other.pointer));
  }

  // The script.

  scheduleArrival(time: number, ship: Id, dockedWith: Id = 0): void {
    this.check(
      dockedWith
        ? c.vh_sim_schedule_docked_arrival(this.pointer, wide(ship), time, wide(dockedWith))
        : c.vh_sim_schedule_arrival(this.pointer, wide(ship), time),
    );
  }

  scheduleOrders(
    time: number,
    ship: Id,
    orders: readonly Input<C.Order>[],
    how: C.Queueing = 'append',
  ): void {
    this.call(() =>
      c.vh_sim_schedule_orders(
        this.pointer,
        time,
        wide(ship),
        fromWord('Queueing', how),
        ...putList('Order', orders),
      ),
    );
  }

  scheduleHit(time: number, victim: Id, attacker: Id, damage: number): void {
    this.check(c.vh_sim_schedule_hit(this.pointer, time, wide(victim), wide(attacker), damage));
  }

  scheduleDestroy(time: number, target: Id): void {
    this.check(c.vh_sim_schedule_destroy(this.pointer, time, wide(target)));
  }

  /** Whenever the ship is gone, a whole one arrives `delay` seconds later. */
  scheduleReturn(
    ship: Id,
    delay: number,
    dockedWith: Id = 0,
    orders: readonly Input<C.Order>[] = [],
  ): void {
    this.call(() =>
      c.vh_sim_schedule_return(
        this.pointer,
        wide(ship),
        delay,
        wide(dockedWith),
        ...putList('Order', orders),
      ),
    );
  }

  scheduleRegrowth(object: Id, rate: number, most: number): void {
    this.check(c.vh_sim_schedule_regrowth(this.pointer, wide(object), rate, most));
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
