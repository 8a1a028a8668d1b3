// A scenario's text as mappings, lists and scalars that know where they stand, made from CodeMirror's syntax tree.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/yaml';

/** A key in any spelling, a user's own name, which must match exactly, or an index in a list. */
export type Step = string | { readonly name: string } | number;
export type Path = readonly Step[];

/** Its message is for the user. */
export class EditError extends Error {}

export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Its span leaves out its anchor and tag, and is empty where no value is written. */
export interface Node extends Span {
  readonly kind: 'mapping' | 'list' | 'scalar' | 'null' | 'alias';
  readonly isFlow: boolean;
  readonly entries: readonly Entry[];
  /** A scalar's text, without quotes and escapes. */
  readonly text: string;
  anchor?: Span;
  tag?: Span;
  /** How many values it holds, with aliases written out. */
  readonly size: number;
  /** What an alias stands for. */
  readonly target?: Node;
}

/** A pair of a mapping or an item of a list, from its key or dash to the end of its value. */
export interface Entry extends Span {
  /** Empty in a list. */
  readonly key: string;
  readonly value: Node;
}

export const MERGE = '<<';
/** The reader's own limits: a short text past them could hang the page. A level is at most four in the syntax tree. */
const MOST_VALUES = 2_000_000;
const MOST_SYNTAX_DEPTH = 64 * 4 + 8;
const NULLS = /^(~|null|Null|NULL|)$/;
const ESCAPES: Record<string, string> = { 0: '\0', a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r', e: '\x1b', N: '\x85', _: '\xa0', L: '\u2028', P: '\u2029' };
const VALUE_NAMES = /^(Anchored|Tagged|Alias|(Quoted|Block)?Literal|(Block|Flow)(Mapping|Sequence))$/;

function childrenOf(syntax: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = syntax.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const valueIn = (syntax: SyntaxNode | null) => (syntax ? childrenOf(syntax).find(({ name }) => VALUE_NAMES.test(name)) : undefined);
const leaf = (kind: Node['kind'], from: number, to: number, text = ''): Node => ({ kind, from, to, text, isFlow: false, entries: [], size: 1 });

function unquote(source: string): string {
  const inner = source.slice(1, -1);
  if (source[0] === "'") return inner.replaceAll("''", "'");
  return inner.replace(/\\(x..|u....|U.{8}|.)/g, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code));
}

export class Document {
  readonly root: Node;
  readonly comments: Span[] = [];
  /** In the text's order. */
  readonly aliases: Node[] = [];
  /** For each alias under a merge key, the mapping that it is merged into. */
  readonly mergedInto = new Map<Node, Node>();
  readonly newline: string;
  readonly isJson: boolean;
  /** The text with every line end as one line feed, at the same offsets. */
  readonly source: string;
  private readonly anchors = new Map<string, Node>();

  constructor(readonly text: string) {
    this.source = text.replaceAll('\r\n', ' \n').replace(/^\ufeff|\r/g, '\n');
    this.newline = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    this.isJson = /^\s*\{\s*["}]/.test(this.source);
    const tree = parser.parse(this.source);
    let depth = 0;
    tree.iterate({
      enter: ({ type, from }) => {
        if (type.isError || ++depth > MOST_SYNTAX_DEPTH) throw this.refusalAt(from);
        if (type.name === 'Comment') this.comments.push({ from, to: this.lineEnd(from) });
      },
      leave: () => depth--,
    });
    this.root = this.read(valueIn(tree.topNode.getChild('Document')), text.length);
  }

  lineOf(at: number): number {
    return this.text.slice(0, at).split(/\r\n?|\n/).length;
  }

  lineStart(at: number): number {
    return at === 0 ? 0 : this.source.lastIndexOf('\n', at - 1) + 1;
  }

  /** Where the line's break begins. */
  lineEnd(at: number): number {
    const end = this.source.indexOf('\n', at);
    if (end < 0) return this.text.length;
    return this.text.startsWith('\r\n', end - 1) ? end - 1 : end;
  }

  slice({ from, to }: Span): string {
    return this.text.slice(from, to);
  }

  private refusalAt(at: number): EditError {
    return new EditError(`The studio cannot follow the YAML on line ${this.lineOf(at)}, so it leaves the text alone.`);
  }

  /** `at` is where the value would stand if there is none. */
  private read(syntax: SyntaxNode | undefined, at: number): Node {
    if (!syntax) return leaf('null', at, at);
    const { name, from, to } = syntax;
    if (name === 'Anchored' || name === 'Tagged') return this.readMarked(syntax);
    if (/Mapping|Sequence/.test(name)) return this.readCollection(syntax);
    const source = this.source.slice(from, to);
    if (name === 'Alias') {
      this.aliases.push({ ...leaf('alias', from, to), target: this.anchors.get(source.slice(1)) });
      return this.aliases[this.aliases.length - 1];
    }
    const folded = (name === 'BlockLiteral' ? source.replace(/.*/, '') : source).trim().replace(/\s*\n\s*/g, ' ');
    if (name === 'QuotedLiteral') return leaf('scalar', from, to, unquote(folded));
    return leaf(NULLS.test(folded) ? 'null' : 'scalar', from, from + source.trimEnd().length, folded);
  }

  private readMarked(syntax: SyntaxNode): Node {
    const [{ name, from, to }] = childrenOf(syntax);
    const node = this.read(valueIn(syntax), to);
    node[name === 'Tag' ? 'tag' : 'anchor'] = { from, to };
    if (name !== 'Tag') this.anchors.set(this.source.slice(from + 1, to), node);
    return node;
  }

  private readCollection(syntax: SyntaxNode): Node {
    const isFlow = syntax.name.startsWith('Flow');
    const entries = childrenOf(syntax).filter(({ name }) => name === 'Pair' || name === 'Item').map((child) => this.readEntry(child));
    const { from, to } = isFlow ? syntax : { from: entries[0].from, to: entries[entries.length - 1].to };
    const size = entries.reduce((sum, { value }) => sum + resolve(value).size, 1);
    if (size > MOST_VALUES) throw this.refusalAt(from);
    const node: Node = { kind: syntax.name.endsWith('Mapping') ? 'mapping' : 'list', from, to, isFlow, entries, size, text: '' };
    for (const { key, value } of entries) {
      if (key === MERGE) for (const source of itemsOf(value)) this.mergedInto.set(source, node);
    }
    return node;
  }

  private readEntry(syntax: SyntaxNode): Entry {
    let before = syntax.prevSibling;
    while (before?.name === 'Comment') before = before.prevSibling;
    const mark = before?.name === '-' || before?.name === '?' ? before : undefined;
    const key = this.read(valueIn(syntax.getChild('Key')), syntax.from);
    const value = this.read(valueIn(syntax), syntax.getChild(':')?.to ?? mark?.to ?? key.to);
    return { key: resolve(key).text, value, from: (mark ?? syntax).from, to: value.to };
  }
}

let latest: Document | undefined;

/** A text is looked into many times before it changes, so the last one is kept. */
export function parse(text: string): Document {
  return latest?.text === text ? latest : (latest = new Document(text));
}

export const resolve = (node: Node): Node => node.target ?? node;

/** One item may stand for a list of one. */
export function itemsOf(node: Node): Node[] {
  if (node.kind === 'list') return node.entries.map(({ value }) => value);
  return node.kind === 'null' ? [] : [node];
}

/** A mapping's own pairs, and then those that it merges and does not override. */
export function pairsOf(mapping: Node): Entry[] {
  const own = mapping.kind === 'mapping' ? mapping.entries : [];
  const merged = own.filter(({ key }) => key === MERGE).flatMap(({ value }) => itemsOf(resolve(value)).map(resolve).flatMap(pairsOf));
  const seen = new Set([MERGE]);
  return [...own, ...merged].filter(({ key }) => !seen.has(key) && seen.add(key));
}

/** The form in which the reader compares keys and fixed words. */
export function plainWord(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '').replaceAll('defence', 'defense').replaceAll('armour', 'armor');
}

export function pairAt(mapping: Node, step: Exclude<Step, number>): Entry | undefined {
  return pairsOf(mapping).find(({ key }) => (typeof step === 'string' ? plainWord(key) === plainWord(step) : key === step.name));
}

/** Looks through aliases and merge keys. */
export function nodeAt(node: Node | undefined, path: Path): Node | undefined {
  if (!node || path.length === 0) return node;
  const [step, ...rest] = path;
  return nodeAt(typeof step === 'number' ? itemsOf(resolve(node))[step] : pairAt(resolve(node), step)?.value, rest);
}
