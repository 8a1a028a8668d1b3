// Imports the studio's TypeScript into plain Node, for tests that need no browser.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { save } from '../replays.mjs';

/** `path` is under src/studio. */
export function importModule(path) {
  const outfile = save(`${path.replaceAll('/', '-')}.mjs`, '');
  buildSync({ entryPoints: [fileURLToPath(new URL(`../../src/studio/${path}`, import.meta.url))], bundle: true, format: 'esm', outfile });
  return import(pathToFileURL(outfile).href);
}
