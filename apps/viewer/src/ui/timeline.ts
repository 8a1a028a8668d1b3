// The timeline for scrubbing: each side's strength over time, under marks for the events that matter.
import { MathUtils } from 'three';
import type { Battle, BattleEvent, Frame } from '../data/battle';
import { colourOf, nameOf } from '../model/bodies';
import { escapesOf } from '../model/fates';
import { filtered, Unread } from '../model/growth';
import { endOf } from '../model/world_state';
import { describe, isMarked, strengths } from '../model/summary';
import { css, factionColour } from '../palette';
import type { Change } from '../state';
import { byId, clockText, freshContext } from './dom';

const SAMPLES = 500;
/** In seconds. The axis of an unfinished battle starts this long and doubles, so that it holds still in between. */
const FIRST_SPAN = 30;
/** In pixels from the top of the strip. */
const MARKS = 6;
const CHART_TOP = 15;
/** In pixels: the room under the chart for the times. */
const AXIS_HEIGHT = 13;

interface Sample {
  readonly time: number;
  /** By faction: the hull and shield of its ships in play, and of those that have escaped. */
  readonly points: readonly number[];
  readonly escaped: readonly number[];
}

export class Timeline {
  readonly marks: () => readonly BattleEvent[];
  /** By faction: the most strength that it has had. */
  private readonly peaks: number[] = [];
  private readonly samples: Sample[] = [];
  private readonly frames: Unread<Frame>;
  private readonly strip = byId('timeline');
  private readonly start: number;
  private span = 0;
  private width = 0;
  private height = 0;
  /** What the chart was last drawn from. */
  private drawn = '';

  constructor(
    private readonly battle: Battle,
    change: Change,
  ) {
    this.start = battle.frames[0].time;
    this.marks = filtered(battle.events, (event) => isMarked(battle, event));
    this.frames = new Unread(battle.frames);
    this.strip.ariaValueMin = String(this.start);
    this.listen(change);
  }

  update(time: number): void {
    this.catchUp();
    this.width = this.strip.clientWidth;
    this.height = this.strip.clientHeight;
    const source = [this.width, this.height, this.span, this.samples.length, this.marks().length].join();
    if (source !== this.drawn) this.drawChart();
    this.drawn = source;
    byId('future').style.left = `${this.xOf(time)}px`;
    this.strip.ariaValueMax = String(endOf(this.battle));
    this.strip.ariaValueNow = time.toFixed(3);
    this.strip.ariaValueText = clockText(time);
  }

  private catchUp(): void {
    const { battle, samples } = this;
    const known = endOf(battle) - this.start;
    this.span = battle.finished ? known : FIRST_SPAN * 2 ** Math.max(0, Math.ceil(Math.log2(known / FIRST_SPAN)));
    for (const frame of this.frames.take()) {
      if (frame.time >= (samples.at(-1)?.time ?? -Infinity) + this.span / SAMPLES) this.sample(frame, frame.time);
    }
    if (battle.finished && samples[samples.length - 1].time < endOf(battle)) this.sample(battle.frames[battle.frames.length - 1], endOf(battle));
  }

  private sample(frame: Frame, time: number): void {
    const points = strengths(this.battle, frame, time).map((side) => side.points);
    points.forEach((value, faction) => (this.peaks[faction] = Math.max(this.peaks[faction] ?? 0, value)));
    this.samples.push({ time, points, escaped: escapesOf(this.battle, time).map((side) => side.points) });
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
    const mark = this.marks().filter((event) => gap(event) < 5).sort((a, b) => gap(a) - gap(b)).at(0);
    const tip = byId('tip');
    const who = mark && (mark.squad || nameOf(this.battle, mark.ship));
    tip.textContent = mark ? `${clockText(mark.time)} ${who ? `${who}: ` : ''}${describe(mark)}` : clockText(time);
    tip.hidden = false;
    tip.style.left = `${MathUtils.clamp(x - tip.offsetWidth / 2, 0, this.width - tip.offsetWidth)}px`;
  }

  private drawChart(): void {
    const context = freshContext(byId('chart'), 10);
    this.drawAxis(context);
    for (const faction of this.peaks.keys()) this.drawStrength(context, faction);
    for (const faction of this.peaks.keys()) this.drawEscapes(context, faction);
    for (const mark of this.marks()) this.drawMark(context, mark);
  }

  private yOf(points: number): number {
    return MathUtils.lerp(this.height - AXIS_HEIGHT, CHART_TOP, points / (Math.max(...this.peaks) || 1));
  }

  private drawStrength(context: CanvasRenderingContext2D, faction: number): void {
    const { samples } = this;
    context.beginPath();
    for (const { time, points } of samples) context.lineTo(this.xOf(time), this.yOf(points[faction] ?? 0));
    context.strokeStyle = css(factionColour(faction));
    context.lineWidth = 1.5;
    context.setLineDash([]);
    context.stroke();
    context.lineTo(this.xOf(samples[samples.length - 1].time), this.yOf(0));
    context.lineTo(0, this.yOf(0));
    context.fillStyle = css(factionColour(faction), 0.07);
    context.fill();
  }

  /** A dashed line adds the ships that have escaped, or a getaway would look like a rout. */
  private drawEscapes(context: CanvasRenderingContext2D, faction: number): void {
    context.beginPath();
    for (const { time, points, escaped } of this.samples) {
      if (escaped[faction] > 0) context.lineTo(this.xOf(time), this.yOf(Math.min(this.peaks[faction], points[faction] + escaped[faction])));
    }
    context.strokeStyle = css(factionColour(faction));
    context.setLineDash([4, 4]);
    context.stroke();
  }

  private drawAxis(context: CanvasRenderingContext2D): void {
    const baseline = this.height - 1;
    const least = (this.span * 80) / Math.max(this.width, 80);
    const step = [1, 2, 5, 10, 15, 30].find((seconds) => seconds >= least) ?? 60 * Math.ceil(least / 60);
    for (let time = Math.ceil(this.start / step) * step; this.xOf(time) < this.width - 30; time += step) {
      context.fillStyle = '#8fb4e61c';
      context.fillRect(Math.round(this.xOf(time)), CHART_TOP, 1, baseline - CHART_TOP);
      context.fillStyle = '#8596ad';
      context.fillText(clockText(time).slice(0, -2), this.xOf(time) + 4, baseline);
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
