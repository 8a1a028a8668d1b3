// Says what may be written at a place in a scenario, and what the word there means.
import { stringify } from 'yaml';
import type { TextFile } from '../files/text_file';
import { plainWord } from '../text/document';
import { type Cursor, cursorAt, type Level } from './cursor';
import { namesFor } from './names';
import { type Key, Rules, type Schema } from './schema';

export interface Suggestion {
  label: string;
  /** A word beside the label. */
  detail?: string;
  help: string;
  /** What to write. If more is to be typed, `rest` goes after the cursor. */
  text: string;
  rest?: string;
}

/** The keys whose word decides which other keys a mapping takes. */
const DECIDING_KEYS = ['order', 'do'];
/** Mappings whose keys are names, and a key that takes the same names. */
const NAMED_KEYS = new Map([['pile', 'part'], ['priorities', 'class'], ['versus', 'class']]);

const decidedBy = (key: string, word: string) => new Map([[key, word]]);
const quoted = (name: string) => stringify([name], { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 }).trim().slice(1, -1);

function keySuggestion({ name, help, isRequired }: Key, inBraces: boolean): Suggestion {
  return { label: name, detail: isRequired ? 'required' : undefined, help, text: `${inBraces ? '{' : ''}${name}: `, rest: inBraces ? '}' : '' };
}

export class Advisor {
  private readonly rules: Rules;

  constructor(schema: Schema, private readonly embedded: readonly TextFile[]) {
    this.rules = new Rules(schema);
  }

  /** `from` and `to` bound the word that a suggestion replaces. */
  suggest(text: string, offset: number, files: readonly TextFile[]): { from: number; to: number; suggestions: Suggestion[] } | undefined {
    const cursor = cursorAt(text, offset);
    if (!cursor) return undefined;
    const from = offset - cursor.typed;
    const to = from + cursor.word.length;
    let suggestions = cursor.isOnKey ? this.keys(cursor.path, files) : this.values(cursor, files);
    if (text[to] === ':' || /["']/.test(text[from - 1] ?? '')) suggestions = suggestions.map((each) => ({ ...each, text: each.label, rest: undefined }));
    return { from, to, suggestions };
  }

  explain(text: string, offset: number, files: readonly TextFile[]): { from: number; to: number; help: string } | undefined {
    const { from = 0, to = 0, suggestions = [] } = this.suggest(text, offset, files) ?? {};
    const word = text.slice(from, to);
    const meant = suggestions.find(({ label }) => label === word) ?? suggestions.find(({ label }) => plainWord(label) === plainWord(word));
    return meant?.help ? { from, to, help: meant.help } : undefined;
  }

  /** The keys that the mapping does not have yet. */
  private keys(path: readonly Level[], files: readonly TextFile[]): Suggestion[] {
    const { siblings } = path[path.length - 1];
    const outer = path.slice(0, -1);
    const keys = [...this.rules.at(outer).keys(siblings), ...this.namedKeys(outer, files)];
    return keys.filter(({ name }) => !siblings.has(plainWord(name))).map((key) => keySuggestion(key, false));
  }

  private namedKeys(path: readonly Level[], files: readonly TextFile[]): Key[] {
    const key = NAMED_KEYS.get(plainWord(path.at(-1)?.key ?? ''));
    return namesFor([{ key, siblings: new Map() }], files, this.embedded).map(({ name, source }) => ({ name: quoted(name), help: source, isRequired: false }));
  }

  private values({ path, canStartMapping }: Cursor, files: readonly TextFile[]): Suggestion[] {
    const rules = this.rules.at(path);
    const keys = [...rules.keys(), ...this.namedKeys(path, files)];
    const asKeys = keys.map((key) => keySuggestion(key, !canStartMapping));
    if (keys.some(({ name }) => name === 'order')) return [...this.orders(rules), ...(canStartMapping ? asKeys : [])];
    const words = [...rules.words()].map(([word, help]) => ({ label: word, help: help || this.helpOfWord(path, word), text: word }));
    // Under the top-level `factions`, names are given and not used.
    const isDefining = path.length === 1 && path[0].key !== 'include';
    const names = isDefining ? [] : namesFor(path, files, this.embedded);
    const isMixed = names.some(({ section }) => section !== names[0].section);
    return [...words, ...names.map(({ name, section, source }) => ({ label: name, detail: isMixed ? section : undefined, help: source, text: quoted(name) })), ...asKeys];
  }

  private helpOfWord(path: readonly Level[], word: string): string {
    const key = plainWord(path.at(-1)?.key ?? '');
    const level = DECIDING_KEYS.includes(key) ? [{ key, siblings: decidedBy(key, word) }] : path.slice(-1);
    return this.rules.at([...path.slice(0, -1), ...level]).help;
  }

  /** An order that needs nothing is a word. Any other is written out, up to the first value that it needs. */
  private orders(rules: Rules): Suggestion[] {
    return [...rules.at([{ key: 'order', siblings: new Map() }]).words().keys()].map((order) => {
      const [self, ...needed] = rules.keys(decidedBy('order', order)).filter(({ isRequired }) => isRequired);
      if (needed.length === 0) return { label: order, help: self.help, text: order };
      const [first, ...others] = needed.map(({ name }) => name);
      const rest = `${others.map((name) => `, ${name}: `).join('')}}`;
      return { label: order, detail: [first, ...others].join(', '), help: self.help, text: `{order: ${order}, ${first}: `, rest };
    });
  }
}
