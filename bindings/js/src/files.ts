// Reads a file or a URL, under Node and in a browser.
const inNode =
  typeof (globalThis as { process?: { versions?: { node?: string } } }).process?.versions?.node ===
  'string';

const TAG_START = '<'.charCodeAt(0);

/** Reads a file under Node, and otherwise fetches. */
export async function readResource(place: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const name = String(place);
  if (inNode && !/^https?:/.test(name)) {
    // A name that is not a literal keeps bundlers for the browser from looking for the module.
    const module = 'node:fs/promises';
    const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ module);
    return readFile(name.startsWith('file:') ? new URL(name) : name);
  }
  const response = await fetch(name);
  if (!response.ok) throw new Error(`cannot fetch ${name}: HTTP status ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  // Servers for single-page applications, such as Vite's, send their page for a file that they lack.
  if (response.headers.get('content-type')?.startsWith('text/html') && bytes[0] === TAG_START)
    throw new Error(`cannot fetch ${name}: the server sent a web page in its place`);
  return bytes;
}
