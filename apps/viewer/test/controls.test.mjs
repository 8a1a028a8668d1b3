// The replay page's address, list of ships, keys and layouts, on a battle of 600 ships.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { pageOf, save } from './replays.mjs';
import { drawn, errors, go, open, page, press, timeShown, VIEWPORT } from './tab.mjs';

const LONG = 'The <b>Most</b> Excellent and Indefatigable Escort of the Line';
const CHANGE = 'name=<i>Siege';
const ships = (name, shipClass, faction, position, more) => ({ name, class: shipClass, faction, position, ...more });
const scenario = {
  include: ['standard'], duration: 70, tick_rate: 10, until: 'duration',
  factions: { blue: { enemies: ['red'] }, red: {}, grey: {} },
  squads: { Alpha: { formation: 'line' } },
  objects: [{ name: 'Anchorage', kind: 'station', faction: 'blue', position: [-900, 0, 0], radius: 60 }],
  ships: [
    ships('Echo', 'cruiser', 'blue', [-200, 0, 0]),
    ships('echo', 'frigate', 'red', [200, 0, 0]),
    ships(LONG, 'bomber', 'blue', [0, -9000, 0], { count: 3, squad: 'Alpha' }),
    // They come last, which keeps the battle quick to fight and the page small.
    ships('dart', 'fighter', 'grey', [0, 9000, 0], { count: 595, arrives: 69.5 }),
  ],
};
const path = pageOf('siege', save('siege.yaml', JSON.stringify(scenario)), '--set', CHANGE, '--jitter', '2.5');
before(() => open(path, 'paused'));

const selection = () => page.textContent('#ship-name');
const rows = () => page.$$eval('#found > *', (all) => all.map(({ ariaLevel, ariaLabel }) => `${ariaLevel} ${ariaLabel}`));
const focusedText = () => page.evaluate(() => document.activeElement.textContent);

async function choose(query) {
  await press('/');
  await page.keyboard.type(query);
  await press('Enter');
}

