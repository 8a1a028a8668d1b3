// An edit of the text changes what it was asked to and nothing else, as the real reader sees it, and keeps every comment.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { program, save } from '../replays.mjs';
import { importModule } from './modules.mjs';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const read = (path) => readFileSync(beside(path), 'utf8');
const { addEntry, EditError, getValue, removeValue, setValue } = await importModule('text/edit.ts');

const AWKWARD = read('awkward.yaml');
const ROUNDS = 12;
const EDITS = 6;

/** The trace of a battle's first moment, which holds every definition and everything in play. */
function traceOf(text) {
  const trace = save('trace.jsonl', '');
  execFileSync(program, ['run', save('edited.yaml', text), '--set', 'duration=0.02', '--trace', trace], { stdio: 'pipe' });
  return readFileSync(trace, 'utf8');
}

function randomFrom(seed) {
  return (count) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * count);
}

/** As `getValue` gives it. */
const asRead = (value) => JSON.parse(JSON.stringify(value, (_, item) => (typeof item === 'number' ? String(item) : item)));
const keyIn = (mapping, word) => Object.keys(mapping).find((key) => key.toLowerCase() === word) ?? word;
const commentsOf = (text) => (text.match(/(?<=^|\s)#.*/g) ?? []).toSorted();

function inBlocks(value, indent = '') {
  if (!(value instanceof Object) || Object.keys(value).length === 0) return ` ${JSON.stringify(value ?? null)} # note ${indent.length}`;
  const respell = (key) => (/^(ships|objects|position|heading)$/.test(key) ? key.toUpperCase() : JSON.stringify(key));
  return Object.entries(value).map(([key, item]) => `\n${indent}${Array.isArray(value) ? '-' : `${respell(key)}:`}${inBlocks(item, `${indent}   `)}`).join('');
}

const asJson = (text, indent) => JSON.stringify(getValue(text, []), (_, item) => item ?? null, indent);
const MANNERS = {
  'as written': (text) => text,
  'with CRLF and a byte order mark': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'in blocks, with no last line end': (text) => inBlocks(getValue(text, [])),
  'as JSON': (text) => asJson(text, '\t'),
  'as compact JSON': (text) => asJson(text),
};

/** Makes one edit of the text, and the same change to `model`, which is plain data. */
function editAtRandom(text, model, random) {
  const section = ['ships', 'ships', 'objects'][random(3)];
  const key = keyIn(model, section);
  const entries = [model[key] ?? []].flat();
  const index = random(entries.length);
  const entry = entries[index];
  const position = [random(2000) - 1000, random(4000) / 4, ...(random(2) ? [model.dimensions === '2' ? 0 : random(900)] : [])];
  const set = (mapping, path, value) => {
    mapping[keyIn(mapping, path.at(-1))] = asRead(value);
    return setValue(text, path, value);
  };
  const choice = entry ? random(7) : 0;
  if (choice === 0) {
    const [name, { class: shipClass, faction }] = [`new:#${random(1e9)}`, entry ?? {}];
    if (section === 'ships' && !entry) return text;
    const added = section === 'ships' ? { name, class: shipClass, faction, position } : { name, kind: 'beacon', position };
    model[key] = [...entries, asRead(added)];
    return addEntry(text, [section], added);
  }
  if (choice === 1) {
    const isNamedElsewhere = JSON.stringify(model).split(`"${entry.name}`).length > 2 || entry.squad;
    if (isNamedElsewhere || (section === 'ships' && entries.length === 1)) return text;
    model[key] = entries.toSpliced(index, 1);
    return removeValue(text, [section, index]);
  }
  if (choice === 2) {
    const name = Object.keys(model.factions)[random(Object.keys(model.factions).length)];
    return set(((model.factions[name] ??= {}).ai ??= {}), ['factions', { name }, 'ai', 'pilot'], 'ace');
  }
  if (choice === 3 && section === 'ships') return set(entry, [section, index, 'heading'], random(360));
  if (choice === 4) {
    entry[keyIn(entry, 'heading')] = undefined;
    return removeValue(text, [section, index, 'heading']);
  }
  return entry.docked ? text : set(entry, [section, index, 'position'], position);
}

/** Spellings of keys, and of a list of none or one, mean the same. */
function meaningOf(value) {
  if (Array.isArray(value)) return value.length > 1 ? value.map(meaningOf) : meaningOf(value[0]);
  if (!(value instanceof Object)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.replace(/^(heading|objects)$/i, (word) => word.toLowerCase()), meaningOf(item)]).filter(([, item]) => item !== undefined));
}

