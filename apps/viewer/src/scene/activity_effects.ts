// Draws what ships do outside combat: ships in port, cargo on the move, ore in rocks, and calls for help.
import { Vector3 } from 'three';
import type { BattleEvent } from '../data/battle';
import { colourOf, objectOf } from '../model/bodies';
import type { WorldState, Pose } from '../model/world_state';
import { between } from '../model/search';
import { CARGO, WHITE } from '../palette';
import type { Viewport } from './viewport';
import { anyDirection, hashedRandom } from './noise';
import type { Primitives } from './primitives';

/** In seconds. A miner takes a unit each second, so its particles make an unbroken stream. */
const TRANSFER = 1.2;
const CALL = 2.5;
const PARTICLES = 4;
const MOST_VEINS = 14;

const from = new Vector3();
const to = new Vector3();

export class ActivityEffects {
  constructor(
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {}

  draw(world: WorldState): void {
    for (const pose of world.ships) this.drawMooring(pose, world);
    for (const pose of world.objects) this.drawOre(pose, world);
    for (const event of between(world.battle.events, world.time - CALL, world.time)) {
      if (event.kind !== 'cargo' && event.kind !== 'message') continue;
      const [ship, other] = [world.find(event.ship), world.find(event.other)];
      if (!ship || !other) continue;
      if (event.kind === 'cargo') this.drawTransfer(event, ship, other, world.time);
      else this.drawCall(ship, other, (world.time - event.time) / CALL, world);
    }
  }

  private drawMooring(pose: Pose, world: WorldState): void {
    const host = world.find(world.frame.ships.docked[pose.row]);
    if (host) this.primitives.line(pose.position, host.position, colourOf(world.battle, pose.body, world.time), 0.8, 0.2, 2);
  }

  /** The glints go out one by one as the cargo is taken. */
  private drawOre(pose: Pose, { battle }: WorldState): void {
    const cargo = pose.state?.cargo ?? 0;
    const object = objectOf(battle, pose.body);
    if (cargo <= 0 || !object || !['asteroid', 'wreck', 'scrap'].includes(object.kind)) return;
    const pixel = this.viewport.pixelAt(pose.position);
    const veins = Math.ceil(MOST_VEINS * Math.min(1, cargo / (object.states[0].cargo || cargo)));
    for (let i = 0; i < veins; i++) {
      anyDirection(pose.body, i, to).multiplyScalar(pose.size).add(pose.position);
      this.primitives.glow(to, Math.max(2.5 * pixel, pose.size * (0.08 + 0.08 * hashedRandom(pose.body, i))), CARGO, 0.8);
    }
  }

  private drawTransfer({ time, amount }: BattleEvent, ship: Pose, other: Pose, now: number): void {
    const part = (now - time) / TRANSFER;
    if (part >= 1) return;
    to.subVectors(ship.position, other.position).setLength(other.size * 0.7).add(other.position);
    this.primitives.line(ship.position, to, CARGO, 0.6 * (1 - part / 2));
    for (let i = 0; i < PARTICLES; i++) {
      const along = (part + i / PARTICLES) % 1;
      from.lerpVectors(to, ship.position, amount > 0 ? along : 1 - along);
      this.primitives.glow(from, 4 * this.viewport.pixelAt(from), CARGO, 0.9);
    }
  }

  /** Rings spread from the caller, and a pulse runs to its base. */
  private drawCall(caller: Pose, base: Pose, part: number, { battle, time }: WorldState): void {
    const colour = colourOf(battle, caller.body, time);
    const pixel = this.viewport.pixelAt(caller.position);
    for (const lag of [0, 0.15, 0.3]) {
      if (part > lag) this.primitives.circle(caller.position, caller.size + 60 * pixel * (part - lag), colour, 1 - part);
    }
    this.primitives.dashes(caller.position, base.position, colour, 0.8 * (1 - part), 60);
    from.lerpVectors(caller.position, base.position, Math.min(1, 2.5 * part));
    this.primitives.glow(from, 8 * pixel, WHITE, 1 - part);
  }
}
