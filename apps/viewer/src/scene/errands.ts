// Life between battles: ships in port, cargo on the move, ore in rocks, and calls for help.
import { Vector3 } from 'three';
import type { BattleEvent } from '../data/battle';
import { colourOf, objectOf } from '../model/bodies';
import type { Moment, Pose } from '../model/moment';
import { between } from '../model/search';
import { CARGO, WHITE } from '../palette';
import type { Lens } from './lens';
import { anyDirection, chance } from './noise';
import type { Pen } from './pen';

/** In seconds. A miner takes a unit each second, so its motes make an unbroken stream. */
const TRANSFER = 1.2;
const CALL = 2.5;
const MOTES = 4;
const MOST_VEINS = 14;

const from = new Vector3();
const to = new Vector3();

export class Errands {
  constructor(
    private readonly lens: Lens,
    private readonly pen: Pen,
  ) {}

  draw(moment: Moment): void {
    for (const pose of moment.ships) this.drawMooring(pose, moment);
    for (const pose of moment.objects) this.drawOre(pose, moment);
    for (const event of between(moment.battle.events, moment.time - CALL, moment.time)) {
      if (event.kind !== 'cargo' && event.kind !== 'message') continue;
      const [ship, other] = [moment.find(event.ship), moment.find(event.other)];
      if (!ship || !other) continue;
      if (event.kind === 'cargo') this.drawTransfer(event, ship, other, moment.time);
      else this.drawCall(ship, other, (moment.time - event.time) / CALL, moment);
    }
  }

  private drawMooring(pose: Pose, moment: Moment): void {
    const host = moment.find(moment.frame.ships.docked[pose.row]);
    if (host) this.pen.line(pose.position, host.position, colourOf(moment.battle, pose.body), 0.8, 0.2, 2);
  }

  /** The glints go out one by one as the cargo is taken. */
  private drawOre(pose: Pose, { battle }: Moment): void {
    const cargo = pose.state?.cargo ?? 0;
    const object = objectOf(battle, pose.body);
    if (cargo <= 0 || !object || !['asteroid', 'wreck', 'scrap'].includes(object.kind)) return;
    const pixel = this.lens.pixelAt(pose.position);
    const veins = Math.ceil(MOST_VEINS * Math.min(1, cargo / (object.states[0].cargo || cargo)));
    for (let i = 0; i < veins; i++) {
      anyDirection(pose.body, i, to).multiplyScalar(pose.size).add(pose.position);
      this.pen.glow(to, Math.max(2.5 * pixel, pose.size * (0.08 + 0.08 * chance(pose.body, i))), CARGO, 0.8);
    }
  }

  private drawTransfer({ time, amount }: BattleEvent, ship: Pose, other: Pose, now: number): void {
    const part = (now - time) / TRANSFER;
    if (part >= 1) return;
    to.subVectors(ship.position, other.position).setLength(other.size * 0.7).add(other.position);
    this.pen.line(ship.position, to, CARGO, 0.6 * (1 - part / 2));
    for (let i = 0; i < MOTES; i++) {
      const along = (part + i / MOTES) % 1;
      from.lerpVectors(to, ship.position, amount > 0 ? along : 1 - along);
      this.pen.glow(from, 4 * this.lens.pixelAt(from), CARGO, 0.9);
    }
  }

  /** Rings spread from the caller, and a pulse runs to its base. */
  private drawCall(caller: Pose, base: Pose, part: number, { battle }: Moment): void {
    const colour = colourOf(battle, caller.body);
    const pixel = this.lens.pixelAt(caller.position);
    for (const lag of [0, 0.15, 0.3]) {
      if (part > lag) this.pen.circle(caller.position, caller.size + 60 * pixel * (part - lag), colour, 1 - part);
    }
    this.pen.dashes(caller.position, base.position, colour, 0.8 * (1 - part), 60);
    from.lerpVectors(caller.position, base.position, Math.min(1, 2.5 * part));
    this.pen.glow(from, 8 * pixel, WHITE, 1 - part);
  }
}
