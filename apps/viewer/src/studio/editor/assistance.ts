// Shows the advisor's suggestions and help in CodeMirror.
import { autocompletion, type Completion, type CompletionContext, type CompletionResult, pickedCompletion, startCompletion } from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import { type EditorView, hoverTooltip, type Tooltip } from '@codemirror/view';
import { create } from '../../ui/dom';
import type { TextFile } from '../files/text_file';
import type { Advisor, Suggestion } from './advisor';

/** In characters. Advice reads all the files each time, and past this it would hold up typing. */
const MOST_TEXT = 200_000;

const isShort = (files: readonly TextFile[]) => files.reduce((sum, { text }) => sum + text.length, 0) <= MOST_TEXT;

function completionOf({ label, detail, help, text, rest }: Suggestion, wordEnd: number): Completion {
  const completion: Completion = {
    label,
    detail,
    info: help || undefined,
    boost: detail === 'required' ? 1 : 0,
    apply(view, _completion, from, to) {
      view.dispatch({
        changes: { from, to: to + wordEnd, insert: text + (rest ?? '') },
        selection: { anchor: from + text.length },
        annotations: pickedCompletion.of(completion),
        userEvent: 'input.complete',
      });
      if (rest !== undefined) startCompletion(view);
    },
  };
  return completion;
}

function complete(advisor: Advisor, context: CompletionContext, files: readonly TextFile[]): CompletionResult | null {
  // Not unasked on an empty line or after a comma, where Enter is meant as a new line.
  const isWanted = context.explicit || context.matchBefore(/(?:[\p{L}_]|\w: |[[{])$/u);
  const found = isWanted && isShort(files) && advisor.suggest(context.state.doc.toString(), context.pos, files);
  if (!found) return null;
  const isAfterKey = found.from === context.pos && context.matchBefore(/: $/);
  // After a key the user may want a nested block, so braces are not pressed on them.
  const suggestions = found.suggestions.filter(({ text }) => !isAfterKey || !/^\{\w+: $/.test(text));
  const options = suggestions.map((each) => completionOf(each, found.to - context.pos));
  return { from: found.from, options, validFor: isAfterKey ? undefined : /^[\p{L}\d_]*$/u };
}

function explain(advisor: Advisor, view: EditorView, offset: number, files: readonly TextFile[]): Tooltip | null {
  const found = isShort(files) && advisor.explain(view.state.doc.toString(), offset, files);
  if (!found) return null;
  return { pos: found.from, end: found.to, above: true, create: () => ({ dom: Object.assign(create('div', found.help), { className: 'editor-help' }) }) };
}

export function assistance(advisor: Promise<Advisor>, files: () => readonly TextFile[]): Extension {
  return [
    autocompletion({ override: [async (context) => complete(await advisor, context, files())], icons: false }),
    hoverTooltip(async (view, offset) => explain(await advisor, view, offset, files()), { hideOnChange: true }),
  ];
}
