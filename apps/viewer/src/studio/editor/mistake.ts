// Turns the place of a mistake, as the reader gives it, into a stretch of the editor's text.
import type { Text } from '@codemirror/state';
import type { Mistake } from '../engine/types';

/** The word or quoted text at the place, or else the one character. */
export function rangeOf(mistake: Mistake, text: Text): { from: number; to: number } {
  if (mistake.line > text.lines) return { from: text.length, to: text.length };
  const line = text.line(mistake.line);
  // The reader counts characters, of which JavaScript takes some for two.
  const start = [...line.text].slice(0, Math.max(mistake.column - 1, 0)).join('').length;
  const [word] = /^(?:"[^"]*"|'[^']*'|[^\s:,[\]{}]+(?: +[^\s:,[\]{}#]+)*|.|)/u.exec(line.text.slice(start)) ?? [''];
  return { from: line.from + start, to: line.from + start + word.length };
}
