// Bundles the studio into one page, with a placeholder where the program puts the user's files.
// src/studio/engine/embedded.ts unpacks what is put in here.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { bundle, fillPage, licenceOf, writeWhole } from './bundle.mjs';

const PLACEHOLDER = '__VOIDHELM_SOURCE__';

const [checkout, moduleFolder, output, ...extra] = process.argv.slice(2);
if (!output || extra.length > 0) {
  console.error('usage: node build_studio.mjs CHECKOUT MODULE_FOLDER OUT.html');
  process.exit(2);
}

const readText = (...path) => readFile(join(...path), 'utf8');
const embed = (name, text) => `<script type="text/plain" id="embedded-${name}">${text}</script>\n`;
/** With no `<` in it, nothing can end the element. */
const asJson = (value) => JSON.stringify(value).replaceAll('<', '\\u003c');

async function readGallery() {
  const names = (await readdir(join(checkout, 'scenarios'))).filter((name) => name.endsWith('.yaml'));
  const read = async (name) => ({ name, text: await readText(checkout, 'scenarios', name) });
  return Promise.all(names.sort().map(read));
}

/** Packages with the same licence, word for word, share one copy of it. */
async function gatherLicences(packages) {
  const owners = new Map([
    [await readText(checkout, 'LICENSE'), ['Voidhelm']],
    [await readText(moduleFolder, 'LICENSE.libyaml'), ['libyaml']],
    [await readText(moduleFolder, 'LICENSE.wasi-libc'), ['wasi-libc']],
  ]);
  for (const name of packages) {
    const text = await licenceOf(name);
    owners.set(text, [...(owners.get(text) ?? []), name]);
  }
  return [...owners].map(([text, names]) => `== ${names.join(', ')}\n\n${text.trim()}\n`).join('\n');
}

const main = await bundle('src/studio/main.ts');
const worker = await bundle('src/studio/engine/worker/main.ts');
const module = gzipSync(await readFile(join(moduleFolder, 'voidhelm.wasm')));
const licences = await gatherLicences(main.packages);
const scripts = [
  embed('licences', asJson(licences)),
  embed('source', PLACEHOLDER),
  embed('gallery', asJson(await readGallery())),
  embed('module', module.toString('base64')),
  embed('worker', asJson(worker.code)),
  `<script>${main.code}</script>`,
];
await writeWhole(output, await fillPage('src/studio', scripts.join(''), PLACEHOLDER));
await writeWhole(`${output}.licences`, licences);
