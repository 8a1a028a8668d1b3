// Bundles the viewer into one page, with a placeholder where the program puts a battle.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const PLACEHOLDER = '__VOIDHELM_BATTLE__';
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

async function bundle(entry) {
  const { outputFiles } = await build({
    entryPoints: [beside(entry)],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return outputFiles[0].text;
}

const [output, ...extra] = process.argv.slice(2);
if (!output || extra.length > 0) {
  console.error('usage: node build.mjs OUT.html');
  process.exit(2);
}

const [template, style, script, licence] = await Promise.all([
  readFile(beside('src/page.html'), 'utf8'),
  bundle('src/page.css'),
  bundle('src/main.ts'),
  readFile(beside('node_modules/three/LICENSE'), 'utf8'),
]);
// Functions, since a replacement string would give the bundle's dollar signs a meaning.
const page = template
  .replace('<style></style>', () => `<style>${style}</style>`)
  .replace('<script></script>', () => `<script>/* three.js: ${licence}*/\n${script}</script>`);
if (page.split(PLACEHOLDER).length !== 2) {
  throw new Error(`the page must hold ${PLACEHOLDER} exactly once`);
}

await mkdir(dirname(output), { recursive: true });
await writeFile(`${output}.partial`, page);
await rename(`${output}.partial`, output);
