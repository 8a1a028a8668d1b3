// The parts of Scenario that are not generated: loading, includes, and making a battle.
import { takeOne } from './calls.js';
import { ScenarioError } from './errors.js';
import { readResource } from './files.js';
import { ScenarioMethods } from './generated/methods.js';
import type * as C from './generated/types.js';
import { constants } from './generated/types.js';
import { data, putBytes, scoped, scratch, stringAt, u32At } from './memory.js';
import { c, hooks } from './runtime.js';
import { Simulator } from './simulator.js';
import { type Input, put, putList, read, setPointer, struct } from './structs.js';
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
    return attempt((...out) => {
      const [editsAt, count] = putList({ kind: 'string' }, edits, 'edits');
      return c.vh_scenario_load_edited(...putSource(text, name), editsAt, count, ...out);
    });
  } catch (error) {
    throw thrown.length ? thrown[0] : error;
  } finally {
    hooks.include = outerHook;
  }
}

/** A designer's file, read and checked by the same reader as on the command line. */
export class Scenario extends ScenarioMethods {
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

  /** The path of each document that was read, its own first. */
  get documents(): string[] {
    const paths = [];
    for (let path; (path = this.document(paths.length));) paths.push(path);
    return paths;
  }

  /** What its `pile` and `shipwright` say; `pile` has the count of each part by its name. */
  get yard(): C.ScenarioYard & { pile: Map<string, number> } {
    const yard = this.describeYard();
    const pile = new Map<string, number>();
    scoped(() => {
      const countAt = scratch(4);
      for (let index = 0; index < yard.heaps; index++)
        pile.set(stringAt(c.vh_scenario_heap(this.pointer, index, countAt)), u32At(countAt));
    });
    return { ...yard, pile };
  }

  /** When the ship of this name comes into play; undefined if there is no such ship. */
  arrival(ship: string): number | undefined {
    const time = this.arrivalTime(ship);
    return time < 0 ? undefined : time;
  }

  /** A world that holds all that the scenario has. `changes` may give another seed, or axes. */
  createWorld(changes: Input<C.WorldDef> = {}): World {
    const def = takeOne<C.WorldDef>(this, struct('WorldDef'), (at, size) => {
      c.vh_world_def_init(at, size);
      return c.vh_scenario_world_def(this.pointer, at, size);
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

  /** Applies to a running world what has changed since `previous`, or else every definition. */
  reload(world: World, previous?: Scenario): void {
    attempt((_, ...error) =>
      c.vh_scenario_reload(this.pointer, world.pointer, previous?.pointer ?? 0, ...error),
    );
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
