// Tests the studio's engine in Chromium against the command line. The page is the one that
// `voidhelm studio` writes, with the engine alone in place of the studio's code, so nothing is drawn.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchBrowser, openTab } from '../../browser.mjs';
import { bundle } from '../../bundle.mjs';
import { DEMO, program, save } from '../replays.mjs';

const voidhelm = (...words) =>
  execFileSync(program, words, { stdio: 'pipe', encoding: 'utf8', maxBuffer: 1 << 28 });
const run = (...words) => JSON.parse(voidhelm(...words, '--json'));
const scenario = (name) => join(dirname(DEMO), name);

const PAIR = `include: [standard]
duration: 12
until: duration
classes: {frigate: {extends: frigate, hull: 800}}
factions: {blue: {enemies: [red]}, red: {}}
ships:
  - {name: ant, class: fighter, faction: blue, position: [0, 0, 0]}
  - {name: bee, class: frigate, faction: red, position: [300, 0, 0]}
`;
const GO_NORTH = { kind: 'orders', ships: ['ant'], orders: [{ kind: 'goto_pos', position: [0, 5000, 0] }] };

/** Runs in the page: follows the engine's events as a viewer would. */
async function followEngine() {
  const engine = await window.embedded.loadEngine();
  const seen = { lines: [] };
  engine.on('start', () => (seen.lines = []));
  engine.on('trace', (text) => seen.lines.push(...text.split('\n').slice(0, -1)));
  engine.on('rewind', (_, lines) => (seen.lines.length = lines));
  const next = (name) => new Promise((resolve) => engine.on(name, resolve));
  const toEnd = async (action) => (await Promise.all([next('end'), action()]))[0];
  const play = (text) => toEnd(() => engine.start({ name: 'pair.yaml', text }));
  const shipAt = (name, time) =>
    seen.lines
      .map((line) => JSON.parse(line))
      .findLast((line) => line.type === 'frame' && line.time <= time)
      .ships.find((ship) => ship.name === name);
  Object.assign(window, { engine, seen, next, toEnd, play, shipAt });
}

/* global embedded, engine, seen, next, toEnd, play, shipAt */
let browser, page, errors, code;

async function openStudio(...file) {
  const studio = voidhelm('studio', ...file, '--html', '-');
  const start = studio.indexOf('<script>', studio.indexOf('id="embedded-worker"'));
  await page.goto(pathToFileURL(save('engine.html', `${studio.slice(0, start)}<script>${code}</script>`)).href);
  await page.evaluate(followEngine);
}

before(async () => {
  ({ code } = await bundle('src/studio/engine/embedded.ts', { globalName: 'embedded' }));
  browser = await launchBrowser();
  ({ page, errors } = await openTab(browser));
  await openStudio();
});

after(async () => {
  await browser.close();
  assert.deepEqual(errors, []);
});

for (const name of ['duel.yaml', 'boarding.yaml', 'convoy.yaml']) {
  test(`${name} has the result and the trace of the command line, also after rewinds`, async () => {
    const { results, lines } = await page.evaluate(async (name) => {
      const stopWatching = engine.on('trace', () => engine.watch(1e9));
      const source = embedded.gallery().find((each) => each.name === name);
      const results = [await toEnd(() => engine.start(source))];
      for (const share of [1, 0.8]) results.push(await toEnd(() => engine.rewind(share * results[0].time)));
      stopWatching();
      return { results, lines: seen.lines.slice(0, -1).join('\n') };
    }, name);
    const trace = save('trace.jsonl', '');
    const expected = run('run', scenario(name), '--trace', trace);
    for (const result of results) assert.deepEqual(result, expected);
    assert.ok(lines === readFileSync(trace, 'utf8').split('\n').slice(0, -2).join('\n'), 'the traces differ');
  });
}

test('a setting acts at the watched moment, as on a snapshot that is resumed', async () => {
  const got = await page.evaluate(async (text) => {
    const plain = await play(text);
    const scope = { faction: 'blue' };
    engine.watch(3);
    const changed = await toEnd(() => engine.command({ kind: 'setting', scope, name: 'pilot', value: 'rookie' }));
    const pilots = [];
    for (const time of [2, 4]) {
      engine.watch(time);
      pilots.push(await engine.settingOf(scope, 'pilot'));
    }
    const kept = await toEnd(() => engine.rewind(5));
    return { plain, changed, pilots, kept, dropped: await toEnd(() => engine.rewind(2)) };
  }, PAIR);
  const snapshot = save('pair.snapshot', '');
  voidhelm('run', save('pair.yaml', PAIR), '--save', snapshot, '--save-at', '3');
  assert.equal(got.changed.hash, run('resume', snapshot, '--set', 'factions.blue.ai.pilot=rookie').hash);
  assert.notEqual(got.changed.hash, got.plain.hash);
  assert.notEqual(got.pilots[0], 'rookie');
  assert.equal(got.pilots[1], 'rookie');
  assert.equal(got.kept.hash, got.changed.hash);
  assert.equal(got.dropped.hash, got.plain.hash);
});

