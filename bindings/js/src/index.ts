// What the package exports.
export { ScenarioError, VoidhelmError } from './errors.js';
export type { SimulatorEvent, WorldEvent } from './events.js';
export type * from './generated/types.js';
export { constants } from './generated/types.js';
export * from './generated/functions.js';
export * from './library.js';
/** @internal For the studio, which rewinds a battle together with its trace. */
export { loadMemory, saveMemory } from './memory.js';
export { type Bulk, Rows } from './rows.js';
export { init, type ModuleSource } from './runtime.js';
export { Scenario, type ScenarioOptions, type ScenarioText } from './scenario.js';
export type { SettingValue } from './settings.js';
export { Simulator } from './simulator.js';
export type { Input } from './structs.js';
export { Trace } from './trace.js';
export { type Layout, World } from './world.js';
