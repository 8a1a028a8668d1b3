// Edits a scenario's text by path. An edit returns the new text, which keeps every comment and the file's own manner.
import { addition, applyChanges, type Change, evenCommas, indentAt, insertion, listing, removal, replacement } from './changes';
import { type Document, EditError, itemsOf, type Node, nodeAt, pairAt, pairsOf, parse, type Path, resolve, type Span } from './document';
import { keyOf, release, unshare } from './sharing';
import { isList, isMapping, type Mapping, spell, spellPairs, type Value } from './spelling';

export { EditError, type Mapping, type Path, type Value };

/** Scalars come as strings, and keys as they are spelled. Undefined if it is absent or null. */
export function getValue(text: string, path: Path): unknown {
  return valueOf(nodeAt(parse(text).root, path));
}

/** Makes the keys and sections that are missing. */
export function setValue(text: string, path: Path, value: Value): string {
  const shared = unshare(text, path);
  const old = nodeAt(shared.root, path);
  if (!old) return addMissing(shared, path, value);
  const document = release(shared, old);
  if (document.text !== shared.text) return setValue(document.text, path, value);
  if (old.kind === 'list' && isList(value)) return setItems(document.text, path, value);
  const edited = applyChanges(document.text, old.kind === 'null' ? filling(document, path, old, value) : replacement(document, old, spell(document, value)));
  return typeof path.at(-1) === 'number' ? withEvenCommas(edited, path.slice(0, -1)) : edited;
}

/** Appends to a list, which need not exist yet. */
export function addEntry(text: string, path: Path, value: Value): string {
  const items = nodeAt(parse(text).root, path);
  if (!items || resolve(items).kind === 'null') return setValue(text, path, [value]);
  const document = unshare(text, [...path, Infinity]);
  const list = nodeAt(document.root, path) as Node;
  if (list.kind !== 'list') {
    const released = release(document, list);
    return addEntry(applyChanges(released.text, listing(released, nodeAt(released.root, path) as Node)), path, value);
  }
  if (document.slice(list) === '[]' && path.length > 0) return applyChanges(document.text, filling(document, path, list, [value]));
  return withEvenCommas(applyChanges(document.text, addition(document, list, itemLines(document, list, value))), path);
}

/** Removes an entry of a list, or a key. */
export function removeValue(text: string, path: Path): string {
  if (!nodeAt(parse(text).root, path)) return text;
  const shared = unshare(text, path);
  const document = release(shared, nodeAt(shared.root, path) as Node);
  const parent = nodeAt(document.root, path.slice(0, -1)) as Node;
  const entry = parent.entries.find(({ value }) => value === nodeAt(document.root, path));
  if (!entry) return removeValue(document.text, path.slice(0, -1));
  const edited = applyChanges(document.text, [removal(document, parent, entry)]);
  // The reader refuses a key with nothing after it.
  if (!parent.isFlow && parent.entries.length === 1 && path.length > 1) return setValue(edited, path.slice(0, -1), parent.kind === 'list' ? [] : {});
  const isInherited = parent.kind === 'mapping' && getValue(edited, path) !== undefined;
  return isInherited ? setValue(edited, path, null) : edited;
}

/** Where a value is written; undefined if it is absent. */
export function spanOf(text: string, path: Path): Span | undefined {
  return nodeAt(parse(text).root, path);
}

function valueOf(written: Node | undefined): unknown {
  const node = written && resolve(written);
  if (node?.kind === 'list') return itemsOf(node).map(valueOf);
  if (node?.kind === 'mapping') return Object.fromEntries(pairsOf(node).map(({ key, value }) => [key, valueOf(value)]));
  return node?.kind === 'scalar' ? node.text : undefined;
}

/** Item by item, so that the list keeps its form and its comments their places. */
function setItems(text: string, path: Path, values: readonly Value[]): string {
  const count = (getValue(text, path) as unknown[]).length;
  let edited = values.reduce<string>((sofar, value, index) => (index < count ? setValue(sofar, [...path, index], value) : addEntry(sofar, path, value)), text);
  for (let index = count - 1; index >= values.length; index--) edited = removeValue(edited, [...path, index]);
  return edited;
}

function addMissing(document: Document, path: Path, value: Value): string {
  const [parentPath, step] = [path.slice(0, -1), path[path.length - 1]];
  const parent = nodeAt(document.root, parentPath);
  if (typeof step === 'number') {
    if (step !== (parent ? itemsOf(parent).length : 0)) throw new EditError(`The list has no entry ${step}.`);
    return addEntry(document.text, parentPath, value);
  }
  if (!parent || parent.kind === 'null') return setValue(document.text, parentPath, { [keyOf(step)]: value });
  if (parent.kind !== 'mapping') throw new EditError(`Line ${document.lineOf(parent.from)} holds no mapping, so \`${keyOf(step)}\` cannot be set there.`);
  const lines = parent.isFlow ? spellPairs(document, { [keyOf(step)]: value }) : pairLines(document, keyOf(step), value);
  return applyChanges(document.text, addition(document, parent, lines));
}

/** A list of mappings in a block mapping gets a line for each. */
const isSection = (value: Value): value is readonly Mapping[] => isList(value) && value.length > 0 && value.every(isMapping);
const sectionLines = (document: Document, items: readonly Mapping[]) => items.map((item) => `  - ${spell(document, item)}`);

function pairLines(document: Document, key: string, value: Value): string[] {
  return isSection(value) ? [`${spell(document, key)}:`, ...sectionLines(document, value)] : spellPairs(document, { [key]: value });
}

function itemLines(document: Document, list: Node, value: Value): string[] {
  if (list.isFlow) return [spell(document, value)];
  const last = list.entries[list.entries.length - 1].value;
  const isBlock = isMapping(value) && last.kind === 'mapping' && !last.isFlow;
  return (isBlock ? spellPairs(document, value) : [spell(document, value)]).map((line, index) => (index === 0 ? '- ' : '  ') + line);
}

/** Writes a value where there is a null, an empty list or nothing. */
function filling(document: Document, path: Path, empty: Node, value: Value): Change[] {
  const { newline, text } = document;
  if (path.length === 0 && isMapping(value)) {
    const lines = Object.entries(value).flatMap(([key, item]) => pairLines(document, key, item));
    return [{ ...empty, insert: (document.lineStart(empty.from) < empty.from ? newline : '') + lines.join(newline) + newline }];
  }
  const step = path[path.length - 1];
  const parent = nodeAt(document.root, path.slice(0, -1)) as Node;
  const pair = typeof step === 'number' ? undefined : pairAt(parent, step);
  if (pair && !parent.isFlow && isSection(value)) {
    const lines = sectionLines(document, value).map((line) => newline + indentAt(document, pair.from) + line);
    return [{ from: text.slice(0, empty.from).replace(/ $/, '').length, to: empty.to, insert: '' }, insertion(document.lineEnd(empty.to), lines.join(''))];
  }
  const lacksColon = pair && !text.slice(pair.from, empty.from).includes(':');
  return [insertion(empty.from, lacksColon ? ':' : ''), ...replacement(document, empty, spell(document, value))];
}

function withEvenCommas(text: string, path: Path): string {
  const document = parse(text);
  const list = nodeAt(document.root, path);
  return list?.kind === 'list' ? applyChanges(text, evenCommas(document, list)) : text;
}
