// Unpacks what build_studio.mjs and `voidhelm studio` have put into the page beside its code.
import { encodingOf } from '../files/text_file';
import { Engine } from './engine';
import type { Source } from './types';

const textOf = (name: string) => document.getElementById(`embedded-${name}`)?.textContent ?? '';

function bytesOf(characters: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** Bytes that are not text show as U+FFFD, so that the file opens. The command has warned of them. */
function decodeFile(escaped: string): string {
  const raw = escaped.replace(/%(..)/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  const bytes = bytesOf(raw);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** The FILE of `voidhelm studio FILE`. See apps/cli/commands/studio.c for the form. */
export function givenSource(): Source | undefined {
  const [name, text, ...included] = textOf('source').split('\n').slice(0, -1).map(decodeFile);
  if (name === undefined) return undefined;
  const files = included.flatMap((path, at) => (at % 2 ? [] : [[path, included[at + 1]]]));
  return { name, text, files: Object.fromEntries(files) };
}

/** The scenarios that come with Voidhelm, by name. */
export function gallery(): Source[] {
  return JSON.parse(textOf('gallery'));
}

export function licences(): string {
  return JSON.parse(textOf('licences'));
}

/** Compiles the module, which all workers then share. They come from a blob, as file:// demands. */
export async function loadEngine(): Promise<Engine> {
  if (typeof WebAssembly === 'undefined')
    throw new Error('The studio needs WebAssembly, which this browser has turned off.');
  const packed = new Blob([bytesOf(atob(textOf('module')))]).stream();
  const bytes = new Response(packed.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
  const module = await WebAssembly.compile(await bytes);
  const code = new Blob([JSON.parse(textOf('worker'))], { type: 'text/javascript' });
  return new Engine({ script: URL.createObjectURL(code), module });
}
