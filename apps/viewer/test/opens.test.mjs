// The quick test in a browser: the program's replay page opens, and draws the battle.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEMO, pageOf } from './replays.mjs';
import { countPixels, errors, open, picture, timeShown } from './tab.mjs';

test('a replay opens at the moment in its address, and draws both sides', async () => {
  await open(pageOf('short', DEMO, '--duration', '2'), 't=1&paused');
  const image = await picture();
  assert.equal(await timeShown(), 1);
  assert.ok(countPixels(image, (at) => image[at + 2] > image[at] + 70) > 5, 'blue ships');
  assert.ok(countPixels(image, (at) => image[at] > image[at + 2] + 70) > 5, 'orange ships');
  assert.deepEqual(errors, []);
});
