// Puts the WebAssembly module in dist/. tsc then fills the rest.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { home, root } from './clang.mjs';
import { makeModule } from './compile.mjs';

const dist = join(home, 'dist');
rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);

const made = await makeModule(join(home, '.cache'));
for (const name of ['voidhelm.wasm', 'LICENSE.libyaml', 'LICENSE.wasi-libc'])
  copyFileSync(join(made, name), join(dist, name));
const base64 = readFileSync(join(dist, 'voidhelm.wasm'), 'base64');
writeFileSync(join(dist, 'embedded.js'), `export const base64 = '${base64}';\n`);
copyFileSync(join(root, 'LICENSE'), join(dist, 'LICENSE'));
