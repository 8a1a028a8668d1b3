// Opens replay pages in the installed Chromium, for the tests and for screenshots.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** Milliseconds to wait for anything. A busy machine that draws in software can take very long. */
export const PATIENCE = 180_000;

function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? '').split(delimiter);
  const found = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error('Chromium is not on PATH: install it, or name it in $CHROMIUM');
  return found;
}

/** WebGL is drawn in software, so that no graphics card is needed. */
export function launchBrowser() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ['--disable-gpu', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-sync'],
  });
}

/** `errors` goes on collecting what the tab reports. `options` are Playwright's, such as `viewport`. */
export async function openTab(browser, options) {
  const page = await browser.newPage({ ...options, offline: true });
  page.setDefaultTimeout(PATIENCE);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return { page, errors };
}

/** Resolves once the page has drawn or failed. */
export async function loadReplay(page, path, hash) {
  await page.goto(`${pathToFileURL(path).href}#${hash}`);
  await page.waitForSelector('body[data-status]', { state: 'attached' });
}

export async function openReplay(browser, path, hash, viewport) {
  const tab = await openTab(browser, { viewport });
  await loadReplay(tab.page, path, hash);
  return tab;
}
