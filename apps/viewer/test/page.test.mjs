// Drives real replay pages in Chromium, as a person would.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { DEMO, DEMO_SECONDS, fight, pageOf, save, view } from './replays.mjs';
import { ADDED_AT, LOST_AT, builtShipTrace } from './built_ship.mjs';
import { changedPixels, countPixels, drawn, errors, fact, go, open, page, picture, press, timeShown, VIEWPORT } from './tab.mjs';

const MIDDLE = [450, 216];

describe('the demo', () => {
  let lines;
  before(async () => {
    const battle = fight('demo', DEMO, '--duration', DEMO_SECONDS);
    lines = battle.lines;
    await open(battle.path, 't=20&paused');
  });

  it('loads, and draws both sides in their colours', async () => {
    assert.equal(await page.textContent('#title'), lines[0].name);
    assert.equal(await page.isVisible('#thinning'), false);
    const image = await picture();
    assert.ok(countPixels(image, (at) => image[at + 2] > image[at] + 70) > 20, 'blue ships');
    assert.ok(countPixels(image, (at) => image[at] > image[at + 2] + 70) > 20, 'orange ships');
  });

  it('plays, pauses and steps', async () => {
    await go('t=20');
    await page.click('#play');
    await page.waitForFunction(() => Number(document.getElementById('timeline').ariaValueNow) > 20.3);
    await press(' ');
    const pausedAt = await timeShown();
    await drawn();
    assert.equal(await timeShown(), pausedAt);
    await go('t=20.05');
    await press('.');
    assert.equal(await timeShown(), 20.1);
    await press(',');
    assert.equal(await timeShown(), 20);
  });

  it('scrubs, and a moment looks the same however it is reached', async () => {
    const first = await picture('t=20');
    const strip = await page.locator('#timeline').boundingBox();
    await page.mouse.move(strip.x + 10, strip.y + 30);
    await page.mouse.down();
    await page.mouse.move(strip.x + strip.width / 2, strip.y + 30);
    await page.mouse.up();
    assert.ok(changedPixels(first, await picture()) > 100);
    assert.ok(Math.abs((await timeShown()) - lines.at(-1).time / 2) < 1.5);
    assert.ok(first.equals(await picture('t=20')));
  });

  it('selects the ship under a click, and tells what the trace says of it', async () => {
    await go('t=24&ship=Resolute&view=follow');
    const strip = await page.locator('#scene').boundingBox();
    // A pan holds the camera where it is, with the ship close to the middle.
    await page.mouse.move(...MIDDLE);
    await page.mouse.down({ button: 'right' });
    await page.mouse.move(MIDDLE[0] - 40, MIDDLE[1]);
    await page.mouse.up({ button: 'right' });
    await press('Escape');
    assert.equal(await page.isVisible('#panel'), false);
    await page.mouse.click(strip.width / 2 - 40, strip.height / 2);
    await drawn();

    const frame = lines.findLast(({ type, time }) => type === 'frame' && time <= 24);
    const ship = frame.ships.find(({ name }) => name === 'Resolute');
    assert.equal(await page.textContent('#ship-name'), ship.name);
    assert.equal(await fact('Activity'), ship.activity.replaceAll('_', ' '));
    assert.ok((await fact('Lock')).startsWith(ship.target ?? 'none'));
    assert.ok(Math.abs(parseFloat(await fact('Hull')) - ship.hull) <= 1);
    const decided = lines.filter((line) => line.event === 'decided' && line.ship === ship.name && line.time <= 24);
    const listed = await page.locator('#decisions span').allTextContents();
    assert.ok(listed.includes(decided.at(-1).text));
    await page.waitForURL(/#t=24&ship=Resolute&at=/);
  });

  it('shows a loss when it happens, and the result at the end', async () => {
    const loss = lines.find(({ event }) => event === 'destroyed');
    await go(`t=${loss.time - 0.01}`);
    assert.equal(await page.textContent('#feed'), '');
    await go(`t=${loss.time + 0.01}`);
    assert.ok((await page.textContent('#feed')).includes(loss.ship));
    assert.equal(await page.isVisible('#result'), false);
    await press('End');
    assert.ok((await page.innerText('#result:visible')).includes(lines.at(-1).winner ?? lines.at(-1).outcome));
    assert.equal(await page.innerText('#reason'), lines.at(-1).reason);
    assert.deepEqual(await page.locator('#note-list li').allTextContents(), lines.at(-1).notes);
  });

  it('draws each overlay', async () => {
    const plain = await picture('t=12&overlays=');
    for (const overlay of ['locks', 'ranges', 'goal', 'flown']) {
      assert.ok(changedPixels(plain, await picture(`t=12&overlays=${overlay}`)) > 20, overlay);
    }
  });

  it('falls back on defaults for a garbled address, and has reported no error', async () => {
    await go('t=soon&ship=%&orbit=1,x&at=0,0,0,-1&speed=0');
    assert.equal(await timeShown(), 0);
    assert.deepEqual(errors, []);
  });
});

describe('navigation', () => {
  const TOP = 'view=top&at=150,0,0,900';
  let jump;
  // A coward runs for a gate. The shapes are made here, so that each layer is seen alone.
  before(async () => {
    const ship = (name, faction, position, ai) => ({ name, class: 'fighter', faction, position, ai });
    const scenario = {
      include: ['standard'],
      dimensions: 2,
      duration: 12,
      until: 'duration',
      factions: { blue: { enemies: ['red'] }, red: {} },
      objects: [{ name: 'door', kind: 'gate', position: [300, 0], radius: 10 }],
      ships: [ship('hare', 'blue', [0, 0], { personality: 'coward' }), ship('hound', 'red', [-500, 100])],
    };
    const fought = fight('flight', save('flight.yaml', JSON.stringify(scenario))).lines;
    jump = fought.find(({ event }) => event === 'gated');
    const lines = fought.flatMap((line) => {
      if (['gave_way', 'fired'].includes(line.event) || line.topic === 'route') return [];
      if (line.type !== 'frame') return [line];
      const [hare, hound] = ['hare', 'hound'].map((name) => line.ships.find((each) => each.name === name)?.position);
      const shapes = [
        ['line', 'route', 'hare', hare, [100, 150, 0]],
        ['line', 'course', 'hare', hare, [100, -150, 0]],
        ['line', 'give_way', 'hound', hound, hare],
        ['circle', 'trail', 'hound', [0, 90, 0], 0],
      ];
      const event = { type: 'event', time: line.time, ship: 'hare' };
      const events = [
        { ...event, event: 'gave_way', to: 'hound', reason: 'crossing' },
        { ...event, event: 'decided', topic: 'route', reason: 'by_beacons', text: 'Going by beacons.' },
      ];
      return [{ ...line, shapes: line.time < 2 ? shapes : [] }, ...(line.time === 2 ? events : [])];
    });
    await open(view('navigation', lines), 'paused');
  });

  async function inkOf(overlay, address) {
    const plain = await picture(`${address}&overlays=`);
    return changedPixels(plain, await picture(`${address}&overlays=${overlay}`));
  }

  it('draws routes, courses and samples', async () => {
    for (const layer of ['route', 'course', 'trail']) assert.ok((await inkOf(layer, `t=1.55&${TOP}`)) > 8, layer);
  });

  it('shows giving way for either ship, from a shape or from an event', async () => {
    assert.ok((await inkOf('give_way', `t=1.55&ship=hare&${TOP}`)) > 20);
    assert.ok((await inkOf('give_way', `t=2.2&ship=hound&${TOP}`)) > 20);
    assert.equal(await inkOf('give_way', `t=2.2&ship=door&${TOP}`), 0);
  });

  it('keeps the paths of a chase after the last sample', async () => {
    assert.ok((await inkOf('trail', `t=4&ship=hound&${TOP}`)) > 20);
    assert.equal(await inkOf('trail', `t=4&ship=hare&${TOP}`), 0);
  });

  it('opens peaceful traffic with overlays for all ships', async () => {
    await go('t=1');
    assert.equal(await page.getAttribute('#all', 'aria-pressed'), 'true');
    await go('t=1&all=0');
    assert.equal(await page.getAttribute('#all', 'aria-pressed'), 'false');
    await page.waitForURL(/all=0/);
  });

  it('keeps the latest decision on the route in the panel', async () => {
    await go('t=3&ship=hare');
    assert.equal(await fact('Route'), 'Going by beacons.');
  });

  it('carries an escaped side on in the chart, as a dashed line', async () => {
    const dashes = await page.$eval('#chart', (chart) => {
      // The last of the chart, between the marks and the baseline, where the side has no ship in play.
      const { data, width } = chart.getContext('2d').getImageData(chart.width - 30, 0.18 * chart.height, 30, 0.6 * chart.height);
      const blue = [...Array(data.length / 4).keys()].filter((at) => data[4 * at + 3] > 100 && data[4 * at + 2] > 110);
      return new Set(blue.map((at) => at % width)).size;
    });
    assert.ok(dashes > 5 && dashes < 28, `${dashes} of 30 columns are blue`);
  });

  it('shows a jump as a jump, and not as a loss', async () => {
    const before = await picture(`t=${jump.time - 0.01}&${TOP}&overlays=`);
    const image = await picture(`t=${jump.time + 0.2}&${TOP}&overlays=&ship=hare`);
    assert.ok(countPixels(image, (at) => image[at + 2] > before[at + 2] + 40) > 100);
    assert.match(await fact('Status'), /^Escaped through door at/);
    assert.match(await page.textContent('#feed'), /hare escaped$/);
    assert.deepEqual(errors, []);
  });
});

describe('other battles', () => {
  const MARKUP = '</script><img src=x onerror=alert(1)>';
  let duel;
  before(() => {
    const scenario = {
      name: MARKUP,
      include: ['standard'],
      duration: 4,
      factions: { [`f${MARKUP}`]: { enemies: ['red'] }, red: {} },
      ships: [
        { name: `s${MARKUP}`, class: 'fighter', faction: `f${MARKUP}`, position: [0, 0, 0] },
        { name: 'foe', class: 'frigate', faction: 'red', position: [200, 0, 0], orders: [{ order: 'attack', target: `s${MARKUP}` }] },
      ],
    };
    duel = fight('duel', save('duel.yaml', JSON.stringify(scenario)));
  });

  it('keeps names as text, and gives an unknown layer a switch', async () => {
    const lines = structuredClone(duel.lines);
    for (const frame of lines.filter(({ type }) => type === 'frame')) {
      frame.shapes = [['circle', `l${MARKUP}`, 'foe', [200, 0, 0], 50]];
    }
    await open(view('layers', lines), 't=3&ship=foe&overlays=&paused');
    assert.equal(await page.textContent('#title'), MARKUP);
    assert.equal(await page.textContent('.side b'), `f${MARKUP}`);
    assert.ok((await fact('Lock')).startsWith(`s${MARKUP}`));
    assert.ok((await page.textContent('#decisions')).includes(`s${MARKUP}`));
    const plain = await picture();
    await page.click('#show-overlays');
    await page.getByRole('button', { name: `L${MARKUP}` }).click();
    assert.ok(changedPixels(plain, await picture()) > 50);
    await go(`ship=${encodeURIComponent(`s${MARKUP}`)}`);
    assert.equal(await page.textContent('#ship-name'), `s${MARKUP}`);
    assert.equal(await page.locator('img').count(), 0);
    assert.deepEqual(errors, []);
  });

  it('looks the same a billion units from the origin', async () => {
    const shift = (key, value) =>
      ['position', 'goal', 'end'].includes(key) && value ? [value[0] + 1e9, value[1] - 1e9, value[2]] : value;
    const moved = duel.lines.map((line) => (line.type === 'header' ? line : JSON.parse(JSON.stringify(line), shift)));
    const images = [];
    for (const path of [duel.path, view('far', moved)]) {
      await open(path, 't=2.55&overlays=locks,goal,flown&paused');
      images.push(await picture());
    }
    assert.ok(changedPixels(...images) < 20, `${changedPixels(...images)} pixels differ`);
  });

  it('draws 2,000 ships in a few calls, and says that their battle was thinned', async () => {
    const side = (name, x) => ({ name, class: 'fighter', faction: name, position: [x, 0, 0], count: 1000, spacing: 25 });
    const factions = { blue: { enemies: ['red'] }, red: {} };
    const scenario = { include: ['standard'], duration: 2, tick_rate: 10, ai: { pilot: 'basic' }, factions, ships: [side('blue', -900), side('red', 900)] };
    const path = pageOf('crowd', save('crowd.yaml', JSON.stringify(scenario)), '--html-size', '1');
    await open(path, 't=1&paused');
    assert.match(await page.innerText('#thinning:visible'), /thinned/i);
    const copies = await page.evaluate(async () => {
      const counts = [];
      for (const call of ['drawArraysInstanced', 'drawElementsInstanced']) {
        WebGL2RenderingContext.prototype[call] = (...given) => counts.push(given.at(-1));
      }
      dispatchEvent(new Event('resize'));
      await new Promise(requestAnimationFrame);
      return counts;
    });
    assert.ok(copies.includes(2000) && copies.length <= 4, `copies in each call: ${copies}`);
    assert.deepEqual(errors, []);
  });

  it("shows a ship's queue, cargo and port, and a station before and after it is wrecked", async () => {
    const orders = [{ order: 'wait', duration: 9 }, { order: 'orbit', target: '<b>base', radius: 90 }];
    const scenario = {
      include: ['standard'], duration: 4, classes: { tug: { extends: 'fighter', cargo_space: 8 } }, factions: { blue: {} },
      objects: [{ name: '<b>base', kind: 'station', faction: 'blue', position: [0, 0], radius: 30, hull: 500 }],
      ships: [{ name: 'a', class: 'tug', faction: 'blue', docked: '<b>base', cargo: 3, repeat: true, orders }],
      script: [{ at: 2, do: 'destroy', target: '<b>base' }],
    };
    const { path, lines } = fight('port', save('port.yaml', JSON.stringify(scenario)));
    assert.equal(lines.find(({ event }) => event === 'destroyed').wrecked, true);
    assert.equal(lines.find(({ event }) => event === 'undocked').with, '<b>base');
    await open(path, 't=1&ship=a&paused');
    assert.deepEqual(await page.locator('#facts dt:text-is("Then") + dd div').allTextContents(), ['orbit <b>base', 'and from the start again']);
    assert.equal(await fact('Docked with'), '<b>base');
    assert.match(await fact('Cargo'), /^3\b.* \/ 8/);
    await go('t=1&ship=%3Cb%3Ebase');
    assert.equal(await fact('In port'), 'a');
    assert.match(await fact('Hull'), /500/);
    await go('t=3&ship=%3Cb%3Ebase');
    assert.match(await fact('Status'), /^Wrecked at/);
    assert.deepEqual(errors, []);
  });

  it('says so when the battle in the page is damaged', async () => {
    const damaged = readFileSync(duel.path, 'utf8').replace(/(id="battle"[^>]*>.{40})[^<]*/, '$1');
    await open(save('damaged.html', damaged), '');
    assert.match(await page.innerText('#notice:visible'), /cannot be shown: \w/);
  });
});

describe('a built ship', () => {
  const ABOVE = 'at=0,0,0,60&view=top&overlays=';
  before(async () => {
    const lines = builtShipTrace();
    lines[1].shapes = Array.from({ length: 8 }, (_, i) => ['circle', `layer${i}`, 'tinker', [0, 0, 0], 5]);
    await open(view('yard', lines), 'paused');
  });

  const pictureAt = (time) => picture(`t=${time}&${ABOVE}`);

  /** How many pixels differ to the left of the core, which is the ship's port side, and to its right. */
  function changedBySide(a, b) {
    const width = VIEWPORT.width / 2;
    const differs = (at) => [0, 1, 2].some((i) => Math.abs(a[at + i] - b[at + i]) > 40);
    const within = (from, to) => countPixels(a, (at) => (at / 4) % width >= from && (at / 4) % width < to && differs(at));
    // The scrap lies further to the right, and turns.
    return { port: within(0, width / 2 - 3), starboard: within(width / 2 + 3, width / 2 + 45) };
  }

  it('grows and breaks on one side, while the rest holds still', async () => {
    const [first, grown] = [await pictureAt(1), await pictureAt(3.5)];
    const growth = changedBySide(first, grown);
    assert.ok(growth.port > 100 && growth.starboard < 15, JSON.stringify(growth));
    assert.ok(changedBySide(first, await pictureAt(ADDED_AT - 0.01)).starboard < 15, 'between frames');
    assert.ok(changedBySide(grown, await pictureAt(ADDED_AT + 0.1)).port > 200, 'a flash');
    const broken = await pictureAt(8);
    assert.ok(changedBySide(grown, broken).port > 40, 'a gap');
    assert.ok(changedBySide(broken, await pictureAt(LOST_AT + 0.15)).port > 40, 'debris');
  });

  it('shows a flame behind the engine that burns, and no other', async () => {
    const flame = changedBySide(await pictureAt(3.5), await pictureAt(4.5));
    assert.ok(flame.starboard > 60 && flame.port === 0, JSON.stringify(flame));
  });

  it('lists its parts as text, and names the part that a piece of scrap is', async () => {
    await go('t=6&ship=tinker');
    assert.equal(await fact('Parts'), '6: core, jet, plate\u00a0×2, gun, <lance>');
    assert.equal(await fact('Hull'), '100 / 150');
    assert.match(await page.textContent('#decisions'), /Lost a part: jet, cut off.*Added a part: <lance>/);
    await go('t=6&ship=junk');
    assert.equal(await fact('Part'), 'jet (engine)');
  });

  it('keeps the loss of scrap out of the news and off the timeline', async () => {
    await go('t=9');
    assert.equal(await page.textContent('#feed'), '');
    await press('[');
    assert.equal(await timeShown(), 9);
  });

  it('has a key for each of its twelve overlays, and has reported no error', async () => {
    await go('overlays=');
    const switchedOn = () => page.locator('#overlays [aria-pressed=true]').allTextContents();
    for (const key of ['0', 'c', 'Enter']) await press(key);
    assert.deepEqual(await switchedOn(), ['Layer5', 'Layer7']);
    for (const key of ['v', 'Enter']) await press(key);
    assert.deepEqual(await switchedOn(), ['Locks', 'Layer5', 'Layer7']);
    assert.deepEqual(errors, []);
  });
});

describe('a mission with a squad and a commander', () => {
  const [SQUAD, GOAL, WORDS] = ['<i>wing', '<u>Hold out', '</script><img src=x onerror=alert(1)>'];
  const TOP = 'view=top&at=0,0,0,900';
  let lines;
  before(async () => {
    const scenario = {
      include: ['standard'], dimensions: 2, duration: 12, until: 'duration',
      factions: { blue: { enemies: ['red'] }, red: { ai: { commander: 'balanced' } } },
      squads: { [SQUAD]: { formation: 'line', orders: [{ order: 'goto_pos', position: [-900, 0] }, { order: 'attack', target: 'foe' }] } },
      ships: [
        { name: 'dart', class: 'fighter', faction: 'blue', position: [0, 0], count: 3, squad: SQUAD },
        { name: 'foe', class: 'frigate', faction: 'red', position: [1500, 0], count: 2 },
      ],
      objectives: [{ name: GOAL, faction: 'blue', when: { time: 5 } }],
      script: [{ at: 2, do: 'say', ship: 'dart-1', text: WORDS }],
    };
    const battle = fight('mission', save('mission.yaml', JSON.stringify(scenario)));
    lines = battle.lines;
    await open(battle.path, 't=1&ship=dart-2&paused');
  });

  it("leads from a ship to its squad, and gives the squad's members, orders and reasons", async () => {
    await page.click('#facts .link');
    await drawn();
    assert.equal(await page.textContent('#ship-name'), SQUAD);
    const shown = await Promise.all(['Members', 'Formation', 'Order', 'Then'].map(fact));
    assert.deepEqual(shown, ['dart-1, dart-2, dart-3', 'line', 'goto pos', 'attack foe']);
    const { text } = lines.find(({ topic, squad }) => topic === 'activity' && squad === SQUAD);
    assert.ok((await page.locator('#decisions span').allTextContents()).includes(text));
    await page.waitForURL(/#t=1&squad=%3Ci%3Ewing/);
  });

  it('rings the squads', async () => {
    assert.ok(changedPixels(await picture(`t=1&${TOP}&overlays=`), await picture(`t=1&${TOP}&overlays=squads`)) > 20);
  });

  it("gives a commander's plan", async () => {
    await go('t=8');
    await page.fill('#find', 'red commander');
    await press('Enter');
    assert.equal(await fact('Plan'), lines.findLast(({ event, squad, time }) => event === 'planned' && !squad && time <= 8).text);
    const [{ squad, task }] = lines.findLast(({ type, time }) => type === 'frame' && time <= 8).tasks;
    assert.ok((await fact('Squads')).startsWith(`${squad} (2): ${task.replace('_', ' ')}`));
  });

  it('shows objectives and speech at their times, as text', async () => {
    const shown = async (time) => {
      await go(`t=${time}`);
      return Promise.all(['#objectives', '#speech'].map((part) => page.textContent(part)));
    };
    assert.deepEqual(await shown(1), [`○${GOAL}`, '']);
    assert.deepEqual(await shown(6), [`✓${GOAL}`, `dart-1: ${WORDS}`]);
    assert.ok((await page.textContent('#feed')).includes(`Objective met: ${GOAL}`));
    assert.equal(await page.locator('img, i, u').count(), 0);
    assert.deepEqual(await shown(11), [`✓${GOAL}`, '']);
    assert.deepEqual(errors, []);
  });
});

describe('walls, an arena, gauges and a boarding', () => {
  const ship = (name, x, more) => ({ name, position: [x, 0, 0], velocity: [0, 0, 0], forward: [1, 0, 0], up: [0, 0, 1], hull: 10, ...more });
  const ships = [ship('pirate', -30, { energy: 20, shield: 9, shield_sides: [4, 5], loaded: [2] }), ship('prize', 30, { activity: 'disabled' })];
  const wall = { name: 'wall', kind: 'wall', size: [120, 20, 0], position: [0, 40, 0], forward: [1, 0, 0], up: [0, 0, 1] };
  const lines = [
    {
      type: 'header', format: 1, dimensions: 2, factions: [{ name: 'blue' }, { name: 'red' }],
      weapons: [{ name: 'gun', magazine: 6 }],
      classes: [{ name: 'skiff', radius: 3, hull: 50, shield: 10, energy: 80, hardpoints: [{ weapon: 'gun' }] }],
      ships: [{ name: 'pirate', class: 'skiff', faction: 'blue' }, { name: 'prize', class: 'skiff', faction: 'red' }],
      objects: [wall],
    },
    { type: 'frame', time: 0, ships },
    { type: 'frame', time: 2, ships, objects: [{ ...wall, forward: [0, 1, 0] }] },
    { type: 'frame', time: 4, ships, bounds: { min: [-70, -50, 0], max: [70, 50, 0] } },
    { type: 'event', time: 6, event: 'boarded', ship: 'pirate', with: 'prize' },
    { type: 'event', time: 6, event: 'defined', ships: [{ name: 'prize', class: 'skiff', faction: 'blue' }] },
    { type: 'frame', time: 6, ships },
    { type: 'result', time: 9, outcome: 'draw' },
  ];
  before(() => open(view('boarding', lines), 'paused'));

  it('draws a wall as it turns, and an arena from when it is set', async () => {
    const pictures = [];
    for (const time of [1, 3, 5]) {
      pictures.push(await picture(`t=${time}&view=top&at=0,0,0,300&overlays=`));
    }
    assert.ok(changedPixels(pictures[0], pictures[1]) > 1000);
    assert.ok(changedPixels(pictures[1], pictures[2]) > 200);
  });

  it('shows the gauges, and the side that a ship is on at the time', async () => {
    await go('t=1&ship=pirate');
    const shown = await Promise.all(['Energy', 'Port', 'gun loaded'].map((label) => fact(label)));
    assert.deepEqual(shown, ['20 / 80', '4 / 5', '2 / 6']);
    await go('t=5&ship=prize');
    assert.deepEqual([await fact('Status'), await page.textContent('#ship-kind')], ['disabled', 'skiff · red']);
    await go('t=7&ship=prize');
    assert.equal(await page.textContent('#ship-kind'), 'skiff · blue');
    assert.match(await page.textContent('#feed'), /pirate boarded prize/);
    assert.deepEqual(errors, []);
  });
});
