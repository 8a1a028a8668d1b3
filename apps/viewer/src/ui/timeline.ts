// The timeline for scrubbing: each side's strength over time, under marks for the events that matter.
import { MathUtils } from 'three';
import type { Battle, BattleEvent } from '../data/battle';
import { colourOf, nameOf } from '../model/bodies';
import { endOf, frameIndexAt } from '../model/world_state';
import { describe, isMarked, strengths } from '../model/summary';
import { css, factionColour } from '../palette';
import type { Change } from '../state';
import { byId, clockText, freshContext } from './dom';

const SAMPLES = 500;
/** In pixels from the top of the strip. */
const MARKS = 6;
const CHART_TOP = 15;
const CHART_BOTTOM = 63;
const BASELINE = 75;

export class Timeline {
  readonly marks: readonly BattleEvent[];
  /** By faction: the most strength that it ever has. */
  readonly peaks: readonly number[];
  private readonly curves: readonly (readonly number[])[];
  private readonly strip = byId('timeline');
  private readonly start: number;
  private readonly span: number;
  private width = 0;

  constructor(
    private readonly battle: Battle,
    change: Change,
  ) {
    this.start = battle.frames[0].time;
    this.span = endOf(battle) - this.start;
    this.marks = battle.events.filter((event) => isMarked(battle, event));
    const samples = Array.from({ length: SAMPLES + 1 }, (_, i) => {
      const time = this.start + (this.span * i) / SAMPLES;
      return strengths(battle, battle.frames[frameIndexAt(battle, time)], time);
    });
    this.curves = battle.factions.map((_, faction) => samples.map((sides) => sides[faction].points));
    this.peaks = this.curves.map((curve) => Math.max(...curve));
    this.strip.ariaValueMin = String(this.start);
    this.strip.ariaValueMax = String(endOf(battle));
    this.listen(change);
  }

  update(time: number): void {
    if (this.width !== this.strip.clientWidth) this.drawChart();
    byId('future').style.left = `${this.xOf(time)}px`;
    this.strip.ariaValueNow = time.toFixed(3);
    this.strip.ariaValueText = clockText(time);
  }

  private xOf(time: number): number {
    return ((time - this.start) / this.span) * this.width;
  }

  private listen(change: Change): void {
    const { strip } = this;
    const timeAt = (x: number) => this.start + this.span * MathUtils.clamp(x / this.width, 0, 1);
    strip.onpointerdown = (event) => {
      strip.setPointerCapture(event.pointerId);
      change({ time: timeAt(event.offsetX), playing: false });
    };
    strip.onpointermove = (event) => {
      if (strip.hasPointerCapture(event.pointerId)) change({ time: timeAt(event.offsetX) });
      this.showTip(timeAt(event.offsetX));
    };
    strip.onpointerleave = () => (byId('tip').hidden = true);
  }

  private showTip(time: number): void {
    const x = this.xOf(time);
    const gap = (event: BattleEvent) => Math.abs(this.xOf(event.time) - x);
    const mark = this.marks.filter((event) => gap(event) < 5).sort((a, b) => gap(a) - gap(b)).at(0);
    const tip = byId('tip');
    const who = mark && (mark.squad || nameOf(this.battle, mark.ship));
    tip.textContent = mark ? `${clockText(mark.time)} ${who ? `${who}: ` : ''}${describe(mark)}` : clockText(time);
    tip.hidden = false;
    tip.style.left = `${MathUtils.clamp(x - tip.offsetWidth / 2, 0, this.width - tip.offsetWidth)}px`;
  }

  private drawChart(): void {
    this.width = this.strip.clientWidth;
    const context = freshContext(byId('chart'), 10);
    this.drawAxis(context);
    const peak = Math.max(...this.peaks) || 1;
    this.curves.forEach((curve, faction) => {
      context.beginPath();
      curve.forEach((points, i) => {
        context.lineTo((this.width * i) / SAMPLES, MathUtils.lerp(CHART_BOTTOM, CHART_TOP, points / peak));
      });
      context.strokeStyle = css(factionColour(faction));
      context.lineWidth = 1.5;
      context.stroke();
      context.lineTo(this.width, CHART_BOTTOM);
      context.lineTo(0, CHART_BOTTOM);
      context.fillStyle = css(factionColour(faction), 0.07);
      context.fill();
    });
    for (const mark of this.marks) this.drawMark(context, mark);
  }

  private drawAxis(context: CanvasRenderingContext2D): void {
    const least = (this.span * 80) / Math.max(this.width, 80);
    const step = [1, 2, 5, 10, 15, 30].find((seconds) => seconds >= least) ?? 60 * Math.ceil(least / 60);
    for (let time = Math.ceil(this.start / step) * step; this.xOf(time) < this.width - 30; time += step) {
      context.fillStyle = '#8fb4e61c';
      context.fillRect(Math.round(this.xOf(time)), CHART_TOP, 1, BASELINE - CHART_TOP);
      context.fillStyle = '#8596ad';
      context.fillText(clockText(time).slice(0, -2), this.xOf(time) + 4, BASELINE);
    }
  }

  private drawMark(context: CanvasRenderingContext2D, mark: BattleEvent): void {
    const x = this.xOf(mark.time);
    const outline = (corners: number[][]) => corners.forEach(([dx, dy]) => context.lineTo(x + dx, MARKS + dy));
    context.beginPath();
    if (mark.kind === 'destroyed') outline([[0, -5], [4, 0], [0, 5], [-4, 0]]);
    else if (mark.kind === 'arrived') outline([[0, -4], [4, 4], [-4, 4]]);
    else if (mark.kind === 'gated') outline([[-4, -4], [4, -4], [0, 4]]);
    else if (mark.kind === 'objective') outline([[-4, -4], [4, -4], [4, 4], [-4, 4]]);
    else context.arc(x, MARKS, 2, 0, 2 * Math.PI);
    context.fillStyle = css(mark.kind === 'objective' ? factionColour(mark.faction) : colourOf(this.battle, mark.ship, mark.time));
    context.fill();
  }
}
