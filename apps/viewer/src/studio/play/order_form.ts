// The menu of every order, with its target and parameters, made from the library's own tables.
import { NONE } from '../../data/battle';
import { factionOf, nameOf, objectOf } from '../../model/bodies';
import { create } from '../../ui/dom';
import type { Viewer } from '../../viewer';
import type { Order, OrderCatalogue, Vector } from '../engine/types';
import { bringIntoView, button, messageOf } from '../layout';
import type { Studio } from '../studio';
import type { Ordering, Spot } from './ordering';
import { wordsOf } from './script_steps';
import { box, labelled, optionGroup } from './widgets';

type Kind = OrderCatalogue['kinds'][number];

/** The bits of an order's `targetObjects`, from the lowest. */
const OBJECT_KINDS = ['asteroid', 'planet', 'station', 'gate', 'beacon', 'wreck', 'scrap', 'wall'];
const EXAMPLES: Record<string, string> = { position: 'x, y', path: 'x, y; x, y; a name', stops: 'a name; a name' };

/** One that does not submit the form. */
const formButton: typeof button = (...given) => Object.assign(button(...given), { type: 'button' });

const memberOf = (key: string) => (key === 'stops' ? 'path' : key.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase()));

function vectorOf(text: string): Vector | undefined {
  const [x, y, z = 0, ...rest] = text.replace(/[[\]]/g, '').trim().split(/[\s,]+/).map(Number);
  return rest.length === 0 && [x, y, z].every(Number.isFinite) ? [x, y, z] : undefined;
}

/** Only the form of the value is checked here. The library judges its range. */
function valueOf(key: string, text: string): unknown {
  if (key === 'target') return text;
  if (key === 'path' || key === 'stops') return text.split(';').filter((point) => point.trim()).map((point) => vectorOf(point) ?? point.trim());
  const value = key === 'position' ? vectorOf(text) : Number(text);
  if (value === undefined || Number.isNaN(value)) throw new Error(`${key} must be ${key === 'position' ? 'two or three numbers' : 'a number'}, not "${text}".`);
  return value;
}

