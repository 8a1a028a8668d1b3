// Makes replay pages with the program that $VOIDHELM names.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
export const program = process.env.VOIDHELM ?? beside('../../../build/voidhelm');
const folder = mkdtempSync(join(tmpdir(), 'voidhelm-viewer-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

export const DEMO = beside('../../../scenarios/skirmish.yaml');
/** Long enough for its first losses. */
export const DEMO_SECONDS = '26';

export function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Returns the page, and the lines of the same battle's trace to check it against. */
export function fight(name, scenario, ...options) {
  const [path, trace] = [join(folder, `${name}.html`), join(folder, `${name}.jsonl`)];
  execFileSync(program, ['run', scenario, '--html', path, '--trace', trace, ...options], { stdio: 'pipe' });
  return { path, lines: readFileSync(trace, 'utf8').trim().split('\n').map((line) => JSON.parse(line)) };
}

/** The page alone, for a battle whose trace would be large. */
export function pageOf(name, scenario, ...options) {
  const path = join(folder, `${name}.html`);
  execFileSync(program, ['run', scenario, '--html', path, ...options], { stdio: 'pipe' });
  return path;
}

/** The page for a trace such as a game would write. */
export function view(name, lines) {
  const trace = save(`${name}.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
  const path = join(folder, `${name}.html`);
  execFileSync(program, ['view', trace, '--html', path], { stdio: 'pipe' });
  return path;
}
