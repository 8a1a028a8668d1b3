// An event's `detail` is a word or a number, as its kind says.
import type * as C from './generated.js';
import { layouts } from './generated.js';
import { scoped, scratch } from './memory.js';
import { read } from './structs.js';
import { fromWord, toWord, type Word, type WordType } from './words.js';

const details = {
  order_started: 'OrderKind',
  order_ended: 'OrderKind',
  rolled: 'Side',
  request: 'RequestKind',
  decision: 'Topic',
  message: 'Message',
  shot_ended: 'ShotEnd',
  part_lost: 'PartLoss',
} as const;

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

export function takeEvent(name: 'Event' | 'SimEvent', next: (at: number, size: number) => number) {
  return scoped((): unknown => {
    const { size } = layouts[name];
    const at = scratch(size);
    if (!next(at, size)) return undefined;
    const event = read(name, at);
    const type = detailType(event.kind);
    return type ? { ...event, detail: toWord(type, event.detail) } : event;
  });
}

export function detailNumber(kind: string, detail: string | number = 0): number {
  const type = detailType(kind);
  return type && typeof detail === 'string' ? fromWord(type, detail as never) : (detail as number);
}
