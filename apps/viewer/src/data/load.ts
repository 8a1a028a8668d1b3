// Decodes the text that is embedded in the page into a battle.

import type { Battle, BattleEvent, BattleObject, Frame, ObjectState, Part, Ship } from './battle';
import { readProgress } from './command';
import {
  amount,
  entry,
  list,
  readClasses,
  readFactions,
  readFirstState,
  readSpaces,
  readWeapons,
  text,
  vectorOrNull,
} from './definitions';
import { readFrames } from './frames';
import { readCellSize, readParts, readRefits } from './layouts';
import { indexByName, NONE } from './names';
import { columnsOf, ORIGIN, rowsByFrame } from './rows';
import { unpack, type Description, type Unpacked } from './tables';

function goneAt({ gone }: Description): (name: unknown) => number {
  const times = new Map<unknown, number>(Object.entries(gone));
  return (name) => times.get(name) ?? Infinity;
}

function readShips(description: Description, frames: readonly Frame[], parts: ReadonlyMap<unknown, Part>): Ship[] {
  const refits = readRefits(description, parts);
  const classNamed = indexByName(description.classes);
  const factionNamed = indexByName(description.factions);
  const gone = goneAt(description);
  const ships = description.ships.map(({ name, class: shipClass, faction, former }, place) => ({
    name: text(name),
    shipClass: classNamed(shipClass),
    faction: factionNamed(faction),
    former: list(former).map(entry).map((spell) => ({ time: amount(spell.time), faction: factionNamed(spell.faction) })),
    firstFrame: NONE,
    lastFrame: NONE,
    goneAt: gone(name),
    refits: refits[place],
  }));
  frames.forEach((frame, place) => {
    for (const index of frame.ships.ship) {
      const ship = ships[index];
      if (!ship) continue;
      if (ship.firstFrame === NONE) ship.firstFrame = place;
      ship.lastFrame = place;
    }
  });
  return ships;
}

function isSameState(one: ObjectState, other: ObjectState): boolean {
  return (
    one.hull === other.hull &&
    one.cargo === other.cargo &&
    (['position', 'velocity', 'forward', 'up'] as const).every((key) => (one[key] ?? ORIGIN).every((value, axis) => value === (other[key] ?? ORIGIN)[axis]))
  );
}

function readObjectStates(data: Unpacked): ObjectState[][] {
  const columns = columnsOf(data, 'objects');
  const object = columns.index('name', data.description.objects);
  const [position, velocity] = [columns.vector('position'), columns.vector('velocity')];
  const [hull, cargo] = [columns.number('hull'), columns.number('cargo')];
  const [forward, up] = [columns.vector('forward'), columns.vector('up')];
  const time = columnsOf(data, 'frames').number('time');
  const histories = data.description.objects.map((defined) => [readFirstState(defined)]);
  rowsByFrame(data, 'objects').forEach((rows, frame) => {
    for (const row of rows) {
      const state = {
        time: time(frame),
        position: position(row) ?? ORIGIN,
        velocity: velocity(row) ?? ORIGIN,
        hull: hull(row),
        cargo: cargo(row),
        forward: forward(row),
        up: up(row),
      };
      const history = histories[object(row)] ?? [];
      const latest = history[history.length - 1];
      if (latest && !isSameState(latest, state)) history.push(state);
    }
  });
  return histories;
}

function readObjects(data: Unpacked, parts: ReadonlyMap<unknown, Part>): BattleObject[] {
  const { objects, classes, factions } = data.description;
  const [classNamed, factionNamed] = [indexByName(classes), indexByName(factions)];
  const gone = goneAt(data.description);
  const histories = readObjectStates(data);
  return objects.map(({ name, kind, faction, armament, part, radius, size, gravity, max_hull, wrecked_at }, place) => ({
    name: text(name),
    kind: text(kind),
    faction: factionNamed(faction),
    armament: classNamed(armament),
    part: parts.get(part),
    radius: amount(radius),
    size: vectorOrNull(size),
    gravity: amount(gravity),
    maxHull: amount(max_hull),
    states: histories[place] ?? [],
    goneAt: gone(name),
    wreckedAt: typeof wrecked_at === 'number' ? wrecked_at : Infinity,
  }));
}

