// Weapons and what they do, arrivals and jumps. Each effect is drawn from its event and its age, and keeps no state.
import { MathUtils, Vector3 } from 'three';
import type { Battle, BattleEvent, Weapon } from '../data/battle';
import { colourOf, objectOf } from '../model/bodies';
import { endTime, type Trajectory, Trajectories, positionAt } from '../model/trajectories';
import type { WorldState } from '../model/world_state';
import { countUntil } from '../model/search';
import { factionColour, FIRE, FLASH, GATE, WHITE } from '../palette';
import type { Viewport } from './viewport';
import { anyDirection, hashedRandom } from './noise';
import type { Primitives } from './primitives';

/** How long each effect lasts, in seconds. An effect's `progress` runs from 0 to 1 in that time. */
const LONGEST_EFFECT = 3;
const SMALL_EXPLOSION = 1.6;
const JUMP = 1.6;
const SMOKE = 1.1;
const BLAST = 0.6;

/** A figure for the lightest weapon, and what the heaviest adds to it, so that big guns look big. */
type ByWeight = readonly [least: number, added: number];
const byWeight = ([least, added]: ByWeight, weight: number): number => least + added * weight;

/** In seconds. */
const BEAM_TIME: ByWeight = [0.12, 0.9];
const MUZZLE_FLASH_TIME: ByWeight = [0.05, 0.25];
const SPARK_TIME: ByWeight = [0.15, 0.6];
const TRACER_TIME: ByWeight = [0.025, 0.12];

/** In pixels, so that an effect can be seen at any zoom. */
const HIT_RADIUS: ByWeight = [5, 24];
const MUZZLE_FLASH_RADIUS: ByWeight = [3, 18];
const PROJECTILE_RADIUS: ByWeight = [2, 9];
const GUIDED_RADIUS: ByWeight = [6, 7];
const BEAM_WIDTH: ByWeight = [1.5, 12];
const TRACER_WIDTH: ByWeight = [2.5, 7];
const COLLISION_RADIUS = 16;
const SMALL_BURST_RADIUS = 12;
const LEAST_BLAST_RADIUS = 6;
const ARRIVAL_RADIUS = 30;

/** Above this weight, a beam gets a halo and a hit glows like fire. */
const HEAVY = 0.4;
/** A hull above this size, in units of the length scale, gets the long explosion. */
const LARGE_HULL = 6;

// The numbers that remain in the drawing calls are proportions and fades, chosen by eye.

const place = new Vector3();
const head = new Vector3();
const tail = new Vector3();
const heading = new Vector3();

export class Effects {
  private readonly trajectories: Trajectories;
  private readonly heaviest: number;

  constructor(
    private readonly battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
    /** Below 1 in a crowd, where effects at full size would add up to a white sheet. */
    private readonly crowding: number,
  ) {
    this.trajectories = new Trajectories(battle);
    this.heaviest = battle.weapons.reduce((most, weapon) => Math.max(most, weapon.damage), 0) || 1;
  }

  draw(world: WorldState): void {
    const { events } = this.battle;
    const last = countUntil(events, world.time);
    for (let index = countUntil(events, world.time - LONGEST_EFFECT); index < last; index++) {
      this.drawEvent(events[index], index, world);
    }
    for (const trajectory of this.trajectories.at(world.time, SMOKE)) {
      if (trajectory.weapon.kind === 'guided') this.drawGuided(trajectory, world.time);
      else if (world.time < endTime(trajectory)) this.drawProjectile(trajectory, world.time);
    }
  }

  /** From 0 to 1, against the heaviest weapon of the battle. */
  private weight(damage: number): number {
    return this.crowding ** 3 * Math.sqrt(MathUtils.clamp(damage / this.heaviest, 0, 1));
  }

