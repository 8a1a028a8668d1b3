// Makes the README's moving picture: eight seconds of the sample dogfight between aces, without the page's panels.
// It needs img2webp, from the package webp.
import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { launchBrowser, openReplay } from './browser.mjs';
import { pageOf, save } from './test/replays.mjs';

/** In seconds. */
const START = 8.6;
const LENGTH = 8;
const STEP = 0.06;
const SIZE = { width: 720, height: 380 };
const VIEW = 'orbit=-75,38,1.12&overlays=&paused';
const QUALITY = 58;
const BARE = '#viewer > :not(canvas) { display: none !important; } #viewer > canvas { position: absolute; inset: 0; width: 100%; height: 100%; }';

const [output, ...extra] = process.argv.slice(2);
if (!output || extra.length > 0) {
  console.error('usage: node film.mjs OUT.webp');
  process.exit(2);
}

const aces = ['blue', 'red'].flatMap((side) => ['--set', `factions.${side}.ai.pilot=ace`]);
const scenario = fileURLToPath(new URL('../../scenarios/dogfight.yaml', import.meta.url));
const replay = pageOf('dogfight', scenario, ...aces, '--seed', '3', '--jitter', '10', '--trace-rate', '20');
const frames = [];
const browser = await launchBrowser();
try {
  const { page } = await openReplay(browser, replay, VIEW, SIZE);
  await page.addStyleTag({ content: BARE });
  for (let frame = 0; frame < LENGTH / STEP; frame++) {
    const picture = await page.evaluate(async (hash) => {
      dispatchEvent(new HashChangeEvent('hashchange', { newURL: new URL(hash, location.href) }));
      // The scene can be read only in the frame that draws it.
      await new Promise(requestAnimationFrame);
      const [scene, labels] = ['scene', 'labels'].map((id) => document.getElementById(id));
      const context = Object.assign(document.createElement('canvas'), { width: scene.width, height: scene.height }).getContext('2d');
      for (const layer of [scene, labels]) context.drawImage(layer, 0, 0);
      return context.canvas.toDataURL().split(',')[1];
    }, `#t=${START + frame * STEP}&${VIEW}`);
    frames.push(save(`${frame}.png`, Buffer.from(picture, 'base64')));
  }
} finally {
  await browser.close();
}
// Every frame is whole: patches on the frame before would leave ghosts in the dark sky.
execFileSync('img2webp', ['-kmax', '1', '-lossy', '-q', String(QUALITY), '-d', String(1000 * STEP), ...frames, '-o', `${output}.partial`]);
renameSync(`${output}.partial`, output);
