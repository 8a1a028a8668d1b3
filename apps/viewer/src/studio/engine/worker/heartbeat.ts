// Tells the page's watchdog that this worker is not stuck.
const INTERVAL_MS = 1000;

let latest = 0;

/** A loop that may run for long calls this, since no timer fires meanwhile. */
export function beat(): void {
  if (performance.now() - latest < INTERVAL_MS) return;
  latest = performance.now();
  postMessage(null);
}

export function keepBeating(): void {
  setInterval(beat, INTERVAL_MS);
}
