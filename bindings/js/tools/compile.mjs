// Compiles the libraries and libyaml's parser into one WebAssembly module, for the npm package and
// for the studio. All that it writes goes into the folder `cache`.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { clang, filesUnder, home, root, targetFlags } from './clang.mjs';

const libyamlChecksum = 'fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e';
const libraries = [join(root, 'src')];
const embedded = {
  vh_scenario_standard_fleet: 'standard.yaml',
  vh_scenario_standard_parts: 'standard_parts.yaml',
};
const hooks = ['log', 'include', 'write'];
const jitter = join(root, 'apps/cli/support/jitter.c');
const ownExports = ['vhjs_record', 'jitter_starts', 'jitter_default', 'calloc', 'free'];

const digest = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

/** The folder of libyaml's source. */
function findLibyaml(cache) {
  if (process.env.LIBYAML_SOURCE) return process.env.LIBYAML_SOURCE;
  const archive = join(cache, 'libyaml.tar.gz');
  if (!fs.existsSync(archive))
    execFileSync(join(home, 'tools/fetch-libyaml.sh'), [archive], { stdio: 'inherit' });
  if (digest(fs.readFileSync(archive)) !== libyamlChecksum)
    throw new Error(`${archive} has the wrong checksum: remove it, or set LIBYAML_SOURCE`);
  execFileSync('tar', ['-xzf', archive, '--no-same-owner', '-C', cache]);
  return join(cache, 'libyaml-0.2.5');
}

function embedDocuments(cache) {
  const source = join(cache, 'embedded.c');
  const functions = Object.entries(embedded).map(([name, file]) => {
    const bytes = [...fs.readFileSync(join(root, 'src/scenario/data', file)), 0];
    return `const char *${name}(void) { static const char text[] = {${bytes}}; return text; }\n`;
  });
  fs.writeFileSync(source, functions.join(''));
  return source;
}

/** An object is named after all that goes into it, so that a stale one is never linked. */
async function compileAll(sources, flags, objects) {
  const folders = [join(root, 'include'), ...libraries];
  const headers = folders.flatMap((path) => filesUnder(path, '.h'));
  const shared = digest(
    await clang('--version'),
    ...flags,
    ...headers.map((path) => fs.readFileSync(path)),
  );
  const jobs = sources.map((source) => ({
    source,
    object: join(objects, `${digest(shared, source, fs.readFileSync(source))}.o`),
  }));
  const waiting = jobs.filter((job) => !fs.existsSync(job.object));
  const work = async () => {
    for (let job; (job = waiting.pop());) await clang(...flags, '-c', job.source, '-o', job.object);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return jobs.map((job) => job.object);
}

function link(inputs, cache, output) {
  const api = JSON.parse(fs.readFileSync(join(root, 'bindings/api.json'), 'utf8'));
  const functions = api.calls.map(({ name }) => name);
  const imports = join(cache, 'imports.txt');
  fs.writeFileSync(imports, hooks.map((hook) => `vhjs_on_${hook}\n`).join(''));
  const exports = [...functions, ...hooks.map((hook) => `vhjs_${hook}_hook`), ...ownExports];
  const options = [
    ...exports.map((name) => `--export=${name}`),
    `--allow-undefined-file=${imports}`,
    '--strip-all',
    // An overflow of the stack then traps, and does not overwrite data.
    '--stack-first',
    '-zstack-size=1048576',
    // Pointers reach JavaScript as signed 32-bit numbers.
    '--max-memory=2147483648',
  ];
  const linkFlags = options.flatMap((option) => ['-Xlinker', option]);
  return clang(...targetFlags, '-mexec-model=reactor', ...linkFlags, ...inputs, '-o', output);
}

/** Leaves voidhelm.wasm and LICENSE.libyaml in `cache`. */
export async function compile(cache) {
  const objects = join(cache, 'objects');
  fs.mkdirSync(objects, { recursive: true });
  const libyaml = findLibyaml(cache);
  const sources = [
    ...libraries.flatMap((folder) => filesUnder(folder, '.c')),
    ...['api', 'reader', 'scanner', 'parser'].map((name) => join(libyaml, `src/${name}.c`)),
    join(home, 'host.c'),
    jitter,
    embedDocuments(cache),
  ];
  const flags = [
    ...targetFlags,
    ...'-O1 -DNDEBUG -ffp-contract=off -fno-math-errno'.split(' '),
    ...['MAJOR=0', 'MINOR=2', 'PATCH=5', 'STRING="0.2.5"'].map((part) => `-DYAML_VERSION_${part}`),
    // libyaml calls strdup().
    '-D_POSIX_C_SOURCE=200809L',
    `-ffile-prefix-map=${root}=.`,
    `-I${root}/src`,
    `-I${root}/apps/cli`,
    `-I${libyaml}/include`,
  ];
  const inputs = await compileAll(sources, flags, objects);
  for (const path of filesUnder(objects, '.o')) if (!inputs.includes(path)) fs.rmSync(path);
  await link(inputs, cache, join(cache, 'voidhelm.wasm'));
  fs.copyFileSync(join(libyaml, 'License'), join(cache, 'LICENSE.libyaml'));
}
