// A scenario's file as text, and how it is made from the bytes that people's editors save.

export interface TextFile {
  /** Its path, by which another file includes it. */
  readonly name: string;
  readonly text: string;
}

/** In bytes, for a file that is opened and for what a link unpacks to. Browsers store about 5 MB. */
export const MOST_BYTES = 4 << 20;

/** As in the reader: YAML starts with a byte-order mark or an ASCII character, and either shows UTF-16. */
export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  return 'utf-8';
}

/** Throws, and says where, if the bytes are not text. To guess an encoding would change names unseen. */
export function decodeFile(name: string, bytes: Uint8Array): TextFile {
  const encoding = encodingOf(bytes);
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\uFFFD', 1)[0].split('\n').length;
    throw new Error(`${name}, line ${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8, and open it again.`);
  }
  if (text.includes('\0')) throw new Error(`${name} is not a text file. A scenario is YAML or JSON.`);
  // Joining files leaves a byte-order mark at the start of a line.
  return { name, text: text.replace(/\r\n?/g, '\n').replace(/^\uFEFF/gm, '') };
}

export function baseName(path: string): string {
  return path.replace(/^.*[/\\]/s, '');
}

/** For what comes from a link or from storage, which may hold anything. */
export function isScenario(value: unknown): value is TextFile[] {
  const isFile = (file: Partial<TextFile> | null) => typeof file?.name === 'string' && typeof file.text === 'string';
  return Array.isArray(value) && value.length > 0 && value.every(isFile);
}
