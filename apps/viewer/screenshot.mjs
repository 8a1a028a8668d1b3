// Saves a picture of one moment of a replay.
import { existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { launchBrowser, openReplay } from './browser.mjs';

const [address, output, size = '1600x900'] = process.argv.slice(2);
const [, width, height] = /^(\d+)x(\d+)$/.exec(size) ?? [];
if (!output || !width) {
  console.error('usage: node screenshot.mjs PAGE.html[#hash] OUT.png [WIDTHxHEIGHT]');
  process.exit(2);
}
const [path, ...hash] = address.split('#');
if (!existsSync(path)) {
  console.error(`${path}: no such file`);
  process.exit(2);
}

const browser = await launchBrowser();
try {
  const viewport = { width: Number(width), height: Number(height) };
  const { page, errors } = await openReplay(browser, path, `${hash.join('#')}&paused`, viewport);
  await writeFile(`${output}.partial`, await page.screenshot());
  await rename(`${output}.partial`, output);
  for (const error of errors) console.error(error);
  process.exitCode = errors.length > 0 ? 1 : 0;
} finally {
  await browser.close();
}
