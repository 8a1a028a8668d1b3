// The ways into a flight, which are a ship of the battle and a duel, and the card that says how it ended.
import { nameOf } from '../../model/bodies';
import { create } from '../../ui/dom';
import type { BattleScene, Viewer } from '../../viewer';
import { bringIntoView, button, closeDialog, messageOf, showDialog } from '../layout';
import type { Studio } from '../studio';
import { armedClasses, type Duel, editsFor, PLAYER } from './duel';
import { type Ending, Flight } from './flight';
import type { Interventions } from './interventions';
import type { Overlay } from './overlay';
import type { Selection } from './selection';
import { box, choice, labelled } from './widgets';

const DUEL = 'A duel';
/** A flight has no use for the viewer's own controls, and the scene takes their room. */
const CLEAR_VIEW = `.flying :is(aside, nav, footer, #result) { display: none !important; }
@container (max-width: 480px) { .flying header { margin-top: 48px; } }`;

const primary = (control: HTMLElement) => Object.assign(control, { className: 'studio-primary' });

export class Flying {
  private flight: Flight | undefined;
  private card: HTMLElement | undefined;
  /** The file's battle, which has the classes to choose from while a duel is shown. */
  private home: BattleScene['battle'] | undefined;
  private lastDuel: Duel | undefined;

  /** `pilots` has the default, which stands beside the ladder, and then the rungs from the lowest. */
  constructor(
    private readonly studio: Studio,
    private readonly viewer: Viewer,
    overlay: Overlay,
    private readonly interventions: Interventions,
    private readonly selection: Selection,
    private readonly pilots: readonly string[],
  ) {
    viewer.addStyle(CLEAR_VIEW);
    overlay.add((pen, scene) => this.flight?.draw(pen, scene));
    studio.engine.on('start', () => this.clear());
    studio.engine.on('failure', () => this.clear());
    studio.on('open', () => this.clear());
    viewer.on('change', (changes) => 'time' in changes && this.card?.remove());
  }

  showMenu(): void {
    const { scene } = this.viewer;
    if (!scene) return this.studio.say('There is no battle to fly in yet.', 'error');
    if (this.interventions.aside?.name !== DUEL) this.home = scene.battle;
    showDialog('Fly a ship', box('play-menu', ...this.duelSection(), ...this.takeOverSection(scene)));
  }

  async takeOver(ship: string, again?: () => void): Promise<void> {
    const { time } = this.viewer.state;
    closeDialog();
    this.clear();
    if (!(await this.interventions.give({ kind: 'fly', ship }))) return;
    const retry = () => {
      this.viewer.change({ time, playing: false });
      void this.takeOver(ship);
    };
    bringIntoView('battle');
    this.flight = new Flight(this.studio, this.viewer, ship, (ending) => void this.land(ship, ending, again ?? retry));
  }

  private duelSection(): HTMLElement[] {
    const names = this.home ? [...armedClasses(this.home).keys()] : [];
    if (names.length === 0) return [box('play-note', 'A duel needs a ship with a weapon in the scenario.')];
    const [own, rival] = [choice('Your class', names, this.lastDuel?.ownClass), choice('The other class', names, this.lastDuel?.rivalClass)];
    const start = (pilot: string) => this.duel({ ownClass: own.value, rivalClass: rival.value, pilot });
    const rungs = [...this.pilots.slice(1), this.pilots[0]].map((pilot) => primary(button(pilot, `A duel against the ${pilot}`, () => start(pilot))));
    return [create('h3', 'A duel'), box('play-row', labelled('You fly', own), labelled('The other flies', rival)), box('play-row', 'Against', ...rungs)];
  }

  private takeOverSection({ battle, world }: BattleScene): HTMLElement[] {
    const names = world.ships.map(({ body }) => nameOf(battle, body));
    if (names.length === 0) return [];
    const ship = choice('The ship to take over', names, this.selection.names[0]);
    return [create('h3', 'In this battle, from this moment'), box('play-row', ship, primary(button('Take over', 'Fly this ship', () => void this.takeOver(ship.value))))];
  }

  private duel(duel: Duel): void {
    closeDialog();
    this.lastDuel = duel;
    this.startDuel(duel).catch((error) => this.studio.say(messageOf(error), 'error'));
  }

  private async startDuel(duel: Duel): Promise<void> {
    if (!this.home) return;
    const edits = editsFor(duel, this.home);
    if (!(await this.interventions.startAside(DUEL, () => this.studio.startVariant({ edits })))) return;
    await new Promise<void>((shown) => {
      const stop = this.viewer.on('show', () => {
        stop();
        shown();
      });
    });
    this.viewer.change({ playing: false });
    await this.takeOver(PLAYER, () => this.duel(duel));
  }

  private async land(ship: string, ending: Ending | undefined, again: () => void): Promise<void> {
    this.flight = undefined;
    if (!ending && !(await this.interventions.give({ kind: 'fly', ship: null }))) return;
    const duel = this.interventions.aside?.name === DUEL ? this.lastDuel : undefined;
    const pilot = duel && ending?.isWon && duel.pilot !== this.pilots[0] ? this.pilots.at(this.pilots.indexOf(duel.pilot) + 1) : undefined;
    const actions = [
      ...(duel && pilot ? [button(`Against the ${pilot}`, 'The next rung', () => this.duel({ ...duel, pilot }))] : []),
      button('Again', 'Fly from the same moment', again),
      ...(duel ? [button('Back to the file', 'Show the scenario’s own battle', () => this.interventions.returnToFile())] : []),
      button('Close', 'Watch the battle', () => this.card?.remove()),
    ];
    primary(actions[0]);
    const { title, reason } = ending ?? { title: 'Handed back', reason: `The AI flies ${ship === PLAYER ? 'your ship' : ship} again.` };
    // The card takes the focus and its buttons do not, since the player may still be holding Space.
    this.card = Object.assign(box('studio-strip play-ending', create('h3', title), create('p', reason), box('play-row', ...actions)), { role: 'status', tabIndex: -1 });
    this.studio.stage.append(this.card);
    this.card.focus();
  }

  private clear(): void {
    this.flight?.close();
    this.flight = undefined;
    this.card?.remove();
  }
}
