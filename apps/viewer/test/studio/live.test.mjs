// A battle that is fed in pieces is the battle that its replay holds, also after a cut, and is thinned to stay within its memory.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { builtShipTrace } from '../built_ship.mjs';
import { DEMO, fight, save, view } from '../replays.mjs';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const modules = ['data/battle', 'model/trajectories', 'scene/backdrop', 'studio/live_battle', 'studio/live_trace'];
const { outputFiles } = buildSync({
  stdin: { contents: modules.map((path) => `export * from './${path}';`).join(''), resolveDir: beside('../../src') },
  bundle: true,
  format: 'esm',
  write: false,
});
const { Grid, LiveBattle, LiveTrace, loadBattle, Trajectories } = await import(pathToFileURL(save('live.mjs', outputFiles[0].text)).href);

const textOf = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
const replayOf = (path) => loadBattle(/(?<=>\s*)eJ[\w+/]+=*(?=\s*<)/.exec(readFileSync(path, 'utf8'))[0]);

/** In pieces of 1 to 65,536 characters, by a fixed seed. */
function feed(trace, lines, afterPiece = () => {}) {
  const text = textOf(lines);
  for (let at = 0, seed = 1; at < text.length; afterPiece(trace.battle)) {
    seed = (seed * 48271) % 2147483647;
    trace.append(text.slice(at, (at += Math.ceil(2 ** ((seed % 1601) / 100)))));
  }
  return trace;
}

/** A replay rounds these members to this much. All else must be equal. */
const ROUNDING = { position: 0.51, goal: 0.13, end: 0.13, radius: 0.13, velocity: 0.13, forward: 0.004, up: 0.008, throttle: 0.051, energy: 0.006, heat: 0.006, boost: 0.006, hull: 0.002, shield: 0.002, cargo: 0.002, amount: 0.002 };

function assertAlike(live, replay, path, slack = 0) {
  if (live === replay || (typeof live === 'number' && Math.abs(live - replay) <= slack)) return;
  if (typeof live === 'function') return assertAlike(live(), replay(), path);
  if (!(live instanceof Object && replay instanceof Object)) assert.fail(`${path} is ${live}, but in the replay ${replay}`);
  if (live.length !== replay.length) assert.fail(`${path} has ${live.length} items, but in the replay ${replay.length}`);
  for (const key of Object.keys(live)) assertAlike(live[key] ?? null, replay[key] ?? null, `${path}.${key}`, ROUNDING[key] ?? slack);
}

/** A replay groups the events of one tick by their kind, and rounding decides which of an object's states differ. */
function comparable(battle) {
  const events = battle.events.toSorted((one, other) => one.time - other.time || one.kind.localeCompare(other.kind));
  const objects = battle.objects.map((object) => ({ ...object, states: battle.frames.map(({ time }) => ({ ...object.states.findLast((state) => state.time <= time), time })) }));
  return { ...battle, events, objects, layers: battle.layers.toSorted() };
}

