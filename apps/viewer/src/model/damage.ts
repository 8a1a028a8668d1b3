// The damage that one ship or object has taken, by its source, and who is attacking it.
import { type Battle, type BattleEvent, NONE } from '../data/battle';
import { factionOf, objectOf } from './bodies';
import { Unread } from './growth';
import { between, countUntil, indexIn } from './search';
import type { WorldState } from './world_state';

/** In seconds: a ship that has fired at a body or hit it this recently is still attacking it. */
const ATTACK_MEMORY = 3;
/** In seconds: more than the rounding of a trace's times, and less than any tick. */
const INSTANT = 1e-4;

export interface Source {
  /** A body, or NONE for a hit by nobody. */
  readonly by: number;
  /** Or NONE. */
  readonly weapon: number;
  readonly cause: 'hit' | 'blast' | 'ram' | 'collision';
}

interface Blow extends Source {
  readonly time: number;
  /** Of a collision, it is worked out from the frames when it is needed. */
  readonly damage: number;
}

export interface Total extends Source {
  damage: number;
}

export interface Attackers {
  readonly firing: readonly number[];
  /** Enemies that have a lock on it, and are not among `firing`. */
  readonly locked: readonly number[];
  /** The weapon of each guided shot that is on its way. */
  readonly incoming: readonly number[];
}

const sumOf = (blows: readonly Blow[]) => blows.reduce((sum, { damage }) => sum + damage, 0);

/** Its hull and shield in the frames on either side of a time. Where it is gone, it has none. */
function pointsAround(battle: Battle, body: number, time: number): { time: number; points: number }[] {
  const next = Math.max(1, countUntil(battle.frames, time - INSTANT));
  const object = objectOf(battle, body);
  return battle.frames.slice(next - 1, next + 1).map(({ time: at, ships }) => {
    if (object) return { time: at, points: at < object.goneAt ? object.states[Math.max(0, countUntil(object.states, at) - 1)].hull : 0 };
    const row = indexIn(ships.ship, body);
    const hasLeft = row === NONE || at >= battle.ships[body].goneAt;
    return { time: at, points: hasLeft ? 0 : ships.hull[row] + ships.shield[row] };
  });
}

export class DamageRecord {
  private readonly unread: Unread<BattleEvent>;
  private readonly blows: Blow[] = [];
  private readonly shotsAtIt: BattleEvent[] = [];
  private departure: BattleEvent | undefined;
  private hasLostEvents = false;

  constructor(
    private readonly battle: Battle,
    readonly body: number,
  ) {
    this.unread = new Unread(battle.events);
  }

  /** Whether hits may be missing: the page was thinned, the game dropped events, or the trace begins in mid-battle. */
  get isPartial(): boolean {
    this.catchUp();
    return this.hasLostEvents || /shots|events/.test(this.battle.thinning ?? '') || this.battle.frames[0].time > 0;
  }

  /** Up to `time`, the greatest first. */
  totals(time: number): Total[] {
    this.catchUp();
    const totals = new Map<string, Total>();
    for (const blow of between(this.blows, -Infinity, time)) {
      const { by, weapon, cause } = blow;
      const key = [by, weapon, cause].join();
      const total = totals.get(key) ?? { by, weapon, cause, damage: 0 };
      total.damage += cause === 'collision' ? this.collisionDamage(blow.time) : blow.damage;
      totals.set(key, total);
    }
    return [...totals.values()].filter(({ damage }) => damage > 0).sort((one, other) => other.damage - one.damage);
  }

  /** Undefined if it was not destroyed, or if the blow that did it is not in the record. */
  fatalBlow(): Source | undefined {
    this.catchUp();
    const death = this.departure;
    if (death?.kind !== 'destroyed') return undefined;
    return between(this.blows, death.time - INSTANT, death.time).filter(({ by }) => by === death.other).at(-1);
  }

  attackers(world: WorldState): Attackers {
    this.catchUp();
    const { battle, body } = this;
    const { time, frame } = world;
    const shooters = between(this.shotsAtIt, time - ATTACK_MEMORY, time).map(({ ship }) => ship);
    const side = factionOf(battle, body, time);
    const isEnemy = (other: number) => battle.factions[factionOf(battle, other, time)]?.enemies.includes(side);
    // A friend's stray shot is damage, but no attack.
    const hitters = between(this.blows, time - ATTACK_MEMORY, time).filter(({ cause, by }) => cause !== 'collision' && isEnemy(by)).map(({ by }) => by);
    const firing = new Set([...shooters, ...hitters].filter((other) => world.find(other)));
    const locked = world.ships.filter((pose) => frame.ships.target[pose.row] === body && isEnemy(pose.body) && !firing.has(pose.body));
    return {
      firing: [...firing].sort((one, other) => one - other),
      locked: locked.map((pose) => pose.body),
      incoming: frame.shots.filter(({ target }) => target === body).map(({ weapon }) => weapon),
    };
  }

  private catchUp(): void {
    const { body, blows } = this;
    for (const event of this.unread.take()) {
      const { kind, time, ship, other, weapon, amount } = event;
      this.hasLostEvents ||= kind === 'events_lost';
      if (ship !== body && other !== body) continue;
      if (kind === 'collided') blows.push({ time, by: ship === body ? other : ship, weapon: NONE, cause: 'collision', damage: 0 });
      else if (kind === 'hit' && ship === body) blows.push({ time, by: other, weapon, cause: this.isBlast(event) ? 'blast' : 'hit', damage: amount });
      else if (kind === 'rammed') blows.push({ time, by: ship === body ? NONE : ship, weapon: NONE, cause: 'ram', damage: ship === body ? 0 : amount });
      else if (kind === 'fired' && other === body) this.shotsAtIt.push(event);
      else if ((kind === 'destroyed' || kind === 'gated') && ship === body) this.departure = event;
    }
  }

  /** Whether a shot burst beside the body, and did not strike it. */
  private isBlast({ time, shot, weapon }: BattleEvent): boolean {
    if (!this.battle.weapons[weapon]?.blastRadius) return false;
    const ofShot = between(this.battle.events, time - INSTANT, time + INSTANT).filter((event) => event.shot === shot);
    return ofShot.some(({ kind }) => kind === 'blast') && !ofShot.some(({ kind, other }) => kind === 'shot_ended' && other === this.body);
  }

  /** A trace gives no figure for it, so it is the loss between two frames that no hit explains. */
  private collisionDamage(time: number): number {
    const around = pointsAround(this.battle, this.body, time);
    const died = this.departure?.kind === 'destroyed' ? { time: this.departure.time, points: 0 } : undefined;
    const [before, after] = [around[0], around.at(1) ?? died];
    const hasEscaped = this.departure?.kind === 'gated' && after !== undefined && this.departure.time <= after.time;
    if (!after || hasEscaped) return 0;
    const blows = between(this.blows, before.time, after.time + INSTANT);
    const collisions = blows.filter(({ cause }) => cause === 'collision').length;
    return Math.max(0, before.points - after.points - sumOf(blows)) / Math.max(1, collisions);
  }
}
