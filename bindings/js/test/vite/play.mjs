// Plays a scenario from the project's public folder, and asks for one that is not there.
import { init, Scenario } from 'voidhelm';

export async function play() {
  await init();
  const scenario = await Scenario.open('/duel.yaml');
  const simulator = scenario.createSimulator(scenario.createWorld());
  simulator.run();
  const missing = await Scenario.open('/absent.yaml').catch((error) => error.message);
  return { hash: simulator.hash(), missing };
}
