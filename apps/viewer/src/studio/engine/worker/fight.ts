// Fights one of many battles, without a trace, as `voidhelm balance` does.
import { EngineError, type Fought, type Source } from '../types';
import { summarise, withBattle, withScenario } from './battle';
import { beat } from './heartbeat';
import { readResult } from './result';

/** An hour, at the usual tick rate. */
const MOST_TICKS = 216000;

function tooLong(tickRate: number): EngineError {
  const seconds = Math.floor(MOST_TICKS / tickRate).toLocaleString('en');
  return new EngineError(
    `A battle lasts over ${seconds} s, which is too long to fight many times here. ` +
      'Shorten its `duration`, or use `voidhelm balance`.',
  );
}

/** The battle of this number, from 0. */
export function fight(source: Source, index: number): Fought {
  return withScenario(source, (scenario) => {
    const seed = String(BigInt.asUintN(64, scenario.info.seed + BigInt(index)));
    const jitter = withBattle(scenario, {}, ({ world }) => world.defaultJitter());
    return withBattle(scenario, { seed, jitter }, (simulator) => {
      simulator.update({ report: [] });
      const { until, duration, tickRate } = simulator.def;
      if (until === 'duration' && duration * tickRate > MOST_TICKS) throw tooLong(tickRate);
      for (let tick = 0; simulator.outcome === 'running'; tick++) {
        if (tick === MOST_TICKS) throw tooLong(tickRate);
        simulator.step();
        beat();
      }
      const { factions } = summarise(scenario, simulator, source.name);
      const sides = simulator.readStats('faction').map(({ faction }) => {
        const name = simulator.world.nameOf(faction);
        return { name, faction: factions.indexOf(name), margin: simulator.margin(faction) };
      });
      return { index, seed, jitter, result: readResult(simulator), sides };
    });
  });
}
