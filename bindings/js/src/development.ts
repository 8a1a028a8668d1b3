// The package as a bundler's development server gets it, by the export condition "development".
// Vite's moves the code away from voidhelm.wasm, so this entry carries the module inside itself.
import { base64 } from './embedded.js';
import { init as initFrom, type ModuleSource } from './runtime.js';

export * from './index.js';

let bytes: BufferSource | undefined;

export function init(source?: ModuleSource): Promise<void> {
  return initFrom(source ?? (bytes ??= Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))));
}
