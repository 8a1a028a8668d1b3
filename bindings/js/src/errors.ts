// The errors that the package throws when the library refuses a call.
import type { ScenarioError as ErrorFields, Status } from './generated/types.js';
import { toWord } from './words.js';

/** The library refused a call, which changed nothing. The message is the library's own. */
export class VoidhelmError extends Error {
  override name = 'VoidhelmError';
  readonly status: Status;

  constructor(status: number, message: string) {
    super(message);
    this.status = toWord('Status', status);
  }
}

/** A mistake in a scenario. `line` and `column` count from 1, and are 0 if it has no place. */
export class ScenarioError extends VoidhelmError {
  override name = 'ScenarioError';
  readonly file: string;
  readonly line: number;
  readonly column: number;

  constructor(status: number, fields: ErrorFields) {
    super(status, fields.message);
    this.file = fields.file;
    this.line = fields.line;
    this.column = fields.column;
  }
}
