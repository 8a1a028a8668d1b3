// What the builds of the replay page and of the studio share: bundling, licences, and writing.
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The code, and the names of the npm packages that went into it. */
export async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [beside(entry)],
    tsconfig: beside('tsconfig.json'),
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
    metafile: true,
    // The binding finds its module by import.meta.url only if it is not given one, and here it is.
    logOverride: { 'empty-import-meta': 'silent' },
    ...options,
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  return { code: outputFiles[0].text, packages: [...new Set(packages)].sort() };
}

export async function licenceOf(name) {
  const folder = beside(`node_modules/${name}`);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`the package ${name} has no licence to put in the page`);
  return readFile(join(folder, file), 'utf8');
}

/** `scripts` is markup. The page must hold `placeholder`, which the program fills, exactly once. */
export async function fillPage(folder, scripts, placeholder) {
  const template = await readFile(beside(`${folder}/page.html`), 'utf8');
  const style = await bundle(`${folder}/page.css`);
  // Functions, since a replacement string would give the bundle's dollar signs a meaning.
  const page = template
    .replace('<script></script>', () => scripts)
    .replace('<style></style>', () => `<style>${style.code}</style>`);
  if (page.split(placeholder).length !== 2)
    throw new Error(`the page must hold ${placeholder} exactly once`);
  return page;
}

export async function writeWhole(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.partial`, text);
  await rename(`${path}.partial`, path);
}
