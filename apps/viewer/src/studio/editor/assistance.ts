// Shows the advisor's suggestions and help in CodeMirror.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult, pickedCompletion } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { create } from '../../ui/dom';
import type { TextFile } from '../files/text_file';
import type { Advisor, Suggestion } from './advisor';

/** In characters. Advice reads all the files each time, and past this it would hold up typing. */
const MOST_TEXT = 200_000;

const isShort = (files: readonly TextFile[]) => files.reduce((sum, { text }) => sum + text.length, 0) <= MOST_TEXT;

function completionOf({ label, detail, help, text, rest }: Suggestion, wordEnd: number): Completion {
  return {
    label,
    detail,
    type: rest === undefined ? 'value' : 'key',
    info: help || undefined,
    boost: detail === 'required' ? 1 : 0,
    apply(view, completion, from, to) {
      view.dispatch({
        changes: { from, to: to + wordEnd, insert: text + (rest ?? '') },
        selection: { anchor: from + text.length },
        annotations: pickedCompletion.of(completion),
        userEvent: 'input.complete',
      });
    },
  };
}

/** An open list takes the Enter key, so it does not open unasked where a new line is likely to be next. */
function complete(advisor: Advisor, context: CompletionContext, files: readonly TextFile[]): CompletionResult | null {
  const { explicit, pos, state } = context;
  const isWanted = explicit || context.matchBefore(/(?:[\p{L}_]|\w: |[[{])$/u);
  const found = isWanted && isShort(files) && advisor.suggest(state.doc.toString(), pos, files);
  if (!found) return null;
  const word = state.sliceDoc(found.from, found.to);
  const isFinished = found.suggestions.some(({ text }) => text === word);
  const mayOpenBlock = !word && pos === state.doc.lineAt(pos).to && found.suggestions.some(({ rest }) => rest);
  if (!explicit && (isFinished || mayOpenBlock)) return null;
  return { from: found.from, options: found.suggestions.map((each) => completionOf(each, found.to - pos)) };
}

function explain(advisor: Advisor, view: EditorView, offset: number, files: readonly TextFile[]): Tooltip | null {
  const found = isShort(files) && advisor.explain(view.state.doc.toString(), offset, files);
  if (!found) return null;
  return { pos: found.from, end: found.to, above: true, create: () => ({ dom: Object.assign(create('div', found.help), { className: 'editor-help' }) }) };
}

export function assistance(advisor: Promise<Advisor>, files: () => readonly TextFile[]): Extension {
  return [
    autocompletion({
      override: [async (context) => complete(await advisor, context, files())],
      activateOnCompletion: ({ type }) => type === 'key',
      icons: false,
    }),
    hoverTooltip(async (view, offset) => explain(await advisor, view, offset, files()), { hideOnChange: true }),
  ];
}
