// Compiles the libraries and libyaml's parser into one WebAssembly module, for the npm package and
// for the studio. All that it writes goes into the folder `cache`.
import { execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { clang, filesUnder, home, root, sysroot, targetFlags } from './clang.mjs';

const libyamlChecksum = 'fa240dbf262be053f3898006d502d514936c818e422afdcf33921c63bed9bf2e';
const embedded = {
  vh_scenario_standard_fleet: 'standard.yaml',
  vh_scenario_standard_parts: 'standard_parts.yaml',
};
const hooks = ['log', 'include', 'write'];
const ownSources = [join(home, 'host.c'), join(root, 'apps/cli/support/jitter.c')];
const ownExports = ['vhjs_record', 'jitter_starts', 'jitter_default', 'calloc', 'free'];

/** This machine lacks something that the module needs. The message says what to do. */
export class Lack extends Error {}

const digest = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest('hex');

/** Builds the least of programs, which takes all the tools that the module takes. */
async function checkTools(cache) {
  const probe = join(cache, 'probe.c');
  fs.writeFileSync(probe, '#include <stdio.h>\nint main(void) { return puts(""); }\n');
  const links = await clang(...targetFlags, probe, '-o', `${probe}.wasm`).then(
    () => true,
    () => false,
  );
  if (links && spawnSync('python3', ['--version']).status === 0) return;
  throw new Lack('WebAssembly takes clang, lld, wasi-libc and Python 3. Run `tools/need.sh wasm`.');
}

/** The folder of libyaml's source. */
function findLibyaml(cache) {
  if (process.env.LIBYAML_SOURCE) return process.env.LIBYAML_SOURCE;
  const archive = join(cache, 'libyaml.tar.gz');
  if (!fs.existsSync(archive))
    spawnSync(join(home, 'tools/fetch-libyaml.sh'), [archive], { stdio: 'inherit' });
  if (!fs.existsSync(archive) || digest(fs.readFileSync(archive)) !== libyamlChecksum) {
    fs.rmSync(archive, { force: true });
    throw new Lack(
      'apt could not fetch the source of libyaml 0.2.5. Name its folder in LIBYAML_SOURCE.',
    );
  }
  execFileSync('tar', ['-xzf', archive, '--no-same-owner', '-C', cache]);
  return join(cache, 'libyaml-0.2.5');
}

/** Debian's place for it, or that of wasi-libc's own source. */
function findLibcLicence() {
  const places = [join(sysroot, 'share/doc/wasi-libc/copyright'), join(sysroot, 'LICENSE')];
  const found = places.find((path) => fs.existsSync(path));
  if (!found) throw new Lack(`wasi-libc's licence goes with it, so put that in ${places[1]}.`);
  return found;
}

/** As one file they take half as long to compile as their several hundred do. */
function joinCoreAndSimulator(cache) {
  const folder = join(cache, 'joined');
  execFileSync('python3', [join(root, 'tools/drop_in.py'), folder]);
  return join(folder, 'voidhelm.c');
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
  // The core's and the simulator's own headers are inside their joined source.
  const headers = ['include', 'src/shared', 'src/scenario', 'src/trace'].flatMap((folder) =>
    filesUnder(join(root, folder), '.h'),
  );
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
    for (let job; (job = waiting.shift());)
      await clang(...flags, '-c', job.source, '-o', job.object);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return jobs.map((job) => job.object);
}

function link(inputs, cache) {
  const { calls } = JSON.parse(fs.readFileSync(join(root, 'bindings/api.json'), 'utf8'));
  const imports = join(cache, 'imports.txt');
  fs.writeFileSync(imports, hooks.map((hook) => `vhjs_on_${hook}\n`).join(''));
  const exports = [
    ...calls.map(({ name }) => name),
    ...hooks.map((hook) => `vhjs_${hook}_hook`),
    ...ownExports,
  ];
  const options = [
    ...exports.map((name) => `--export=${name}`),
    `--allow-undefined-file=${imports}`,
    '--strip-all',
    // An overflow of the stack then traps, and does not overwrite data. src/memory.ts relies on it.
    '--stack-first',
    '-zstack-size=1048576',
    // Pointers reach JavaScript as signed 32-bit numbers.
    '--max-memory=2147483648',
  ];
  const linkFlags = options.flatMap((option) => ['-Xlinker', option]);
  const output = join(cache, 'voidhelm.wasm');
  return clang(...targetFlags, '-mexec-model=reactor', ...linkFlags, ...inputs, '-o', output);
}

async function compile(cache) {
  await checkTools(cache);
  fs.copyFileSync(findLibcLicence(), join(cache, 'LICENSE.wasi-libc'));
  const libyaml = findLibyaml(cache);
  fs.copyFileSync(join(libyaml, 'License'), join(cache, 'LICENSE.libyaml'));
  const sources = [
    joinCoreAndSimulator(cache),
    ...['src/scenario', 'src/trace'].flatMap((folder) => filesUnder(join(root, folder), '.c')),
    ...['api', 'reader', 'scanner', 'parser'].map((name) => join(libyaml, `src/${name}.c`)),
    ...ownSources,
    embedDocuments(cache),
  ];
  const flags = [
    ...targetFlags,
    // The engine that loads the module optimises it again, so -O2 would mostly lengthen the build.
    ...'-O1 -DNDEBUG -ffp-contract=off -fno-math-errno'.split(' '),
    ...['MAJOR=0', 'MINOR=2', 'PATCH=5', 'STRING="0.2.5"'].map((part) => `-DYAML_VERSION_${part}`),
    // libyaml calls strdup().
    '-D_POSIX_C_SOURCE=200809L',
    `-ffile-prefix-map=${root}=.`,
    `-ffile-prefix-map=${cache}=.`,
    `-I${root}/src`,
    `-I${root}/apps/cli`,
    `-I${libyaml}/include`,
  ];
  const objects = join(cache, 'objects');
  fs.mkdirSync(objects, { recursive: true });
  const inputs = await compileAll(sources, flags, objects);
  for (const path of filesUnder(objects, '.o')) if (!inputs.includes(path)) fs.rmSync(path);
  await link(inputs, cache);
}

function digestOfInputs() {
  const folders = [join(root, 'include'), join(root, 'src'), join(home, 'tools')];
  const paths = [
    ...folders.flatMap((folder) => filesUnder(folder, '.c', '.h', '.yaml', '.mjs')),
    ...ownSources,
    ...['bindings/api.json', 'tools/drop_in.py'].map((path) => join(root, path)),
  ];
  const { WASM_CC = '', LIBYAML_SOURCE = '' } = process.env;
  return digest(sysroot, WASM_CC, LIBYAML_SOURCE, ...paths.map((path) => fs.readFileSync(path)));
}

/**
 * Returns the folder that holds voidhelm.wasm, LICENSE.libyaml and LICENSE.wasi-libc: that of an
 * earlier build if VOIDHELM_WASM names one, and otherwise `cache`, once it is up to date.
 */
export async function makeModule(cache) {
  if (process.env.VOIDHELM_WASM) return process.env.VOIDHELM_WASM;
  const stamp = join(cache, 'inputs.sha256');
  const inputs = digestOfInputs();
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === inputs) return cache;
  fs.mkdirSync(cache, { recursive: true });
  fs.rmSync(stamp, { force: true });
  await compile(cache);
  fs.writeFileSync(stamp, inputs);
  return cache;
}
