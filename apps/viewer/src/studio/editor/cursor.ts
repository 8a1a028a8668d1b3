// Finds what a place in half-written YAML stands for: the keys that lead to it, and the word there.
import { isMap, isScalar, isSeq, parseDocument, type YAMLMap } from 'yaml';
import { plainWord } from '../text/document';

/** One level on the way to the cursor: a key with the plain values beside it, or an entry of a list. */
export interface Level {
  key?: string;
  siblings: ReadonlyMap<string, string>;
}

export interface Cursor {
  /** On a key, the last level is that key's. */
  path: Level[];
  isOnKey: boolean;
  word: string;
  /** How much of the word lies before the cursor. */
  typed: number;
  /** Whether `key: value` here would start a mapping, with no braces round it. */
  canStartMapping: boolean;
}

/** A character for private use. Put at the cursor, it makes even an empty place a node. */
const MARK = '\uE000';

/** Whatever can be read of the text, with every value a string. The `yaml` package reads on past a mistake. */
export function readLoosely(text: string): unknown {
  return parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }).contents;
}

export function textOf(node: unknown): string {
  return isScalar(node) ? String(node.value ?? '') : '';
}

function siblingsIn(map: YAMLMap): Map<string, string> {
  return new Map(map.items.map(({ key, value }) => [plainWord(textOf(key)), textOf(value)]));
}

function find(node: unknown, path: Level[], isInFlow: boolean): { path: Level[]; isOnKey: boolean; isInFlow: boolean; text: string } | undefined {
  if (textOf(node).includes(MARK)) return { path, isOnKey: false, isInFlow, text: textOf(node) };
  if (isSeq(node)) {
    for (const item of node.items) {
      const found = find(item, [...path, { siblings: new Map() }], node.flow ?? false);
      if (found) return found;
    }
  } else if (isMap(node)) {
    const siblings = siblingsIn(node);
    for (const { key, value } of node.items) {
      const deeper = [...path, { key: textOf(key).replace(MARK, ''), siblings }];
      const found = find(key, deeper, false);
      if (found) return { ...found, isOnKey: true };
      const inValue = find(value, deeper, node.flow ?? false);
      if (inValue) return inValue;
    }
  }
  return undefined;
}

/** Undefined in a comment, and between a value and what closes it. */
export function cursorAt(text: string, offset: number): Cursor | undefined {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  const before = text.slice(offset > 0 ? lineStart : 0, offset);
  const [after] = /^.*/.exec(text.slice(offset)) ?? [''];
  const found = find(readLoosely(text.slice(0, offset) + MARK + text.slice(offset)), [], false);
  if (!found) return undefined;
  // A key that has no colon yet runs on into the next line, which is no part of the word.
  const [head, tail] = found.text.split(MARK);
  const start = before.endsWith(head) ? head : before.trimStart();
  const end = after.startsWith(tail) ? tail : after.trim();
  const canStartMapping = !found.isInFlow && /^[\s-]*$/.test(before.slice(0, before.length - start.length));
  return { path: found.path, isOnKey: found.isOnKey, word: start + end, typed: start.length, canStartMapping };
}
