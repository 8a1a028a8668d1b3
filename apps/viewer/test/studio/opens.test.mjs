// The quick test of the studio in a browser: the program's page fights as the command line does.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { program, save } from '../replays.mjs';
import { errors, openStudio } from './studio.mjs';

const DUEL = `include: [standard]
duration: 1
factions: {blue: {enemies: [red]}, red: {}}
ships:
  - {name: a, class: fighter, faction: blue, position: [-60, 0]}
  - {name: b, class: fighter, faction: red, position: [60, 0]}
`;

test('the studio opens a file, and its battle has the hash of the command line', async () => {
  const { hash } = JSON.parse(execFileSync(program, ['run', save('same.yaml', DUEL), '--json']));
  const page = await openStudio(DUEL);
  await page.locator('#studio-status').filter({ hasText: hash }).waitFor();
  assert.equal(await page.evaluate(() => window.studio.text), DUEL);
  assert.deepEqual(errors, []);
});
