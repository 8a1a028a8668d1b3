// A scenario at a glance, from its text alone: its title, its opening comment and a map of its start.
import { isMap } from 'yaml';
import { css, factionColour } from '../../palette';
import { create } from '../../ui/dom';
import { readLoosely, textOf } from '../editor/cursor';
import { entriesOf, valueOf } from '../editor/names';
import type { TextFile } from './text_file';

/** In characters. The gallery reads every draft each time that it opens. */
const MOST_READ = 20_000;
/** In the canvas's pixels, which are half the page's. */
const MAP = { width: 460, height: 200, margin: 30, ship: 6 };
const MOST_OF_GROUP = 9;

interface Mark {
  x: number;
  y: number;
  entry: unknown;
}

const numberOf = (entry: unknown, key: string) => parseFloat(textOf(valueOf(entry, key))) || 0;

function marksOf(list: unknown): Mark[] {
  return entriesOf(list).flatMap((entry) => {
    const [x, y] = entriesOf(valueOf(entry, 'position')).map((part) => parseFloat(textOf(part)));
    return Number.isFinite(x + y) ? { x, y, entry } : [];
  });
}

function drawObject(context: CanvasRenderingContext2D, entry: unknown, scale: number): void {
  const [width, height] = entriesOf(valueOf(entry, 'size')).map((part) => parseFloat(textOf(part)) * scale);
  context.fillStyle = '#33445e';
  if (height) context.rect(-width / 2, -height / 2, width, height);
  else context.arc(0, 0, Math.max(numberOf(entry, 'radius') * scale, 2), 0, 2 * Math.PI);
}

/** A group is drawn as a wedge of arrowheads. */
function drawShips(context: CanvasRenderingContext2D, entry: unknown, faction: number): void {
  const { ship } = MAP;
  context.fillStyle = css(factionColour(Math.max(faction, 0)));
  for (let index = 0; index < Math.min(numberOf(entry, 'count') || 1, MOST_OF_GROUP); index++) {
    const rank = Math.ceil(index / 2);
    const [x, y] = [-rank * ship, rank * ship * (index % 2 ? 1.5 : -1.5)];
    context.moveTo(x + ship, y);
    context.lineTo(x - ship, y + 0.7 * ship);
    context.lineTo(x - ship, y - 0.7 * ship);
  }
}

function mapOf(top: unknown): HTMLCanvasElement {
  const canvas = Object.assign(create('canvas'), { width: MAP.width, height: MAP.height });
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  const [objects, ships, factions] = [marksOf(valueOf(top, 'objects')), marksOf(valueOf(top, 'ships')), valueOf(top, 'factions')];
  const sides = isMap(factions) ? factions.items.map(({ key }) => textOf(key)) : [];
  const [across, down] = (['x', 'y'] as const).map((axis) => {
    const values = [...objects, ...ships].map((mark) => mark[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: most - least || 1 };
  });
  const scale = Math.min((MAP.width - 4 * MAP.margin) / across.span, (MAP.height - 2 * MAP.margin) / down.span);
  for (const mark of [...objects, ...ships]) {
    context.setTransform(1, 0, 0, -1, MAP.width / 2 + (mark.x - across.middle) * scale, MAP.height / 2 - (mark.y - down.middle) * scale);
    context.rotate((numberOf(mark.entry, 'heading') * Math.PI) / 180);
    context.beginPath();
    if (ships.includes(mark)) drawShips(context, mark.entry, sides.indexOf(textOf(valueOf(mark.entry, 'faction'))));
    else drawObject(context, mark.entry, scale);
    context.fill();
  }
  return canvas;
}

export function previewOf({ name, text }: TextFile): { title: string; about: string; map: HTMLCanvasElement } {
  const start = text.slice(0, MOST_READ);
  const top = readLoosely(start);
  const [comment] = /^(?:#.*\n)*/.exec(start) ?? [''];
  const [sentence] = comment.replace(/^#/gm, '').replace(/\s+/g, ' ').trim().split(/(?<=\.) /);
  return { title: textOf(valueOf(top, 'name')) || name, about: sentence, map: mapOf(top) };
}
