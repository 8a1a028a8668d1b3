// How the editor shows YAML: its colours, line numbers, and the wrapping of long lines.
import { yaml } from '@codemirror/lang-yaml';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Extension, RangeSetBuilder } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, highlightActiveLine, highlightSpecialChars, lineNumbers, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { tags } from '@lezer/highlight';

/** In characters: how much deeper than its start the rest of a wrapped line lies, and the deepest. */
const HANG = 3;
const DEEPEST_HANG = 16;

const colours = HighlightStyle.define([
  { tag: tags.definition(tags.propertyName), color: '#7cc0ff' },
  { tag: tags.comment, color: '#7487a1' },
  { tag: [tags.string, tags.special(tags.string)], color: '#a5dca0' },
  { tag: [tags.labelName, tags.typeName, tags.keyword, tags.meta], color: '#d7a6f5' },
  { tag: [tags.separator, tags.punctuation], color: '#6d809b' },
]);

/** YAML's grammar calls every bare value text, so numbers are found by their shape. */
const numberMarks = new MatchDecorator({
  regexp: /#.*|([:,[] *)(-?\d[\d._e]*(?: ls)?)(?= *(?:[,\]}#]|$))/g,
  decorate(add, _from, to, [, , digits]) {
    if (digits) add(to - digits.length, to, Decoration.mark({ class: 'editor-number' }));
  },
});

const numbers = ViewPlugin.define(
  (view) => ({
    marks: numberMarks.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = numberMarks.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

function hangingIndents({ state, viewport }: EditorView): DecorationSet {
  const indents = new RangeSetBuilder<Decoration>();
  for (let at = viewport.from; at <= viewport.to; ) {
    const line = state.doc.lineAt(at);
    const depth = Math.min(line.text.search(/[^ ]|$/) + (line.text.startsWith('#') ? 2 : HANG), DEEPEST_HANG);
    indents.add(line.from, line.from, Decoration.line({ attributes: { style: `--indent: ${depth}ch` } }));
    at = line.to + 1;
  }
  return indents.finish();
}

const indents = ViewPlugin.define(
  (view) => ({
    marks: hangingIndents(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged) this.marks = hangingIndents(update.view);
    },
  }),
  { decorations: ({ marks }) => marks },
);

export const appearance: Extension = [
  yaml(),
  syntaxHighlighting(colours),
  numbers,
  indents,
  lineNumbers(),
  highlightActiveLine(),
  highlightSpecialChars(),
  bracketMatching(),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
];
