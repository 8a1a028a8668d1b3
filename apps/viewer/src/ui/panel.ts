// The side panel, which shows the condition and the decisions of the selected ship, object, squad or commander.
import { type Battle, type BattleObject, type Gauges, type Layout, NONE, type ShipClass } from '../data/battle';
import { factionOf, isWrecked, nameOf, objectOf } from '../model/bodies';
import { DamageRecord } from '../model/damage';
import type { WorldState, Pose } from '../model/world_state';
import { countUntil } from '../model/search';
import { commanderLog, squadLog } from '../model/squads';
import { type LogEntry, logOf, spaced } from '../model/summary';
import { factionColour } from '../palette';
import type { Change, State } from '../state';
import { commanderFacts, squadFacts } from './command_facts';
import { attackerFacts, damageFacts, fateFacts } from './damage_facts';
import { amountText, bar, byId, clockText, create, link, tinted } from './dom';
import { type Fact, queueFacts } from './facts';
import { nameTag } from './names';

const MAX_LOG_ENTRIES = 200;
/** In milliseconds: how often the log of a battle that is still being fought is read again. */
const LOG_REFRESH = 250;
const SHIELD_SIDES = ['Port', 'Starboard', 'Fore', 'Aft'];
const STANDING_TOPICS = [['Reaction', 'reaction'], ['Route', 'route'], ['Course', 'course']];

function gauge(label: string, value: number, full: number): Fact[] {
  const left = Math.max(0, value);
  return full > 0 ? [[label, bar(left / full), `${amountText(left)} / ${amountText(full)}`]] : [];
}

function storeFacts({ shieldSides, energy, heat, boost }: Gauges, shipClass: ShipClass): Fact[] {
  return [
    ...shieldSides.flatMap((left, side) => gauge(SHIELD_SIDES[side] ?? '', left, shipClass.shield / shieldSides.length)),
    ...gauge('Energy', energy, shipClass.energy),
    ...gauge('Heat', heat, shipClass.heatLimit),
    ...gauge('Boost', boost, shipClass.boostDuration),
  ];
}