  private drawEvent(event: BattleEvent, seed: number, world: WorldState): void {
    if (!event.position) return;
    const age = world.time - event.time;
    place.fromArray(event.position);
    const pixel = this.viewport.pixelAt(place) * this.crowding;
    switch (event.kind) {
      case 'fired':
        return this.drawFiring(event, age, world);
      case 'hit':
        this.carry(place, event.ship, age, world);
        return this.drawSparks(seed, age, pixel * byWeight(HIT_RADIUS, this.weight(event.amount)), this.weight(event.amount));
      case 'collided':
      case 'rammed':
        return this.drawSparks(seed, age, pixel * COLLISION_RADIUS, 0.6 * this.crowding);
      case 'shot_ended':
        return event.detail === 'intercepted' ? this.drawSparks(seed, age, pixel * SMALL_BURST_RADIUS, 0.5) : undefined;
      case 'blast':
        return this.drawWave(age / BLAST, Math.max(event.amount, pixel * LEAST_BLAST_RADIUS));
      case 'destroyed':
        if (objectOf(this.battle, event.ship)?.kind === 'scrap') return this.drawSparks(seed, age, pixel * SMALL_BURST_RADIUS, 0.6);
        if (event.velocity) place.addScaledVector(heading.fromArray(event.velocity), (1 - Math.exp(-2 * age)) / 2);
        return this.drawExplosion(seed, age, world.poseOf(event.ship)?.size ?? event.amount, pixel);
      case 'gated':
        return this.drawJump(event, age / JUMP, pixel, world);
      case 'arrived':
        if (event.time > this.battle.frames[0].time && age < 1) {
          this.primitives.shell(place, pixel * ARRIVAL_RADIUS * (1 - age), colourOf(this.battle, event.ship, event.time), 1 - age);
        }
    }
  }

  /** Keeps a point with the body on which it was, `age` seconds ago. */
  private carry(point: Vector3, body: number, age: number, world: WorldState): void {
    const pose = world.find(body);
    if (pose) point.addScaledVector(pose.velocity, age);
  }

  private drawFiring(event: BattleEvent, age: number, world: WorldState): void {
    const weapon = this.battle.weapons[event.weapon] as Weapon | undefined;
    const weight = this.weight(weapon?.damage ?? 0);
    const left = 1 - age / byWeight(event.end ? BEAM_TIME : MUZZLE_FLASH_TIME, weight);
    if (left <= 0) return;
    const colour = colourOf(this.battle, event.ship, event.time);
    this.carry(place, event.ship, age, world);
    this.primitives.glow(place, this.viewport.pixelAt(place) * byWeight(MUZZLE_FLASH_RADIUS, weight), colour, left);
    if (!event.end) return;
    this.carry(head.fromArray(event.end), event.other, age, world);
    const alpha = Math.min(1, left * 1.8);
    this.primitives.flame(place, head, colour, alpha, alpha, byWeight(BEAM_WIDTH, weight) * (0.5 + 0.5 * left));
    if (weight > HEAVY) this.primitives.flame(place, head, colour, alpha * 0.14, alpha * 0.14, 44 * weight);
  }

  private drawProjectile(trajectory: Trajectory, time: number): void {
    const weight = this.weight(trajectory.weapon.damage);
    const colour = factionColour(trajectory.faction);
    positionAt(trajectory, time, head);
    positionAt(trajectory, time - byWeight(TRACER_TIME, weight), tail);
    this.primitives.flame(head, tail, colour, 1.3, 0.1, byWeight(TRACER_WIDTH, weight), 1.5);
    this.primitives.glow(head, this.viewport.pixelAt(head) * byWeight(PROJECTILE_RADIUS, weight), colour, 0.8);
  }

  private drawGuided(trajectory: Trajectory, time: number): void {
    const colour = factionColour(trajectory.faction);
    const pieces = 10;
    positionAt(trajectory, time, head);
    if (time < endTime(trajectory)) {
      const pixel = this.viewport.pixelAt(head);
      this.primitives.glow(head, pixel * byWeight(GUIDED_RADIUS, this.weight(trajectory.weapon.damage)), colour, 1);
      this.primitives.glow(head, pixel * 3.5, WHITE, 1);
    }
    for (let i = 0; i < pieces; i++) {
      const [fresh, stale] = [1 - i / pieces, 1 - (i + 1) / pieces];
      positionAt(trajectory, time - SMOKE * (1 - stale), tail);
      this.primitives.flame(head, tail, colour, 0.7 * fresh ** 2, 0.7 * stale ** 2, 8 - 5 * fresh, 8 - 5 * stale);
      head.copy(tail);
    }
  }

