// Each side's pilot and commander, to change in the running battle or in the file.
import { factionOf, nameOf } from '../../model/bodies';
import { create } from '../../ui/dom';
import type { Viewer } from '../../viewer';
import { messageOf } from '../layout';
import type { Studio } from '../studio';
import { setValue } from '../text/edit';
import type { Interventions } from './interventions';
import { shipsText } from './script_steps';
import { box, checkbox, choice } from './widgets';

const SETTINGS = ['pilot', 'commander'];
/** Ships of one entry share their settings, so one of each is asked about, up to this many. */
const MOST_ASKED = 24;

export class Sides {
  readonly element: HTMLElement;
  private readonly table = box('play-sides');
  private readonly inFile = checkbox();
  private lists: { faction: string; setting: string; list: HTMLSelectElement }[] = [];
  private shownNames = '';
  /** How many commands lay behind the moment for which the lists were last read. */
  private passed = 0;

  /** `wordsOf` gives the choices of a setting. */
  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    private readonly interventions: Interventions,
    private readonly wordsOf: (setting: string) => readonly string[],
  ) {
    this.element = box('play-section', this.table, create('label', this.inFile, 'From the start, in the file'));
    viewer.on('show', () => this.refresh());
    viewer.on('draw', () => this.followClock());
    this.element.onpointerenter = () => this.refresh();
  }

  refresh(): void {
    const names = this.viewer.scene?.battle.factions.map(({ name }) => name) ?? [];
    if (!this.element.isConnected) return;
    if (JSON.stringify(names) !== this.shownNames) this.build(names);
    for (const { faction, setting, list } of this.lists)
      this.studio.engine.settingOf({ faction }, setting).then((word) => (list.value = String(word)), () => (list.value = ''));
  }

  /** To read a setting may take a rewind, so it is done only when the clock crosses a command. */
  private followClock(): void {
    const passed = this.interventions.commands.filter(({ time }) => time <= this.viewer.state.time).length;
    if (passed !== this.passed) this.refresh();
    this.passed = passed;
  }

  private build(names: readonly string[]): void {
    this.shownNames = JSON.stringify(names);
    this.lists = [];
    this.table.replaceChildren(...['Side', 'Pilot', 'Commander'].map((heading) => create('span', heading)));
    for (const faction of names) {
      this.table.append(create('b', faction));
      for (const setting of SETTINGS) {
        const list = choice(`The ${setting} of ${faction}`, this.wordsOf(setting));
        list.onchange = () => this.change(faction, setting, list.value).catch((error) => this.studio.say(messageOf(error), 'error'));
        this.lists.push({ faction, setting, list });
        this.table.append(list);
      }
    }
  }

  private async change(faction: string, name: string, value: string): Promise<void> {
    if (this.inFile.checked || this.viewer.state.time === 0) {
      const text = setValue(this.studio.text, ['factions', { name: faction }, 'ai', name], value);
      this.interventions.dropSetting(faction, name);
      if (text === this.studio.text) this.studio.restart();
      else this.studio.edit(text);
      return this.studio.say(`The file now gives ${faction} the ${name} ${value}.`);
    }
    if (!(await this.interventions.give({ kind: 'setting', scope: { faction }, name, value }))) return this.refresh();
    const others = await this.shipsThatDiffer(faction, name, value);
    if (others.length > 0) this.studio.say(`The file gives ${shipsText(others)} a ${name} by ship or by class, which overrides that of ${faction}.`);
  }

  private async shipsThatDiffer(faction: string, setting: string, word: string): Promise<string[]> {
    if (!this.viewer.scene) return [];
    const { battle, world } = this.viewer.scene;
    const ships = world.ships.filter(({ body }) => battle.factions[factionOf(battle, body, world.time)]?.name === faction);
    const byEntry = [...new Map(ships.map(({ body }) => [nameOf(battle, body).replace(/-\d+$/, ''), nameOf(battle, body)]))].slice(0, MOST_ASKED);
    const words = await Promise.all(byEntry.map(([, ship]) => this.studio.engine.settingOf({ ship }, setting).catch(() => word)));
    return byEntry.filter((_, place) => words[place] !== word).map(([entry]) => entry);
  }
}
