// Reads a scenario within the studio's limits, and starts its battle as the command line does.
import { Scenario, type Simulator } from 'voidhelm';
import { EngineError, type Source, type StartOptions, type Summary } from '../types';

/** Beyond these a browser can neither simulate nor draw a battle at a speed worth watching. */
const MOST = { ships: 2000, objects: 20000 };

/** Works out `.` and `..`, so that two ways to one file compare equal. */
function plainPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return steps.join('/');
}

function refuseHuge(scenario: Scenario, file: string): void {
  for (const what of ['ships', 'objects'] as const) {
    const count = scenario.info[what];
    if (count <= MOST[what]) continue;
    const message =
      `this battle has ${count.toLocaleString('en')} ${what}, and the studio takes at most ` +
      `${MOST[what].toLocaleString('en')}; fight it with \`voidhelm run\``;
    throw new EngineError(`${file}: ${message}`, { file, line: 0, column: 0, message });
  }
}

/** The scenario lasts only while `work` runs. */
export function withScenario<T>(
  source: Source,
  work: (scenario: Scenario) => T,
  edits: string[] = [],
): T {
  const files = new Map(
    Object.entries(source.files ?? {}).map(([path, text]) => [plainPath(path), text]),
  );
  const include = (path: string) => files.get(plainPath(path));
  const scenario = new Scenario(source.text, { name: source.name, edits, include });
  try {
    refuseHuge(scenario, source.name);
    return work(scenario);
  } finally {
    scenario.destroy();
  }
}

/** The caller destroys the simulator's world. */
export function startBattle(scenario: Scenario, { seed, jitter = 0 }: StartOptions): Simulator {
  const world = scenario.createWorld(seed === undefined ? {} : { seed: BigInt(seed) });
  try {
    world.jitterStarts(jitter);
    return scenario.createSimulator(world);
  } catch (error) {
    world.destroy();
    throw error;
  }
}

/** The battle lasts only while `work` runs. */
export function withBattle<T>(
  scenario: Scenario,
  options: StartOptions,
  work: (simulator: Simulator) => T,
): T {
  const simulator = startBattle(scenario, options);
  try {
    return work(simulator);
  } finally {
    simulator.world.destroy();
  }
}

export const linesOf = (text: string): string[] => text.split('\n').filter(Boolean);

export function summarise(scenario: Scenario, simulator: Simulator, fileName: string, jitter = 0): Summary {
  const { name, duration, tickRate, dimensions, ships } = scenario.info;
  const { world } = simulator;
  return {
    name: name || fileName,
    seed: String(world.def.seed),
    jitter,
    duration,
    tickRate,
    dimensions,
    ships,
    factions: world.list('faction').map((faction) => world.nameOf(faction)),
    warnings: linesOf(simulator.warnings()),
  };
}

/**
 * Whether Scenario.reload() carries the whole of an edit into a running battle. It does if, at the
 * start, it makes the very battle that the edited text makes.
 */
export function canReload(previous: Source, source: Source): boolean {
  const hashAfterStep = (simulator: Simulator) => {
    simulator.step();
    return simulator.hash();
  };
  return withScenario(previous, (before) =>
    withScenario(source, (after) => {
      const reloaded = withBattle(before, {}, (simulator) => {
        after.reload(simulator.world, before);
        return hashAfterStep(simulator);
      });
      return reloaded === withBattle(after, {}, hashAfterStep);
    }),
  );
}
