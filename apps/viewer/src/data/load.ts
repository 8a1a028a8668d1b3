// Turns the text that is packed into a replay page back into the lines of a trace, and decodes them.

import type { Battle } from './battle';
import { Decoder } from './decoder';
import { unpack, type Unpacked } from './tables';
import { amount, type Entry } from './values';

/** A frame's row says how many of the next rows of each other table are its own. */
function nextFrame({ table }: Unpacked): Entry {
  const frame = table('frames').next();
  const rows = (name: string) => table(name).take(amount(frame[name]));
  return {
    type: 'frame',
    time: frame.time,
    ships: rows('ships'),
    objects: rows('objects'),
    shots: rows('shots'),
    squads: rows('squads'),
    tasks: rows('tasks'),
    shapes: rows('shapes').map(({ kind, layer, ship, position, end, radius, text }) => [kind, layer, ship, position, end ?? radius ?? text]),
  };
}

/** Decodes the base64 text that the program puts in the page. */
export async function loadBattle(base64: string): Promise<Battle> {
  const data = await unpack(base64);
  const [header, ...lasting] = data.lines;
  const decoder = new Decoder(header);
  let defined = 0;
  const defineUntil = (time: number) => {
    while (defined < lasting.length && amount(lasting[defined].time) <= time) decoder.define(lasting[defined++]);
  };
  for (let left = data.table('frames').rows; left > 0; left--) {
    const frame = nextFrame(data);
    defineUntil(amount(frame.time));
    decoder.record(frame);
  }
  defineUntil(Infinity);
  const events = data.table('events');
  for (let left = events.rows; left > 0; left--) decoder.record(Object.assign(events.next(), { type: 'event' }));
  // They are packed as fire, then decisions, then the rest.
  decoder.battle.events.sort((one, other) => one.time - other.time);
  decoder.battle.thinning = data.thinning || null;
  return decoder.battle;
}
