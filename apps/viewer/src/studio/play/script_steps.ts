// Says what a designer's commands were: in words for a list, and as steps of a scenario's `script`.
import type { Command, TimedCommand, Order } from '../engine/types';
import { addEntry, type Value } from '../text/edit';

type Step = Record<string, Value>;

/** A longer list of ships is given as a count. */
const MOST_NAMES = 3;

const keyOf = (member: string) => member.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

export const wordsOf = (name: string) => name.replaceAll('_', ' ');

export function shipsText(names: readonly string[]): string {
  return names.length > MOST_NAMES ? `${names.length} ships` : names.join(', ');
}

export function orderText({ kind, target, position }: Order): string {
  return [wordsOf(kind), target, position && `[${position.slice(0, position[2] ? 3 : 2).join(', ')}]`].filter(Boolean).join(' ');
}

export function commandText(command: Command): string {
  switch (command.kind) {
    case 'orders': {
      const orders = command.orders.map(orderText).join(', ') || 'no orders';
      return `${shipsText([...(command.squads ?? []), ...(command.ships ?? [])])}: ${command.append ? 'then ' : ''}${orders}`;
    }
    case 'setting':
      return `${Object.values(command.scope)[0]}: ${command.name} ${command.value}`;
    case 'fly':
      return `You fly ${command.ship}`;
  }
}

/** A step happens in the first tick at or after its time, so this is the shortest number that gives the same tick. */
export function stepTime(time: number, tickRate: number): number {
  const tick = Math.round(time * tickRate);
  for (let scale = 1; ; scale *= 10) {
    const at = Math.floor((tick * scale) / tickRate) / scale;
    if (at * tickRate > tick - 0.9) return at;
  }
}

function entryOf({ kind, ...parameters }: Order, dimensions: number): Value {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  const point = (place: unknown) => (Array.isArray(place) ? place.slice(0, dimensions) : place) as Value;
  const entries = given.map(([member, value]): [string, Value] =>
    member === 'path' ? [kind === 'trade_route' ? 'stops' : 'path', (value as unknown[]).map(point)] : [keyOf(member), point(value)],
  );
  return entries.length > 0 ? { order: kind, ...Object.fromEntries(entries) } : kind;
}

/** None for what a script cannot say: a flight. */
export function stepsOf(command: Command, dimensions: number): Step[] {
  if (command.kind === 'orders') {
    const orders = command.orders.map((order) => entryOf(order, dimensions));
    const how: Step = command.append ? { how: 'append' } : {};
    return [...(command.ships ?? []), ...(command.squads ?? [])].map((ship) => ({ do: 'orders', ship, orders, ...how }));
  }
  if (command.kind !== 'setting' || command.value === null) return [];
  return [{ do: 'set', ...command.scope, ai: { [command.name]: command.value } }];
}

export function withSteps(text: string, commands: readonly TimedCommand[], rules: { tickRate: number; dimensions: number }): string {
  const steps = commands.flatMap(({ time, command }) => stepsOf(command, rules.dimensions).map((step) => ({ at: stepTime(time, rules.tickRate), ...step })));
  return steps.reduce((edited, step) => addEntry(edited, ['script'], step), text);
}