test('an order is obeyed and can be undone, and one that is refused changes nothing', async () => {
  const got = await page.evaluate(async ([text, order]) => {
    const plain = await play(text);
    engine.watch(1);
    const ordered = await toEnd(() => engine.command(order));
    const orders = [shipAt('ant', 1).order, shipAt('ant', 1.5).order];
    engine.watch(0.5);
    const refusal = await engine.command({ ...order, ships: ['bee', 'cat'] }).catch((error) => error.message);
    const afterRefusal = await toEnd(() => engine.rewind(6));
    return { plain, ordered, orders, refusal, afterRefusal, undone: await toEnd(() => engine.undo(0)) };
  }, [PAIR, GO_NORTH]);
  assert.deepEqual(got.orders, [null, 'goto_pos']);
  assert.match(got.refusal, /no ship called 'cat'/);
  assert.equal(got.afterRefusal.hash, got.ordered.hash);
  assert.equal(got.undone.hash, got.plain.hash);
});

test('a flown ship keeps step with the clock, obeys its controls, and is repeated exactly', async () => {
  const got = await page.evaluate(async (text) => {
    await play(text);
    await Promise.all([next('flown'), engine.command({ kind: 'fly', ship: 'ant' })]);
    engine.steer({ throttle: 1, toward: [0, -1, 0], fire: true, target: 'bee' });
    engine.watch(4);
    let sight;
    while ((sight = await next('sight')).time < 4);
    const flown = await toEnd(() => engine.command({ kind: 'fly', ship: null }));
    const shots = seen.lines.map((line) => JSON.parse(line)).filter((line) => line.event === 'fired');
    return { sight, flown, shot: shots[0], ship: shipAt('ant', 4), again: await toEnd(() => engine.rewind(4.5)) };
  }, PAIR);
  assert.ok(got.sight.time < 4.5 && got.sight.lead[0] > 0);
  assert.ok(got.ship.forward[1] < -0.99 && got.ship.velocity[1] < 0);
  assert.equal(got.shot.ship, 'ant');
  assert.equal(got.again.hash, got.flown.hash);
});

test('a ship that is flown into a gate escapes, and one that is flown out of it stays', async () => {
  const escapesWithGateAt = (x) =>
    page.evaluate(async (text) => {
      await play(text);
      engine.watch(0);
      await Promise.all([next('flown'), engine.command({ kind: 'fly', ship: 'ant' })]);
      engine.steer({ throttle: 1 });
      return (await toEnd(() => engine.watch(12))).factions.blue.escaped;
    }, `${PAIR.replace('[300, 0, 0]', '[0, 3000, 0]')}objects: [{name: exit, kind: gate, position: [${x}, 0, 0], radius: 20}]\n`);
  assert.deepEqual([await escapesWithGateAt(80), await escapesWithGateAt(-5)], [1, 0]);
});

test('commands at random moments, undone in a random order, leave the trace as it was', async () => {
  const got = await page.evaluate(async (text) => {
    let state = 7;
    const below = (count) => (state = (state * 48271) % 2147483647) % count;
    const commands = [
      () => ({ kind: 'orders', ships: ['bee'], orders: [{ kind: 'goto_pos', position: [below(900), below(900), 0] }] }),
      () => ({ kind: 'setting', scope: { ship: 'ant' }, name: 'pilot', value: ['ace', 'rookie'][below(2)] }),
    ];
    const plain = await play(text);
    const trace = seen.lines.join();
    let listed, changed;
    engine.on('commands', (list) => (listed = list));
    for (let second = 0; second < 10; second++) {
      engine.watch(second + below(1000) / 1000);
      changed = await toEnd(() => engine.command(commands[below(2)]()));
    }
    const count = listed.length;
    while (listed.length > 0) await toEnd(() => engine.undo(below(listed.length)));
    return { count, differed: changed.hash !== plain.hash, isRestored: seen.lines.join() === trace };
  }, PAIR);
  assert.deepEqual(got, { count: 10, differed: true, isRestored: true });
});

test('an edited definition changes in place, and any other edit replays the battle', async () => {
  const stronger = PAIR.replace('hull: 800', 'hull: 9000');
  const moved = PAIR.replace('[300, 0, 0]', '[350, 0, 0]');
  const got = await page.evaluate(async ([text, stronger, moved, order]) => {
    await play(text);
    engine.watch(1);
    await toEnd(() => engine.command(order));
    engine.watch(2);
    const ways = [];
    const resume = (text) => toEnd(async () => ways.push(await engine.resume({ name: 'pair.yaml', text })));
    await resume(stronger);
    const hulls = [shipAt('bee', 2).hull, shipAt('bee', 2.5).hull];
    await resume(moved);
    return { ways, hulls, start: shipAt('bee', 0).position, order: shipAt('ant', 1.5).order };
  }, [PAIR, stronger, moved, GO_NORTH]);
  assert.deepEqual(got.ways, ['changed', 'replayed']);
  assert.ok(got.hulls[0] < 5000 && got.hulls[1] > 5000, `the hull went ${got.hulls}`);
  assert.deepEqual(got.start, [350, 0, 0]);
  assert.equal(got.order, 'goto_pos');
});

