// "Fight 100" gives the figures of `voidhelm balance`, can be stopped, marks what is out of date, and shows its battles.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { program, save } from '../replays.mjs';
import { errors, openStudio } from './studio.mjs';

const DUEL = `include: [standard]
duration: 22
factions:
  blue: {enemies: [<red>]}
  <red>: {}
ships:
  - {name: kestrel, class: fighter, faction: blue, position: [-200, 0, 0]}
  - {name: wasp, class: interceptor, faction: <red>, position: [200, 0, 0], heading: 180}
`;
const run = (...words) => JSON.parse(execFileSync(program, [words[0], save('fight.yaml', DUEL), ...words.slice(1), '--json'], { stdio: 'pipe' }));

const page = await openStudio(DUEL);
const pause = () => page.evaluate(() => window.studio.viewer.change({ playing: false }));
const ended = () => page.waitForSelector('#fight[data-running="false"][data-stale="false"]');
const edit = (text) => page.evaluate((next) => window.studio.edit(next), text);
await pause();

test('its figures and examples are those of the command line', async () => {
  await page.click('text=Fight 100');
  await page.selectOption('#fight select', '20');
  await ended();
  const [figures] = run('balance', '--runs', '20').variants;
  const rows = await page.$$eval('#fight tbody tr', (all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
  figures.factions.forEach(({ name, wins, margin }, at) => {
    const [label, ...cells] = rows[at];
    const shown = cells.join(' ').replaceAll('−', '-').match(/-?[\d.]+/g).map(Number);
    const expected = [wins.count, 100 * wins.rate, 100 * wins.low, 100 * wins.high, margin.mean, margin.low, margin.high];
    assert.equal(label, `${name} wins`);
    expected.forEach((value, place) => assert.ok(Math.abs(shown[place] - value) <= (place < 4 ? 0.501 : 0.00501), `${shown} is not ${expected}`));
  });
  assert.deepEqual(rows.at(-1).slice(0, 2), ['timeout', String(figures.timeouts.count)]);
  const text = await page.textContent('#fight');
  assert.ok(text.includes(`Median length ${figures.length.median.toFixed(1)} s`));
  for (const kind of ['Typical', 'Upset']) assert.match(text, new RegExp(`${kind}: [^:]* after ${figures[kind.toLowerCase()].time.toFixed(1)} s`));
});

test('a battle that is chosen by keyboard is the one that was counted', async () => {
  await page.focus('.fight-squares button');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  const [, seed] = /^Seed (\d+)/.exec(await page.getAttribute('.fight-squares [aria-pressed="true"]:nth-child(2)', 'title'));
  const [, jitter] = /up to ([\d.]+)\./.exec(await page.textContent('#fight'));
  await page.waitForSelector(`#studio-status :text("${run('run', '--seed', seed, '--jitter', jitter).hash}")`);
  assert.equal(await page.textContent('#change-list'), `--jitter ${jitter}`);
  await pause();
});

test('an edit makes the figures stale until it is undone, and the next series is compared with them', async () => {
  const longer = DUEL.replace('22', '23');
  await edit(longer);
  await page.waitForSelector('#fight[data-stale="true"]');
  assert.ok(await page.isDisabled('.fight-squares button'));
  await edit(DUEL);
  await ended();
  await edit(longer);
  await page.click('text=Fight again');
  await ended();
  assert.match(await page.textContent('#fight tbody tr'), /was \d+%/);
});

test('another battle keeps the camera and the selection, and holds no more on the graphics card', async () => {
  const showAgain = async (text) => {
    await page.evaluate(() => void (window.shown = new Promise((done) => window.studio.viewer.on('show', () => setTimeout(done)))));
    await edit(text);
    await page.evaluate(() => window.shown);
    return page.evaluate(() => {
      const { webgl, state, scene } = window.studio.viewer;
      return { geometries: webgl.info.memory.geometries, programs: webgl.info.programs.length, yaw: state.yaw, selected: scene.battle.ships[state.selected].name };
    });
  };
  await page.evaluate(() => window.studio.viewer.change({ playing: false, yaw: 12, selected: 1 }));
  const [start, kestrel, wasp] = DUEL.split(/(?= {2}- )/);
  const first = await showAgain(start + wasp + kestrel);
  assert.deepEqual([first.yaw, first.selected], [12, 'wasp']);
  await showAgain(DUEL);
  assert.deepEqual(await showAgain(start + wasp + kestrel), first);
});

test('a series can be stopped, and a mistake is told', async () => {
  await page.selectOption('#fight select', '1000');
  await page.waitForSelector('.fight-squares button');
  await page.click('#fight button:text-is("Stop")');
  await ended();
  assert.match(await page.textContent('#fight'), /^Stopped at \d+ of 1000/);
  await edit(DUEL.replace('fighter', 'frigatte'));
  await page.click('text=Fight again');
  await page.waitForSelector('.fight-notice:has-text("frigatte")');
  assert.deepEqual(errors, []);
});
