// Draws the overlays: a ship's lock, weapon ranges, goal and past path, and the paths of a chase.
import { MathUtils, Vector3 } from 'three';
import { type Battle, type Hardpoint, type Weapon } from '../data/battle';
import { classOf, colourOf } from '../model/bodies';
import { Chases } from '../model/chases';
import type { WorldState, Pose } from '../model/world_state';
import { type Colour, overlayColour } from '../palette';
import type { State } from '../state';
import { drawPath } from './fleet';
import type { Viewport } from './viewport';
import type { Primitives } from './primitives';

const BUILT_IN = new Map([
  ['locks', 'Locks'],
  ['ranges', 'Ranges'],
  ['goal', 'Goal'],
  ['flown', 'Flown'],
]);

/** The AI's own, which come in this order and before a game's. */
const LAYERS = ['squads', 'order', 'leash', 'threat', 'route', 'course', 'give_way', 'trail', 'tactics'];

/** Each overlay's name and label. A layer with the name of a built-in overlay shares its switch. */
export function overlaysOf(battle: Battle): [string, string][] {
  const label = (layer: string) => layer.charAt(0).toUpperCase() + layer.slice(1).replaceAll('_', ' ');
  const rank = (layer: string) => (LAYERS.includes(layer) ? LAYERS.indexOf(layer) : LAYERS.length);
  const names = new Set(battle.squads.length > 0 ? ['squads', ...battle.layers] : battle.layers);
  const layers = [...names].filter((layer) => !BUILT_IN.has(layer)).sort((one, other) => rank(one) - rank(other));
  return [...BUILT_IN, ...layers.map((layer): [string, string] => [layer, label(layer)])];
}

const from = new Vector3();
const to = new Vector3();
const axis = new Vector3();
const side = new Vector3();

export class Overlays {
  private readonly chases: Chases;

  constructor(
    battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {
    this.chases = new Chases(battle);
  }

  draw(state: State, world: WorldState): void {
    const poses = [...world.ships, ...world.objects].filter((pose) => state.all || pose.body === state.selected);
    const detail = MathUtils.clamp(8000 / poses.length, 2, 400);
    for (const pose of poses) {
      const alpha = pose.body === state.selected ? 0.9 : 0.5;
      if (state.overlays.has('ranges')) this.drawRanges(world.battle, pose, alpha * 0.45);
      if (pose.state) continue;
      if (state.overlays.has('locks')) this.drawLock(world, pose, alpha);
      if (state.overlays.has('goal')) this.drawGoal(world, pose, alpha, detail);
      if (state.overlays.has('flown')) {
        const ink = { colour: overlayColour('flown'), head: alpha * 0.7, tail: alpha * 0.25 };
        drawPath(this.primitives, world, pose, world.time - world.battle.frames[0].time + 1, detail * 2, ink);
      }
    }
    if (state.overlays.has('trail')) this.drawChases(world, poses, detail);
  }

  /** Where each chaser and its target really flew, to set beside the samples. */
  private drawChases(world: WorldState, poses: readonly Pose[], detail: number): void {
    const { battle, time } = world;
    const cast = new Set(poses.flatMap((pose) => this.chases.castOf(pose, world)));
    for (const pose of cast) {
      const ink = { colour: colourOf(battle, pose.body, time), head: 0.75, tail: 0.45 };
      drawPath(this.primitives, world, pose, time - battle.frames[0].time + 1, detail * 2, ink);
    }
  }

  private drawLock(world: WorldState, pose: Pose, alpha: number): void {
    const target = world.find(world.frame.ships.target[pose.row]);
    if (!target) return;
    const colour = overlayColour('locks');
    const radius = Math.max(target.size * 1.25, 13 * this.viewport.pixelAt(target.position));
    this.primitives.line(pose.position, target.position, colour, alpha * 0.3, alpha);
    for (const way of [-1, 1]) {
      axis.copy(this.viewport.right).multiplyScalar(way);
      this.primitives.arc(target.position, radius, axis, this.viewport.up, 0.8, colour, alpha);
    }
  }

  private drawGoal(world: WorldState, pose: Pose, alpha: number, detail: number): void {
    const colour = overlayColour('goal');
    to.fromArray(world.frame.ships.goal, pose.row * 3);
    this.primitives.dashes(pose.position, to, colour, alpha * 0.6, detail / 4);
    this.primitives.shell(to, 6 * this.viewport.pixelAt(to), colour, alpha * 2);
  }

  private drawRanges(battle: Battle, pose: Pose, alpha: number): void {
    for (const hardpoint of (pose.layout ?? classOf(battle, pose.body))?.hardpoints ?? []) {
      const weapon = battle.weapons[hardpoint.weapon] as Weapon | undefined;
      const strength = hardpoint.secondary ? alpha / 3 : alpha;
      if (weapon) this.drawArc(pose, hardpoint, weapon.range, overlayColour('ranges'), strength);
    }
  }

  /** The slice of the weapon's cone that lies nearest to the plane of the deck. */
  private drawArc(pose: Pose, hardpoint: Hardpoint, range: number, colour: Colour, alpha: number): void {
    const facing = MathUtils.degToRad(hardpoint.facing);
    const elevation = MathUtils.degToRad(hardpoint.elevation);
    const half = MathUtils.degToRad(Math.min(hardpoint.arc, 360) / 2);
    axis.copy(pose.forward).multiplyScalar(Math.cos(facing)).addScaledVector(pose.port, Math.sin(facing));
    side.crossVectors(pose.up, axis);
    axis.multiplyScalar(Math.cos(elevation)).addScaledVector(pose.up, Math.sin(elevation));
    pose.point(hardpoint.position, 1, from);
    this.primitives.arc(from, range, axis, side, half, colour, alpha);
    if (hardpoint.arc >= 360) return;
    for (const angle of [-half, half]) {
      to.copy(from).addScaledVector(axis, range * Math.cos(angle)).addScaledVector(side, range * Math.sin(angle));
      this.primitives.line(from, to, colour, alpha * 0.15, alpha * 0.8);
    }
  }
}
