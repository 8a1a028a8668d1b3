// The build's folders, and a helper that runs clang for wasm32.
import { execFile } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const home = fileURLToPath(new URL('..', import.meta.url));
export const root = join(home, '../..');

export const sysroot = process.env.WASI_SYSROOT ?? '/usr';
export const targetFlags = [
  '--target=wasm32-wasi',
  `--sysroot=${sysroot}`,
  '-nostdlibinc',
  `-isystem${sysroot}/include/wasm32-wasi`,
  `-I${root}/include`,
  '-std=c17',
];

export async function clang(...options) {
  const program = process.env.WASM_CC ?? 'clang';
  return (await promisify(execFile)(program, options, { maxBuffer: 1 << 28 })).stdout;
}

export function filesUnder(folder, ...endings) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => endings.some((ending) => name.endsWith(ending)))
    .sort()
    .map((name) => join(folder, name));
}