function checkEdits(original, seed) {
  const random = randomFrom(seed);
  const model = getValue(original, []);
  let text = original;
  for (let count = 0; count < EDITS; count++) {
    text = editAtRandom(text, model, random);
    assert.deepEqual(meaningOf(getValue(text, [])), meaningOf(model), `seed ${seed}:\n${text}`);
  }
  assert.deepEqual(commentsOf(text), commentsOf(original));
  assert.ok(traceOf(text) === traceOf(JSON.stringify(model, (_, item) => item ?? null)), `seed ${seed} is another battle:\n${text}`);
  if (original.includes('\r')) assert.doesNotMatch(text, /[^\r]\n|\r[^\n]/);
  if (original.startsWith('{')) JSON.parse(text);
}

test('random edits of every scenario, as written and in one other manner', () => {
  const names = readdirSync(beside('../../../../scenarios')).filter((name) => name.endsWith('.yaml'));
  assert.ok(names.length > 0);
  const [asWritten, ...others] = Object.values(MANNERS);
  names.forEach((name, seed) => {
    for (const rewrite of [asWritten, others[seed % others.length]]) checkEdits(rewrite(read(`../../../../scenarios/${name}`)), seed * 7919);
  });
});

for (const [manner, rewrite] of Object.entries(MANNERS)) {
  test(`random edits of an awkward file ${manner}`, () => {
    assert.ok(traceOf(rewrite(AWKWARD)) === traceOf(AWKWARD));
    for (let round = 0; round < ROUNDS; round++) checkEdits(rewrite(AWKWARD), round * 7919 + manner.length);
  });
}

test("an edit follows the file's manner, and touches no other byte", () => {
  const cases = [
    ['a:  [ 1 ,  2 ]  # c\n', (text) => setValue(text, ['a'], [1, 5]), 'a:  [ 1 ,  5 ]  # c\n'],
    ['a: [5,0, 9]', (text) => setValue(text, ['a', 1], 500), 'a: [5, 500, 9]'],
    ['Tick-Rate: 1\rb: 2\r', (text) => setValue(setValue(text, ['tick_rate'], 2), ['c'], 'no'), 'Tick-Rate: 2\rb: 2\rc: "no"\r'],
    ['# c', (text) => addEntry(text, ['ships'], { name: 'a' }), '# c\nships:\n  - {name: a}\n'],
    ['s:\n- a: 1 # c\nt: 1\n', (text) => addEntry(text, ['s'], { a: 2, b: 3 }), 's:\n- a: 1 # c\n- a: 2\n  b: 3\nt: 1\n'],
    ['s: [\n  1, # c\n  2 # d\n]', (text) => addEntry(text, ['s'], 3), 's: [\n  1, # c\n  2, # d\n  3\n]'],
    ['s:\n  - a\n  - b # c\n  - d\n', (text) => removeValue(removeValue(text, ['s', 0]), ['s', 0]), 's:\n  # c\n  - d\n'],
    ['s: # c\n- a\n', (text) => removeValue(text, ['s', 0]), 's: [] # c\n'],
    ['s: [] # c\n', (text) => addEntry(text, ['s'], { a: 1 }), 's: # c\n  - {a: 1}\n'],
    ['a: &p [1, 2]\nb: *p\nc: *p', (text) => setValue(text, ['a', 0], 9), 'a: [9, 2]\nb: &p [1, 2]\nc: *p'],
    ['a: &m {x: 1}\nb: {<<: *m}', (text) => setValue(text, ['a', 'x'], 9), 'a: &m {x: 9}\nb: {<<: *m, x: 1}'],
    ['a: &m {x: 1}\nb: *m', (text) => setValue(text, ['b', 'y'], 9), 'a: &m {x: 1}\nb: {<<: *m, y: 9}'],
  ];
  for (const [before, edit, after] of cases) assert.equal(edit(before), after);
});

test('a text that cannot be edited says where', () => {
  const doubling = Array.from({ length: 40 }, (_, level) => `&v${level + 1} [*v${level}, *v${level}]`);
  for (const text of ['a: 1\nb: [1, {', 'a: 1\nb: 2', `a: &v0 1\nd: [${doubling.join(', ')}]`, `a: 1\nd: ${'['.repeat(200)}${']'.repeat(200)}`]) {
    assert.throws(() => setValue(text, ['b', 'c'], 1), (error) => error instanceof EditError && /line 2/i.test(error.message));
  }
});
