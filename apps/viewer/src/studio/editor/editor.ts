// The text editor: one CodeMirror view, with a tab and an undo history for each file.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory, redo, undo } from '@codemirror/commands';
import { setDiagnostics } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { EditorState, type Extension, type TransactionSpec } from '@codemirror/state';
import { drawSelection, EditorView, keymap } from '@codemirror/view';
import { setPressed } from '../../ui/dom';
import type { Mistake } from '../engine/types';
import type { TextFile } from '../files/text_file';
import { bringIntoView, button, part } from '../layout';
import type { Advisor } from './advisor';
import { appearance } from './appearance';
import { assistance } from './assistance';
import { rangeOf } from './mistake';

function changeBetween(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export class Editor {
  private readonly view = new EditorView({
    parent: part('editor'),
    dispatchTransactions: (transactions, view) => {
      view.update(transactions);
      this.tabs[this.shown].state = view.state;
      const changes = transactions.filter(({ docChanged }) => docChanged);
      if (changes.length > 0) this.onEdit(changes.some((change) => change.isUserEvent('input') || change.isUserEvent('delete')));
    },
  });
  private tabs: { name: string; state: EditorState }[] = [];
  private shown = 0;

  constructor(private readonly advisor: Promise<Advisor>, private readonly onEdit: (isTyped: boolean) => void) {
    addEventListener('keydown', (event) => this.undoFromOutside(event));
  }

  /** The scenario, and then the files that it includes. */
  get files(): TextFile[] {
    return this.tabs.map(({ name, state }) => ({ name, text: state.doc.toString() }));
  }

  get shownFile(): TextFile {
    return this.files[this.shown];
  }

  open(files: readonly TextFile[]): void {
    this.tabs = files.map(({ name, text }) => ({ name, state: EditorState.create({ doc: text, extensions: this.extensions(name) }) }));
    part('tabs').replaceChildren(...files.map(({ name }, index) => button(name, name, () => this.show(index))));
    this.show(0);
  }

  /** Changes only what differs in the scenario, as one step to undo. */
  edit(text: string): void {
    const before = this.files[0].text;
    if (text === before) return;
    const changes = changeBetween(before, text);
    this.dispatchTo(0, { changes, effects: EditorView.scrollIntoView(changes.from), annotations: isolateHistory.of('full') });
  }

  reveal(from: number, to = from, tab = 0): void {
    this.dispatchTo(tab, { selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { yMargin: 60 }) });
  }

  /** Underlines the mistake in its file, and clears any other. */
  mark(mistake?: Mistake): void {
    this.tabs.forEach((tab, index) => {
      const marks = mistake?.file === tab.name && mistake.line > 0 ? [mistake] : [];
      const diagnostics = marks.map((one) => ({ ...rangeOf(one, tab.state.doc), severity: 'error' as const, message: one.message }));
      const spec = setDiagnostics(tab.state, diagnostics);
      if (index === this.shown) this.view.dispatch(spec);
      else tab.state = tab.state.update(spec).state;
    });
    // The message under the text grows, and would hide the line that is being typed at its foot.
    if (mistake && this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }

  goTo(mistake: Mistake): void {
    const tab = this.tabs.findIndex(({ name }) => name === mistake.file);
    bringIntoView('text');
    if (tab >= 0 && mistake.line > 0) {
      const { from, to } = rangeOf(mistake, this.tabs[tab].state.doc);
      this.reveal(from, to, tab);
    }
    this.view.focus();
  }

  private dispatchTo(tab: number, spec: TransactionSpec): void {
    if (tab !== this.shown) this.show(tab);
    this.view.dispatch(spec);
  }

  private show(tab: number): void {
    this.shown = tab;
    this.view.setState(this.tabs[tab].state);
    this.view.dispatch({ effects: EditorView.scrollIntoView(this.view.state.selection.main.head, { y: 'center' }) });
    part('tabs').querySelectorAll('button').forEach((each, index) => setPressed(each, index === tab));
  }

  /** Dragging a ship edits the text, so undoing has to work while the battle has the keyboard. */
  private undoFromOutside(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isInField = event.target instanceof Element && event.target.closest('input, textarea, .cm-editor');
    if (isInField || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo)(this.view);
  }

  private extensions(name: string): Extension {
    return [
      appearance,
      assistance(this.advisor, () => this.files),
      history(),
      drawSelection(),
      closeBrackets(),
      search({ top: true }),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
      EditorView.contentAttributes.of({ 'aria-label': `${name}. Escape and then Tab leaves the editor.` }),
    ];
  }
}
