// Arranging in the studio: the pointer, fingers and keys change the text, and the battle follows.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { context, errors, openStudio } from './studio.mjs';

const TEXT = `# Two sides.
include: [standard]
duration: 0.1
until: {destroyed: lead}
factions: {red: {enemies: [blue]}, blue: {}}
objects:
  - {name: port, kind: station, position: [0, 300], radius: 60}
ships:
  - &lead {name: lead, class: fighter, faction: red, position: [-300, 0]}  # in front
  - {<<: *lead, name: late, arrives: 50, position: [-30 ls, -200]}
  - {name: wing, class: fighter, faction: blue, position: [300, 0], count: 4, spacing: 120}
  - {name: moored, class: frigate, faction: blue, docked: port}
`;
const page = await openStudio(TEXT);

/** Resolves once the camera has come to rest. */
async function arrange() {
  await page.getByRole('button', { name: 'Arrange' }).click();
  await page.waitForFunction(() => window.studio.viewer.scene.renderer.viewport.distance === window.studio.viewer.state.fixed?.distance);
}
await arrange();

const textNow = () => page.evaluate(() => window.studio.text);
const lineOf = async (name) => (await textNow()).split('\n').find((line) => line.includes(`name: ${name},`));
const positionIn = (line) => JSON.parse(/position: (\[.*?\])/.exec(line)[1]);
const select = (name) => page.getByLabel('Selected entry').selectOption(name);

/** Where the battle on show starts a ship. */
const startOf = (name) => page.evaluate((name) => {
  const { battle, world } = window.studio.viewer.scene;
  return world.ships.find(({ body }) => battle.ships[body].name === name).position.toArray();
}, name);

const pixelOf = (position) => page.evaluate(([x, y, z = 0]) => {
  const { canvas, scene: { renderer: { viewport } } } = window.studio.viewer;
  const [pixel, corner] = [viewport.project(viewport.centre.clone().set(x, y, z)), canvas.getBoundingClientRect()];
  return [corner.x + pixel.x, corner.y + pixel.y];
}, position);

/** Resolves once the battle that an action brings about is on show. */
async function restartBy(action) {
  await page.evaluate(() => void (window.before = window.studio.viewer.scene));
  await action();
  await page.waitForFunction(() => window.studio.isCurrent && window.studio.viewer.scene !== window.before);
}

async function sweep(from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}

const drag = (from, to) => restartBy(() => sweep(from, to));

/** Positions are rounded to a few pixels, which is 10 or 20 here. */
function assertNear(actual, expected) {
  assert.ok(expected.every((value, axis) => Math.abs(actual[axis] - value) <= 20), `${actual} is far from ${expected}`);
}

beforeEach(async () => {
  assert.deepEqual(errors, []);
  if ((await textNow()) !== TEXT) await restartBy(() => page.evaluate((text) => window.studio.edit(text), TEXT));
  await select('');
});

test('a group follows one of its ships, under a still camera, and one undo puts it back', async () => {
  const [start, landmark] = [await startOf('wing-1'), await pixelOf([0, 300])];
  await drag(await pixelOf(start), await pixelOf([start[0] - 100, start[1] - 200, start[2]]));
  const [x, y] = positionIn(await lineOf('wing'));
  assertNear([x, y], [200, -200]);
  assert.equal(await textNow(), TEXT.replace('[300, 0]', `[${x}, ${y}]`));
  assertNear(await startOf('wing-1'), [start[0] - 100, start[1] - 200]);
  assert.deepEqual(await pixelOf([0, 300]), landmark);
  await restartBy(() => page.keyboard.press('Control+z'));
  assert.equal(await textNow(), TEXT);
});

test('a finger moves a ship that arrives later, in its own unit', async () => {
  const session = await context.newCDPSession(page);
  const touch = async (type, position) => {
    const touchPoints = position ? [await pixelOf(position)].map(([x, y]) => ({ x, y })) : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', [-300, -200]);
  await touch('touchMove', [-100, -200]);
  await restartBy(() => touch('touchEnd'));
  const [, x, y] = /position: \[(.*) ls, (.*)\]/.exec(await lineOf('late'));
  assertNear([x * 10, Number(y)], [-100, -200]);
});

test('handles turn and lift a ship, and leave the one that merges its keys', async () => {
  await select('lead');
  const [[x, y], ahead] = [await pixelOf([-300, 0]), await pixelOf([-299, 0])];
  const bearing = Math.atan2(ahead[1] - y, ahead[0] - x);
  await drag([x + 52 * Math.cos(bearing), y + 52 * Math.sin(bearing)], await pixelOf([-300, -200]));
  await drag([x, y - 84], [x, y - 120]);
  assert.match(await lineOf('lead'), /position: \[-300, 0, [1-9]\d+\], heading: -90\} {2}# in front/);
  assert.match(await lineOf('late'), /heading: null/);
});

test('a key that is held down is one step to undo', async () => {
  await select('wing');
  await page.getByRole('button', { name: 'Delete' }).focus();
  await restartBy(async () => {
    for (let count = 0; count < 3; count++) await page.keyboard.down('ArrowRight');
    await page.keyboard.up('ArrowRight');
  });
  const [x, y] = positionIn(await lineOf('wing'));
  assert.ok(x > 300 && y === 0);
  await restartBy(() => page.keyboard.press('Control+z'));
  assert.equal(await textNow(), TEXT);
});

test('the palette adds groups with names of their own, and Delete takes them away', async () => {
  await page.getByLabel('What to add').selectOption({ label: 'bomber' });
  await page.getByLabel('How many').fill('2');
  await restartBy(async () => page.mouse.click(...(await pixelOf([0, -100]))));
  await page.getByRole('button', { name: 'Add', exact: true }).focus();
  await page.keyboard.press('Enter');
  await restartBy(() => page.keyboard.press('Enter'));
  assertNear(positionIn(await lineOf('red-bomber')), [0, -100]);
  assert.match(await lineOf('red-bomber2'), /class: bomber, faction: red, .* count: 2/);
  await restartBy(() => page.keyboard.press('Delete'));
  await select('red-bomber');
  await restartBy(() => page.getByRole('button', { name: 'Delete' }).click());
  assert.equal(await textNow(), TEXT);
});

test('what cannot be moved or deleted says why', async () => {
  await page.mouse.click(...(await pixelOf(await startOf('moored'))));
  await page.getByText('moored starts docked at port').waitFor();
  await select('lead');
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByText(/lead cannot be deleted.*`lead`/).waitFor();
  assert.equal(await textNow(), TEXT);
});

test('what an included file holds stays, and says where it comes from', async () => {
  const files = { 'main.yaml': TEXT.replace('[standard]', '[standard, rocks.yaml]'), 'rocks.yaml': 'objects: {name: rock, kind: asteroid, position: [0, 0], radius: 40}' };
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open' }).click();
  await restartBy(async () => (await chooser).setFiles(Object.entries(files).map(([name, text]) => ({ name, mimeType: 'text/yaml', buffer: Buffer.from(text) }))));
  await arrange();
  await sweep(await pixelOf([0, 0]), await pixelOf([100, 0]));
  await page.getByText('rock comes from the included file rocks.yaml').waitFor();
  assert.equal(await textNow(), files['main.yaml']);
});

test('playing ends the mode, and frees the camera', async () => {
  await page.evaluate(() => window.studio.viewer.change({ playing: true }));
  assert.equal(await page.getByRole('button', { name: 'Arrange' }).getAttribute('aria-pressed'), 'false');
  assert.equal(await page.evaluate(() => window.studio.viewer.state.fixed), null);
});
