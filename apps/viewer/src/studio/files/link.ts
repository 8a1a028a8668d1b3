// Packs a scenario's files into the end of an address, which no server is sent, and unpacks them.
import { isScenario, MOST_BYTES, type TextFile } from './text_file';

const PREFIX = '#scenario=';
/** As many as the reader includes, and the scenario. */
const MOST_FILES = 1001;
const TOO_LARGE = `holds more than ${MOST_BYTES >> 20} MB of text, which is the most that a link may carry`;

export function isLink(hash: string): boolean {
  return hash.startsWith(PREFIX);
}

/** JSON, compressed with zlib, whose checksum shows any damage, and then in base64url. */
export async function packLink(files: readonly TextFile[]): Promise<string> {
  const json = new Blob([JSON.stringify(files)]);
  if (json.size > MOST_BYTES) throw new Error(`This scenario ${TOO_LARGE}. Save it as a file.`);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(''));
  return PREFIX + base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Undefined as soon as it grows too large, since a short link can unpack to gigabytes. */
async function inflate(base64url: string): Promise<Blob | undefined> {
  const packed = Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));
  // A browser unpacks a whole chunk at once, to at most a thousand times its size.
  const chunkSize = 1024;
  let at = 0;
  const source = new ReadableStream<BufferSource>({
    pull: (stream) => (at < packed.length ? stream.enqueue(packed.subarray(at, (at += chunkSize))) : stream.close()),
  });
  const reader = source.pipeThrough(new DecompressionStream('deflate')).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(parts);
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

export async function unpackLink(hash: string): Promise<TextFile[]> {
  const damaged = (): never => {
    throw new Error('This link is cut short or damaged. Chat and mail programs cut long links: ask for the whole link, or for the file.');
  };
  // A link at the end of a sentence often takes the full stop along.
  const json = await inflate(hash.slice(PREFIX.length).replace(/[.,;)]+$/, '')).catch(damaged);
  if (!json) throw new Error(`This link ${TOO_LARGE}.`);
  const files: unknown = await new Response(json).json().catch(damaged);
  return isScenario(files) && files.length <= MOST_FILES ? files.map(({ name, text }) => ({ name, text })) : damaged();
}
