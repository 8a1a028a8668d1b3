// The entry point of a worker. It answers the page's calls in the order in which they come.
import * as voidhelm from 'voidhelm';
import type {
  Command,
  Controls,
  History,
  OrderCatalogue,
  Report,
  Request,
  Scope,
  Source,
  StartOptions,
} from '../types';
import { withScenario } from './battle';
import { explain } from './errors';
import { fight } from './fight';
import { keepBeating } from './heartbeat';
import { Runner } from './runner';
import { Session } from './session';

const post = (report: Report) => postMessage(report);

let runner: Runner;

function describeOrders(): OrderCatalogue {
  const { describeOrder, fieldCount, fieldDescribe, orderKindCount, orderSuitsSquads } = voidhelm;
  // The first kind is 'none'. The binding takes a kind's number as well as its word.
  const kinds = Array.from({ length: orderKindCount() - 1 }, (_, index) => index + 1 as never);
  return {
    kinds: kinds.map((kind) => ({ ...describeOrder(kind), suitsSquads: orderSuitsSquads(kind) })),
    fields: Array.from({ length: fieldCount('order') }, (_, at) => fieldDescribe('order', at)),
  };
}

const calls = {
  check: (source: Source) => withScenario(source, () => undefined),
  schema: voidhelm.scenarioSchema,
  settings: voidhelm.describeSettings,
  embeddedFiles: () => [
    { name: 'standard', text: voidhelm.standardFleet() },
    { name: 'standard_parts', text: voidhelm.standardParts() },
  ],
  orders: describeOrders,
  fight,

  // A worker that is given a battle does nothing else.
  start(source: Source, options: StartOptions, history?: History) {
    const session = new Session(source, options, history);
    runner = new Runner(session, post, history?.time);
    return session.summary;
  },
  watch: (time: number) => runner.watch(time),
  command: (time: number, command: Command) => runner.command(time, command),
  steer: (controls: Controls) => runner.steer(controls),
  rewind: (time: number) => runner.rewind(time),
  undo: (index: number) => runner.undo(index),
  resume: (time: number, source: Source) => runner.resume(time, source),
  settingOf: (time: number, scope: Scope, name: string) => runner.settingOf(time, scope, name),
};

export type Calls = typeof calls;

function answer({ id, call, values }: Request): void {
  try {
    const work = calls[call as keyof Calls] as (...values: unknown[]) => unknown;
    post({ id, value: work(...values) });
  } catch (error) {
    const { message, mistake } = explain(error);
    // After a trap the module's memory cannot be trusted, and the page replaces the worker.
    if (error instanceof WebAssembly.RuntimeError) post({ name: 'failure', values: [message] });
    else post({ id, error: message, mistake });
  }
}

keepBeating();
// The first message is the compiled module.
onmessage = ({ data: module }: MessageEvent<WebAssembly.Module>) => {
  const ready = voidhelm.init(module);
  ready.catch((error) => post({ name: 'failure', values: [explain(error).message] }));
  onmessage = ({ data }: MessageEvent<Request>) => ready.then(() => answer(data));
};
