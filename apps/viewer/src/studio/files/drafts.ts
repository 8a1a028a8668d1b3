// Keeps every edited scenario in the browser, so that nothing that is opened later overwrites it.
import type { TimedCommand } from '../engine/types';
import { isScenario, type TextFile } from './text_file';

export interface Draft {
  readonly id: string;
  /** A digest of the file that its page was made from. All pages on a disk or a site share storage. */
  readonly page: string;
  /** When it was last edited, in milliseconds; 0 if it never was. */
  readonly time: number;
  readonly files: readonly TextFile[];
}

const DRAFT = 'voidhelm-studio/draft/';
const OPEN = 'voidhelm-studio/open/';
const COMMANDS = 'voidhelm-studio/commands/';
const ALIVE = 'voidhelm-studio/alive';

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** FNV-1a, of 32 bits. */
function digestOf(text: string): string {
  let digest = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) digest = Math.imul(digest ^ text.charCodeAt(at), 0x01000193);
  return (digest >>> 0).toString(16);
}

/** Storage throws when it is full or forbidden, even on being named. */
function attempt<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function read(storage: () => Storage, key: string): Draft | undefined {
  const draft = attempt(() => JSON.parse(storage().getItem(key) ?? '') as Draft | null);
  return isScenario(draft?.files) ? draft : undefined;
}

function write(storage: () => Storage, key: string, draft: Draft): boolean {
  return attempt(() => storage().setItem(key, JSON.stringify(draft)) ?? true) ?? false;
}

/** Whether the page hung or crashed the last time that it was in this tab. It keeps watch for the next time. */
export function watchForHang(): boolean {
  const hasHung = attempt(() => sessionStorage.getItem(ALIVE)) === 'yes';
  const note = (isAlive: string) => attempt(() => sessionStorage.setItem(ALIVE, isAlive));
  note('yes');
  addEventListener('pagehide', () => note('no'));
  return hasHung;
}

/** Stores the commands as the page is left. Returns those that this tab had for the same files before a reload. */
export function carryOverReload(files: () => readonly TextFile[], commands: () => readonly TimedCommand[]): TimedCommand[] {
  const key = () => COMMANDS + digestOf(JSON.stringify(files()));
  addEventListener('pagehide', () => commands().length > 0 && attempt(() => sessionStorage.setItem(key(), JSON.stringify(commands()))));
  const stored = attempt(() => JSON.parse(sessionStorage.getItem(key()) ?? '') as TimedCommand[]);
  attempt(() => sessionStorage.removeItem(key()));
  return stored ?? [];
}

export class Drafts {
  private readonly page: string;
  /** Those that storage refused. They last as long as the tab. */
  private readonly unstored = new Map<string, Draft>();
  current: Draft;

  constructor(pageFiles: readonly TextFile[]) {
    this.page = digestOf(JSON.stringify(pageFiles));
    this.current = this.unedited(pageFiles);
  }

  get isAllStored(): boolean {
    return this.unstored.size === 0;
  }

  /** From every page and tab, the newest first. */
  list(): Draft[] {
    const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(DRAFT))) ?? [];
    const stored = keys.flatMap((key) => read(() => localStorage, key) ?? []).filter(({ id }) => !this.unstored.has(id));
    return [...stored, ...this.unstored.values()].sort((one, other) => other.time - one.time);
  }

  /** What this tab had open before a reload, or else what was last edited in this page. */
  last(): Draft | undefined {
    return read(() => sessionStorage, OPEN + this.page) ?? this.list().find(({ page }) => page === this.page);
  }

  unedited(files: readonly TextFile[]): Draft {
    return { id: newId(), page: this.page, time: 0, files };
  }

  open(draft: Draft): void {
    this.current = draft;
    // Left as it was, the tab's record would bring back an older text than the draft's.
    if (!write(() => sessionStorage, OPEN + this.page, draft)) attempt(() => sessionStorage.removeItem(OPEN + this.page));
  }

  /** If another tab has changed the draft meanwhile, the two go separate ways. */
  keep(files: readonly TextFile[]): void {
    const stored = this.unstored.get(this.current.id) ?? read(() => localStorage, DRAFT + this.current.id);
    const isOurs = !stored || JSON.stringify(stored.files) === JSON.stringify(this.current.files);
    const draft = { id: isOurs ? this.current.id : newId(), page: this.page, time: Date.now(), files };
    if (write(() => localStorage, DRAFT + draft.id, draft)) this.unstored.delete(draft.id);
    else this.unstored.set(draft.id, draft);
    this.open(draft);
  }

  remove({ id }: Draft): void {
    this.unstored.delete(id);
    attempt(() => localStorage.removeItem(DRAFT + id));
  }
}
