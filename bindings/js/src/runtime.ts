// The one instance of the module, which every world shares.
import { readResource } from './files.js';
import type { Functions } from './generated/types.js';

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  calloc(count: number, size: number): number;
  free(block: number): void;
  vhjs_log_hook(): number;
  vhjs_include_hook(): number;
  vhjs_write_hook(): number;
  vhjs_record(trace: number, simulator: number, forcesFrame: number): number;
  jitter_starts(world: number, distance: number): number;
  jitter_default(world: number, distanceAt: number): number;
}

export let c = new Proxy({} as Exports, {
  get() {
    throw new Error('Voidhelm is not loaded: await init() first');
  },
});

/** What C calls back. None may throw, since that would leave the C call half done. */
export const hooks: {
  log?: (message: number) => void;
  include?: (path: number, bytesAt: number, lengthAt: number) => number;
  write?: (context: number, bytes: number, length: number) => number;
} = {};

const WASI_BAD_DESCRIPTOR = 8;

const imports = {
  env: {
    vhjs_on_log: (_context: number, _level: number, message: number) => hooks.log?.(message),
    vhjs_on_include: (_context: number, path: number, bytesAt: number, lengthAt: number) =>
      hooks.include?.(path, bytesAt, lengthAt),
    vhjs_on_write: (context: number, bytes: number, length: bigint) =>
      hooks.write?.(context, bytes, Number(length)),
  },
  // The C library links its file calls, but the module is given no files.
  wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_BAD_DESCRIPTOR }),
};

/** Where voidhelm.wasm is, its bytes, or the compiled module. */
export type ModuleSource = string | URL | BufferSource | WebAssembly.Module;

let module: WebAssembly.Module;

async function instantiate(source: ModuleSource): Promise<void> {
  const given =
    typeof source === 'string' || source instanceof URL ? await readResource(source) : source;
  module =
    given instanceof WebAssembly.Module ? given : await WebAssembly.compile(given as BufferSource);
  const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  exports._initialize();
  c = exports;
}

/** Starts again with the least memory, since an instance's own can never shrink. */
export function renewInstance(): void {
  c = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
}

let loading: Promise<void> | undefined;

/** Loads the library, by default from beside this file. Once it has, a call does nothing. */
export function init(source?: ModuleSource): Promise<void> {
  loading ??= instantiate(source ?? new URL('./voidhelm.wasm', import.meta.url)).catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
