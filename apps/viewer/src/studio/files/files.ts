// The Gallery, Open, Save and Link buttons, and the choice of what to open when the page loads.
import { create } from '../../ui/dom';
import { gallery, givenSource } from '../engine/embedded';
import type { Source } from '../engine/types';
import { addButton, clearMessages, closeDialog, messageOf, part, say, showDialog } from '../layout';
import type { Session } from '../session';
import { type Draft, Drafts } from './drafts';
import { showGallery } from './gallery';
import { assemble } from './includes';
import { isLink, packLink, unpackLink } from './link';
import { baseName, decodeFile, MOST_BYTES, type TextFile } from './text_file';

/** What a page that was made from no file opens with. */
const FIRST_EXAMPLE = 'dogfight.yaml';

function filesOf({ name, text, files = {} }: Source): TextFile[] {
  return [{ name, text }, ...Object.entries(files).map(([path, included]) => ({ name: path, text: included }))];
}

async function readFile(file: File): Promise<TextFile> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is larger than ${MOST_BYTES >> 20} MB, which is the most that the studio opens.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, open the files in it.`);
  });
  return decodeFile(file.name, new Uint8Array(bytes));
}

const sayError = (error: unknown) => say(messageOf(error), 'error');

export class Files {
  private readonly given = [givenSource() ?? []].flat().map(filesOf);
  private readonly examples = gallery().map(filesOf);
  private readonly drafts = new Drafts(this.given[0] ?? []);

  constructor(private readonly session: Session) {
    const picker = Object.assign(create('input'), { type: 'file', multiple: true });
    picker.onchange = () => {
      this.openPicked([...(picker.files ?? [])]).catch(sayError);
      // Otherwise the same file could not be picked twice running.
      picker.value = '';
    };
    addButton('file', 'Gallery', 'Examples, and everything that you have edited', () => this.showGallery());
    addButton('file', 'Open', 'Open a scenario, with the files that it includes (Ctrl+O)', () => picker.click());
    addButton('file', 'Save', 'Download the file that is shown (Ctrl+S)', () => this.save());
    addButton('file', 'Link', 'Make a link that carries this scenario', () => void this.showLink().catch(sayError));
    addEventListener('keydown', (event) => {
      if (!(event.ctrlKey || event.metaKey) || (event.key !== 's' && event.key !== 'o')) return;
      event.preventDefault();
      if (event.key === 's') this.save();
      else picker.click();
    });
    addEventListener('hashchange', () => void this.openLink());
    addEventListener('beforeunload', (event) => this.drafts.isAllStored || event.preventDefault());
    session.events.addEventListener('edit', () => this.keep());
    this.bindDropping();
  }

  async openFirst(): Promise<void> {
    if (await this.openLink()) return;
    const last = this.drafts.last();
    const original = this.given[0] ?? this.examples.find(([{ name }]) => name === FIRST_EXAMPLE) ?? this.examples[0];
    this.open(last ?? this.drafts.unedited(original));
    const hasOlderEdits = this.drafts.list().some(({ files }) => files[0].name === original[0].name);
    if (last?.time) say(`Your edits to ${last.files[0].name} are back. The Gallery has the scenario that this page came with.`);
    else if (!last && hasOlderEdits) say(`This is ${original[0].name} as the page came with it. Your earlier edits are in the Gallery.`);
  }

  private open(draft: Draft): void {
    this.drafts.open(draft);
    this.session.open(draft.files);
  }

  /** In place of the scenario that is open. */
  private replace(draft: Draft): void {
    const left = this.drafts.current;
    closeDialog();
    clearMessages();
    this.open(draft);
    if (left.time > 0 && left.id !== draft.id) say(`Your edits to ${left.files[0].name} are kept in the Gallery.`);
  }

  private keep(): void {
    const wasAllStored = this.drafts.isAllStored;
    this.drafts.keep(this.session.editor.files);
    if (wasAllStored && !this.drafts.isAllStored) {
      say('The browser will not store your edits: its storage is full or turned off. They last only as long as this tab, so use Save.', 'error');
    }
  }

  private showGallery(): void {
    const { drafts, given, examples } = this;
    showGallery(drafts, given, examples, (draft) => this.replace(draft));
  }

  /** Returns whether the address held a sound link. It is then cleared, so that a reload brings back the edits. */
  private async openLink(): Promise<boolean> {
    const { hash } = location;
    if (!isLink(hash)) return false;
    const files = await unpackLink(hash).catch(sayError);
    if (files) this.replace(this.drafts.unedited(files));
    history.replaceState(null, '', location.href.split('#')[0]);
    return files !== undefined;
  }

  private async openPicked(picked: File[]): Promise<void> {
    if (picked.length === 0) return;
    const { files, unused } = assemble(await Promise.all(picked.map(readFile)), this.session.editor.files);
    const hadEdits = this.drafts.current.time > 0;
    const isJoining = files[0].text === this.session.editor.files[0].text;
    this.replace(this.drafts.unedited(files));
    if (isJoining && hadEdits) this.keep();
    if (unused.length > 0) say(`Opened ${files[0].name}. It does not include ${unused.map(({ name }) => name).join(', ')}.`);
  }

  private bindDropping(): void {
    const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes('Files');
    addEventListener('dragover', (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      part('drop').hidden = false;
    });
    part('drop').ondragleave = () => (part('drop').hidden = true);
    const drop = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      // The editor would paste the file, and the browser would leave the page for it.
      event.stopPropagation();
      event.preventDefault();
      part('drop').hidden = true;
      this.openPicked([...(event.dataTransfer?.files ?? [])]).catch(sayError);
    };
    addEventListener('drop', drop, { capture: true });
  }

  private save(): void {
    const { files, shownFile } = this.session.editor;
    const href = URL.createObjectURL(new Blob([shownFile.text], { type: 'application/yaml' }));
    Object.assign(create('a'), { href, download: baseName(shownFile.name) }).click();
    if (files.length > 1) say(`That is ${shownFile.name} alone. To save another of the ${files.length} files, choose its tab first.`);
  }

  private async showLink(): Promise<void> {
    const link = location.href.split('#')[0] + (await packLink(this.session.editor.files));
    const field = Object.assign(create('input'), { value: link, readOnly: true, autofocus: true, ariaLabel: 'The link' });
    const outcome = create('p', 'Press Ctrl+C to copy it.');
    const content = Object.assign(create('div', field, outcome), { className: 'files-link' });
    if (location.protocol === 'file:') {
      content.append(create('p', 'This page is on your disk, so the link opens only here. Put the page on a web site, and its links work for everyone.'));
    }
    showDialog('A link to this scenario', content);
    field.select();
    // A page that is served without HTTPS has no clipboard, and the field then has to do.
    await navigator.clipboard?.writeText(link).then(() => (outcome.textContent = 'Copied. The text travels in the link itself: nothing is uploaded.'), () => undefined);
  }
}
