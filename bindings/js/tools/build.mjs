// Makes the WebAssembly module. tsc then fills the rest of dist/.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, home, root } from './clang.mjs';
import { compile, findLibyaml } from './compile.mjs';

const dist = join(home, 'dist');
rmSync(dist, { recursive: true, force: true });
for (const folder of [cache, dist]) mkdirSync(folder, { recursive: true });

const libyaml = findLibyaml();
const api = JSON.parse(readFileSync(join(root, 'bindings/api.json'), 'utf8'));
const functions = api.calls.map(({ name }) => name);
await compile(libyaml, functions, join(dist, 'voidhelm.wasm'));
const base64 = readFileSync(join(dist, 'voidhelm.wasm'), 'base64');
writeFileSync(join(dist, 'embedded.js'), `export const base64 = '${base64}';\n`);
copyFileSync(join(root, 'LICENSE'), join(dist, 'LICENSE'));
copyFileSync(join(libyaml, 'License'), join(dist, 'LICENSE.libyaml'));
