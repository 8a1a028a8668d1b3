// The entries under `ships` and `objects`, read from the text as things that stand somewhere, and written back when they move.
import { Vector3 } from 'three';
import { plainWord } from '../text/document';
import { getValue, type Path, setValue } from '../text/edit';

export type Section = 'ships' | 'objects';

/** One ship or object, a group, or a field of scrap. */
export interface Entry {
  readonly section: Section;
  readonly index: number;
  readonly name: string;
  readonly faction: string;
  /** Undefined for a docked ship that gives none. */
  readonly position: Vector3 | undefined;
  /** Undefined for a round object, which has no front. */
  readonly heading: number | undefined;
  /** Whether it makes bodies named NAME-1 and so on. */
  readonly isGroup: boolean;
  /** The radius of a field of scrap, or 0. */
  readonly spread: number;
  readonly docked: string;
  readonly arrivesLater: boolean;
}

export type Located = Entry & { readonly position: Vector3 };

const IN_LIGHT_SECONDS = /\s*ls$/i;

export const isLocated = (entry: Entry | undefined): entry is Located => entry?.position !== undefined;
export const pathOf = ({ section, index }: Entry): Path => [section, index];

/** The greatest of 1, 2, 5, 10, 20 and so on, or of their tenths and hundredths, that is no more than a length. */
export function roundStep(length: number): number {
  const power = 10 ** Math.floor(Math.log10(length));
  return roundTo(([5, 2].find((digit) => digit * power <= length) ?? 1) * power, power);
}

/** Without the last digits that binary fractions leave, and never minus zero. */
export const roundTo = (value: number, step: number): number => Number((Math.round(value / step) * step).toPrecision(14)) + 0;

/** Above -180 and up to 180. */
export const signedAngle = (degrees: number): number => 180 - ((((180 - degrees) % 360) + 360) % 360);

function numberOf(written: unknown, lightSecond: number): number {
  const text = String(written ?? 0).replaceAll('_', '').replace('\u2212', '-');
  return Number(text.replace(IN_LIGHT_SECONDS, '')) * (IN_LIGHT_SECONDS.test(text) ? lightSecond : 1);
}

function readEntry(section: Section, index: number, written: object, lightSecond: number): Entry {
  const keys = Object.fromEntries(Object.entries(written).map(([key, value]) => [plainWord(key), value]));
  const position = Array.isArray(keys.position) ? [0, 1, 2].map((axis) => numberOf(keys.position[axis], lightSecond)) : [NaN];
  const hasFront = section === 'ships' || keys.size !== undefined || plainWord(String(keys.kind)) === 'station';
  return {
    section,
    index,
    name: String(keys.name ?? ''),
    faction: String(keys.faction ?? ''),
    position: position.every(Number.isFinite) ? new Vector3().fromArray(position) : undefined,
    heading: hasFront ? numberOf(keys.heading, 1) || 0 : undefined,
    isGroup: (section === 'ships' ? keys.count : keys.pile) !== undefined,
    spread: numberOf(keys.spread, lightSecond) || 0,
    docked: String(keys.docked ?? ''),
    arrivesLater: numberOf(keys.arrives, 1) !== 0,
  };
}

export function readEntries(text: string, lightSecond: number): Entry[] {
  return (['ships', 'objects'] as const).flatMap((section) =>
    [getValue(text, [section])].flat().flatMap((written, index) => (written instanceof Object ? readEntry(section, index, written, lightSecond) : [])));
}

/** The entry that makes the body of a name. */
export function entryMaking(entries: readonly Entry[], bodyName: string): Entry | undefined {
  const group = /^(.*)-\d+$/s.exec(bodyName)?.[1];
  return entries.find(({ name, isGroup }) => name === (isGroup ? group : bodyName));
}

/** Writes only the numbers that differ, each in the unit that it had. `step` is the length to which they were rounded. */
export function writeEntry(text: string, before: Located, after: Located, step: number, lightSecond: number): string {
  let edited = text;
  for (const [axis, value] of after.position.toArray().entries()) {
    if (value === before.position.getComponent(axis)) continue;
    const path = [...pathOf(before), 'position', axis];
    const isInLightSeconds = IN_LIGHT_SECONDS.test(String(getValue(edited, path)));
    edited = setValue(edited, path, isInLightSeconds ? `${roundTo(value / lightSecond, roundStep(step / lightSecond))} ls` : value);
  }
  return after.heading === before.heading ? edited : setValue(edited, [...pathOf(before), 'heading'], after.heading ?? 0);
}