const skirmish = fight('skirmish', DEMO, '--duration', '26', '--trace-rate', '2');
const fixture = readFileSync(beside('../../../../tests/fixtures/format-1/battle.jsonl'), 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const scenario = (name, seconds) => fight(name, beside(`../../../../scenarios/${name}.yaml`), '--duration', seconds, '--trace-rate', '1');
const BATTLES = {
  skirmish,
  junkyard: scenario('junkyard', '40'),
  'format 1': { path: view('fixture', fixture), lines: fixture },
  'a built ship': { path: view('built', builtShipTrace()), lines: builtShipTrace() },
};

for (const [name, { path, lines }] of Object.entries(BATTLES)) {
  test(`${name}, fed in pieces, equals its replay`, async () => {
    const seen = new Set();
    const { battle } = feed(new LiveTrace(), lines, (growing) => growing && seen.add(growing));
    assertAlike(comparable(battle), comparable(await replayOf(path)), 'battle');
    assert.equal(seen.size, 1);
  });

  test(`${name}, cut back, is as if it had got no further, and goes on to the same end`, () => {
    const trace = feed(new LiveTrace(), lines);
    const whole = trace.battle;
    const count = Math.floor(lines.length / 3);
    trace.cutBack(count);
    const words = whole.words;
    assertAlike(trace.battle, { ...feed(new LiveTrace(), lines.slice(0, count)).battle, words }, 'cut');
    assert.equal(trace.battle.finished, false);
    assertAlike(feed(trace, lines.slice(count)).battle, whole, 'whole');
  });
}

test('the paths of shots are the same when they are gathered piece by piece', () => {
  let gathered;
  const { battle } = feed(new LiveTrace(), skirmish.lines, (growing) => growing && (gathered ??= new Trajectories(growing)).at(0, 0));
  assert.ok(gathered.at(20, 20).length > 100);
  assert.deepEqual(gathered.at(20, 20), new Trajectories(battle).at(20, 20));
});

const crowd = Array.from({ length: 20 }, (_, at) => ({ name: `ship-${at}`, class: 'hull' }));
const header = { type: 'header', format: 1, classes: [{ name: 'hull' }], ships: crowd, objects: [{ name: 'rock', position: [0, 0, 0] }] };
const frameAt = (time, more) => ({ type: 'frame', time, ships: crowd.map(({ name }) => ({ name, position: [time, 0, 0] })), ...more });

test('a long battle thins its past, keeps what matters, and says so', () => {
  const lines = Array.from({ length: 2000 }, (_, time) => [
    frameAt(time, time === 3 && { objects: [{ name: 'rock', position: [5, 0, 0] }] }),
    { type: 'event', time, event: 'fired', shot: time + 1 },
    ...(time % 500 === 1 ? [{ type: 'event', time, event: 'said', text: 'Still here' }] : []),
  ]);
  const seen = new Set();
  const { battle } = feed(new LiveTrace(2e6), [header, ...lines.flat()], (growing) => {
    assert.ok((growing?.frames.length ?? 0) < 300);
    seen.add(growing);
  });
  const stride = Number(/^Thinned to save memory: before \d+:\d\d.0 it shows 1 in (\d+) frames/.exec(battle.thinning)[1]);
  assert.deepEqual(battle.frames.slice(0, 3).map(({ time }) => time), [0, stride, 2 * stride]);
  assert.deepEqual(battle.frames.slice(-50).map(({ time }) => time), Array.from({ length: 50 }, (_, at) => 1950 + at));
  assert.equal(battle.events.filter(({ kind }) => kind === 'said').length, 4);
  assert.deepEqual(battle.objects[0].states.map(({ position }) => position[0]), [0, 5]);
  assert.ok(seen.size < 20, 'each thinning makes room for many more frames');
});

test('a battle that thinning cannot fit is refused, and what has come stays good', () => {
  const trace = feed(new LiveTrace(1e5), [header, frameAt(0)]);
  assert.throws(() => feed(trace, Array(1000).fill({ type: 'event', time: 1, event: 'said', text: 'Hello' })), /too large to show/);
  assert.equal(trace.battle.frames.length, 1);
});

test('the viewer keeps the old battle until the new one has reached its clock', () => {
  const shown = [];
  const viewer = {
    requestDraw() {},
    show(battle, changes) {
      viewer.scene = { battle };
      shown.push([battle.frames.length, changes]);
    },
  };
  const live = new LiveBattle(viewer);
  const send = (...lines) => lines.forEach((line) => live.append(textOf([line])));
  send(header, frameAt(0), frameAt(1), frameAt(2));
  live.restart(1.5);
  send(header, frameAt(0), frameAt(1), frameAt(2), frameAt(3));
  live.cutBack(3);
  send({ type: 'event', time: 1.2, event: 'said' }, frameAt(2), frameAt(3));
  assert.deepEqual(shown, [[1, { time: 0 }], [3, { time: 1.5 }], [3, {}]]);
});

test('the grid lies at one height, however much of the battle has come', () => {
  const trace = new LiveTrace();
  const heights = [0, -300, -600].map((z, time) => {
    const frame = { type: 'frame', time, ships: [{ name: 'diver', position: [0, 0, z] }] };
    trace.append(textOf(time === 0 ? [{ type: 'header', dimensions: 3, ships: [{ name: 'diver' }] }, frame] : [frame]));
    return new Grid(trace.battle).height;
  });
  assert.deepEqual(heights, [-20, -20, -20]);
});
