// A battle whose trace comes in pieces. It can be cut back, and it thins its past to stay within a budget of memory.
import type { Battle } from '../data/battle';
import { type Addition, Decoder } from '../data/decoder';
import { entry, list } from '../data/values';
import { clockText } from '../ui/dom';

/** In bytes, as `sizeOf` estimates them. */
const BUDGET = 200e6;
/** About what a ship in a frame, a shape, a shot, an event or a definition takes. */
const ITEM_SIZE = 250;
/** What a frame takes beyond its items. */
const FRAME_SIZE = 2000;
/** Thinning leaves this share of the budget to the latest lines, which stay whole, and as much to all before them. */
const SHARE = 1 / 4;
/** At this level one line in a million is left. */
const TOP_LEVEL = 20;
/** The events of which there are many. The others, such as kills and orders, are never dropped. */
const FIRE = ['fired', 'shot_ended', 'blast', 'hit'];
const DECISIONS = ['decided', 'lock_changed', 'rolled', 'requested', 'gave_way', 'cargo', 'overheated', 'planned'];

interface Line extends Addition {
  /** From 1, which is the header. */
  readonly number: number;
  /** Its frame or event is kept while this is a multiple of 2 to the level. */
  readonly key: number;
}

function sizeOf({ definitions, frame, moves = [] }: Addition): number {
  const defined = definitions ? 1 + list(definitions.ships).length + list(definitions.objects).length : 0;
  const framed = frame ? frame.ships.count + frame.shapes.length + frame.shots.length + frame.squads.length : 0;
  return (1 + defined + framed + moves.length) * ITEM_SIZE + (frame ? FRAME_SIZE : 0);
}

const totalSize = (lines: readonly Line[]) => lines.reduce((sum, line) => sum + sizeOf(line), 0);

/** The events of one shot stay or go together. Keys are mixed, or guns that fire in turn would lose all of their shots or none. */
function keyOf({ event }: Addition, number: number): number {
  if (!event || !(FIRE.includes(event.kind) || DECISIONS.includes(event.kind))) return 0;
  return Math.imul(event.shot || number, 0x9e3779b1) >>> (32 - TOP_LEVEL);
}

/** Of the moves between two frames that stay, each object keeps its last. */
function thinned(lines: readonly Line[], level: number): Line[] {
  const moved = new Set<number>();
  const kept = lines.toReversed().flatMap((line): Line[] => {
    const stays = line.key % 2 ** level === 0;
    if (stays && line.frame) moved.clear();
    const moves = line.moves?.filter(([object]) => !moved.has(object)) ?? [];
    for (const [object] of moves) moved.add(object);
    if (stays) return [line];
    return moves.length > 0 || line.definitions ? [{ ...line, frame: undefined, event: undefined, moves }] : [];
  });
  return kept.reverse();
}

export class LiveTrace {
  private decoder: Decoder | undefined;
  private lines: Line[] = [];
  private lineCount = 0;
  private frameCount = 0;
  private size = 0;
  private level = 0;
  /** The start of a line whose end has yet to come. */
  private unfinished = '';

  /** The simulator's trace does not tell of the jitter, which acts before it starts. */
  constructor(
    private readonly budget = BUDGET,
    private readonly jitter = 0,
  ) {}

  /** Undefined until it has a frame. It is another object after a cut or a thinning, and otherwise only grows. */
  get battle(): Battle | undefined {
    return this.decoder?.battle.frames.length ? this.decoder.battle : undefined;
  }

  /** Takes the next piece of the trace, which may end anywhere. Throws if no thinning can make room for it. */
  append(piece: string): void {
    const texts = piece.split('\n');
    texts[0] = this.unfinished + texts[0];
    this.unfinished = texts.pop() ?? '';
    for (const text of texts) {
      if (this.size > this.budget) this.thin();
      this.take(text);
    }
  }

  /** Keeps only the first `count` lines, of which the header is one. */
  cutBack(count: number): void {
    this.lineCount = count;
    this.unfinished = '';
    this.rebuild(this.lines.filter(({ number }) => number <= count), this.decoder?.battle.thinning ?? null);
    this.frameCount = (this.lines.findLast(({ frame }) => frame)?.key ?? -1) + 1;
  }

  private take(text: string): void {
    const line = entry(JSON.parse(text));
    const number = ++this.lineCount;
    if (!this.decoder) {
      this.decoder = new Decoder({ ...line, jitter: this.jitter });
      return;
    }
    const addition = this.decoder.take(line);
    this.lines.push({ ...addition, number, key: addition.frame ? this.frameCount++ : keyOf(addition, number) });
    this.size += sizeOf(addition);
  }

  /** It frees half of the budget, so its cost is spread over as many lines as it looks at. */
  private thin(): void {
    const room = this.budget * SHARE;
    let split = this.lines.length;
    for (let size = 0; size < room; ) size += sizeOf(this.lines[--split]);
    const recent = this.lines.slice(split);
    let past = thinned(this.lines.slice(0, split), this.level);
    while (totalSize(past) > room && this.level < TOP_LEVEL) past = thinned(past, ++this.level);
    if (totalSize(past) > 2 * room || totalSize(recent) > 2 * room) throw new Error('This battle is too large to show any more of it. Make it shorter or smaller.');
    const until = recent.find(({ frame }) => frame)?.frame?.time ?? this.battle?.frames.at(-1)?.time ?? 0;
    this.rebuild([...past, ...recent], `Thinned to save memory: before ${clockText(until)} it shows 1 in ${2 ** this.level} frames, shots and decisions.`);
  }

  private rebuild(lines: Line[], thinning: string | null): void {
    if (!this.decoder) return;
    const decoder = new Decoder(this.decoder.header, this.decoder.frameReader);
    for (const line of lines) decoder.add(line);
    decoder.battle.thinning = thinning;
    this.decoder = decoder;
    this.lines = lines;
    this.size = totalSize(lines);
  }
}
