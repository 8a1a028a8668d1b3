// Plays a scenario in the simulator: node battle.mjs FILE
import { init, Scenario } from 'voidhelm';

await init();
const scenario = await Scenario.open(process.argv[2]);
const world = scenario.createWorld();
const simulator = scenario.createSimulator(world);

while (simulator.outcome === 'running') {
  simulator.step();
  for (const event of simulator.events())
    if (event.kind === 'destroyed')
      console.log(`${event.time.toFixed(1)} s: ${world.nameOf(event.ship)} is destroyed`);
}
console.log(simulator.outcome, world.nameOf(simulator.winner), simulator.hash());

world.destroy();
scenario.destroy();
