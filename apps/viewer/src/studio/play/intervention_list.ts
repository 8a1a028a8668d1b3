// The badge that says whether the battle is still the file's own, and the list of interventions behind it.
import { clockText, create } from '../../ui/dom';
import type { Viewer } from '../../viewer';
import { button, messageOf } from '../layout';
import type { Studio } from '../studio';
import { type Interventions, isHandBack } from './interventions';
import { commandText } from './script_steps';
import { box, checkbox } from './widgets';

export class InterventionList {
  private readonly badge: HTMLButtonElement;
  private readonly note = box('play-note');
  private readonly rows = create('ol');
  private readonly write = button('Write into the file', 'Add the orders and settings to the script, as steps', () => void this.writeSteps());
  private readonly reset = button('Back to the file’s battle', 'The battle that the command line fights', () => this.interventions.returnToFile());

  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    private readonly interventions: Interventions,
  ) {
    const goesOn = checkbox();
    goesOn.onchange = () => (interventions.editsGoOn = goesOn.checked);
    this.write.className = 'studio-primary';
    this.rows.className = 'play-list';
    const choice = create('label', goesOn, 'An edit of the text goes on from the moment shown');
    const content = box('play-section', this.note, this.rows, box('play-row', this.write, this.reset), choice);
    this.badge = studio.addButton('tools', '', 'What you have done to this battle', () => studio.showPanel('Interventions', content));
    this.badge.id = 'play-badge';
    this.badge.ariaLive = 'polite';
    interventions.changes.addEventListener('change', () => this.update());
    this.update();
  }

  private update(): void {
    const { interventions } = this;
    const { commands, editTimes, aside } = interventions;
    const entries = [
      ...commands.filter((given) => !isHandBack(given)).map((given) => ({ time: given.time, text: commandText(given.command), undo: () => interventions.undo(given) })),
      ...editTimes.slice(0, 1).map((time) => ({ time, text: 'The text changes', undo: undefined })),
    ].sort((a, b) => a.time - b.time);
    const isOwn = !aside && entries.length === 0;
    this.badge.dataset.own = String(isOwn);
    this.badge.textContent = aside?.name ?? (isOwn ? 'As in the file' : `${entries.length} intervention${entries.length === 1 ? '' : 's'}`);
    this.note.textContent = isOwn
      ? 'This is the file’s own battle, with the hash that the command line gives. Go to any moment and give an order, change a pilot or fly a ship: the battle goes on from there.'
      : `This is not the battle that the command line fights. ${aside ? 'The file stays as it is.' : 'Orders and settings outlast an edit and a reload. To save or share them, write them into the file. A flight is not kept.'}`;
    this.rows.replaceChildren(...entries.map(({ time, text, undo }) => this.row(time, text, undo)));
    this.write.hidden = aside !== undefined || interventions.writable.length === 0;
    this.reset.hidden = isOwn;
  }

  private row(time: number, text: string, undo: (() => void) | undefined): HTMLElement {
    const { interventions, viewer } = this;
    const fromStart = () => interventions.replay(interventions.writable, viewer.state.time);
    return create(
      'li',
      button(clockText(time), 'Go to this moment', () => viewer.change({ time, playing: false })),
      create('span', text),
      undo ? button('Undo', `Fight on without this: ${text}`, undo) : button('From the start', 'Let the text count from time 0', fromStart),
    );
  }

  private async writeSteps(): Promise<void> {
    const hasFlight = this.interventions.commands.some(({ command }) => command.kind === 'fly');
    try {
      await this.interventions.writeIntoFile();
      this.studio.say(`The steps are in the file’s script.${hasFlight ? ' Your flight is not, so the battle may go another way.' : ''}`);
    } catch (error) {
      this.studio.say(messageOf(error), 'error');
    }
  }
}
