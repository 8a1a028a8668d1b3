// Builds a battle from the lines of its trace, whether they come from a replay page or from a running simulator.

import type { Battle, BattleEvent, Frame, ObjectState } from './battle';
import { Catalogue, type Open } from './catalogue';
import { readObjectState } from './definitions';
import { readEvent, readResult } from './events';
import { FrameReader } from './frames';
import { readCellSize } from './layouts';
import { include, NamedList, NONE } from './names';
import { amount, entries, type Entry, list, text } from './values';

/** In units of the length scale, as in the library. */
const DEFAULT_LIGHT_SECOND = 10;

/** What one line has added to a battle. To add these again makes the same battle, without the cost of reading. */
export interface Addition {
  /** The line itself, if the catalogue or the result needs it. */
  readonly definitions?: Entry;
  readonly frame?: Frame;
  /** An object's index, and its new state. */
  readonly moves?: readonly (readonly [number, ObjectState])[];
  readonly event?: BattleEvent;
}

export class Decoder {
  /** It may be shown once it has a frame. */
  readonly battle: Open<Battle>;
  private readonly catalogue: Catalogue;
  private readonly squads = new NamedList<string>();
  private readonly commanders = new NamedList<number>();
  private readonly layers = new NamedList<string>();

  /** Frames can be added again only to a decoder that has the reader that read them. */
  constructor(
    readonly header: Entry,
    readonly frameReader = new FrameReader(),
  ) {
    const lengthScale = amount(header.length_scale ?? 1);
    const cellSize = readCellSize(header, lengthScale);
    const catalogue = (this.catalogue = new Catalogue(cellSize));
    catalogue.take(header);
    this.battle = {
      name: text(header.name),
      seed: text(header.seed),
      version: text(header.version),
      overrides: [],
      jitter: amount(header.jitter),
      dimensions: header.dimensions === 2 ? 2 : 3,
      lengthScale,
      lightSecond: amount(header.light_second) || DEFAULT_LIGHT_SECOND * lengthScale,
      cellSize,
      factions: catalogue.factions.items,
      weapons: catalogue.weapons.items,
      classes: catalogue.classes.items,
      ships: catalogue.ships.items,
      objects: catalogue.objects.items,
      spaces: catalogue.spaces,
      progress: catalogue.progress,
      squads: this.squads.items,
      commanders: this.commanders.items,
      words: frameReader.words.items,
      layers: this.layers.items,
      frames: [],
      events: [],
      finished: false,
      result: readResult({ time: Infinity }, catalogue),
      thinning: null,
    };
  }

  /** Takes in any line after the header. */
  take(line: Entry): Addition {
    const definitions = this.define(line) ? line : undefined;
    return { definitions, ...this.record(line) };
  }

  /** Takes in only what lasts: definitions, departures, layouts, objectives and the result. Returns whether there was any. */
  define(line: Entry): boolean {
    if (line.type === 'result') {
      const made = { overrides: list(line.overrides).map(text), jitter: amount(line.jitter ?? this.header.jitter) };
      Object.assign(this.battle, made, { finished: true, result: readResult(line, this.catalogue) });
    }
    return this.catalogue.take(line);
  }

  /** Takes in only a frame or an event, which thinning may drop. */
  record(line: Entry): Addition {
    const addition = this.read(line);
    this.add(addition);
    return addition;
  }

  add({ definitions, frame, moves = [], event }: Addition): void {
    if (definitions) this.define(definitions);
    if (frame) this.addFrame(frame);
    for (const [object, state] of moves) this.catalogue.move(object, state);
    if (event) this.battle.events.push(event);
    if (event?.kind === 'gave_way') include(this.layers, 'give_way');
  }

  private read(line: Entry): Addition {
    const { catalogue } = this;
    if (line.type === 'event' && line.event !== 'defined') return { event: readEvent(line, catalogue) };
    if (line.type !== 'frame') return {};
    const frame = this.frameReader.read(line, catalogue);
    return { frame, moves: entries(line.objects).map((object) => [catalogue.objects.placeOf(object.name), readObjectState(object, frame.time)]) };
  }

  private addFrame(frame: Frame): void {
    const place = this.battle.frames.push(frame) - 1;
    for (const index of frame.ships.ship) {
      const ship = this.catalogue.ships.items[index];
      if (ship.firstFrame === NONE) ship.firstFrame = place;
      ship.lastFrame = place;
    }
    for (const { layer } of frame.shapes) include(this.layers, layer);
    for (const { name, task, faction } of frame.squads) {
      if (name) include(this.squads, name);
      if (task && faction !== NONE) include(this.commanders, faction);
    }
  }
}
