import { ScenarioError } from './errors.js';
import { readResource } from './files.js';
import type * as C from './generated.js';
import { constants } from './generated.js';
import { Handle } from './handle.js';
import { data, putBytes, putString, scoped, scratch, seedOf, stringAt, u32At } from './memory.js';
import { c, hooks } from './runtime.js';
import { Simulator } from './simulator.js';
import { type Input, put, read, setPointer, take } from './structs.js';
import { World } from './world.js';

/** YAML or JSON, as text or as the bytes of a file. */
export type ScenarioText = string | Uint8Array;

export interface ScenarioOptions {
  /** For messages, and the base of includes. */
  name?: string;
  /** Changes to what the documents say, each as "classes.frigate.hull=600". */
  edits?: readonly string[];
  /** Supplies an included document, by its path joined to the folder of the including one. */
  include?: (path: string) => ScenarioText | undefined;
}

/** Runs a call of the reader, and gives the pointer that it made, if any. */
function attempt(call: (resultAt: number, ...error: [number, number]) => number): number {
  return scoped(() => {
    const resultAt = scratch(4);
    const error = put('ScenarioError');
    const status = call(resultAt, ...error);
    if (status !== constants.OK) throw new ScenarioError(status, read('ScenarioError', error[0]));
    return u32At(resultAt);
  });
}

function putSource(text: ScenarioText, name: string | undefined): [number, number] {
  const [bytes, length] = putBytes(text);
  const [at, size] = put('ScenarioSource', { name, length: Number(length) });
  setPointer('ScenarioSource', at, 'bytes', bytes);
  setPointer('ScenarioSource', at, 'include', c.vhjs_include_hook());
  return [at, size];
}

function putEdits(edits: readonly string[]): [number, number] {
  const texts = edits.map((edit) => putString(edit, 'an edit'));
  const at = scratch(4 * texts.length);
  texts.forEach((text, index) => data().setUint32(at + 4 * index, text, true));
  return [at, texts.length];
}

function load(text: ScenarioText, { name, edits = [], include }: ScenarioOptions): number {
  const outerHook = hooks.include;
  const thrown: unknown[] = [];
  hooks.include = (path, bytesAt, lengthAt) => {
    try {
      const included = include?.(stringAt(path));
      if (included === undefined) return constants.ERROR_IO;
      const [bytes, length] = putBytes(included);
      data().setUint32(bytesAt, bytes, true);
      data().setBigUint64(lengthAt, length, true);
      return constants.OK;
    } catch (error) {
      thrown.push(error);
      return constants.ERROR_IO;
    }
  };
  try {
    return attempt((...out) =>
      c.vh_scenario_load_edited(...putSource(text, name), ...putEdits(edits), ...out),
    );
  } catch (error) {
    throw thrown.length ? thrown[0] : error;
  } finally {
    hooks.include = outerHook;
  }
}

/** A designer's file, read and checked by the same reader as on the command line. */
export class Scenario extends Handle {
  constructor(text: ScenarioText, options: ScenarioOptions = {}) {
    super(load(text, options));
  }

  /** Reads a scenario and its includes: from files under Node, and by fetch() elsewhere. */
  static async open(place: string | URL, edits: readonly string[] = []): Promise<Scenario> {
    // The reader joins paths, and would take the slashes after a URL's scheme for a folder's.
    const [, origin = '', name] = /^([a-z]+:\/\/[^/]*)?(.*)$/s.exec(String(place)) ?? [];
    const text = await readResource(place);
    const documents = new Map<string, Uint8Array | undefined>();
    // The reader cannot wait, so it starts again each time that it has asked for a new document.
    for (;;) {
      const wanted: string[] = [];
      const include = (path: string) => {
        if (!documents.has(path)) wanted.push(path);
        return documents.get(path);
      };
      try {
        return new Scenario(text, { name, edits, include });
      } catch (error) {
        if (!wanted.length) throw error;
        documents.set(wanted[0], await readResource(origin + wanted[0]).catch(() => undefined));
      }
    }
  }

  get info(): C.ScenarioInfo {
    return this.takeStruct('ScenarioInfo', (...out) =>
      c.vh_scenario_describe(this.pointer, ...out),
    );
  }

  /** The path of each document that was read, its own first. */
  get documents(): string[] {
    const paths = [];
    for (let at; (at = c.vh_scenario_document(this.pointer, paths.length));)
      paths.push(stringAt(at));
    return paths;
  }

  /** What its `pile` and `shipwright` say; `pile` has the count of each part by its name. */
  get yard(): C.ScenarioYard & { pile: Map<string, number> } {
    const yard = this.takeStruct('ScenarioYard', (...out) =>
      c.vh_scenario_describe_yard(this.pointer, ...out),
    );
    const pile = new Map<string, number>();
    scoped(() => {
      const countAt = scratch(4);
      for (let index = 0; index < yard.heaps; index++)
        pile.set(stringAt(c.vh_scenario_heap(this.pointer, index, countAt)), u32At(countAt));
    });
    return { ...yard, pile };
  }

  /** The strategy of its `shipwright`, with what that leaves open drawn from the seed. */
  strategy(seed: number | bigint): C.Strategy {
    return this.takeStruct('Strategy', (...out) =>
      c.vh_scenario_strategy(this.pointer, seedOf(seed), ...out),
    );
  }

  /** When the ship of this name comes into play; undefined if there is no such ship. */
  arrival(ship: string): number | undefined {
    const time = scoped(() => c.vh_scenario_arrival(this.pointer, putString(ship)));
    return time < 0 ? undefined : time;
  }

  /** A world that holds all that the scenario has. `changes` may give another seed, or axes. */
  createWorld(changes: Input<C.WorldDef> = {}): World {
    const def = take('WorldDef', (at, size) => {
      c.vh_world_def_init(at, size);
      this.check(c.vh_scenario_world_def(this.pointer, at, size));
    });
    const world = new World({ ...def, ...changes });
    try {
      this.populate(world);
    } catch (error) {
      world.destroy();
      throw error;
    }
    return world;
  }

  /** Adds all that the scenario has to a world, which may hold other things. */
  populate(world: World): void {
    attempt((_, ...error) => c.vh_scenario_populate(this.pointer, world.pointer, ...error));
  }

  /** A simulator with the scenario's rules and script, over a world that it has populated. */
  createSimulator(world: World, duration = -1): Simulator {
    const pointer = attempt((...out) =>
      c.vh_scenario_create_sim(this.pointer, world.pointer, duration, ...out),
    );
    return Simulator.adopt(world, pointer);
  }

  /** @internal */
  protected release(): void {
    c.vh_scenario_destroy(this.pointer);
  }

  /** @internal */
  protected refusal(status: number): number {
    return c.vh_status_text(status);
  }
}
