// The changes of characters that add, replace or remove one entry, in the manner of its neighbours and without losing a comment.
import type { Document, Entry, Node, Span } from './document';

export interface Change extends Span {
  readonly insert: string;
}

export const insertion = (at: number, insert: string): Change => ({ from: at, to: at, insert });

/** Changes at one place stand in the order given. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  const sorted = changes.toSorted((a, b) => a.from - b.from);
  const pieces = sorted.map(({ from, insert }, index) => text.slice(sorted[index - 1]?.to ?? 0, from) + insert);
  return pieces.join('') + text.slice(sorted.at(-1)?.to ?? 0);
}

/** What brings a new line to the column of a place. */
export function indentAt(document: Document, at: number): string {
  return document.source.slice(document.lineStart(at), at).replace(/[^\t]/g, ' ');
}

const lineBreakTo = (document: Document, at: number) => document.newline + indentAt(document, at);
const startsLine = (document: Document, at: number) => document.source.slice(document.lineStart(at), at).trim() === '';

function commentsIn(document: Document, { from, to }: Span): string[] {
  return document.comments.filter((comment) => comment.from >= from && comment.from < to).map((comment) => document.slice(comment));
}

/** Comments from inside the old value follow the new one. */
export function replacement(document: Document, node: Node, spelled: string): Change[] {
  const { source } = document;
  // A block list may stand at its key's own column, where nothing else can.
  const indent = node.kind === 'list' && !node.isFlow ? '  ' : '';
  const lead = node.from === node.to && source[node.from - 1] !== ' ' ? ' ' : indent;
  const comments = commentsIn(document, node).map((comment) => lineBreakTo(document, node.from) + comment);
  return [
    ...(node.tag ? [{ ...node.tag, insert: '' }] : []),
    { from: node.from, to: node.to, insert: lead + spelled },
    insertion(document.lineEnd(node.to), comments.join('')),
  ];
}

/** Adds a last entry. In a block collection, its `lines` each start at the entries' column. */
export function addition(document: Document, collection: Node, lines: readonly string[]): Change[] {
  if (collection.isFlow) return flowAddition(document, collection, lines.join(', '));
  return [insertion(document.lineEnd(collection.to), lines.map((line) => lineBreakTo(document, collection.from) + line).join(''))];
}

function flowAddition(document: Document, collection: Node, entry: string): Change[] {
  const last = collection.entries.at(-1);
  if (!last) return [insertion(collection.from + 1, entry)];
  // A single pair in a flow list needs no braces, but two do.
  if (collection.from === last.from) return [insertion(last.from, '{'), insertion(last.to, `, ${entry}}`)];
  const hasLineEach = collection.entries.slice(1).every(({ from }) => startsLine(document, from)) && startsLine(document, last.from);
  if (!hasLineEach) return [insertion(last.to, `, ${entry}`)];
  const line = lineBreakTo(document, last.from) + entry;
  const end = document.lineEnd(last.to);
  const rest = /^\s*(,?)\s*(#.*)?$/.exec(document.source.slice(last.to, end));
  if (rest?.[1]) return [insertion(end, `${line},`)];
  return [insertion(last.to, ','), insertion(rest ? end : last.to, line)];
}

export function removal(document: Document, collection: Node, entry: Entry): Change {
  return collection.isFlow ? flowRemoval(document, collection, entry) : blockRemoval(document, entry);
}

function blockRemoval(document: Document, entry: Entry): Change {
  const span = { from: entry.from, to: document.lineEnd(entry.to) };
  const comments = commentsIn(document, span);
  if (comments.length > 0 || !startsLine(document, entry.from)) return { ...span, insert: comments.join(lineBreakTo(document, entry.from)) };
  const start = document.lineStart(entry.from);
  return { from: start, to: document.source.indexOf('\n', span.to) + 1 || span.to, insert: '' };
}

function flowRemoval(document: Document, collection: Node, entry: Entry): Change {
  const index = collection.entries.indexOf(entry);
  const [previous, next] = [collection.entries[index - 1], collection.entries[index + 1]];
  if (collection.from === entry.from && !next) return { ...entry, insert: '{}' };
  const span = previous && !next ? { from: previous.to, to: entry.to } : { from: entry.from, to: next?.from ?? collection.to - 1 };
  const comments = commentsIn(document, span).map((comment) => comment + lineBreakTo(document, entry.from));
  const gap = comments.length > 0 && /\S/.test(document.source[span.from - 1]) ? ' ' : '';
  return { ...span, insert: gap + comments.join('') };
}

/** Turns one item that stands for a list into that list. */
export function listing(document: Document, item: Node): Change[] {
  if (item.kind !== 'mapping' || item.isFlow) return [insertion(item.from, '['), insertion(item.to, ']')];
  const breaks = [...document.source.slice(item.from, item.to).matchAll(/\n(?=.*\S)/g)];
  return [insertion(item.from, '- '), ...breaks.map(({ index }) => insertion(item.from + index + 1, '  '))];
}

/** The reader refuses `[1,500, 9]`, where a comma may be part of a number, so a list with both kinds of comma gets spaces. */
export function evenCommas(document: Document, list: Node): Change[] {
  const tight = list.entries.slice(1).filter(({ from }) => document.source[from - 1] === ',');
  return tight.length < list.entries.length - 1 ? tight.map(({ from }) => insertion(from, ' ')) : [];
}
