// The browser that a file of the studio's tests shares, and ways to open the studio in it.
import { execFileSync } from 'node:child_process';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PATIENCE, launchBrowser } from '../../browser.mjs';
import { program, save } from '../replays.mjs';

export const browser = await launchBrowser();
after(() => browser.close());

// Drawing in software costs by the pixel, so pages are laid out at full size and drawn at half.
export const context = await browser.newContext({ viewport: { width: 1100, height: 620 }, deviceScaleFactor: 0.5, offline: true });
context.setDefaultTimeout(PATIENCE);

/** What any page has thrown or logged as an error. */
export const errors = [];
context.on('weberror', (thrown) => errors.push(thrown.error().message));
context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));

/** The address of the page that `voidhelm studio` makes of a text, saved as `name`. */
export function makeStudio(text, name = 'battle.yaml') {
  const path = save(`${name}.html`, '');
  execFileSync(program, ['studio', ...(text === undefined ? [] : [save(name, text)]), '--html', path], { stdio: 'pipe' });
  return pathToFileURL(path).href;
}

/** Resolves once `window.studio` is there. With no address, it reloads. */
export async function load(page, address) {
  await (address ? page.goto(address) : page.reload());
  await page.waitForSelector('body[data-status]', { state: 'attached' });
}

/** A new tab, whose battle has started. Tabs share what the studio stores, so give each test a text of its own. */
export async function openStudio(text) {
  const page = await context.newPage();
  await load(page, makeStudio(text));
  await page.waitForFunction(() => window.studio.isCurrent && window.studio.viewer.scene);
  return page;
}