/** How many it has of each part, in the order in which they first appear. */
function partFacts({ placements, mass }: Layout): Fact[] {
  const counts = new Map<string, number>();
  for (const { part } of placements) counts.set(part.name, (counts.get(part.name) ?? 0) + 1);
  const list = [...counts].map(([name, count]) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(', ');
  return [['Parts', `${placements.length}: ${list}`], ['Mass', amountText(mass)]];
}

export class Panel {
  private selection = '';
  private body = NONE;
  private damage: DamageRecord;
  private logEntries: readonly LogEntry[] = [];
  /** How many of `logEntries` had been made when the list was last filled. */
  private listed = NONE;
  /** When the log was read, the battle's time up to which it is complete, and how many events there were. */
  private logRead = { at: 0, until: 0, events: 0 };

  /** `floor` is the height from which altitude is counted. */
  constructor(
    private readonly battle: Battle,
    private readonly floor: number,
    private readonly change: Change,
  ) {
    this.damage = new DamageRecord(battle, NONE);
  }

  update(state: Readonly<State>, world: WorldState): void {
    const { selected, squad, commander } = state;
    const selection = JSON.stringify([selected, squad, commander]);
    const isEmpty = (byId('panel').hidden = selected === NONE && !squad && commander === NONE);
    if (isEmpty) return;
    if (selection !== this.selection) this.introduce(state);
    else if (this.isLogStale(state)) this.readLog(state);
    this.selection = selection;
    const facts = selected === NONE ? this.commandFacts(state, world) : this.facts(world);
    this.showSide(state, world);
    byId('facts').replaceChildren(...facts.flatMap(([label, ...content]) => [create('dt', label), create('dd', ...content)]));
    this.listLog(countUntil(this.logEntries, world.time));
  }

  private introduce(state: Readonly<State>): void {
    this.body = state.selected;
    this.damage = new DamageRecord(this.battle, this.body);
    this.listed = NONE;
    this.readLog(state);
    byId('ship-name').textContent = nameOf(this.battle, this.body) || state.squad || 'Commander';
  }

  private isLogStale({ time, playing }: Readonly<State>): boolean {
    const { at, until, events } = this.logRead;
    return events < this.battle.events.length && time >= until && (!playing || performance.now() - at > LOG_REFRESH);
  }

  private readLog({ squad, commander }: Readonly<State>): void {
    const { battle, body } = this;
    this.logEntries = body !== NONE ? logOf(battle, body) : squad ? squadLog(battle, squad) : commanderLog(battle, commander);
    this.logRead = { at: performance.now(), until: battle.events.at(-1)?.time ?? 0, events: battle.events.length };
    byId('decisions-title').hidden = byId('decisions').hidden = this.logEntries.length === 0;
  }

  private showSide({ squad, commander }: Readonly<State>, { time, frame }: WorldState): void {
    const { battle, body } = this;
    const kind = body === NONE ? squad && 'squad' : (objectOf(battle, body)?.kind ?? battle.classes[battle.ships[body].shipClass].name);
    const faction = body === NONE ? (frame.squads.find(({ name }) => name === squad)?.faction ?? commander) : factionOf(battle, body, time);
    tinted(byId('panel'), factionColour(faction));
    byId('ship-kind').textContent = [kind, battle.factions[faction]?.name].filter(Boolean).join(' · ');
  }

  private commandFacts({ squad, commander }: Readonly<State>, world: WorldState): Fact[] {
    const plan = this.standing('Plan', 'plan', world.time);
    return squad ? [...squadFacts(squad, world, this.change), ...plan] : [...plan, ...commanderFacts(commander, world, this.change)];
  }

  private facts(world: WorldState): Fact[] {
    const pose = world.find(this.body);
    const object = objectOf(this.battle, this.body);
    const fate = fateFacts(this.damage, world, this.change);
    const damage = damageFacts(this.damage, world, this.change);
    if (!pose) return [...fate, ...damage];
    const harm = [...attackerFacts(this.damage, world, this.change), ...damage];
    const facts = [...fate, ...(object ? this.objectFacts(object, pose, world, harm) : this.shipFacts(world, pose, harm))];
    facts.push(['Speed', amountText(pose.velocity.length())]);
    if (this.battle.dimensions === 3) facts.push(['Altitude', `${amountText(pose.position.z - this.floor)} from the grid`]);
    return [...facts, ...STANDING_TOPICS.flatMap(([label, topic]) => this.standing(label, topic, world.time))];
  }

  /** The latest decision on a topic, which may lie far down the list. */
  private standing(label: string, topic: string, time: number): Fact[] {
    for (let index = countUntil(this.logEntries, time) - 1; index >= 0; index--) {
      if (this.logEntries[index].topic === topic) return [[label, this.logEntries[index].text]];
    }
    return [];
  }

  private objectFacts(object: BattleObject, pose: Pose, world: WorldState, harm: Fact[]): Fact[] {
    const cargo: Fact[] = pose.state?.cargo ? [['Cargo', amountText(pose.state.cargo)]] : [];
    const hull = isWrecked(this.battle, this.body, world.time) ? [] : gauge('Hull', pose.state?.hull ?? 0, object.maxHull);
    const guests = world.ships.filter(({ row }) => world.frame.ships.docked[row] === this.body);
    const port: Fact[] = guests.length > 0 ? [['In port', guests.map(({ body }) => nameOf(this.battle, body)).join(', ')]] : [];
    const part: Fact[] = object.part ? [['Part', `${object.part.name} (${object.part.role})`]] : [];
    const size: Fact = object.size ? ['Size', object.size.slice(0, this.battle.dimensions).map(amountText).join(' × ')] : ['Radius', amountText(object.radius)];
    const gravity: Fact[] = object.gravity > 0 ? [['Gravity', amountText(object.gravity)]] : [];
    return [...part, ...hull, ...harm, size, ...gravity, ...cargo, ...port];
  }

  private shipFacts(world: WorldState, { row, position, layout }: Pose, harm: Fact[]): Fact[] {
    const { battle } = this;
    const states = world.frame.ships;
    const shipClass = battle.classes[battle.ships[this.body].shipClass];
    const word = (index: number) => (index === NONE ? 'none' : spaced(battle.words[index]));
    const target = world.find(states.target[row]);
    const lock = target ? [nameTag(battle, target.body, world.time), ` at ${amountText(target.position.distanceTo(position))}`] : ['none'];
    const docked: Fact[] = states.docked[row] === NONE ? [] : [['Docked with', nameTag(battle, states.docked[row], world.time)]];
    const gauges = states.gauges(row);
    const conditions = (['disabled', 'overheated', 'boosting'] as const).filter((state) => states.is(row, state));
    const status: Fact[] = conditions.length > 0 ? [['Status', conditions.join(', ')]] : [];
    const squad = states.squad(row);
    const membership: Fact[] = squad ? [['Squad', link(squad, () => this.change({ squad }))]] : [];
    return [
      ...status,
      ...gauge('Hull', states.hull[row], (layout ?? shipClass).hull),
      ...(layout ? partFacts(layout) : []),
      ...gauge('Shield', states.shield[row], shipClass.shield),
      ...harm,
      ...storeFacts(gauges, shipClass),
      ...this.ammunition(layout ?? shipClass, states.ammo(row)),
      ...this.magazines(layout ?? shipClass, gauges.loaded),
      ...gauge('Cargo', states.cargo[row], shipClass.cargoSpace),
      ...membership,
      ...queueFacts(states.queue(row), word(states.order[row])),
      ['Activity', word(states.activity[row])],
      ...docked,
      ['Lock', ...lock],
    ];
  }

  /** One line for each weapon that can run out, over all of its hardpoints. */
  private ammunition({ hardpoints }: ShipClass | Layout, ammo: readonly number[] | null): Fact[] {
    if (!ammo) return hardpoints.length > 0 ? [['Ammunition', 'unlimited']] : [];
    return this.battle.weapons.flatMap((weapon, index) => {
      const racks = ammo.filter((left, i) => left >= 0 && hardpoints[i]?.weapon === index);
      return gauge(weapon.name, racks.reduce((sum, left) => sum + left, 0), racks.length * (weapon.ammo ?? 0));
    });
  }

  private magazines({ hardpoints }: ShipClass | Layout, loaded: readonly number[]): Fact[] {
    return this.battle.weapons.flatMap((weapon, index) => {
      const magazines = loaded.filter((left, i) => left >= 0 && hardpoints[i]?.weapon === index);
      return gauge(`${weapon.name} loaded`, magazines.reduce((sum, left) => sum + left, 0), magazines.length * weapon.magazine);
    });
  }

  private listLog(count: number): void {
    if (count === this.listed) return;
    this.listed = count;
    const lines = this.logEntries.slice(Math.max(0, count - MAX_LOG_ENTRIES), count).map(({ time, text }) => {
      const line = create('button', create('time', clockText(time)), create('span', text));
      line.onclick = () => this.change({ time, playing: false });
      return line;
    });
    byId('decisions').replaceChildren(...lines.reverse());
  }
}
