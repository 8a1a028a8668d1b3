// Finds the ships that are following their target's trail.
import { type Battle, type Frame, NONE } from '../data/battle';
import { Unread } from './growth';
import type { WorldState, Pose } from './world_state';
import { indexIn } from './search';

export class Chases {
  /** By chaser and then by target: when it first followed that one's trail. */
  private readonly starts = new Map<number, Map<number, number>>();
  private readonly frames: Unread<Frame>;

  constructor(battle: Battle) {
    this.frames = new Unread(battle.frames);
  }

  private catchUp(): void {
    for (const { time, ships, shapes } of this.frames.take()) {
      for (const { layer, ship } of shapes) {
        const row = layer === 'trail' ? indexIn(ships.ship, ship) : NONE;
        if (row === NONE) continue;
        const targets = this.starts.get(ship) ?? new Map<number, number>();
        this.starts.set(ship, targets);
        if (!targets.has(ships.target[row])) targets.set(ships.target[row], time);
      }
    }
  }

  /** The chaser and its target, or nobody. A chase lasts as long as the lock, open stretches included. */
  castOf(chaser: Pose, world: WorldState): Pose[] {
    this.catchUp();
    const target = chaser.state ? undefined : world.find(world.frame.ships.target[chaser.row]);
    const start = target && this.starts.get(chaser.body)?.get(target.body);
    return target && start !== undefined && start <= world.time ? [chaser, target] : [];
  }
}
