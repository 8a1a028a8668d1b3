// Writes values as YAML on one line, or as JSON in a file that is JSON.
import { type Document, itemsOf, type Node, pairsOf, resolve } from './document';

export type Value = string | number | boolean | null | readonly Value[] | Mapping;
export interface Mapping {
  readonly [key: string]: Value;
}

/** Words, and lengths such as `30 ls`, need no quotes. */
const PLAIN = /^(\p{L}[\p{L}\d_ .-]*(?<! )|-?[\d.]+ ls)$/u;
const RESERVED = /^(null|true|false|yes|no|on|off)$/i;

export const isList = (value: Value): value is readonly Value[] => Array.isArray(value);
export const isMapping = (value: Value): value is Mapping => value instanceof Object && !isList(value);

export function spell(document: Document, value: Value): string {
  if (isList(value)) return `[${value.map((item) => spell(document, item)).join(', ')}]`;
  if (isMapping(value)) return `{${spellPairs(document, value).join(', ')}}`;
  return typeof value === 'string' && !document.isJson && PLAIN.test(value) && !RESERVED.test(value) ? value : JSON.stringify(value);
}

export function spellPairs(document: Document, mapping: Mapping): string[] {
  return Object.entries(mapping).map(([key, value]) => `${spell(document, key)}: ${spell(document, value)}`);
}

/** What a node stands for, with its aliases written out. */
export function spellCopy(document: Document, original: Node): string {
  const node = resolve(original);
  if (node.kind === 'list') return `[${itemsOf(node).map((item) => spellCopy(document, item)).join(', ')}]`;
  if (node.kind === 'mapping') return `{${pairsOf(node).map(({ key, value }) => `${spell(document, key)}: ${spellCopy(document, value)}`).join(', ')}}`;
  if (node.kind === 'null') return 'null';
  return /^[\w .+-]+$/.test(document.slice(node)) ? node.text : JSON.stringify(node.text);
}
