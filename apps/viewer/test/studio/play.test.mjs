// Orders, pilots, rewinds and flying, in the studio's page.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { program, save } from '../replays.mjs';
import { importModule } from './modules.mjs';
import { errors, load, openStudio } from './studio.mjs';

const BATTLE = `# A comment
include: [standard]
dimensions: 2
duration: 12
factions:
  blue: {enemies: [red]}
  red: {}
squads: {line: {}}
ships:
  - {name: dart, class: fighter, faction: blue, position: [-200, 0], count: 2, spacing: 80}
  - {name: hammer, class: frigate, faction: blue, position: [-300, -200], squad: line}
  - {name: wasp, class: interceptor, faction: red, position: [300, 60], heading: 180}
`;

const page = await openStudio(BATTLE);
const runOnCommandLine = (text) => JSON.parse(execFileSync(program, ['run', save('played.yaml', text), '--json']));
const textNow = () => page.evaluate(() => window.studio.text);
const badgeSays = (text) => page.waitForSelector(`#play-badge:text-is("${text}")`);
const press = (label, within = 'body') => page.locator(`${within} button:text-is("${label}")`).first().dispatchEvent('click');

await page.evaluate(() => window.studio.engine.on('end', (result) => (window.result = result)));

/** The result of the battle that `act` starts or changes. */
async function resultOf(act) {
  await page.evaluate(() => (window.result = undefined));
  await act();
  return (await page.waitForFunction(() => window.result)).jsonValue();
}

async function pauseAt(time) {
  await page.waitForFunction(() => window.studio.viewer.scene.battle.finished);
  await page.evaluate((time) => window.studio.viewer.change({ time, playing: false, top: true, fixed: { centre: window.studio.viewer.scene.renderer.viewport.centre.clone().set(0, 0, 0), distance: 2000 } }), time);
  await page.waitForFunction((time) => window.studio.viewer.scene.world.time === time, time);
}

const shipNamed = (name) =>
  page.evaluate((name) => {
    const { canvas, scene: { battle, world, renderer } } = window.studio.viewer;
    const { position, velocity, forward } = world.ships.find(({ body }) => battle.ships[body].name === name);
    const [{ x, y }, { left, top }] = [renderer.viewport.project(position), canvas.getBoundingClientRect()];
    return { pixel: [left + x, top + y], speed: velocity.length(), heading: Math.atan2(forward.y, forward.x) };
  }, name);

test('a step is written with a time that gives its own tick', async () => {
  const { stepTime } = await importModule('play/script_steps.ts');
  for (const rate of [1, 7, 29.97, 60, 144, 10000]) {
    for (let tick = 0; tick < 40000; tick += 37) assert.equal(Math.max(0, Math.ceil(stepTime(tick / rate, rate) * rate - 1e-6)), tick);
  }
});

test('an order counts as an intervention, and undoing it brings back the hash of the command line', async () => {
  const { hash } = runOnCommandLine(BATTLE);
  await pauseAt(1.27);
  const [x, y] = (await shipNamed('dart-1')).pixel;
  await page.keyboard.down('Shift');
  await page.mouse.move(x - 15, y - 15);
  await page.mouse.down();
  await page.mouse.move(x + 60, y + 15);
  await page.mouse.up();
  await page.keyboard.up('Shift');
  const ordered = await resultOf(async () => page.mouse.click(...(await shipNamed('hammer')).pixel, { button: 'right' }));
  assert.notEqual(ordered.hash, hash);
  await badgeSays('1 intervention');
  await press('1 intervention');
  assert.equal(await page.textContent('.play-list span'), 'dart-1, dart-2: escort hammer');
  assert.equal((await resultOf(() => press('Undo', '.play-list'))).hash, hash);
  await badgeSays('As in the file');
});

test('the menu gives the library’s reason for a refusal', async () => {
  await press('Orders');
  await page.locator('[name=ships]').selectOption({ label: 'Squad line' });
  await page.locator('[name=order]').selectOption('orbit');
  await page.selectOption('[name=target]', 'wasp');
  await page.fill('[name=radius]', '0');
  await page.keyboard.press('Enter');
  assert.match(await page.textContent('#studio-messages [data-kind=error]'), /refused: radius is 0/);
  await badgeSays('As in the file');
});

