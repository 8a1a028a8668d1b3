// Chooses what the automatic camera looks at. It depends on the time alone, and not on what was
// shown before, so scrubbing to a moment gives the picture that playing to it does.
import { Box3, Vector3 } from 'three';
import type { Battle, BattleEvent } from '../data/battle';
import { objectOf } from './bodies';
import { filtered, isSettled } from './growth';
import { endOf, WorldState, type Pose } from './world_state';
import { between } from './search';

/** Subjects are chosen once a second, and blended over this many seconds either way. */
const BLEND = 5;
/**
 * Every subject within this many seconds of a highlight holds its place. That is more than BLEND, and a blend of
 * views that all show a point shows it too, so the camera is there a second early and stays a second after.
 */
const NOTICE = BLEND + 1;
const HIGHLIGHTS = ['destroyed', 'gated', 'docked', 'boarded'];
/** A body is part of the action if it fires or is fired on within this many seconds. */
const ENGAGED = 3;
/** Of the action's typical radius: anything further out is a straggler. */
const STRAGGLER = 2;
/** In units of the length scale. */
const LEAST_RADIUS = 70;

export interface Subject {
  readonly centre: Vector3;
  readonly spheres: readonly { readonly offset: Vector3; readonly radius: number }[];
}

export interface Framing {
  readonly centre: Vector3;
  readonly distance: number;
}

/** Something to keep in view. */
type Place = Pick<Pose, 'position' | 'size'>;

/** Scrap and rocks break too often to be worth a look. */
function isHighlight(battle: Battle, { kind, ship }: BattleEvent): boolean {
  return HIGHLIGHTS.includes(kind) && !['scrap', 'asteroid'].includes(objectOf(battle, ship)?.kind ?? '');
}

function withoutStragglers(poses: readonly Pose[]): readonly Pose[] {
  const middle = new Vector3();
  let mass = 0;
  for (const pose of poses) {
    mass += pose.size;
    if (mass > 0) middle.lerp(pose.position, pose.size / mass);
  }
  const distances = poses.map((pose) => pose.position.distanceTo(middle));
  const typical = Math.sqrt(poses.reduce((sum, pose, i) => sum + pose.size * distances[i] ** 2, 0) / mass);
  const kept = poses.filter((_, i) => distances[i] <= typical * STRAGGLER);
  return kept.length > 1 ? kept : poses;
}

export class Director {
  private readonly world: WorldState;
  private readonly subjects = new Map<number, Subject | undefined>();
  private readonly highlights: () => readonly BattleEvent[];
  private readonly places = new Map<BattleEvent, Place[]>();

  constructor(private readonly battle: Battle) {
    this.world = new WorldState(battle);
    this.highlights = filtered(battle.events, (event) => isHighlight(battle, event));
  }

  /** Moves `centre` to the action, and returns the distance from which to watch it. */
  frame(time: number, centre: Vector3, fit: (subject: Subject) => Framing): number {
    let total = 0;
    let distance = 0;
    centre.set(0, 0, 0);
    for (let second = Math.ceil(time - BLEND); second < time + BLEND; second++) {
      const weight = 1 + Math.cos(((second - time) / BLEND) * Math.PI);
      const subject = this.subjectAt(second);
      if (!subject || weight <= 0) continue;
      total += weight;
      const framing = fit(subject);
      centre.lerp(framing.centre, weight / total);
      distance += weight * framing.distance;
    }
    return total > 0 ? distance / total : 10 * LEAST_RADIUS * this.battle.lengthScale;
  }

  private subjectAt(second: number): Subject | undefined {
    const time = Math.max(second, this.battle.frames[0].time);
    if (!isSettled(this.battle, time + NOTICE)) return this.choose(Math.min(time, endOf(this.battle)));
    if (!this.subjects.has(time)) this.subjects.set(time, this.choose(time));
    return this.subjects.get(time);
  }

  private choose(time: number): Subject | undefined {
    const cast = this.cast(time);
    if (cast.length === 0) return undefined;
    const centre = new Box3().setFromPoints(cast.map((pose) => pose.position)).getCenter(new Vector3());
    const spheres = cast.map((pose) => ({ offset: pose.position.clone().sub(centre), radius: pose.size * 1.5 }));
    spheres.push({ offset: new Vector3(), radius: LEAST_RADIUS * this.battle.lengthScale });
    return { centre, spheres };
  }

  /** The highlights near a time with their ships, and the fighting; or else everything. */
  private cast(time: number): readonly Place[] {
    const { world } = this;
    const highlights = between(this.highlights(), time - NOTICE, time + NOTICE);
    const places = highlights.flatMap((event) => this.placesOf(event));
    world.seek(time);
    const leads = highlights.flatMap(({ ship }) => world.find(ship) ?? []);
    const action = [...places, ...leads, ...this.fighting(time)];
    if (action.length > 0) return action;
    return world.ships.length > 0 ? world.ships : world.objects;
  }

  /** Where an event's two bodies are as it happens. A killer is left out, since it may be far away. */
  private placesOf(event: BattleEvent): Place[] {
    const { world } = this;
    const known = this.places.get(event);
    if (known) return known;
    world.seek(event.time);
    const poses = [event.ship, ...(event.kind === 'destroyed' ? [] : [event.other])].flatMap((body) => world.find(body) ?? []);
    const places = poses.map(({ position, size }) => ({ position: position.clone(), size }));
    if (event.position) places.push({ position: new Vector3(...event.position), size: world.poseOf(event.ship)?.size ?? 0 });
    if (isSettled(this.battle, event.time)) this.places.set(event, places);
    return places;
  }

  private fighting(time: number): readonly Pose[] {
    const { world } = this;
    const engaged = new Set<number>();
    for (const event of between(this.battle.events, time - ENGAGED, time + ENGAGED)) {
      if (event.kind === 'fired' || event.kind === 'hit') engaged.add(event.ship).add(event.other);
    }
    const fighting = [...world.ships, ...world.objects].filter((pose) => engaged.has(pose.body));
    // Thinning may drop shots, and then those that remain are a poor guide to the action.
    return fighting.length > 1 ? withoutStragglers(this.battle.thinning ? [...world.ships, ...fighting] : fighting) : [];
  }
}
