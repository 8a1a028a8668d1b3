// What the panel says of a ship's or an object's attackers, its damage and its end.
import { NONE } from '../data/battle';
import { nameOf, objectOf } from '../model/bodies';
import type { DamageRecord, Source, Total } from '../model/damage';
import { departureOf } from '../model/fates';
import type { WorldState } from '../model/world_state';
import type { Change } from '../state';
import { amountText, clockText, create } from './dom';
import type { Fact } from './facts';
import { nameLink } from './names';

const MOST_ATTACKERS_LISTED = 6;
/** While it is in play, the panel has much else to say. */
const MOST_SOURCES_LISTED = { inPlay: 4, gone: 12 };

function causeText({ weapon, cause }: Source, { battle }: WorldState): string {
  const name = battle.weapons[weapon]?.name ?? '';
  return cause === 'hit' ? name || 'hit' : `${name} ${cause}`.trim();
}

function sourceWords(source: Source, world: WorldState, change: Change): (Node | string)[] {
  const cause = causeText(source, world);
  return source.by === NONE ? [cause] : [nameLink(world.battle, source.by, world.time, change), ` · ${cause}`];
}

/** Empty while it is in play and whole. */
export function fateFacts(record: DamageRecord, world: WorldState, change: Change): Fact[] {
  const { body } = record;
  const { battle, time } = world;
  const object = objectOf(battle, body);
  const departure = departureOf(battle, body, time);
  if (!departure) {
    const { goneAt } = object ?? battle.ships[body];
    if (object && time >= object.wreckedAt) return [['Status', `Wrecked at ${clockText(object.wreckedAt)}`]];
    return world.find(body) ? [] : [['Status', time >= goneAt ? `Gone at ${clockText(goneAt)}` : 'Not in play']];
  }
  const when = clockText(departure.time);
  if (departure.kind === 'gated') return [['Status', `Escaped through ${nameOf(battle, departure.other) || 'a gate'} at ${when}`]];
  const status: Fact = ['Status', `${world.find(body) ? 'Wrecked' : 'Destroyed'} at ${when}`];
  const blow = record.fatalBlow();
  if (blow?.cause === 'ram' && blow.by === NONE) return [status, ['Killed by', 'its own ramming']];
  if (blow) return [status, ['Killed by', ...sourceWords(blow, world, change)]];
  return departure.other === NONE ? [status] : [status, ['Killed by', nameLink(battle, departure.other, time, change)]];
}

export function attackerFacts(record: DamageRecord, world: WorldState, change: Change): Fact[] {
  const { battle, time } = world;
  const { firing, locked, incoming } = record.attackers(world);
  const listed = (label: string, bodies: readonly number[]): Fact[] => {
    const links = bodies.slice(0, MOST_ATTACKERS_LISTED).map((body) => nameLink(battle, body, time, change));
    const more = bodies.length > links.length ? ` and ${bodies.length - links.length} more` : '';
    return links.length > 0 ? [[label, ...links.flatMap((each) => [', ', each]).slice(1), more]] : [];
  };
  const shots = [...new Set(incoming)].map((weapon) => `${battle.weapons[weapon]?.name ?? 'shot'}\u00a0×${incoming.filter((each) => each === weapon).length}`);
  const guided: Fact[] = shots.length > 0 ? [['Incoming', shots.join(', ')]] : [];
  return [...listed('Attacked by', firing), ...listed('Locked by', locked), ...guided];
}

/** The total, and under it a line for each source, filled to its share. */
export function damageFacts(record: DamageRecord, world: WorldState, change: Change): Fact[] {
  const sumOf = (some: readonly Total[]) => some.reduce((sum, { damage }) => sum + damage, 0);
  const totals = record.totals(world.time);
  const whole = sumOf(totals);
  const line = (words: (Node | string)[], damage: number, isEstimate: boolean) => {
    const element = create('div', create('span', ...words), create('span', `${isEstimate ? '≈\u00a0' : ''}${amountText(damage)}`));
    element.className = 'source';
    element.style.setProperty('--fill', `${Math.round((100 * damage) / whole)}%`);
    return element;
  };
  const most = MOST_SOURCES_LISTED[world.find(record.body) ? 'inPlay' : 'gone'];
  const lines = totals.slice(0, most).map((total) => line(sourceWords(total, world, change), total.damage, total.cause === 'collision'));
  const rest = totals.slice(most);
  if (rest.length > 0) lines.push(line([`${rest.length} more`], sumOf(rest), false));
  if (totals.length === 0 && !record.isPartial) return [];
  const taken: Fact = ['Damage taken', record.isPartial ? `${amountText(whole)} (partial: this replay lacks some hits)` : amountText(whole)];
  return lines.length > 0 ? [taken, ['By source', ...lines]] : [taken];
}
