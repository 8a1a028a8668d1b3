// The one browser tab that all the page's tests share, and ways to drive it and look at it.
import { after } from 'node:test';
import { launchBrowser, loadReplay, openTab } from '../browser.mjs';

export const VIEWPORT = { width: 900, height: 560 };

const browser = await launchBrowser();
after(() => browser.close());

// Drawing in software costs by the pixel, so the page is laid out at full size and drawn at half.
export const { page, errors } = await openTab(browser, { viewport: VIEWPORT, deviceScaleFactor: 0.5 });

// Compiling shaders and filling pixels in software is most of the tests' time, so only a picture that is read is painted.
await page.addInitScript(() => {
  const { prototype } = WebGL2RenderingContext;
  for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const paint = prototype[name];
    prototype[name] = function (...given) {
      if (window.isPainting) paint.apply(this, given);
    };
  }
});

export function open(path, hash) {
  errors.length = 0;
  return loadReplay(page, path, hash);
}

export const drawn = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
export const timeShown = async () => Number(await page.getAttribute('#timeline', 'aria-valuenow'));
export const fact = (label) => page.textContent(`#facts dt:text-is("${label}") + dd`);

/** Draws once, at the address if one is given. The scene can be read only in the frame that draws it. */
const draw = (hash, read) =>
  page.evaluate(async ([next, wanted]) => {
    if (next) history.replaceState(null, '', `#${next}&paused`);
    dispatchEvent(next ? new HashChangeEvent('hashchange', { newURL: location.href }) : new Event('resize'));
    window.isPainting = wanted;
    await new Promise(requestAnimationFrame);
    window.isPainting = false;
    if (!wanted) return '';
    const scene = document.getElementById('scene');
    const context = new OffscreenCanvas(scene.width, scene.height).getContext('2d', { willReadFrequently: true });
    context.drawImage(scene, 0, 0);
    const { data } = context.getImageData(0, 0, scene.width, scene.height);
    return btoa(Array.from({ length: scene.height }, (_, row) => String.fromCharCode(...data.subarray(4 * row * scene.width, 4 * (row + 1) * scene.width))).join(''));
  }, [hash, read]);

export const go = (hash) => draw(hash, false);
export const picture = async (hash) => Buffer.from(await draw(hash, true), 'base64');

export async function press(key) {
  await page.keyboard.press(key);
  await drawn();
}

export function countPixels(image, matches) {
  let count = 0;
  for (let at = 0; at < image.length; at += 4) count += matches(at) ? 1 : 0;
  return count;
}

export const changedPixels = (a, b) => countPixels(a, (at) => [0, 1, 2].some((i) => Math.abs(a[at + i] - b[at + i]) > 12));
