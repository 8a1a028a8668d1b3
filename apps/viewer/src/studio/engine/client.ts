// The page's end of one worker: its calls as promises, and a watchdog that ends it if it is stuck.
import { type BattleEvent, EngineError, type Report, type Request } from './types';
import type { Calls } from './worker/main';

/** Counted by a timer and not by the clock, so that a computer's sleep is not taken for a hang. */
const MOST_SILENT_SECONDS = 20;

/** What each worker is made from. */
export interface Program {
  /** The address of the worker's script. */
  script: string;
  module: WebAssembly.Module;
}

interface Waiting {
  resolve(value: unknown): void;
  reject(error: EngineError): void;
}

export class Client {
  onEvent?: (event: BattleEvent) => void;

  private readonly worker: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private readonly watchdog = setInterval(() => this.countSilence(), 1000);
  private silentSeconds = 0;
  private latestId = 0;
  private ending?: EngineError;

  constructor({ script, module }: Program) {
    this.worker = new Worker(script);
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.hear(data);
    this.worker.onerror = ({ message }) =>
      this.fail(`The simulator has stopped: ${message || 'the browser would not run its worker'}.`);
    this.worker.postMessage(module);
  }

  get isClosed(): boolean {
    return this.ending !== undefined;
  }

  call<Name extends keyof Calls>(
    call: Name,
    ...values: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      if (this.ending) throw this.ending;
      const request: Request = { id: ++this.latestId, call, values };
      this.worker.postMessage(request);
      this.waiting.set(request.id, { resolve, reject });
    });
  }

  /** Ends the worker at once. Calls that wait, and later ones, are refused with the reason. */
  close(reason = 'The battle has been stopped.'): void {
    this.ending ??= new EngineError(reason);
    this.worker.terminate();
    clearInterval(this.watchdog);
    for (const { reject } of this.waiting.values()) reject(this.ending);
    this.waiting.clear();
  }

  private hear(report: Report): void {
    this.silentSeconds = 0;
    if (!report || this.ending) return;
    if ('id' in report) {
      const waiting = this.waiting.get(report.id);
      this.waiting.delete(report.id);
      if ('error' in report) waiting?.reject(new EngineError(report.error, report.mistake));
      else waiting?.resolve(report.value);
    } else if (report.name === 'failure') this.fail(...report.values);
    else this.onEvent?.(report);
  }

  private countSilence(): void {
    if (++this.silentSeconds < MOST_SILENT_SECONDS) return;
    this.fail(
      `The simulator did not answer for ${MOST_SILENT_SECONDS} s, and was stopped. ` +
        'Try a smaller battle.',
    );
  }

  private fail(message: string): void {
    this.close(message);
    this.onEvent?.({ name: 'failure', values: [message] });
  }
}
