// The line under the text: the mistake in it, or how its battle ends.
import { clockText, create } from '../ui/dom';
import type { Mistake, Result, Summary } from './engine/types';
import { button, part } from './layout';

/** By the outcome of a battle that has no winner. */
const ENDINGS: Partial<Record<string, string>> = { draw: 'A draw', timeout: 'No winner: time is up' };
/** How the reader's message ends when an included file is not among the open ones. */
const MISSING_FILE = 'it was not supplied';

function show(state: 'busy' | 'over' | 'mistake', ...content: (Node | string)[]): void {
  part('status').dataset.state = state;
  part('status').replaceChildren(...content);
}

const warningsOf = ({ warnings }: Summary) => warnings.map((warning) => create('small', warning));

export function showWaiting(text: string): void {
  show('busy', create('span', text));
}

export function showFighting(summary: Summary): void {
  show('busy', create('span', `Simulating ${summary.ships} ${summary.ships === 1 ? 'ship' : 'ships'}…`), ...warningsOf(summary));
}

export function showResult(summary: Summary, { winner, outcome, time, reason, hash }: Result): void {
  const verdict = winner ? `Victory for ${winner}` : (ENDINGS[outcome] ?? 'It ends');
  const digest = Object.assign(create('code', `hash ${hash}`), { title: 'A digest of the final state, as `voidhelm run` prints it' });
  show('over', Object.assign(create('span', `${verdict} at ${clockText(time)}`), { title: reason }), digest, ...warningsOf(summary));
}

export function showMistake({ file, line, column, message }: Mistake, goTo: () => void): void {
  const advice = message.endsWith(MISSING_FILE) ? '. Add it with Open, or drop it on the page.' : '';
  show('mistake', button(`${line > 0 ? `${file}:${line}:${column}: ` : ''}${message}${advice}`, 'Go to the mistake', goTo));
}
