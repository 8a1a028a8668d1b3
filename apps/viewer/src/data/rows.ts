// What the readers of the frames' tables share.

import type { Queue, Vec3 } from './battle';
import { list, text } from './definitions';
import { Columns, type Column } from './names';
import type { Unpacked } from './tables';

export const ORIGIN: Vec3 = [0, 0, 0];

export function columnsOf(data: Unpacked, table: string): Columns {
  return new Columns(data.table(table), data.description);
}

/** For each frame, the rows of `table` that belong to it. */
export function rowsByFrame(data: Unpacked, table: string): number[][] {
  let next = 0;
  return Array.from(data.table('frames').numbers(table), (length) =>
    Array.from({ length }, () => next++),
  );
}

export function queueColumn(columns: Columns): Column<Queue> {
  const [json, repeats] = [columns.word('queue'), columns.word('repeats')];
  const more = columns.number('more_orders');
  return (row) => ({
    orders: list(JSON.parse(json(row) || '[]'))
      .map(list)
      .map(([order, target]) => ({ order: text(order), target: text(target) })),
    more: more(row),
    repeats: repeats(row) === 'true',
  });
}