test('orders and pilots outlast an edit, and written into the file give the same battle on the command line', async () => {
  await page.fill('[name=radius]', '150');
  await resultOf(() => page.keyboard.press('Enter'));
  await pauseAt(2.51);
  await resultOf(() => page.getByLabel('The pilot of red').selectOption('ace'));
  await page.locator('[name=ships]').selectOption({ label: 'All of blue' });
  await page.locator('[name=order]').selectOption('nav_path');
  await page.fill('[name=path]', '0, 100; wasp');
  const played = await resultOf(() => press('Queue', 'form'));
  assert.equal((await resultOf(() => page.evaluate(() => window.studio.edit(`${window.studio.text}# Another\n`)))).hash, played.hash);
  await badgeSays('3 interventions');
  await press('3 interventions');
  const written = await resultOf(() => press('Write into the file'));
  await badgeSays('As in the file');
  assert.match(await textNow(), /^# A comment/);
  assert.equal(runOnCommandLine(await textNow()).hash, written.hash);
  assert.deepEqual(written.factions, played.factions);
  assert.notDeepEqual(written.factions, runOnCommandLine(BATTLE).factions);
});

test('an edit can go on from the moment shown', async () => {
  await pauseAt(3);
  await page.getByLabel('An edit of the text goes on').check();
  await resultOf(() => page.evaluate(() => window.studio.edit(`${window.studio.text}ai: {stance: defensive}\n`)));
  await badgeSays('1 intervention');
  assert.equal(await page.evaluate(() => window.studio.viewer.state.time), 3);
  assert.equal((await resultOf(() => press('Back to the file’s battle'))).hash, runOnCommandLine(await textNow()).hash);
});

test('a duel is flown by keys, which are let go with the focus, and leaves the file alone', async () => {
  const text = await textNow();
  const flyUntil = (time) => page.waitForFunction((time) => window.studio.viewer.scene.world.time > time, time);
  await press('Fly', '#studio-tools');
  await press('rookie');
  await page.waitForSelector('.play-gauge');
  for (const key of ['w', 'a', ' ']) await page.keyboard.down(key);
  await flyUntil(0.5);
  await page.evaluate(() => {
    window.studio.engine.steer = new Proxy(window.studio.engine.steer, { apply: (steer, engine, [controls]) => steer.call(engine, (window.controls = controls)) });
    dispatchEvent(new Event('blur'));
  });
  const { speed, heading } = await shipNamed('you');
  assert.ok(speed > 1 && heading > 0.1, `speed ${speed}, heading ${heading}`);
  const after = await page.evaluate(() => {
    const { state, scene: { battle } } = window.studio.viewer;
    const { throttle, yaw, fire } = window.controls;
    return { throttle, yaw, fire, playing: state.playing, hasFired: battle.events.some(({ kind, ship }) => kind === 'fired' && battle.ships[ship].name === 'you') };
  });
  assert.deepEqual(after, { throttle: 0, yaw: 0, fire: false, playing: false, hasFired: true });
  await page.keyboard.press('Escape');
  assert.equal(await page.textContent('.play-ending h3'), 'Handed back');
  await press('Back to the file');
  await badgeSays('As in the file');
  assert.equal(await textNow(), text);
});

test('a commander outlasts a reload, its list follows the clock, and one from the start replaces it', async () => {
  const listSays = (word) => page.waitForFunction((word) => document.querySelector('[aria-label="The commander of blue"]')?.value === word, word);
  await pauseAt(2);
  await press('Orders');
  const { hash } = await resultOf(() => page.getByLabel('The commander of blue').selectOption('aggressive'));
  await load(page);
  await page.waitForSelector(`#studio-status :text("${hash}")`);
  await badgeSays('1 intervention');
  await pauseAt(1);
  await press('Orders');
  await listSays('none');
  await pauseAt(3);
  await listSays('aggressive');
  await page.getByLabel('From the start, in the file').check();
  await page.getByLabel('The commander of blue').selectOption('defensive');
  await badgeSays('As in the file');
  assert.match(await textNow(), /blue: .*commander: defensive/);
  assert.deepEqual(errors, []);
});