  private drawSparks(seed: number, age: number, radius: number, weight: number): void {
    const progress = age / byWeight(SPARK_TIME, weight);
    if (progress >= 1) return;
    this.primitives.glow(place, radius * (0.6 + 0.4 * progress), weight > HEAVY ? FIRE : FLASH, 1 - progress);
    this.drawShards(seed, Math.floor(12 * weight), progress, radius * 1.4);
  }

  private drawShards(seed: number, count: number, progress: number, reach: number): void {
    for (let i = 0; i < count; i++) {
      const flown = reach * (0.35 + 0.65 * hashedRandom(seed, i)) * (1 - (1 - progress) ** 3);
      anyDirection(seed, i, heading);
      head.copy(place).addScaledVector(heading, flown);
      tail.copy(place).addScaledVector(heading, flown * (0.55 + 0.4 * progress));
      this.primitives.flame(head, tail, FIRE, 1.4 * (1 - progress), 0, 3, 1.5);
    }
  }

  /** The ship stretches into a streak along its course, and rings spread from the gate. */
  private drawJump(event: BattleEvent, progress: number, pixel: number, world: WorldState): void {
    if (progress >= 1) return;
    const [left, growth] = [1 - progress, 1 - (1 - progress) ** 4];
    const gate = world.find(event.other);
    const size = Math.max(event.amount * 2, pixel * 16);
    const colour = colourOf(this.battle, event.ship, event.time);
    heading.fromArray(event.velocity ?? [0, 0, 0]).normalize();
    head.copy(place).addScaledVector(heading, size * 12 * growth);
    tail.copy(place).addScaledVector(heading, size * 12 * progress ** 2);
    this.primitives.flame(head, tail, colour, 1.5 * left, 0.3 * left, 2, 12 * left);
    this.primitives.glow(place, size * 2 * left, WHITE, left ** 4);
    const centre = gate?.position ?? place;
    const reach = Math.max(gate?.size ?? 0, size);
    this.primitives.glow(centre, reach * 2.5, GATE, 0.8 * left ** 2);
    this.primitives.shell(centre, reach * (1 + 2 * growth), GATE, 0.8 * left ** 2);
  }

  private drawWave(progress: number, radius: number): void {
    if (progress < 1) this.primitives.shell(place, radius * (1 - (1 - progress) ** 3), FIRE, 0.6 * (1 - progress) ** 2);
  }

  private drawExplosion(seed: number, age: number, hull: number, pixel: number): void {
    const isLarge = hull > LARGE_HULL * this.battle.lengthScale;
    const size = Math.max(hull * 1.4, pixel * (isLarge ? 20 : 12));
    const progress = age / (isLarge ? LONGEST_EFFECT : SMALL_EXPLOSION * this.crowding);
    if (progress >= 1) return;
    const growth = 1 - (1 - progress) ** 4;
    this.primitives.glow(place, size * 5, FIRE, 0.4 * (1 - progress) ** 3);
    this.primitives.glow(place, size * (1.5 + growth), FLASH, 1.1 * (1 - progress) ** 9);
    for (let i = 0; i < (isLarge ? 12 : 5); i++) {
      head.copy(place).addScaledVector(anyDirection(seed, 50 + i, heading), size * growth * (0.6 + 1.5 * hashedRandom(seed, 50 + i)));
      this.primitives.glow(head, size * (0.5 + growth * 0.7), FIRE, 0.55 * (1 - progress) ** 2);
    }
    this.primitives.circle(place, size * 4.5 * growth, FLASH, 0.8 * (1 - progress) ** 3);
    this.drawWave(progress * 2, size * 3);
    this.drawShards(seed, isLarge ? 36 : 12, progress, size * 6);
  }
}
