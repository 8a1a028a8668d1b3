// Holds the typed layer to the headers. tsc checks its fields and calls against them already.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { filesUnder, home } from '../tools/clang.mjs';
import { generate } from '../tools/generate.mjs';
import { readHeaders } from '../tools/headers.mjs';

const headers = await readHeaders();

const unbound = {
  'each struct gets its defaults by the name in its layout': /^vh_(\w+_def|route_query)_init$/,
  'constants are words already': /^vh_(?!world_|playstyle_)\w+_name$|^vh_(topic|order_kind)_count$/,
  'the module has no files, and a load without edits is one with none':
    /^vh_scenario_load(_file(_edited)?)?$/,
  'Simulator.world is that world': /^vh_sim_world$/,
  'a game keeps its own data beside a snapshot': /^vh_chunk_/,
};

test('every exported function is called, or has a reason not to be', () => {
  const source = filesUnder(join(home, 'src'), '.ts').map((path) => readFileSync(path, 'utf8'));
  const called = new Set(source.join('').match(/(?<=\bc\.)vh_\w+/g));
  const rest = headers.functions.map(({ name }) => name).filter((name) => !called.has(name));
  const excused = (name) => Object.values(unbound).some((pattern) => pattern.test(name));
  assert.deepEqual(
    rest.filter((name) => !excused(name)),
    [],
  );
  for (const [reason, pattern] of Object.entries(unbound))
    assert.ok(
      rest.some((name) => pattern.test(name)),
      `nothing needs the reason: ${reason}`,
    );
});

test('the build refuses a vocabulary that names a field which the headers lack', () => {
  const changed = structuredClone(headers);
  const weapon = changed.structs.find(({ name }) => name === 'vh_weapon_def');
  weapon.fields.find(({ name }) => name === 'kind').name = 'sort';
  assert.throws(() => generate(changed), /WeaponDef\.kind/);
});
