// Win rates and margins of victory of many battles, worked out as `voidhelm balance` does (apps/cli/balance/report.c).
import { NONE } from '../../data/battle';
import type { Fought } from '../engine/types';

/** The normal distribution's 97.5th percentile. */
const NORMAL_95 = 1.959963984540054;
/** That of Student's t, for 1 to 4 degrees of freedom. */
const FIRST_T_95 = [12.706, 4.303, 3.182, 2.776];

/** A value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** One way for a battle to end: a side's victory, a draw or a timeout. */
export interface Ending {
  readonly label: string;
  /** The winner's place among the scenario's factions, or NONE. */
  readonly faction: number;
  /** Those that ended so, shortest first. */
  readonly battles: readonly Fought[];
  readonly rate: Estimate;
  /** The side's, over all battles; undefined for a draw or a timeout. */
  readonly margin?: Estimate;
}

/** With Wilson's interval, which stays sound for few battles and for rates near 0 or 1. */
function rateOf(count: number, runs: number): Estimate {
  const squared = NORMAL_95 ** 2;
  const middle = (count + squared / 2) / (runs + squared);
  const half = (NORMAL_95 * Math.sqrt((count * (runs - count)) / runs + squared / 4)) / (runs + squared);
  return { value: count / runs, low: Math.max(0, middle - half), high: middle + half };
}

/** Beyond the table by Fisher's series, which is within 0.2% from there on. */
function t95(degrees: number): number {
  return FIRST_T_95[degrees - 1] ?? NORMAL_95 + (2.37227 + (2.8225 + 2.55585 / degrees) / degrees) / degrees;
}

function marginOf(margins: readonly number[]): Estimate {
  const count = margins.length;
  const value = margins.reduce((sum, margin) => sum + margin, 0) / count;
  const spread = margins.reduce((sum, margin) => sum + (margin - value) ** 2, 0);
  const error = count < 2 ? Infinity : t95(count - 1) * Math.sqrt(spread / (count - 1) / count);
  return { value, low: Math.max(value - error, -1), high: Math.min(value + error, 1) };
}

const byLength = (battles: readonly Fought[]) => battles.toSorted((one, other) => one.result.time - other.result.time);

/** Each side's victories, then draws and timeouts. There must be a battle. */
export function endingsOf(battles: readonly Fought[]): Ending[] {
  const ending = (label: string, faction: number, isOne: (battle: Fought) => boolean): Ending => {
    const ones = byLength(battles.filter(isOne));
    return { label, faction, battles: ones, rate: rateOf(ones.length, battles.length) };
  };
  // A side whose ships come only in some battles is missing from the others.
  const all = battles.flatMap(({ sides }) => sides);
  const sides = [...new Map(all.map((side) => [side.faction, side])).values()].sort((one, other) => one.faction - other.faction);
  return [
    ...sides.map(({ name, faction }) => ({
      ...ending(`${name} wins`, faction, ({ result }) => result.winner === name),
      margin: marginOf(all.filter((side) => side.faction === faction).map(({ margin }) => margin)),
    })),
    ...['draw', 'timeout'].map((outcome) => ending(outcome, NONE, ({ result }) => result.outcome === outcome)),
  ];
}

/**
 * The battles of median length with the commonest ending and with the rarest other victory, or failing that a draw or a timeout.
 * There is no upset if all ended alike.
 */
export function examplesOf(endings: readonly Ending[]): { typical: Fought; upset?: Fought } {
  const median = ({ battles }: Ending) => battles[Math.floor(battles.length / 2)];
  const usual = endings.reduce((best, ending) => (ending.battles.length > best.battles.length ? ending : best));
  const others = endings.filter((ending) => ending !== usual && ending.battles.length > 0);
  const victories = others.filter(({ faction }) => faction !== NONE).sort((one, other) => one.battles.length - other.battles.length);
  const upset = victories.at(0) ?? others.at(0);
  return { typical: median(usual), upset: upset && median(upset) };
}

/** In seconds: the length that `share` of the battles do not exceed. */
export function lengthAt(battles: readonly Fought[], share: number): number {
  const times = byLength(battles).map(({ result }) => result.time);
  const place = share * (times.length - 1);
  const [low, high] = [times[Math.floor(place)], times[Math.ceil(place)]];
  return low + (high - low) * (place - Math.floor(place));
}
