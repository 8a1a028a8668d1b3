// Parts, and what each built ship is made of as time passes.

import type { Hardpoint, Layout, Part, Placement, Refit, Weapon } from './battle';
import { type NamedList, NONE } from './names';
import { amount, entries, type Entry, isEqual, list, text } from './values';

const DEFAULT_CELL_SIZE = 2;
/** In cells, as in the library. A game's trace may say anything, and each cell is modelled. */
const LONGEST_SIDE = 16;

export function readCellSize({ cell_size }: Entry, lengthScale: number): number {
  return amount(cell_size) > 0 ? amount(cell_size) : DEFAULT_CELL_SIZE * lengthScale;
}

export function readPart({ name, role, size, mass, hull, weapon, arc, secondary }: Entry, weapons: NamedList<Weapon>): Part {
  const side = (cells: unknown) => Math.min(Math.max(Math.round(amount(cells)), 1), LONGEST_SIDE);
  return {
    name: text(name),
    role: text(role),
    along: side(list(size)[0]),
    across: side(list(size)[1]),
    mass: amount(mass) > 0 ? amount(mass) : 1,
    hull: amount(hull),
    weapon: weapons.placeOf(weapon),
    weaponKind: weapons.get(weapon)?.kind ?? '',
    arc: amount(arc),
    secondary: secondary === true,
  };
}

/** In cells, along the ship's x and y. */
function extentOf({ part, facing }: Placement): [number, number] {
  return facing % 180 === 0 ? [part.along, part.across] : [part.across, part.along];
}

export function middleOf(placement: Placement): [number, number] {
  const [length, width] = extentOf(placement);
  return [placement.x + (length - 1) / 2, placement.y + (width - 1) / 2];
}

export function cellsOf(placement: Placement): [number, number][] {
  const [length, width] = extentOf(placement);
  return Array.from({ length: length * width }, (_, i) => [placement.x + (i % length), placement.y + Math.floor(i / length)]);
}

function measure(placements: readonly Placement[], cellSize: number): Layout {
  const sum = (share: (placement: Placement) => number) => placements.reduce((total, placement) => total + share(placement), 0);
  const mass = sum(({ part }) => part.mass);
  const balance = (axis: number) => sum((placement) => placement.part.mass * middleOf(placement)[axis]) / mass;
  const centre = [balance(0), balance(1)] as const;
  const offsetOf = (placement: Placement) => middleOf(placement).map((cells, axis) => (cells - centre[axis]) * cellSize);
  const reachOf = (placement: Placement) =>
    Math.hypot(...offsetOf(placement).map((offset, axis) => Math.abs(offset) + (extentOf(placement)[axis] * cellSize) / 2));
  const hardpointOf = (placement: Placement): Hardpoint => {
    const [x, y] = offsetOf(placement);
    const { weapon, arc, secondary } = placement.part;
    return { weapon, position: [x, y, 0], facing: placement.facing, elevation: 0, arc, secondary };
  };
  return {
    placements,
    engines: placements.filter(({ part }) => part.role === 'engine'),
    hardpoints: placements.filter(({ part }) => part.role === 'weapon').map(hardpointOf),
    centre,
    radius: placements.reduce((most, placement) => Math.max(most, reachOf(placement)), 0),
    mass,
    hull: sum(({ part }) => part.hull),
  };
}

/** Nothing for a part that the trace has not defined. */
function readPlacements(layout: unknown, parts: NamedList<Part>): Placement[] {
  return entries(layout).flatMap(({ part: name, cell, facing }) => {
    const part = parts.get(name);
    const [x, y] = list(cell);
    return part ? [{ part, x: amount(x), y: amount(y), facing: amount(facing) }] : [];
  });
}

const isSame = (one: Placement, other: Placement) =>
  one.part === other.part && one.x === other.x && one.y === other.y && one.facing === other.facing;

/** `change` is an event that tells of one part, or has the whole layout. */
function afterChange(before: readonly Placement[], change: Entry, parts: NamedList<Part>): Placement[] {
  if (change.layout) return readPlacements(change.layout, parts).map((next) => before.find((old) => isSame(old, next)) ?? next);
  const told = readPlacements([change], parts);
  const others = before.filter((old) => !told.some(({ x, y }) => x === old.x && y === old.y));
  return change.event === 'part_added' ? [...others, ...told] : others;
}

/** The history with which a class's ships start; empty unless they are built from parts. */
export function firstRefits({ layout }: Entry, parts: NamedList<Part>, cellSize: number): Refit[] {
  const placements = readPlacements(layout, parts);
  return placements.length > 0 ? [{ time: -Infinity, layout: measure(placements, cellSize), added: [], lost: [], scrap: NONE }] : [];
}

/** Undefined if it changes nothing, as when a frame repeats what events have told. */
export function refitAfter(before: readonly Placement[], change: Entry, parts: NamedList<Part>, cellSize: number): Omit<Refit, 'time' | 'scrap'> | undefined {
  const after = afterChange(before, change, parts);
  if (after.length === 0 || isEqual(after, before)) return undefined;
  return {
    layout: measure(after, cellSize),
    added: after.filter((placement) => !before.includes(placement)),
    lost: before.filter((placement) => !after.includes(placement)),
  };
}
