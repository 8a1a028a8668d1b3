// Builds the frames from the tables of ships, shots and shapes.

import type { Frame, Gauges, GuidedShot, Shape, ShipStates } from './battle';
import { readSquads } from './command';
import { amount, list } from './definitions';
import { type Columns, NONE, type Column } from './names';
import { columnsOf, ORIGIN, queueColumn, rowsByFrame } from './rows';
import type { Unpacked } from './tables';

function gather<Into extends Float32Array | Float64Array>(
  into: Into,
  from: Float64Array,
  rows: readonly number[],
): Into {
  rows.forEach((row, place) => {
    for (let axis = 0; axis < 3; axis++) into[3 * place + axis] = from[3 * row + axis] ?? 0;
  });
  return into;
}

/** Rounding has changed their lengths a little. */
function normalise(vectors: Float32Array, fallbackAxis: number): Float32Array {
  for (let at = 0; at < vectors.length; at += 3) {
    const x = vectors[at] ?? 0;
    const y = vectors[at + 1] ?? 0;
    const z = vectors[at + 2] ?? 0;
    const length = Math.sqrt(x * x + y * y + z * z);
    if (length > 0) vectors.set([x / length, y / length, z / length], at);
    else vectors[at + fallbackAxis] = 1;
  }
  return vectors;
}

/** Ships with equal ammunition share one list, frame after frame. */
function ammoColumn(text: Column<string>): Column<readonly number[] | null> {
  const lists = new Map<string, readonly number[] | null>([['', null]]);
  return (row) => {
    const json = text(row);
    if (!lists.has(json))
      lists.set(
        json,
        (JSON.parse(json) as (number | null)[]).map((left) => left ?? -1),
      );
    return lists.get(json) ?? null;
  };
}

function wordColumn(word: Column<string>, words: string[]): Column<number> {
  const places = new Map([['', NONE]]);
  return (row) => {
    const name = word(row);
    if (!places.has(name))
      places.set(name, words.includes(name) ? words.indexOf(name) : words.push(name) - 1);
    return places.get(name) ?? NONE;
  };
}

function gaugesColumn(columns: Columns): Column<Gauges> {
  const [energy, heat, boost] = [columns.number('energy'), columns.number('heat'), columns.number('boost')];
  const sides = columns.text('shield_sides');
  const loaded = ammoColumn(columns.text('loaded'));
  return (row) => ({
    energy: energy(row),
    heat: heat(row),
    boost: boost(row),
    shieldSides: list(JSON.parse(sides(row) || '[]')).map(amount),
    loaded: loaded(row) ?? [],
  });
}

function shipReader(data: Unpacked, words: string[]): (rows: number[]) => ShipStates {
  const table = data.table('ships');
  const columns = columnsOf(data, 'ships');
  const ship = columns.index('name', data.description.ships);
  const [hull, shield, throttle] = [
    columns.number('hull'),
    columns.number('shield'),
    columns.number('throttle'),
  ];
  const order = wordColumn(columns.word('order'), words);
  const activity = wordColumn(columns.word('activity'), words);
  const target = columns.body('target');
  const ammo = ammoColumn(columns.text('ammo'));
  const [docked, cargo, queue] = [columns.body('docked'), columns.number('cargo'), queueColumn(columns)];
  const engines = columns.text('engines');
  const gauges = gaugesColumn(columns);
  const states = { overheated: columns.word('overheated'), boosting: columns.word('boosting') };
  const squad = columns.word('squad');
  const doing = columns.word('activity');
  const positions = table.numbers('position');
  const goals = table
    .numbers('goal')
    .map((value, at) => (Number.isNaN(value) ? (positions[at] ?? 0) : value));
  return (rows) => {
    rows.sort((one, other) => ship(one) - ship(other));
    const vectors = (from: Float64Array) => gather(new Float32Array(3 * rows.length), from, rows);
    return {
      count: rows.length,
      ship: new Int32Array(rows.map(ship)),
      position: gather(new Float64Array(3 * rows.length), positions, rows),
      velocity: vectors(table.numbers('velocity')),
      forward: normalise(vectors(table.numbers('forward')), 0),
      up: normalise(vectors(table.numbers('up')), 2),
      goal: gather(new Float64Array(3 * rows.length), goals, rows),
      hull: new Float32Array(rows.map(hull)),
      shield: new Float32Array(rows.map(shield)),
      throttle: new Float32Array(rows.map(throttle)),
      order: new Int32Array(rows.map(order)),
      activity: new Int32Array(rows.map(activity)),
      target: new Int32Array(rows.map(target)),
      ammo: rows.map(ammo),
      docked: new Int32Array(rows.map(docked)),
      cargo: new Float32Array(rows.map(cargo)),
      queue: (row) => queue(rows[row]),
      squad: (row) => squad(rows[row]),
      gauges: (row) => gauges(rows[row]),
      is: (row, state) => (state === 'disabled' ? doing(rows[row]) === state : states[state](rows[row]) === 'true'),
      throttles: (row) => list(JSON.parse(engines(rows[row]) || '[]')).map((percent) => Math.min(amount(percent) / 100, 1)),
    };
  };
}

function shotReader(data: Unpacked): Column<GuidedShot> {
  const columns = columnsOf(data, 'shots');
  const [shot, ship, target] = [
    columns.number('shot'),
    columns.body('ship'),
    columns.body('target'),
  ];
  const faction = columns.index('faction', data.description.factions);
  const weapon = columns.index('weapon', data.description.weapons);
  const [position, velocity] = [columns.vector('position'), columns.vector('velocity')];
  return (row) => ({
    shot: shot(row),
    ship: ship(row),
    faction: faction(row),
    weapon: weapon(row),
    target: target(row),
    position: position(row) ?? ORIGIN,
    velocity: velocity(row) ?? ORIGIN,
  });
}

/** Gives no shape for a kind from a later version. */
function shapeReader(data: Unpacked): Column<Shape[]> {
  const columns = columnsOf(data, 'shapes');
  const [kindOf, layer, text] = [columns.word('kind'), columns.word('layer'), columns.text('text')];
  const [ship, radius] = [columns.body('ship'), columns.number('radius')];
  const owner = columns.word('ship');
  const [start, end] = [columns.vector('position'), columns.vector('end')];
  return (row) => {
    const kind = kindOf(row);
    if (kind !== 'line' && kind !== 'circle' && kind !== 'label') return [];
    const position = start(row) ?? ORIGIN;
    return [
      {
        kind,
        layer: layer(row),
        ship: ship(row),
        squad: ship(row) === NONE ? owner(row) : '',
        position,
        end: end(row) ?? position,
        radius: radius(row),
        text: text(row),
      },
    ];
  };
}

/** Adds the names of the orders and activities that it meets to `words`. */
export function readFrames(data: Unpacked, words: string[]): Frame[] {
  const [readShips, readShot, readShape] = [
    shipReader(data, words),
    shotReader(data),
    shapeReader(data),
  ];
  const time = columnsOf(data, 'frames').number('time');
  const shots = rowsByFrame(data, 'shots');
  const shapes = rowsByFrame(data, 'shapes');
  const squads = readSquads(data);
  return rowsByFrame(data, 'ships').map((ships, frame) => ({
    time: time(frame),
    ships: readShips(ships),
    squads: squads[frame],
    shots: shots[frame]?.map(readShot) ?? [],
    shapes: shapes[frame]?.flatMap(readShape) ?? [],
  }));
}
