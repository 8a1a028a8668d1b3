// The C constants as words: VH_ORDER_GOTO_POS is 'goto_pos', and flags are lists of words.
import { words } from './generated/types.js';

export type WordType = keyof typeof words;
export type Word<T extends WordType> = keyof (typeof words)[T];

const byNumber = new Map(
  Object.entries(words).map(([type, table]) => [
    type,
    new Map<number, string>(Object.entries(table).map(([word, value]) => [value, word])),
  ]),
);

export function toWord<T extends WordType>(type: T, value: number): Word<T> {
  return (byNumber.get(type)?.get(value) ?? 'none') as Word<T>;
}

export function fromWord<T extends WordType>(type: T, word: Word<T>, label: string = type): number {
  const table: Record<string, number> = words[type];
  if (Object.hasOwn(table, word)) return table[word as string];
  if (typeof word === 'number' && byNumber.get(type)?.has(word)) return word;
  throw new TypeError(`${label} is '${String(word)}', not one of ${Object.keys(table).join(', ')}`);
}

export function toFlags<T extends WordType>(type: T, flags: number): Word<T>[] {
  const table: Record<string, number> = words[type];
  return Object.keys(table).filter((word) => flags & table[word]) as Word<T>[];
}

export function fromFlags<T extends WordType>(
  type: T,
  given: Word<T> | readonly Word<T>[],
  label: string = type,
): number {
  const list = typeof given === 'string' ? [given] : given;
  if (!Array.isArray(list)) throw new TypeError(`${label} must be a list of words`);
  return list.reduce((flags: number, word) => flags | fromWord(type, word, label), 0);
}
