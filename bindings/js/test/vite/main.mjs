// A page as a user writes it. It plays a battle itself, and again in a worker.
import { play } from './play.mjs';

const worker = new Worker(new URL('./worker.mjs', import.meta.url), { type: 'module' });
const fromWorker = new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => reject(new Error(`the worker failed: ${message}`));
});
globalThis.results = Promise.all([play(), fromWorker]);
