// Makes src/generated.ts and the module. tsc then fills the rest of dist/.
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cache, home, root } from './clang.mjs';
import { compile, findLibyaml } from './compile.mjs';
import { generate } from './generate.mjs';
import { readHeaders } from './headers.mjs';

const dist = join(home, 'dist');
rmSync(dist, { recursive: true, force: true });
for (const folder of [cache, dist]) mkdirSync(folder, { recursive: true });

const headers = await readHeaders();
writeFileSync(join(home, 'src/generated.ts'), generate(headers));

const libyaml = findLibyaml();
const functions = headers.functions.map(({ name }) => name);
await compile(libyaml, functions, join(dist, 'voidhelm.wasm'));
copyFileSync(join(root, 'LICENSE'), join(dist, 'LICENSE'));
copyFileSync(join(libyaml, 'License'), join(dist, 'LICENSE.libyaml'));
