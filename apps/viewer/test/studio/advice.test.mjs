// The editor offers what the reader accepts at each place of a half-written scenario, and explains it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { importModule } from './modules.mjs';

const { Advisor } = await importModule('editor/advisor.ts');
const scenarios = new URL('../../../../scenarios/', import.meta.url);
const read = (name) => readFileSync(new URL(name, scenarios), 'utf8');
const embedded = [
  { name: 'standard', text: 'classes:\n  fighter: {hull: 60}\nweapons:\n  autocannon: {damage: 4}\n' },
  { name: 'standard_parts', text: 'include: standard\nparts:\n  thruster: {role: engine}\n' },
];
const advisor = new Advisor(JSON.parse(read('scenario.schema.json')), embedded);

/** The cursor is at the `|`. */
function ask(method, marked, ...included) {
  const text = marked.replace('|', '');
  return advisor[method](text, marked.indexOf('|'), [{ name: 'main.yaml', text }, ...included]);
}

const labels = (...place) => ask('suggest', ...place)?.suggestions.map(({ label }) => label) ?? [];

function accept(marked, label) {
  const { from, to, suggestions } = ask('suggest', marked);
  const { text, rest = '' } = suggestions.find((each) => each.label === label);
  const before = marked.replace('|', '');
  return `${before.slice(0, from)}${text}|${rest}${before.slice(to)}`;
}

test('keys are offered by their place, less those that are there or ruled out', () => {
  for (const [marked, wanted, unwanted] of [
    ['|', 'ships', 'hull'],
    ['name: x\n|\nships: []\n', 'duration', 'name'],
    ['classes:\n  a:\n    hull: 1\n    |\n    radius: 2\n', 'max_speed', 'hull'],
    ['classes:\n  a:\n    |\nships: []\n', 'hull', 'ships'],
    ['ships:\n  - name: a\n    cl|\n', 'class', 'name'],
    ['ships:\n  - |\n', 'name', 'ships'],
    ['ships:\n  - {name: a, |\n  - {name: b}\n', 'position', 'name'],
    ['Ships: {name: a, AI: {|}}', 'pilot', 'position'],
    ['ships: [{orders: [{order: attack, |}]}]', 'target', 'position'],
    ['ships: [{orders: [{|, order: Goto Pos}]}]', 'position', 'target'],
    ['script:\n  - {do: say, when: {any: [{not: {|}}]}}', 'destroyed', 'text'],
    ['include: standard_parts\npile: {|}', 'thruster', 'fighter'],
  ]) {
    const offered = labels(marked);
    assert.ok(offered.includes(wanted) && !offered.includes(unwanted), `${marked} gave ${offered}`);
  }
});

test('words and names are offered, from the file and what it includes', () => {
  const fleet = { name: 'fleet.yaml', text: 'include: standard\nclasses: {barge: {}}' };
  assert.deepEqual(labels('ai: {pilot: |}'), ['basic', 'rookie', 'regular', 'veteran', 'ace']);
  assert.deepEqual(labels('collisions: |\nname: x'), ['true', 'false']);
  assert.deepEqual(labels('ships: [{class: |}]\nclasses: {own: {}}'), ['own']);
  assert.deepEqual(labels('include: fleet.yaml\nships:\n  - {class: |\nclasses: {own: {}}', fleet), ['own', 'barge', 'fighter']);
  assert.deepEqual(labels('include: standard\nweapons: {big: {extends: |}}'), ['big', 'autocannon']);
  assert.deepEqual(labels('factions:\n  blue: {enemies: [|]}\n  red:\n'), ['blue', 'red']);
  assert.deepEqual(labels('objects: {name: Far Gate}\nships: [{name: a, squad: wing, orders: {order: escort, target: |}}]'), ['a', 'Far Gate', 'wing']);
  assert.deepEqual(labels('# |\nname: x'), []);
  assert.deepEqual(labels('name: x # pi|'), []);
});

test('a suggestion is written so that the text stays sound', () => {
  assert.equal(accept('dur|', 'duration'), 'duration: |');
  assert.equal(accept('dur|tion: 3', 'duration'), 'duration|: 3');
  assert.equal(accept('ships: [na|]', 'name'), 'ships: [{name: |}]');
  assert.equal(accept('ships: {orders: [att|]}', 'attack'), 'ships: {orders: [{order: attack, target: |}]}');
  assert.equal(accept('ships: {orders: [|]}', 'wander'), 'ships: {orders: [wander|]}');
  assert.equal(accept('classes: {"a, b": }\nships: {class: |}', 'a, b'), 'classes: {"a, b": }\nships: {class: "a, b"|}');
  assert.equal(accept('classes: {Red Hand: }\nships: {class: Red H|}', 'Red Hand'), 'classes: {Red Hand: }\nships: {class: Red Hand|}');
  assert.equal(accept('classes: {abc: }\nships: {class: "a|"}', 'abc'), 'classes: {abc: }\nships: {class: "abc|"}');
});

test('help tells of a key in any spelling, an order and a name', () => {
  assert.match(ask('explain', 'tick|Rate: 30').help, /Steps in a simulated second.*\nDefault: 60/);
  assert.match(ask('explain', 'ships: {orders: {order: goto|_pos}}').help, /Flies to a position/);
  assert.equal(ask('explain', 'include: standard\nships: {class: fig|hter}').help, '{hull: 60}');
});

test('keys throughout the examples are offered where they stand', () => {
  const keys = /(?<=^[ -]*|[{,] ?)(?:position|hull|order|target|faction|when|radius|enemies|duration|damage|pilot|extends)(?=:)/gm;
  let tried = 0;
  for (const name of readdirSync(scenarios).filter((each) => each.endsWith('.yaml'))) {
    const text = read(name).replaceAll('|', ' ');
    for (const { 0: key, index } of [...text.matchAll(keys)].filter((_, count) => count % 7 === 0)) {
      const marked = `${text.slice(0, index + 2)}|${text.slice(index + key.length)}`;
      assert.ok(labels(marked).includes(key), `${key} at ${index} of ${name}`);
      tried++;
    }
  }
  assert.ok(tried > 50);
});
