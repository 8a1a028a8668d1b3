// The gallery: cards for the user's drafts, the page's own file and the examples.
import { create } from '../../ui/dom';
import { licences } from '../engine/embedded';
import { button, showDialog } from '../layout';
import type { Draft, Drafts } from './drafts';
import { previewOf } from './preview';
import type { TextFile } from './text_file';

const BLANK: TextFile = {
  name: 'scenario.yaml',
  text: `# The least that makes a battle. Add ships with Arrange, or press Ctrl+Space to see what may be written.
name: A new battle
include: [standard]
dimensions: 2

factions:
  blue: {enemies: [red]}
  red: {}

ships:
  - {name: lance, class: fighter, faction: blue, position: [-300, 0], count: 2}
  - {name: talon, class: fighter, faction: red, position: [300, 0], heading: 180, count: 2}
`,
};

function card(files: readonly TextFile[], caption: string, open: () => void): HTMLElement {
  const { title, about, map } = previewOf(files[0]);
  const choice = button('', about, open);
  choice.className = 'files-card';
  choice.append(map, create('b', title), create('small', caption), create('span', about));
  return create('li', choice);
}

function draftCard(draft: Draft, drafts: Drafts, open: () => void): HTMLElement {
  const [{ name }] = draft.files;
  const when = new Date(draft.time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const isOpen = draft.id === drafts.current.id;
  const item = card(draft.files, `${name}, ${isOpen ? 'open now' : when}`, open);
  const remove = button('×', `Delete these edits to ${name}`, () => {
    if (!confirm(`Delete your edits to ${name} of ${when}?`)) return;
    drafts.remove(draft);
    item.remove();
  });
  if (!isOpen) item.append(Object.assign(remove, { className: 'studio-close' }));
  return item;
}

function shelf(title: string, cards: HTMLElement[]): HTMLElement[] {
  return cards.length > 0 ? [Object.assign(create('h3', title), { className: 'caption' }), create('ul', ...cards)] : [];
}

export function showGallery(drafts: Drafts, given: TextFile[][], examples: TextFile[][], open: (draft: Draft) => void): void {
  const freshCard = (files: TextFile[]) => card(files, files[0].name, () => open(drafts.unedited(files)));
  const content = create(
    'div',
    ...shelf('Your edits, kept in this browser', drafts.list().map((draft) => draftCard(draft, drafts, () => open(draft)))),
    ...shelf('The file that this page was made from', given.map(freshCard)),
    ...shelf('Examples', [[BLANK], ...examples].map(freshCard)),
    create('details', create('summary', 'Licences'), create('pre', licences())),
  );
  content.className = 'files-gallery';
  showDialog('Gallery', content);
}
