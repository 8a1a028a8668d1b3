// "Fight 100": fights the scenario many times in the engine's workers, and shows the figures as they come.
import { create } from '../../ui/dom';
import type { Fought } from '../engine/types';
import { button, messageOf } from '../layout';
import type { Studio } from '../studio';
import { Report } from './report';
import { type Ending, endingsOf } from './statistics';

const USUAL_RUNS = 100;
const RUN_CHOICES = [20, USUAL_RUNS, 400, 1000];
/** In milliseconds. Small battles end far more often than figures can be read. */
const REFRESH_PAUSE = 200;

/** The battles of one text. */
interface Series {
  /** The scenario's files, as JSON. */
  readonly source: string;
  readonly runs: number;
  /** In the order of their seeds, with no gaps. */
  readonly battles: Fought[];
  readonly startedAt: number;
  /** Undefined once it has ended. */
  running?: AbortController;
  failure?: string;
}

function progressText({ runs, battles: { length: done }, running, startedAt }: Series): string {
  if (!running) return done === runs ? `${runs} battles` : `Stopped at ${done} of ${runs}`;
  if (done === 0) return `0 of ${runs}`;
  const seconds = Math.ceil((((performance.now() - startedAt) / 1000) * (runs - done)) / done);
  return `${done} of ${runs}, about ${seconds < 100 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
}

class FightPanel {
  private readonly progress = Object.assign(create('progress'), { ariaLabel: 'Battles fought' });
  private readonly count = create('span');
  private readonly runs = Object.assign(create('select', ...RUN_CHOICES.map((runs) => new Option(String(runs)))), { ariaLabel: 'Number of battles' });
  private readonly action = button('', '', () => (this.series?.running ? this.series.running.abort() : void this.fight()));
  private readonly notice = Object.assign(create('p'), { className: 'fight-notice', role: 'status' });
  private readonly report = new Report((battle) => this.watch(battle));
  private readonly element = create('div', Object.assign(create('div', this.count, this.progress, this.runs, this.action), { className: 'fight-row' }), this.notice, this.report.element);
  private readonly opener: HTMLButtonElement;
  private series: Series | undefined;
  /** Of the last whole series that had another text of this scenario. */
  private earlier: readonly Ending[] = [];
  private watched: Fought | undefined;
  private timer: number | undefined;

  constructor(private readonly studio: Studio) {
    this.element.id = 'fight';
    this.runs.value = String(USUAL_RUNS);
    this.opener = studio.addButton('run', `Fight ${USUAL_RUNS}`, 'Fight this scenario many times, for its win rates', () => this.open());
    this.runs.onchange = () => {
      this.opener.textContent = `Fight ${this.runs.value}`;
      void this.fight();
    };
    studio.on('edit', () => {
      this.watched = undefined;
      this.refresh();
    });
    studio.on('open', () => this.forget());
  }

  private get isStale(): boolean {
    return this.series?.source !== JSON.stringify(this.studio.source);
  }

  /** The same text gives the same battles, so those that it has already are only shown again. */
  private open(): void {
    const { series } = this;
    const isWanted = series && !this.isStale && (series.running || series.battles.length === series.runs);
    this.studio.showPanel('Win rates, with 95% intervals', this.element, () => this.series?.running?.abort());
    if (!isWanted) void this.fight();
  }

  private async fight(): Promise<void> {
    const { source, engine } = this.studio;
    const last = this.series;
    last?.running?.abort();
    if (last && this.isStale && last.battles.length === last.runs) this.earlier = endingsOf(last.battles);
    const running = new AbortController();
    const series: Series = { source: JSON.stringify(source), runs: Number(this.runs.value), battles: [], startedAt: performance.now(), running };
    this.series = series;
    this.report.clear();
    this.refresh();
    // Short battles end first. To count them before their turn would bend the figures of a series that is stopped.
    const ended: Fought[] = [];
    const onBattle = (battle: Fought) => {
      ended[battle.index] = battle;
      while (ended[series.battles.length]) series.battles.push(ended[series.battles.length]);
      this.timer ??= setTimeout(() => this.refresh(), REFRESH_PAUSE);
    };
    try {
      await engine.fight(source, { runs: series.runs, signal: running.signal, onBattle });
    } catch (error) {
      if (!running.signal.aborted) series.failure = messageOf(error);
    }
    series.running = undefined;
    this.refresh();
  }

  /** To choose the watched battle again goes back to the scenario's own. */
  private watch(battle: Fought): void {
    this.watched = battle === this.watched ? undefined : battle;
    this.studio.watch(this.watched ? { seed: battle.seed, jitter: battle.jitter } : {});
    this.refresh();
  }

  private forget(): void {
    this.series?.running?.abort();
    this.series = this.watched = undefined;
    this.earlier = [];
    if (this.element.isConnected) this.studio.closePanel();
  }

  private refresh(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { series, isStale } = this;
    if (!series) return;
    Object.assign(this.progress, { max: series.runs, value: series.battles.length });
    this.count.textContent = progressText(series);
    const label = series.running ? 'Stop' : 'Fight again';
    // Replacing the text between the press and the release of a click would lose the click.
    if (this.action.textContent !== label) this.action.textContent = label;
    const notice = isStale ? 'The text has changed, so these figures are out of date.' : series.failure ? `The battles cannot be fought. ${series.failure}` : '';
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
    this.element.dataset.stale = String(isStale);
    this.element.dataset.running = String(series.running !== undefined);
    this.report.show(series.battles, this.earlier);
    this.report.markWatched(this.watched);
    this.report.choices.disabled = isStale;
  }
}

export function addFighting(studio: Studio): void {
  new FightPanel(studio);
}