export class OrderForm {
  readonly element = create('form');
  private readonly who = Object.assign(create('select'), { name: 'ships' });
  private readonly kind = Object.assign(create('select'), { name: 'order' });
  private readonly meaning = box('play-note');
  private readonly parameters = box('play-fields');
  private inputs = new Map<string, HTMLInputElement | HTMLSelectElement>();
  /** What to do for each entry of `who`. */
  private choices: (() => void)[] = [];

  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    private readonly ordering: Ordering,
    private readonly tables: OrderCatalogue,
  ) {
    // Nobody in the studio would carry out a game's own order.
    const names = tables.kinds.map(({ name }) => name).filter((name) => name !== 'custom');
    this.kind.append(...names.sort().map((name) => new Option(wordsOf(name), name, false, name === 'attack')));
    this.kind.onchange = () => this.showParameters();
    this.who.onchange = () => this.choices[Number(this.who.value)]();
    this.who.onfocus = () => this.listShips();
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.give(false);
    };
    const queue = formButton('Queue', 'After the orders that the ships have', () => this.give(true));
    const clear = formButton('Clear orders', 'The ships follow their stance again', () => void ordering.give(undefined, false));
    const actions = box('play-row', Object.assign(create('button', 'Give'), { className: 'studio-primary' }), queue, clear);
    this.element.append(box('play-fields', labelled('To', this.who), labelled('Order', this.kind)), this.meaning, this.parameters, actions);
    viewer.on('draw', () => this.showSelection());
  }

  /** Brings the lists up to date, and takes the keyboard. */
  open(): void {
    this.listShips();
    this.showParameters();
    (this.ordering.selection.ships.length > 0 ? this.kind : this.who).focus();
  }

  private get chosenKind(): Kind {
    return this.tables.kinds.find(({ name }) => name === this.kind.value) ?? this.tables.kinds[0];
  }

  /** The first entry stands for whatever is selected. */
  private showSelection(): void {
    if (!this.element.isConnected) return;
    const text = this.ordering.selection.text || 'Select ships';
    if (this.who.options[0].text !== text) this.who.options[0].text = text;
    if (this.who !== document.activeElement) this.who.selectedIndex = 0;
  }

  private listShips(): void {
    const { scene } = this.viewer;
    const { selection } = this.ordering;
    this.choices = [];
    const entry = (label: string, choose: () => void) => new Option(label, String(this.choices.push(choose) - 1));
    this.who.replaceChildren(entry(selection.text || 'Select ships', () => undefined));
    if (!scene) return;
    const { battle, world } = scene;
    const sides = battle.factions.flatMap(({ name }, faction) => {
      const ships = world.ships.filter(({ body }) => factionOf(battle, body, world.time) === faction);
      const squads = world.frame.squads.filter((squad) => squad.faction === faction);
      if (ships.length === 0) return [];
      return optionGroup(name, [
        entry(`All of ${name}`, () => selection.set(ships)),
        ...squads.map((squad) => entry(`Squad ${squad.name}`, () => this.viewer.change({ squad: squad.name }))),
        ...ships.map((ship) => entry(nameOf(battle, ship.body), () => selection.set([ship]))),
      ]);
    });
    this.who.append(...sides);
  }

  private showParameters(): void {
    const kind = this.chosenKind;
    const before = this.inputs;
    const isRequired = (key: string) => (kind.required as string[]).includes(key);
    const rank = (key: string) => (isRequired(key) ? 0 : key === 'duration' || key === 'speed' ? 2 : 1);
    const keys = [...kind.parameters].sort((a, b) => rank(a) - rank(b));
    this.meaning.textContent = [kind.meaning, kind.doneWhen && `Done when: ${kind.doneWhen}`, kind.defaults && `Defaults: ${kind.defaults}`].filter(Boolean).join('. ') + '.';
    this.inputs = new Map(keys.map((key) => [key, key === 'target' ? this.targetList(kind) : create('input')]));
    this.parameters.replaceChildren(
      ...[...this.inputs].map(([key, input]) => {
        const field = this.tables.fields.find(({ name }) => name === key);
        if (key === 'target' || key === 'position') input.value = before.get(key)?.value ?? '';
        Object.assign(input, { name: key, required: isRequired(key), title: field?.meaning ?? '' });
        if (input instanceof HTMLInputElement) input.placeholder = EXAMPLES[key] ?? (isRequired(key) ? '' : field?.defaultText || String(field?.defaultValue));
        const label = labelled(`${wordsOf(key)}${field?.unit && field.unit !== 'units' ? ` (${field.unit})` : ''}`, input);
        if (key === 'target' || key in EXAMPLES) label.append(formButton('Pick', 'Then click in the battle', () => this.pick(key, input)));
        return label;
      }),
    );
  }

  private targetList(kind: Kind): HTMLSelectElement {
    const list = create('select');
    const fill = () => {
      const { value } = list;
      list.replaceChildren(new Option('', ''), ...this.targetsOf(kind));
      list.value = value;
    };
    list.onfocus = fill;
    fill();
    return list;
  }

  private targetsOf({ targetsShips, targetObjects }: Kind): HTMLElement[] {
    if (!this.viewer.scene) return [];
    const { battle, world } = this.viewer.scene;
    const group = (label: string, names: string[]) => optionGroup(label, names.map((name) => new Option(name, name)));
    const objects = world.objects.filter(({ body }) => (targetObjects >> OBJECT_KINDS.indexOf(objectOf(battle, body)?.kind ?? '')) & 1);
    const sides = battle.factions.flatMap(({ name }, faction) =>
      group(name, [
        ...world.frame.squads.filter((squad) => squad.faction === faction).map((squad) => squad.name),
        ...world.ships.filter(({ body }) => factionOf(battle, body, world.time) === faction).map(({ body }) => nameOf(battle, body)),
      ]),
    );
    return [...(targetsShips ? sides : []), ...group('Objects', objects.map(({ body }) => nameOf(battle, body)))];
  }

  private pick(key: string, input: HTMLInputElement | HTMLSelectElement): void {
    this.studio.say(`Click the ${key === 'target' ? 'target' : 'place'} in the battle.`);
    bringIntoView('battle');
    this.ordering.awaitSpot(({ body, position }: Spot) => {
      const battle = this.viewer.scene?.battle;
      const name = battle && body !== NONE ? nameOf(battle, body) : '';
      const place = position?.slice(0, battle?.dimensions).join(', ') ?? '';
      if (key === 'target') input.value = name;
      else if (key === 'position') input.value = place;
      else input.value = [input.value, name || place].filter(Boolean).join('; ');
    });
  }

  private give(append: boolean): void {
    if (!this.element.reportValidity()) return;
    try {
      const given = [...this.inputs].filter(([, { value }]) => value.trim() !== '');
      const parameters = Object.fromEntries(given.map(([key, { value }]) => [memberOf(key), valueOf(key, value)]));
      void this.ordering.give({ kind: this.kind.value, ...parameters } as Order, append);
    } catch (error) {
      this.studio.say(messageOf(error), 'error');
    }
  }
}
