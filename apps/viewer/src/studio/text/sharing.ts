// Undoes the sharing that anchors, aliases and merge keys set up along a path, so that an edit there changes nothing else.
import { addition, applyChanges, type Change, replacement } from './changes';
import { type Document, type Entry, itemsOf, type Node, pairAt, parse, type Path, type Span, type Step } from './document';
import { spell, spellCopy } from './spelling';

export const keyOf = (step: Exclude<Step, number>): string => (typeof step === 'string' ? step : step.name);
const holds = (outer: Span, inner: Span) => outer.from <= inner.from && inner.to <= outer.to;

/** Returns a text of the same meaning in which what the path leads through is written once, in place, and used nowhere else. */
export function unshare(text: string, path: Path): Document {
  const document = parse(text);
  const changes = firstUnsharing(document, document.root, path);
  return changes.length > 0 ? unshare(applyChanges(text, changes), path) : document;
}

/** Returns a text of the same meaning in which no alias depends on a node or what is in it. */
export function release(document: Document, node: Node): Document {
  const aliases = document.aliases.filter((alias) => alias.target && holds(node, alias.target) && !holds(node, alias));
  return parse(applyChanges(document.text, handOver(document, aliases)));
}

function firstUnsharing(document: Document, node: Node | undefined, [step, ...rest]: Path): Change[] {
  if (!node || step === undefined) return [];
  if (node.target) return replacement(document, node, node.target.kind === 'mapping' ? `{<<: ${document.slice(node)}}` : spellCopy(document, node));
  if (typeof step === 'number' && node.kind !== 'list') return firstUnsharing(document, itemsOf(node)[step], rest);
  const aliases = document.aliases.filter(({ target }) => target === node);
  if (typeof step === 'number') return aliases.length > 0 ? handOver(document, aliases) : firstUnsharing(document, itemsOf(node)[step], rest);

  const pair = pairAt(node, step);
  const heirs = aliases.flatMap((alias) => document.mergedInto.get(alias) ?? []);
  if (heirs.length < aliases.length) return handOver(document, aliases);
  const lacking = [...new Set([...heirs, ...(pair ? [node] : [])])].filter((mapping) => !mapping.entries.includes(pairAt(mapping, step) as Entry));
  if (lacking.length === 0) return firstUnsharing(document, pair?.value, rest);
  return lacking.flatMap((mapping) => pin(document, mapping, step));
}

/** Gives a mapping a key of its own, with the value that it has now. Null is the same as no key. */
function pin(document: Document, mapping: Node, step: Exclude<Step, number>): Change[] {
  const pair = pairAt(mapping, step);
  return addition(document, mapping, [`${spell(document, pair?.key ?? keyOf(step))}: ${pair ? spellCopy(document, pair.value) : 'null'}`]);
}

/** Moves each anchor to a copy in the place of its first alias, so that the other aliases go on sharing that. */
function handOver(document: Document, aliases: readonly Node[]): Change[] {
  const moved = new Set<Span>();
  return aliases.flatMap((alias) => {
    const anchor = alias.target?.anchor;
    if (!anchor || moved.has(anchor)) return [];
    moved.add(anchor);
    const isStillShared = aliases.some((other) => other !== alias && other.target === alias.target);
    const from = anchor.from - Number(document.source[anchor.from - 1] === ' ');
    return [{ from, to: anchor.to, insert: '' }, ...replacement(document, alias, (isStillShared ? `${document.slice(anchor)} ` : '') + spellCopy(document, alias))];
  });
}
