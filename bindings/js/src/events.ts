// Converts an event's `detail`, which is a word or a number depending on the event's kind.
import type * as C from './generated/types.js';
import { details } from './generated/types.js';
import { fromWord, toWord, type Word, type WordType } from './words.js';

type Details = typeof details;
type Detailed<Fields, Kind> = Kind extends string
  ? Omit<Fields, 'kind' | 'detail'> & {
      kind: Kind;
      detail: Kind extends keyof Details ? Word<Details[Kind]> : number;
    }
  : never;

export type WorldEvent = Detailed<C.Event, C.EventKind>;
export type SimulatorEvent = Detailed<C.SimEvent, C.SimEventKind>;

const detailType = (kind: string) => (details as Record<string, WordType | undefined>)[kind];

/** Every event that `next` gives, with a word for its detail where it has one. */
export function* withDetails<T>(next: () => C.Event | C.SimEvent | undefined): IterableIterator<T> {
  for (let event; (event = next());) {
    const type = detailType(event.kind);
    yield (type ? { ...event, detail: toWord(type, event.detail) } : event) as T;
  }
}

export function detailNumber(kind: string, detail: string | number = 0): number {
  const type = detailType(kind);
  return type && typeof detail === 'string' ? fromWord(type, detail as never) : (detail as number);
}
