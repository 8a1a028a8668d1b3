// Turns whatever is thrown in a worker into a message for the user.
import { ScenarioError, VoidhelmError } from 'voidhelm';
import { EngineError, type Mistake } from '../types';

function mistakeOf({ file, line, column, message }: ScenarioError): Mistake {
  const place = line ? `${file}:${line}:${column}: ` : `${file}: `;
  const cause = message.startsWith(place) ? message.slice(place.length) : message;
  return { file, line, column, message: cause };
}

export function explain(error: unknown): EngineError {
  if (error instanceof EngineError) return error;
  const lacksMemory =
    error instanceof RangeError || (error instanceof VoidhelmError && error.status === 'memory');
  if (lacksMemory)
    return new EngineError('The browser has too little memory for this battle. Try a smaller one.');
  if (error instanceof ScenarioError) return new EngineError(error.message, mistakeOf(error));
  if (error instanceof WebAssembly.RuntimeError)
    return new EngineError(`The simulator has crashed (${error.message}).`);
  return new EngineError(error instanceof Error ? error.message : String(error));
}