describe('the address', () => {
  it('takes minutes, and names in any case with an exact match first', async () => {
    for (const [text, seconds] of [['1:03', 63], ['0:01:03.5', 63.5], ['7.25', 7.25]]) {
      await go(`t=${text}`);
      assert.equal(await timeShown(), seconds);
    }
    for (const [hash, name] of [['ship=echo', 'echo'], ['ship=ECHO', 'Echo'], ['Ship=anchorage', 'Anchorage'], ['squad=alpha', 'Alpha']]) {
      await go(hash);
      assert.equal(await selection(), name);
    }
    await go('view=TOP&overlays=Flown');
    await page.waitForURL(/view=top&overlays=flown/);
  });

  it('says what it cannot find', async () => {
    await go('t=soon&ship=<u>Nemo');
    assert.match(await page.textContent('#message'), /no ship called “<u>Nemo”.*“soon” is not a time/);
  });

  it('follows play', async () => {
    await go('t=10');
    await page.keyboard.press(' ');
    await page.waitForURL(({ hash }) => Number(/^#t=([\d.]+)$/.exec(hash)?.[1]) > 10.5);
  });

  it('is copied, or shown selected if the clipboard is refused', async () => {
    await go('t=0:12&ship=ECHO');
    await page.evaluate(() => (navigator.clipboard.writeText = async (text) => (window.copied = text)));
    await page.click('#copy-link');
    const link = await page.evaluate(() => window.copied);
    assert.match(link, /^file:.*siege\.html#t=12&ship=Echo&paused$/);
    await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
    await press('l');
    assert.equal(await page.$eval('#link[open] :focus', (field) => field.value.slice(field.selectionStart, field.selectionEnd)), link);
    await press('Escape');
  });
});

describe('the list of ships', () => {
  it('groups by side, squad and class, and unfolds by key', async () => {
    await go('t=0');
    await press('/');
    const top = ['1 blue, 4', '2 Anchorage, station', '2 Echo, cruiser', '2 Alpha, squad · 3'];
    assert.deepEqual(await rows(), [...top, '1 red, 1', '2 echo, frigate', '1 grey, 0 of 595', '2 fighter, 0 of 595']);
    const outlines = await page.$$eval('#found path', (all) => all.map((each) => each.getAttribute('d')));
    assert.equal(new Set(outlines).size, 3);
    for (const key of ['Down', 'Down', 'Down', 'Down', 'Right', 'Down', 'Right']) await page.keyboard.press(`Arrow${key}`);
    assert.deepEqual((await rows()).slice(4, 6), ['3 bomber, 3', `4 ${LONG}-1`]);
    const [end, list] = await Promise.all(['#found-5 .end', '#found'].map((part) => page.locator(part).boundingBox()));
    assert.ok(end.x + end.width <= list.x + list.width, 'the end of a long name shows');
    await page.click('#found-6');
    await drawn();
    assert.equal(await selection(), `${LONG}-2`);
  });

  it('finds by name, class, squad or side, the closest name first', async () => {
    for (const [query, name] of [['DART-59', 'dart-59'], ['echo', 'echo'], ['Echo', 'Echo'], ['red frig', 'echo'], ['alpha', 'Alpha'], ['station', 'Anchorage']]) {
      await choose(query);
      assert.equal(await selection(), name);
    }
    await choose('zq');
    assert.equal(await page.textContent('#found-count'), 'None found');
    await press('Escape');
    assert.equal(await selection(), 'Anchorage');
  });

  it('makes only the rows in view, and scrolls to the last', async () => {
    await page.fill('#find', 'dart');
    assert.ok((await rows()).length < 30);
    await page.$eval('#found-window', (list) => (list.scrollTop = list.scrollHeight));
    await page.getByRole('treeitem', { name: 'dart-595' }).click();
    await drawn();
    assert.equal(await selection(), 'dart-595');
  });

  it('has its counterpart in a tip under the mouse', async () => {
    await go('t=1&at=-900,0,0,600');
    const { width, height } = await page.locator('#scene').boundingBox();
    await page.mouse.move(width / 2, height / 2);
    assert.equal(await page.innerText('#ship-tip:visible'), 'Anchorage · station');
    await page.mouse.move(0, VIEWPORT.height - 1);
  });
});

describe('the keyboard', () => {
  it('has its shortcuts after a choice from each list', async () => {
    await go('t=20');
    await choose('Echo');
    await press('ArrowRight');
    assert.equal(await timeShown(), 25);
    await page.focus('#speed');
    await page.selectOption('#speed', '2');
    await press('ArrowRight');
    assert.equal(await timeShown(), 30);
    await page.focus('#decisions [tabindex="0"]');
    await press('ArrowDown');
    const decision = await focusedText();
    await press('Enter');
    assert.ok((await timeShown()) < 30);
    assert.equal(await focusedText(), decision);
    await press(' ');
    assert.equal(await page.textContent('#play'), 'Pause');
  });

  it('steps to a station, and shows its keys', async () => {
    await go('t=1');
    await press('p');
    assert.equal(await selection(), 'Anchorage');
    await press('?');
    assert.match(await page.innerText('#help:visible'), /Find a ship/);
    await press('Escape');
  });

  it('crosses the page in few stops, each with a visible ring', async () => {
    await go('t=30&ship=Echo');
    await page.focus('#scene');
    const stops = [];
    while (stops.at(-1)?.id !== 'timeline' && stops.length < 20) {
      await page.keyboard.press('Tab');
      stops.push(await page.$eval(':focus', (each) => ({ id: each.id, ring: getComputedStyle(each).outlineStyle })));
    }
    assert.ok(stops.length <= 14 && stops.every(({ ring }) => ring === 'solid'), JSON.stringify(stops));
  });
});

describe('the layout', () => {
  after(() => page.setViewportSize(VIEWPORT));

  /** The controls that are shown, but are off the screen, under something else or too small for their words. */
  const outOfReach = (selector) =>
    page.$$eval(selector, (all) => all.filter((control) => {
      const { left, top, right, bottom, width } = control.getBoundingClientRect();
      const corners = [[left + 3, top + 3], [right - 3, bottom - 3]];
      return width > 0 && (control.scrollWidth > width + 1 || !corners.every((corner) => control.contains(document.elementFromPoint(...corner))));
    }).map(({ id, textContent }) => id || textContent));

  for (const [width, height] of [[1280, 720], [800, 600], [390, 844], [320, 568], [844, 390], [667, 375]]) {
    it(`has every control in reach, and room for decisions, at ${width} x ${height}`, async () => {
      await page.setViewportSize({ width, height });
      await go('t=30&ship=Echo');
      await page.$eval('#show-decisions', (tab) => tab.click());
      assert.deepEqual(await outOfReach(':is(nav, footer, #tabs) :is(button, input, select), #deselect, #timeline'), []);
      const list = await page.locator('#decisions').boundingBox();
      assert.ok(list.height >= height / 5, `the list is ${list.height} high`);
      await press('v');
      assert.deepEqual(await outOfReach('#overlay-menu button'), []);
      await press('/');
      assert.deepEqual(await outOfReach('#ship-list'), []);
      await press('Escape');
    });
  }
});

describe('the page', () => {
  it('says how its scenario was changed, as text, and has reported no error', async () => {
    assert.equal(await page.innerText('#change-flags:visible'), 'Changed with --set and --jitter');
    assert.deepEqual(await page.locator('#change-list li').allTextContents(), [`--set ${CHANGE}`, '--jitter 2.5']);
    assert.deepEqual(errors, []);
  });

  it('says what to do without WebGL', async () => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.reload();
    assert.match(await page.innerText('[data-status=failed] #notice'), /WebGL 2.*Turn on graphics acceleration/s);
  });
});