test('a mistake has its place, and a huge battle is refused while the old one goes on', async () => {
  const got = await page.evaluate(async (text) => {
    const plain = await play(text);
    const huge = { name: 'huge.yaml', text: text.replace('name: ant,', 'name: ant, count: 100000,') };
    return {
      none: await engine.check({ name: 'pair.yaml', text }),
      mistake: await engine.check({ name: 'pair.yaml', text: text.replace('duration: 12', 'duraton: 12') }),
      refusal: await engine.start(huge).catch((error) => error.message),
      hashes: [plain.hash, (await toEnd(() => engine.rewind(1))).hash],
      orders: (await engine.orders()).kinds.map(({ name }) => name),
    };
  }, PAIR);
  assert.equal(got.none, undefined);
  assert.deepEqual([got.mistake.file, got.mistake.line, got.mistake.column], ['pair.yaml', 2, 1]);
  assert.match(got.mistake.message, /^[^:]*duraton/);
  assert.match(got.refusal, /100,001 ships.*at most 2,000/);
  assert.equal(got.hashes[1], got.hashes[0]);
  assert.ok(got.orders.includes('attack') && !got.orders.includes('none'));
});

test('many battles are those of `voidhelm balance`, can be cancelled, and are never endless', async () => {
  const got = await page.evaluate(async (text) => {
    const source = { name: 'pair.yaml', text };
    const stopper = new AbortController();
    const stopped = engine.fight(source, { runs: 1e6, signal: stopper.signal, onBattle: () => stopper.abort() });
    const endless = { ...source, text: text.replace('duration: 12', 'duration: 1e8') };
    return {
      stopped: await stopped.catch((error) => error.name),
      endless: await engine.fight(endless, { runs: 2 }).catch((error) => error.message),
      battles: await engine.fight(source, { runs: 3 }),
    };
  }, PAIR);
  const file = save('pair.yaml', PAIR);
  const { jitter } = run('balance', file, '--runs', '1');
  const expected = ['1', '2', '3'].map((seed) => ({
    seed,
    jitter,
    result: run('run', file, '--seed', seed, '--jitter', String(jitter)),
  }));
  assert.deepEqual(got.battles.map(({ seed, jitter, result }) => ({ seed, jitter, result })), expected);
  assert.equal(got.stopped, 'AbortError');
  assert.match(got.endless, /too long/);
});

test('an endless battle waits for the clock, and a stuck worker is ended with a message', async () => {
  const crowd = PAIR.replace('duration: 12', 'duration: 1e8').replace('name: ant,', 'name: ant, count: 200,');
  await page.clock.install();
  await openStudio();
  const lastTime = await page.evaluate(async (text) => {
    await engine.start({ name: 'crowd.yaml', text });
    // It has stopped once it answers twice with no trace in between.
    for (let count; count !== seen.lines.length || count < 2; ) {
      count = seen.lines.length;
      for (let turn = 0; turn < 5; turn++) await engine.settingOf({ faction: 'blue' }, 'pilot');
    }
    window.failure = next('failure');
    return JSON.parse(seen.lines.at(-1)).time;
  }, crowd);
  assert.ok(lastTime > 0 && lastTime < 60, `it ran to ${lastTime} s`);
  page.workers().at(-1).evaluate(() => { for (;;); }).catch(() => {});
  let hasFailed = false;
  const failure = page.evaluate(() => window.failure).finally(() => (hasFailed = true));
  while (!hasFailed) await page.clock.runFor(30000);
  assert.match(await failure, /did not answer/);
  assert.equal((await page.evaluate((text) => play(text), PAIR)).time, 12);
});

test('the command refuses a file that is missing, too large, or the page itself', () => {
  const file = save('own.yaml', 'include: [part.yaml]\n');
  const part = save('part.yaml', PAIR);
  const refusals = [
    [[`${file}.absent`, '--html', part], /cannot read/],
    [[save('large.yaml', '#'.repeat(4e6)), '--html', part], /too large for the studio/],
    [[file, '--html', part], /will not overwrite/],
    [[file], /needs a page/],
  ];
  for (const [words, stderr] of refusals) assert.throws(() => voidhelm('studio', ...words), { status: 2, stderr });
  assert.equal(readFileSync(part, 'utf8'), PAIR);
});

test('a file comes with all that it includes, even if it cannot be parsed', async () => {
  const text = '# </script> 100% "é"\ninclude:\n  - parts/one.yaml\nships: [\n';
  const file = save('broken.yaml', text);
  mkdirSync(join(dirname(file), 'parts'));
  save('parts/one.yaml', 'include: [../two.yaml]\n');
  save('two.yaml', Buffer.from(`\ufeff${PAIR}`, 'utf16le'));
  await openStudio(file);
  const got = await page.evaluate(async () => {
    const source = embedded.givenSource();
    const mended = { ...source, text: source.text.replace('ships: [', '') };
    return { source, mistake: await engine.check(source), summary: await engine.start(mended) };
  });
  assert.deepEqual([got.source.name, got.source.text], ['broken.yaml', text]);
  assert.ok(got.mistake.line >= 4);
  assert.equal(got.summary.ships, 2);
});