/** The program names a column after the first of the trace's members that share it. */
function readEvents(data: Unpacked): BattleEvent[] {
  const columns = columnsOf(data, 'events');
  const [time, shot, size] = [
    columns.number('time'),
    columns.number('shot'),
    columns.number('damage'),
  ];
  const hardpoint = columns.number('hardpoint', NONE);
  const [ship, other] = [columns.body('ship'), columns.body('target')];
  const weapon = columns.index('weapon', data.description.weapons);
  const [position, velocity, end] = [
    columns.vector('position'),
    columns.vector('velocity'),
    columns.vector('end'),
  ];
  const [kind, detail, words] = [columns.word('event'), columns.word('how'), columns.text('text')];
  const [part, outcome, reason] = [columns.word('part'), columns.word('outcome'), columns.word('reason')];
  const [otherName, squad] = [columns.word('target'), columns.word('squad')];
  const faction = columns.index('faction', data.description.factions);
  const events = Array.from({ length: data.table('events').rows }, (_, row) => ({
    time: time(row),
    kind: kind(row),
    ship: ship(row),
    other: other(row),
    otherName: otherName(row),
    squad: squad(row),
    faction: faction(row),
    weapon: weapon(row),
    shot: shot(row),
    amount: size(row),
    hardpoint: hardpoint(row),
    position: position(row),
    velocity: velocity(row),
    end: end(row),
    detail: detail(row),
    part: part(row),
    outcome: outcome(row),
    reason: reason(row),
    text: words(row),
  }));
  // They are packed as fire, then decisions, then the rest.
  return events.sort((one, another) => one.time - another.time);
}

function layersOf(frames: readonly Frame[], events: readonly BattleEvent[]): string[] {
  const layers = new Set<string>();
  for (const { shapes } of frames) for (const { layer } of shapes) layers.add(layer);
  if (events.some(({ kind }) => kind === 'gave_way')) layers.add('give_way');
  return [...layers];
}

/** Decodes the base64 text that the program puts in the page. */
export async function loadBattle(base64: string): Promise<Battle> {
  const data = await unpack(base64);
  const { description } = data;
  const { name, seed, version, flat, length_scale, overrides, jitter } = description.header;
  const { time, outcome, winner, reason, notes } = description.result;
  const words: string[] = [];
  const frames = readFrames(data, words);
  const events = readEvents(data);
  const parts = readParts(description);
  const squads = frames.flatMap((frame) => frame.squads);
  return {
    name: text(name),
    seed: text(seed),
    version: text(version),
    overrides: list(overrides).map(text),
    jitter: amount(jitter),
    dimensions: flat === true ? 2 : 3,
    lengthScale: amount(length_scale),
    cellSize: readCellSize(description),
    factions: readFactions(description),
    weapons: readWeapons(description),
    classes: readClasses(description),
    ships: readShips(description, frames, parts),
    objects: readObjects(data, parts),
    spaces: readSpaces(description),
    progress: readProgress(description),
    squads: [...new Set(squads.map((squad) => squad.name))].filter(Boolean),
    commanders: [...new Set(squads.filter(({ task, faction }) => task && faction !== NONE).map(({ faction }) => faction))],
    words,
    layers: layersOf(frames, events),
    frames,
    events,
    finished: true,
    result: {
      time: amount(time),
      outcome: text(outcome),
      winner: indexByName(description.factions)(winner),
      reason: text(reason),
      notes: Array.isArray(notes) ? notes.map(text).filter(Boolean) : [],
    },
    thinning: description.thinning || null,
  };
}
