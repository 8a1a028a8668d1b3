// Loads the viewer's modules that need no browser, and decodes pages with them.
import { readFileSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { save } from './replays.mjs';

const MODULES = ['data/battle', 'model/bodies', 'model/damage', 'model/fates', 'model/world_state', 'scene/viewport', 'state'];
const { outputFiles } = buildSync({
  stdin: { contents: MODULES.map((name) => `export * from './${name}';`).join('\n'), resolveDir: fileURLToPath(new URL('../src', import.meta.url)) },
  bundle: true,
  format: 'esm',
  write: false,
});
export const viewer = await import(pathToFileURL(save('modules.mjs', outputFiles[0].text)).href);

export function battleIn(page) {
  return viewer.loadBattle(/<script id="battle"[^>]*>([^<]*)/.exec(readFileSync(page, 'utf8'))[1]);
}
