// The controls that are on the stage while arranging: the list of entries, the palette, and a line of help.
import type { Battle } from '../../data/battle';
import { create, setPressed } from '../../ui/dom';
import type { Entry, Section } from './entries';
import { type Choice, offeredClasses, RADII } from './palette';

const MOST_IN_GROUP = 1000;

interface Actions {
  select(name: string): void;
  remove(): void;
  /** Whether the next click on the scene adds what is chosen. */
  setAdding(isAdding: boolean): void;
}

function named<T extends HTMLElement>(element: T, label: string): T {
  element.ariaLabel = element.title = label;
  return element;
}

function group(label: string, options: HTMLOptionElement[]): HTMLOptGroupElement {
  return Object.assign(create('optgroup', ...options), { label });
}

/** Keeps what is chosen, if that is still offered. */
function refill(select: HTMLSelectElement, ...options: HTMLElement[]): void {
  const chosen = select.value;
  select.replaceChildren(...options);
  select.value = chosen;
  if (select.selectedIndex < 0 || !chosen) select.selectedIndex = 0;
}

export class Strip {
  readonly element = create('div');
  private readonly addButton = create('button', 'Add');
  private readonly entry = named(create('select'), 'Selected entry');
  private readonly deleteButton = create('button', 'Delete');
  private readonly kind = named(create('select'), 'What to add');
  private readonly faction = named(create('select'), 'Its faction');
  private readonly count = named(Object.assign(create('input'), { type: 'number', min: 1, max: MOST_IN_GROUP, value: 1 }), 'How many');
  private readonly help = create('p');

  constructor(actions: Actions) {
    const palette = create('div', this.addButton, this.count, this.kind, this.faction);
    this.element.append(palette, create('div', this.entry, this.deleteButton), this.help);
    Object.assign(this.element, { id: 'place-strip', className: 'studio-strip', role: 'group', ariaLabel: 'Arrange' });
    this.entry.onchange = () => actions.select(this.entry.value);
    this.deleteButton.onclick = () => actions.remove();
    this.addButton.onclick = () => actions.setAdding(this.addButton.ariaPressed !== 'true');
    palette.oninput = () => actions.setAdding(true);
  }

  get choice(): Choice {
    const [section, kind] = JSON.parse(this.kind.value) as [Section, string];
    const count = Math.min(Math.max(Math.round(this.count.valueAsNumber) || 1, 1), MOST_IN_GROUP);
    return { section, kind, faction: this.faction.value, count };
  }

  /** Chooses a faction that the next battle will have. */
  preferFaction(name: string): void {
    if (this.faction.value !== name) this.faction.prepend(new Option(name, name, false, true));
  }

  offer(battle: Battle): void {
    const options = (section: Section, kinds: string[]) => kinds.map((kind) => new Option(kind, JSON.stringify([section, kind])));
    refill(this.kind, group('Ships', options('ships', offeredClasses(battle))), group('Objects', options('objects', Object.keys(RADII))));
    refill(this.faction, ...battle.factions.map(({ name }) => new Option(name, name)), new Option('a new enemy', ''));
  }

  list(entries: readonly Entry[]): void {
    const options = (section: Section) => entries.filter((entry) => entry.section === section).map(({ name }) => new Option(name, name));
    refill(this.entry, new Option('Select…', ''), group('Ships', options('ships')), group('Objects', options('objects')));
  }

  update(selected: Entry | undefined, isAdding: boolean, dimensions: number): void {
    const { section, kind } = this.choice;
    this.entry.value = selected?.name ?? '';
    this.deleteButton.disabled = !selected;
    this.count.disabled = section !== 'ships';
    this.faction.disabled = section !== 'ships' && kind !== 'station';
    setPressed(this.addButton, isAdding);
    const keys = ['arrows nudge', selected?.heading !== undefined && 'Q and E turn', dimensions === 3 && 'Page Up and Down lift'].filter(Boolean).join(', ');
    const advice = selected ? ['Drag it or its handles.', ` Keys: ${keys}.`] : ['Drag a ship or an object.', ' Ctrl+Z undoes.'];
    const [forAll, forKeyboards] = isAdding ? ['Click where it should go.', ' Shift adds several; Enter puts it in the middle.'] : advice;
    this.help.replaceChildren(forAll, create('span', forKeyboards));
  }
}
