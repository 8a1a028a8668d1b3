// The line under the text: the mistake in it, or how its battle ends.
import { clockText, create } from '../ui/dom';
import type { Mistake, Result, Summary } from './engine/types';
import { button, part } from './layout';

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
  const verdict = winner ? `Victory for ${winner}` : outcome === 'draw' ? 'A draw' : 'It ends';
  const digest = Object.assign(create('code', `hash ${hash}`), { title: 'A digest of the final state, as `voidhelm run` prints it' });
  show('over', Object.assign(create('span', `${verdict} at ${clockText(time)}`), { title: reason }), digest, ...warningsOf(summary));
}

export function showMistake({ file, line, column, message }: Mistake, goTo: () => void): void {
  show('mistake', button(line > 0 ? `${file}:${line}:${column}: ${message}` : message, 'Go to the mistake', goTo));
}
