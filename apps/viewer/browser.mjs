// Opens replay pages in the installed Chromium, for the tests and for screenshots.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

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

/** Resolves once the page has drawn or failed. `errors` goes on collecting what it reports. */
export async function openReplay(browser, path, hash, viewport) {
  const page = await browser.newPage({ viewport, offline: true });
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  await page.goto(`${pathToFileURL(path).href}#${hash}`);
  await page.waitForSelector('body[data-status]', { state: 'attached' });
  return { page, errors };
}
