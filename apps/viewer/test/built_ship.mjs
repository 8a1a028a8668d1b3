// A small trace of a built ship, such as a game would write, with figures that are easy to check.
const part = (name, role, mass, more) => ({ name, role, mass, hull: 10 * mass, size: [1, 1], ...more });
export const at = (name, x, y, facing = 0) => ({ part: name, cell: [x, y], facing });

export const CELL = 2;
export const ADDED_AT = 2.25;
export const LOST_AT = 5.25;
/** Its centre of mass is in the middle of the core. */
const FIRST = [at('core', 0, 0), at('jet', -1, 1), at('jet', -1, -1), at('plate', 0, 1), at('plate', 0, -1), at('gun', 1, 0)];
const LANCE = at('<lance>', 0, 2, 90);
const GROWN = [...FIRST, LANCE];
const BROKEN = GROWN.filter((_, index) => index !== 1);

/** The core stands still at the origin with its bow to +y. The starboard jet burns from 4 seconds. */
function shipAt(time) {
  const [layout, x, y] = time < ADDED_AT ? [FIRST, 0, 0] : time < LOST_AT ? [GROWN, 0, 10 / 16] : [BROKEN, 1 / 15, 9 / 15];
  const isNew = [ADDED_AT, LOST_AT].some((change) => time > change && time < change + 0.5);
  return {
    name: 'tinker',
    position: [-y * CELL, x * CELL, 0],
    velocity: [0, 0, 0],
    forward: [0, 1, 0],
    up: [0, 0, 1],
    hull: 100,
    ...(isNew && { layout }),
    ...(time >= 4 && { engines: time < LOST_AT ? [0, 100] : [100] }),
  };
}

export function builtShipTrace() {
  const header = {
    type: 'header',
    format: 1,
    dimensions: 2,
    cell_size: CELL,
    factions: [{ name: 'blue' }],
    weapons: [{ name: 'slug', kind: 'projectile', range: 50 }, { name: 'ray', kind: 'beam', range: 80 }],
    parts: [
      part('core', 'core', 4),
      part('jet', 'engine', 1),
      part('plate', 'armour', 2),
      part('gun', 'weapon', 2, { weapon: 'slug', arc: 30 }),
      part('<lance>', 'weapon', 4, { weapon: 'ray', arc: 20, size: [2, 1] }),
    ],
    classes: [{ name: 'kit', flight: 'built', radius: 4, hull: 120, layout: FIRST }],
    ships: [{ name: 'tinker', class: 'kit', faction: 'blue' }],
    objects: [
      { name: 'junk', kind: 'scrap', part: 'jet', radius: 1, position: [14, 0, 0] },
      { name: 'find', kind: 'scrap', part: '<lance>', radius: 2, position: [-20, -8, 0] },
    ],
  };
  const timed = [
    ...Array.from({ length: 19 }, (_, i) => ({ type: 'frame', time: i / 2, ships: [shipAt(i / 2)] })),
    { type: 'event', time: ADDED_AT, event: 'part_added', ship: 'tinker', scrap: 'find', ...LANCE },
    { type: 'event', time: ADDED_AT, event: 'removed', ship: 'find' },
    { type: 'event', time: 8.5, event: 'destroyed', ship: 'junk', position: [14, 0, 0] },
    { type: 'event', time: LOST_AT, event: 'part_lost', ship: 'tinker', how: 'cut_off', ...FIRST[1] },
  ];
  return [header, ...timed.sort((one, other) => one.time - other.time), { type: 'result', time: 9 }];
}
