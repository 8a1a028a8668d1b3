// The studio as a designer uses it: typing, mistakes, files and links, and never losing an edit.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { program, save } from '../replays.mjs';
import { context, errors, load, makeStudio } from './studio.mjs';

const battle = (name) => `name: ${name}
include: [standard]
duration: 2
factions: {blue: {enemies: [red]}, red: {}}
ships:
  - {name: a, class: fighter, faction: blue, position: [-60, 0]}
  - {name: b, class: fighter, faction: red, position: [60, 0]}
`;

/** Nothing here looks at the picture, and the editor has to work without one. */
async function newTab() {
  const tab = await context.newPage();
  await tab.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  return tab;
}

const page = await newTab();
const textOf = (tab) => tab.evaluate(() => window.studio.text);
const append = (tab, line) => tab.evaluate((added) => window.studio.edit(`${window.studio.text}${added}\n`), line);
const shows = (selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const hashOf = (text) => JSON.parse(execFileSync(program, ['run', save('same.yaml', text), '--json'])).hash;
const storedTexts = () => page.evaluate(() => Object.values(localStorage).map((draft) => JSON.parse(draft).files[0].text));

async function drop(files) {
  const dataTransfer = await page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
    return transfer;
  }, Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]));
  await page.dispatchEvent('.cm-content', 'drop', { dataTransfer });
}

test('typing with completion restarts the battle, which has the hash of the command line', async () => {
  await load(page, makeStudio(battle('First')));
  await shows('#studio-status', hashOf(battle('First')));
  await shows('#studio-notice', 'WebGL');
  await page.focus('.cm-content');
  await page.keyboard.press('Control+End');
  await page.keyboard.type('tick');
  await page.getByRole('option', { name: 'tick_rate' }).click();
  await page.keyboard.type('20');
  assert.equal(await textOf(page), `${battle('First')}tick_rate: 20`);
  await shows('#studio-status', hashOf(await textOf(page)));
});

test('a long message leaves the line that is being typed in view, and says how to add an included file', async () => {
  const before = await textOf(page);
  await page.evaluate((text) => window.studio.edit(text), before.replace('include: [standard]', '') + '\n'.repeat(60));
  await page.keyboard.press('Control+End');
  await page.keyboard.insertText('include: [standard, elsewhere.yaml]');
  await shows('#studio-status', 'Add it with Open');
  await page.waitForFunction(() => {
    const [line, status] = ['.cm-line:last-child', '#studio-status'].map((selector) => document.querySelector(selector).getBoundingClientRect());
    return line.bottom <= status.top + 1;
  });
  await page.evaluate((text) => window.studio.edit(text), before);
  await shows('#studio-status', hashOf(before));
});

test('a mistake is marked where the reader finds it, and an undo mends it', async () => {
  const before = await textOf(page);
  await append(page, '\nobjects: [{name: "🚀é",\tradios: 3}]');
  await shows('#studio-status', 'battle.yaml:9:24: unknown key `radios`');
  assert.equal(await page.textContent('.cm-lintRange-error'), 'radios');
  await page.focus('#studio-divider');
  await page.keyboard.press('Control+z');
  await shows('#studio-status', hashOf(before));
  assert.equal(await page.locator('.cm-lintRange-error').count(), 0);
});

test('dropped files open with their includes, whose mistakes lead to their tabs, and save', async () => {
  const main = battle('Dropped').replace('[standard]', '[standard, lib/fleet.yaml]');
  await drop({ 'main.yaml': Buffer.from(`\uFEFF${main.replaceAll('\n', '\r\n')}`, 'utf16le') });
  await shows('#studio-status', 'fleet.yaml');
  await drop({ 'fleet.yaml': '\r\nclasses: {barge: {hul: 5}}\r\n' });
  await shows('#studio-status', 'lib/fleet.yaml:2:19');
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
  assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')], ['main.yaml', main]);
  await page.click('#studio-status button');
  assert.equal(await page.textContent('.cm-lintRange-error'), 'hul');
});

test('a link carries the text as text, and a cut one changes nothing', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  await drop({ [`${markup}.yaml`]: `# ${markup}\n${battle(markup)}` });
  await shows('#studio-tabs', markup);
  const sent = await textOf(page);
  await press('Link');
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  await page.keyboard.press('Escape');
  await append(page, '# later');
  await load(page, link.slice(0, -9));
  await shows('#studio-messages', 'cut short');
  assert.equal(await textOf(page), `${sent}# later\n`);
  await load(page, link);
  await page.waitForFunction((text) => window.studio.text === text, sent);
  await press('Gallery');
  await shows('.files-card', markup);
  assert.equal(await page.locator('img[src=x]').count(), 0);
  await page.locator('.files-card', { hasText: 'duel.yaml' }).click();
  assert.match(await textOf(page), /name: Duel/);
  assert.deepEqual((await storedTexts()).sort(), [`${sent}# later\n`, `${battle('First')}tick_rate: 20`]);
});

test('no edit is lost to a reload, a second tab or a page that is made again', async () => {
  const address = makeStudio(battle('Second'), 'second.yaml');
  await load(page, address);
  await append(page, '# one');
  const other = await newTab();
  await load(other, address);
  await append(other, '# other');
  await other.close();
  await append(page, '# two');
  await load(page);
  assert.equal(await textOf(page), `${battle('Second')}# one\n# two\n`);
  makeStudio(battle('Changed on disk'), 'second.yaml');
  await load(page);
  assert.equal(await textOf(page), battle('Changed on disk'));
  await shows('#studio-messages', 'earlier edits are in the Gallery');
  await append(page, '# three');
  const stored = await storedTexts();
  for (const end of ['# one\n# two\n', '# one\n# other\n']) assert.ok(stored.includes(battle('Second') + end), end);
});

test('a huge battle waits to be asked for, also after a reload', async () => {
  await append(page, '  - {name: c, class: fighter, faction: red, position: [9000, 0], count: 1200}');
  await shows('#studio-notice', '1,202 ships');
  await load(page);
  await shows('#studio-notice', '1,202 ships');
});

test('after the page has hung, its battle waits to be asked for', async () => {
  await page.evaluate((text) => {
    window.studio.edit(text);
    // A page that hangs stores nothing more.
    Storage.prototype.setItem = () => undefined;
  }, battle('Hung'));
  await load(page);
  await shows('#studio-notice', 'did not close properly');
  await press('Start it');
  await shows('#studio-status', hashOf(battle('Hung')));
});

test('when storage is refused it says so, and the gallery still has the edits', async () => {
  await page.evaluate(() => Object.defineProperty(window, 'localStorage', { get: () => { throw new Error('refused'); } }));
  await page.evaluate((text) => window.studio.edit(text), battle('Unstored'));
  await shows('#studio-messages', 'will not store');
  await press('Gallery');
  await shows('.files-card', 'Unstored');
  assert.deepEqual(errors.filter((message) => !message.includes('WebGL')), []);
});
