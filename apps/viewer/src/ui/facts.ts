// The lines of the panel that ships and squads share.
import type { Queue } from '../data/battle';
import { spaced } from '../model/summary';
import { create } from './dom';

export type Fact = [label: string, ...content: (Node | string)[]];

/** `present` is for a trace that names the order and has no queue. */
export function queueFacts({ orders, more, repeats }: Queue, present: string): Fact[] {
  const [first = present, ...later] = orders.map(({ order, target }) => `${spaced(order)} ${target}`.trim());
  if (more > 0) later.push(`and ${more} more`);
  if (repeats) later.push('and from the start again');
  const then: Fact[] = later.length > 0 ? [['Then', ...later.map((line) => create('div', line))]] : [];
  return [['Order', first], ...then];
}
