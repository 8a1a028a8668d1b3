// Collects the names that a scenario and its included files define, and knows which keys take them.
import { isMap, isSeq } from 'yaml';
import type { TextFile } from '../files/text_file';
import { plainWord } from '../text/document';
import { type Level, readLoosely, textOf } from './cursor';

export interface Name {
  name: string;
  /** The top-level key under which it is defined. */
  section: string;
  /** Its definition, as written. */
  source: string;
}

const BODIES = ['ships', 'objects'];
const TARGETS = [...BODIES, 'squads', 'factions'];

/** The schema says only that a value is a name. These are the sections in which to find it. */
const KEYS_BY_SECTIONS: [string[], string[]][] = [
  [['classes'], ['class']],
  [['weapons'], ['weapon']],
  [['parts'], ['part', 'core']],
  [['factions'], ['faction', 'factions', 'enemies', 'friends', 'blacklistedby']],
  [['squads'], ['squad']],
  [['objectives'], ['objective']],
  [BODIES, ['carrier', 'stops', 'path']],
  [TARGETS, ['target', 'ship', 'by', 'of', 'near', 'seen', 'destroyed', 'gated', 'docked', 'disabled', 'boarded', 'attacked']],
];

/** Enough of a definition for a tooltip. */
const LONGEST_SOURCE = 500;

export function entriesOf(node: unknown): unknown[] {
  return isSeq(node) ? node.items : [node];
}

export function valueOf(node: unknown, key: string): unknown {
  return isMap(node) ? node.items.find((pair) => plainWord(textOf(pair.key)) === key)?.value : undefined;
}

/** The files that a text includes, as it spells them. */
export function includesOf(text: string): string[] {
  return entriesOf(valueOf(readLoosely(text), 'include')).map(textOf).filter(Boolean);
}

function namesIn(text: string): Name[] {
  const top = readLoosely(text);
  const named = (name: unknown, section: string, node: unknown): Name => {
    const source = isMap(node) && node.range ? text.slice(node.range[0], node.range[1]) : '';
    return { name: textOf(name), section, source: source.trim().slice(0, LONGEST_SOURCE) };
  };
  const defined = ['classes', 'weapons', 'parts', 'factions', 'squads'].flatMap((section) => {
    const node = valueOf(top, section);
    return isMap(node) ? node.items.map(({ key, value }) => named(key, section, value)) : [];
  });
  const listed = [...BODIES, 'objectives'].flatMap((section) => entriesOf(valueOf(top, section)).map((entry) => named(valueOf(entry, 'name'), section, entry)));
  // A squad exists as soon as a ship says that it is in it.
  const joined = entriesOf(valueOf(top, 'ships')).map((ship) => named(valueOf(ship, 'squad'), 'squads', undefined));
  return [...defined, ...listed, ...joined].filter(({ name }) => name);
}

/** The files, and those of the embedded ones that they include. */
function withEmbedded(files: readonly TextFile[], embedded: readonly TextFile[]): TextFile[] {
  const all = new Set(files);
  for (const { text } of all) {
    const includes = includesOf(text);
    for (const file of embedded) if (includes.includes(file.name)) all.add(file);
  }
  return [...all];
}

/** The names that may stand at the end of the path. A name that is defined twice comes once. */
export function namesFor(path: readonly Level[], files: readonly TextFile[], embedded: readonly TextFile[]): Name[] {
  const keys = path.flatMap(({ key }) => (key === undefined ? [] : plainWord(key)));
  const key = keys.at(-1) ?? '';
  if (key === 'include') return [...embedded, ...files.slice(1)].map(({ name }) => ({ name, section: 'files', source: '' }));
  const sections = key === 'extends' ? [keys[0]] : KEYS_BY_SECTIONS.find(([, takers]) => takers.includes(key))?.[0];
  if (!sections) return [];
  const names = new Map<string, Name>();
  for (const found of withEmbedded(files, embedded).flatMap(({ text }) => namesIn(text))) {
    if (sections.includes(found.section) && !names.has(found.name)) names.set(found.name, found);
  }
  return [...names.values()];
}
