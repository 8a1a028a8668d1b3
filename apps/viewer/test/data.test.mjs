// What the page decodes is what the trace said, to within rounding, or else is said to be thinned.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { DEMO, DEMO_SECONDS, program } from './replays.mjs';
import { ADDED_AT, CELL, LOST_AT, builtShipTrace } from './built_ship.mjs';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), 'voidhelm-data-'));
const [decoder, page, trace] = ['load.mjs', 'page.html', 'trace.jsonl'].map((name) =>
  join(folder, name),
);
after(() => rmSync(folder, { recursive: true }));

buildSync({
  entryPoints: [beside('../src/data/battle.ts')],
  bundle: true,
  format: 'esm',
  outfile: decoder,
});
const { FIRST_OBJECT, loadBattle, NONE } = await import(pathToFileURL(decoder).href);

async function decode(...words) {
  const run = spawnSync(program, [...words, '--html', page], { encoding: 'utf8' });
  assert.equal(run.status, 0, run.stderr);
  const [packed] = /(?<=>\s*)eJ[\w+/]+=*(?=\s*<)/.exec(readFileSync(page, 'utf8'));
  return { battle: await loadBattle(packed), said: run.stderr };
}

function view(lines, ...flags) {
  writeFileSync(trace, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  return decode('view', trace, ...flags);
}

function assertNear(values, row, expected, tolerance) {
  expected.forEach((value, axis) => {
    const found = values[row * expected.length + axis];
    if (!(Math.abs(found - value) <= tolerance)) assert.fail(`${found} is not near ${value}`);
  });
}

function assertFrame(battle, { time, ships, shots, shapes }, line, bodyName) {
  assert.equal(time, line.time);
  assert.equal(ships.count, line.ships.length);
  line.ships.forEach((ship, row) => {
    assert.equal(battle.ships[ships.ship[row]].name, ship.name);
    assertNear(ships.position, row, ship.position, 1 / 64 + 1e-9);
    assertNear(ships.velocity, row, ship.velocity, 0.07);
    assertNear(ships.forward, row, ship.forward, 0.004);
    assertNear(ships.up, row, ship.up, 0.008);
    assertNear(ships.goal, row, ship.goal, 0.13);
    assertNear(ships.hull, row, [ship.hull], 0.002);
    assert.equal(battle.words[ships.activity[row]], ship.activity);
    assert.equal(battle.words[ships.order[row]] ?? null, ship.order);
    assert.equal(bodyName(ships.target[row]), ship.target);
    assert.deepEqual(ships.ammo(row), ship.ammo?.map((left) => left ?? -1) ?? null);
  });
  assert.deepEqual(
    shots.map(({ shot }) => shot),
    (line.shots ?? []).map(({ shot }) => shot),
  );
  shots.forEach(({ position }, at) => assertNear(position, 0, line.shots[at].position, 0.04));
  assert.equal(shapes.length, line.shapes?.length ?? 0);
  shapes.forEach(({ position }, at) => assertNear(position, 0, line.shapes[at][3], 0.13));
}

function assertWholeTrace(battle, path, kinds) {
  const lines = readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const bodyName = (body) => (battle.ships[body] ?? battle.objects[body - FIRST_OBJECT])?.name ?? null;
  const frames = lines.filter(({ type }) => type === 'frame');
  assert.equal(battle.thinning, null);
  assert.equal(battle.frames.length, frames.length);
  frames.forEach((line, at) => assertFrame(battle, battle.frames[at], line, bodyName));

  for (const wanted of kinds) {
    const events = battle.events.filter(({ kind }) => kind === wanted);
    const written = lines.filter(({ event }) => event === wanted);
    assert.ok(written.length > 0, wanted);
    assert.deepEqual(
      events.map((event) => [
        event.time,
        bodyName(event.ship),
        bodyName(event.other),
        event.shot,
        event.text,
      ]),
      written.map((line) => [
        line.time,
        line.ship,
        line.target ?? line.by ?? line.with ?? line.subject ?? null,
        line.shot ?? 0,
        line.text ?? '',
      ]),
    );
    written.forEach((line, at) => assertNear(events[at].position, 0, line.position ?? [], 0.07));
  }
  assert.equal(battle.factions[battle.result.winner]?.name ?? null, lines.at(-1).winner);
}

const COMBAT_EVENTS = ['fired', 'hit', 'shot_ended', 'decided', 'lock_changed'];

test('the demo decodes to its trace', async () => {
  const { battle } = await decode('run', DEMO, '--duration', DEMO_SECONDS, '--trace', trace);
  assertWholeTrace(battle, trace, [...COMBAT_EVENTS, 'destroyed']);
});

test('a trace of format 1 opens whole', async () => {
  const fixture = beside('../../../tests/fixtures/format-1/battle.jsonl');
  const { battle } = await decode('view', fixture);
  assertWholeTrace(battle, fixture, [...COMBAT_EVENTS, 'arrived', 'order_started', 'part_added', 'part_lost']);
});

const header = { type: 'header', format: 1, classes: [{ name: 'hull' }] };
const pose = (name, position) => ({
  name,
  position,
  velocity: [0, 0, 0],
  forward: [1, 0, 0],
  up: [0, 0, 1],
  hull: 1,
});

test("a game's later definitions, own shapes, odd names and scales survive", async () => {
  const names = ['__proto__', '7', '</script>é'];
  const far = [1e6 + 0.0001, -0.0003, 0];
  const { battle } = await view([
    { ...header, length_scale: 0.001, dimensions: 2 },
    { type: 'frame', time: 0, ships: [] },
    {
      type: 'event',
      time: 1,
      event: 'defined',
      ships: names.map((name) => ({ name, class: 'hull' })),
      objects: [{ name: 'gate', position: [1, 2, 0] }],
    },
    {
      type: 'frame',
      time: 1,
      ships: names.toReversed().map((name) => pose(name, far)),
      shapes: [
        ['label', 'zones', '7', [0, 0, 0], 'here'],
        ['cone', 'later', null, [0, 0, 0], 1],
      ],
    },
    { type: 'event', time: 2, event: 'fired', ship: 'gate', shot: 2 ** 53 - 1 },
    { type: 'event', time: 2, event: 'destroyed', ship: '__proto__', by: 'gate' },
    { type: 'event', time: 3, event: 'removed', ship: 'gate' },
    { type: 'result', time: 3, outcome: 'truce', winner: null },
  ]);
  assert.deepEqual(
    battle.ships.map(({ name, firstFrame, goneAt }) => [name, firstFrame, goneAt]),
    [
      [names[0], 1, 2],
      [names[1], 1, Infinity],
      [names[2], 1, Infinity],
    ],
  );
  assert.deepEqual([...battle.frames[1].ships.ship], [0, 1, 2]);
  assertNear(battle.frames[1].ships.position, 2, far, 0.00002);
  assert.deepEqual(
    battle.frames[1].shapes.map(({ ship, text }) => [ship, text]),
    [[1, 'here']],
  );
  assert.deepEqual(battle.layers, ['zones']);
  assert.deepEqual([battle.objects[0].states[0].time, battle.objects[0].goneAt], [1, 3]);
  assert.deepEqual([battle.events[0].shot, battle.events[0].ship], [2 ** 53 - 1, FIRST_OBJECT]);
  assert.deepEqual(battle.result, { time: 3, outcome: 'truce', winner: NONE, reason: '', notes: [] });
  assert.equal(battle.dimensions, 2);
});

test('a battle that is too large is thinned to the size, and says so', async () => {
  let state = 1;
  const noise = () =>
    Array.from({ length: 3 }, () => (state = (state * 48271) % 2147483647) % 99999);
  const names = Array.from({ length: 100 }, (_, at) => `ship-${at}`);
  const lines = [
    {
      ...header,
      ships: names.map((name) => ({ name, class: 'hull' })),
      objects: [{ name: 'rock', position: [0, 0, 0] }],
    },
  ];
  for (let time = 0; time < 802; time++) {
    const objects = time === 3 ? [{ name: 'rock', position: [5, 0, 0] }] : [];
    lines.push({ type: 'frame', time, objects, ships: names.map((name) => pose(name, noise())) });
    for (let shot = 20 * time + 1; shot <= 20 * time + 20; shot++)
      for (const event of ['fired', 'shot_ended'])
        lines.push({ type: 'event', time, event, ship: names[0], shot, position: noise() });
    if (time % 100 === 1)
      lines.push({ type: 'event', time, event: 'destroyed', ship: names[time % 99] });
  }
  const { battle, said } = await view(
    [...lines, { type: 'result', time: 801 }],
    '--html-size',
    '1',
  );
  assert.ok(statSync(page).size <= 1e6);
  assert.equal(said.trim(), battle.thinning);

  const [, stride, share] = /under 1 MB.* 1 in (\d+) frames.* 1 in (\d+) shots/.exec(
    battle.thinning,
  );
  const kept = lines.filter(
    ({ type, time }) => type === 'frame' && (time % stride === 0 || time === 801),
  );
  assert.deepEqual(
    battle.frames.map(({ time }) => time),
    kept.map(({ time }) => time),
  );
  kept.forEach((line, at) =>
    assertNear(battle.frames[at].ships.position, 99, line.ships[99].position, 0),
  );
  assert.deepEqual(
    battle.objects[0].states.map(({ position }) => position[0]),
    [0, 5],
  );

  const shots = (wanted) =>
    battle.events.filter(({ kind }) => kind === wanted).map(({ shot }) => shot);
  assert.deepEqual(shots('fired'), shots('shot_ended'));
  assert.ok(Math.abs((shots('fired').length * share) / (802 * 20) - 1) < 0.2);
  assert.equal(shots('destroyed').length, 9);
});

const namesOf = (placements) => placements.map(({ part }) => part.name).join();
const changesOf = ({ ships }) =>
  ships[0].refits.slice(1).map(({ time, added, lost }) => [time, namesOf(added), namesOf(lost)]);

test('a built ship is measured anew for each part that it wins or loses', async () => {
  const { battle } = await view(builtShipTrace());
  assert.deepEqual(changesOf(battle), [[ADDED_AT, '<lance>', ''], [LOST_AT, '', 'jet']]);
  const [first, grown, broken] = battle.ships[0].refits.map(({ layout }) => layout);
  assert.deepEqual([first.centre, first.mass, first.hull], [[0, 0], 12, 120]);
  assertNear([first.radius], 0, [Math.SQRT2 * 1.5 * CELL], 1e-9);
  assertNear(grown.hardpoints[1].position, 0, [0, (2.5 - 10 / 16) * CELL, 0], 1e-9);
  assertNear(broken.centre, 0, [1 / 15, 9 / 15], 1e-9);
  assert.equal(namesOf(broken.placements), 'core,jet,plate,plate,gun,<lance>');
  assert.deepEqual([0, 8].map((frame) => battle.frames[frame].ships.throttles(0)), [[], [0, 1]]);
  assert.equal(battle.objects[0].part.role, 'engine');
  assert.deepEqual(battle.ships[0].refits.map(({ scrap }) => scrap), [NONE, 1, NONE]);
});

test("the junkyard's layouts agree with what its frames say of each ship", async () => {
  const { battle } = await decode('run', beside('../../../scenarios/junkyard.yaml'), '--duration', '90', '--trace-rate', '2', '--trace', trace);
  const lines = readFileSync(trace, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
  assert.ok(battle.ships.every(({ refits }) => refits.length > 10));
  for (const { time, ships } of lines.filter(({ type }) => type === 'frame')) {
    for (const { name, centre, radius, max_hull, engines } of ships) {
      const { layout } = battle.ships.find((ship) => ship.name === name).refits.findLast((refit) => refit.time <= time);
      const figures = [...layout.centre.map((cells) => cells * battle.cellSize), layout.radius, layout.hull];
      assertNear(figures, 0, [...centre, radius, max_hull], 0.002);
      if (engines) assert.equal(layout.engines.length, engines.length);
    }
  }
});

test("a frame's layout stands in for events that the trace lacks", async () => {
  const silent = await view(builtShipTrace().filter(({ type }) => type !== 'event'));
  assert.deepEqual(changesOf(silent.battle), [[2.5, '<lance>', ''], [5.5, '', 'jet']]);
  const lost = { type: 'event', time: ADDED_AT, event: 'events_lost', count: 1 };
  const wrong = (line) => (line.event === 'part_added' ? [{ ...line, part: 'plate' }, lost] : [line]);
  const { battle } = await view(builtShipTrace().flatMap(wrong));
  assert.deepEqual(changesOf(battle)[1], [2.5, '<lance>', 'plate']);
});

test('thinning drops no change to a layout', async () => {
  const [header, frame] = builtShipTrace();
  const shapes = [['label', 'bulk', 'tinker', [0, 0, 0], 'x'.repeat(2000)]];
  const turns = Array.from({ length: 2000 }, (_, time) => [
    { ...frame, time, shapes },
    { type: 'event', time, event: time % 2 ? 'part_lost' : 'part_added', ship: 'tinker', part: 'plate', cell: [0, 2] },
  ]);
  const { battle } = await view([header, ...turns.flat(), { type: 'result', time: 2000 }], '--html-size', '1');
  assert.match(battle.thinning, /frames/);
  assert.deepEqual(
    battle.ships[0].refits.map(({ layout }) => layout.placements.length),
    Array.from({ length: 2001 }, (_, turn) => 6 + (turn % 2)),
  );
});

test('a page knows what --set and --jitter changed, also by way of a trace', async () => {
  const changes = ({ battle }) => [battle.overrides, battle.jitter];
  const overrides = ['seed=5', 'name=</script>é'];
  const flags = [...overrides.flatMap((edit) => ['--set', edit]), '--jitter', '2.5'];
  assert.deepEqual(changes(await decode('run', DEMO, '--duration', '1', '--trace', trace, ...flags)), [overrides, 2.5]);
  assert.deepEqual(changes(await decode('view', trace)), [overrides, 2.5]);
  assert.deepEqual(changes(await decode('run', DEMO, '--duration', '1')), [[], 0]);
});

test('a damaged page is refused in plain words', async () => {
  await assert.rejects(loadBattle('eJwAAAA='), /missing or damaged/);
});
