// Files as people save them, included files that come with no folders, links, and a mistake's place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { Text } from '@codemirror/state';
import { importModule } from './modules.mjs';

const { decodeFile } = await importModule('files/text_file.ts');
const { assemble } = await importModule('files/includes.ts');
const { packLink, unpackLink } = await importModule('files/link.ts');
const { rangeOf } = await importModule('editor/mistake.ts');

const TEXT = 'name: Café 🚀\nseed: 2\n';
const file = (name, text = '') => ({ name, text });
const linkOf = (bytes) => `#scenario=${deflateSync(bytes).toString('base64url')}`;

test('every encoding and line end that the reader takes gives the same text', () => {
  for (const mark of ['', '\uFEFF']) {
    for (const end of ['\n', '\r\n', '\r']) {
      const saved = mark + TEXT.replaceAll('\n', end);
      for (const bytes of [Buffer.from(saved), Buffer.from(saved, 'utf16le'), Buffer.from(saved, 'utf16le').swap16()]) {
        assert.equal(decodeFile('a.yaml', bytes).text, TEXT);
      }
    }
  }
  assert.throws(() => decodeFile('a.yaml', Buffer.from('seed: 2\nname: Café\n', 'latin1')), /a.yaml, line 2: .*Save the file as UTF-8/);
  assert.throws(() => decodeFile('a.zip', Buffer.from('PK\x03\x04\0\0')), /a.zip is not a text file/);
});

test('picked files find their places, in any order', () => {
  const names = (picked, open) => Object.values(assemble(picked, open)).map((files) => files.map(({ name }) => name));
  const main = file('main.yaml', 'include: [standard, ./lib/fleet.yaml]');
  const fleet = file('fleet.yaml', 'include: [../../guns.yaml, fleet.yaml]');
  const other = [file('other.yaml')];
  assert.deepEqual(names([file('guns.yaml'), fleet, file('notes.txt'), main], other), [['main.yaml', 'lib/fleet.yaml', '../guns.yaml'], ['notes.txt']]);
  assert.deepEqual(names([fleet], [main]), [['main.yaml', 'lib/fleet.yaml'], []]);
  assert.deepEqual(names([fleet], other), [['fleet.yaml'], []]);
  // The scenario, opened again alone, keeps the included files that are open.
  assert.deepEqual(names([file('main.yaml', `${main.text}\nseed: 2`)], [main, file('lib/fleet.yaml')]), [['main.yaml', 'lib/fleet.yaml'], []]);
});

test('a link carries its files, and is refused wherever it is cut or changed', async () => {
  const files = [file('a.yaml', TEXT), file('lib/b.yaml', '# </script>')];
  const link = await packLink(files);
  assert.deepEqual(await unpackLink(link), files);
  assert.deepEqual(await unpackLink(`${link}).`), files);
  for (let at = '#scenario='.length; at < link.length - 2; at++) {
    await assert.rejects(unpackLink(link.slice(0, at)), /cut short or damaged/);
    const changed = await unpackLink(link.slice(0, at) + (link[at] === 'A' ? 'g' : 'A') + link.slice(at + 1)).catch(({ message }) => message);
    // A few bits of a compressed stream are padding.
    if (!/cut short or damaged/.test(changed)) assert.deepEqual(changed, files);
  }
  for (const json of ['null', '[]', '[null]', '[{"name": 1, "text": ""}]', '{']) await assert.rejects(unpackLink(linkOf(json)), /damaged/);
});

test('a link holds at most 4 MB', async () => {
  await assert.rejects(unpackLink(linkOf(Buffer.alloc(20 << 20))), /more than 4 MB/);
  await assert.rejects(packLink([file('a.yaml', 'x'.repeat(4 << 20))]), /more than 4 MB/);
});

test('a mistake is marked on its word, whatever stands before it', () => {
  const text = Text.of(['a: {name: 🚀é,\thul: "x y"}', '']);
  const marked = (line, column) => text.sliceString(...Object.values(rangeOf({ line, column }, text)));
  assert.deepEqual([marked(1, 15), marked(1, 20), marked(1, 4), marked(1, 99), marked(9, 1)], ['hul', '"x y"', '{', '', '']);
});
