// What can be added to a scenario, and the text of a new ship, group or object.
import { MathUtils, type Vector3 } from 'three';
import type { Battle } from '../../data/battle';
import { addEntry, getValue, type Mapping, setValue } from '../text/edit';
import { type Entry, isLocated, roundStep, roundTo, type Section, signedAngle } from './entries';

export interface Choice {
  readonly section: Section;
  /** A class, or a kind of object. */
  readonly kind: string;
  /** Empty for a new faction. */
  readonly faction: string;
  readonly count: number;
}

/** The radius of a new object, or half a wall's thickness, where a fighter has its standard size. */
export const RADII: Readonly<Record<string, number>> = { asteroid: 20, wall: 10, station: 30, planet: 100, gate: 20, beacon: 2, wreck: 10 };
/** A new wall's length and height, in thicknesses. */
const WALL_LENGTH = 10;
/** New factions are named for the colours that the viewer gives them. */
const FACTION_NAMES = ['blue', 'orange', 'pink', 'green', 'yellow'];
/** In degrees. */
const HEADING_STEP = 15;
/** The class that is offered, from the standard fleet, to a scenario that has none. */
const FIRST_CLASS = 'fighter';

/** The battle's classes, without those that only arm a station. */
export function classesOf({ classes, objects }: Battle): string[] {
  const armaments = new Set(objects.map(({ armament }) => armament));
  return classes.filter((_, index) => !armaments.has(index)).map(({ name }) => name);
}

export function offeredClasses(battle: Battle): string[] {
  return classesOf(battle).length > 0 ? classesOf(battle) : [FIRST_CLASS];
}

/** No name that is in use equals it, or a name that its group would make. */
function uniqueName(wanted: string, battle: Battle, entries: readonly Entry[]): string {
  const names = [...[...battle.ships, ...battle.objects, ...battle.factions, ...entries].map(({ name }) => name), ...battle.squads];
  const taken = new Set(names.flatMap((name) => [name, name.replace(/-\d+$/, '')]));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`;
  return name;
}

/** A new ship faces the nearest of another faction. */
function headingFor(faction: string, position: Vector3, entries: readonly Entry[]): number {
  const others = entries.filter(isLocated).filter((entry) => entry.section === 'ships' && entry.faction !== faction);
  const [offset] = others.map((entry) => entry.position.clone().sub(position)).sort((a, b) => a.lengthSq() - b.lengthSq());
  return offset ? signedAngle(roundTo(MathUtils.radToDeg(Math.atan2(offset.y, offset.x)), HEADING_STEP)) : 0;
}

function shapeOf(kind: string, { lengthScale, dimensions }: Battle): Mapping {
  const length = (standard: number) => roundTo(standard * lengthScale, roundStep((standard * lengthScale) / 10));
  if (kind !== 'wall') return { radius: length(RADII[kind]) };
  const [thickness, side] = [length(2 * RADII.wall), length(2 * RADII.wall * WALL_LENGTH)];
  return { size: [side, thickness, side].slice(0, dimensions) };
}

/** Returns the new text, and the new entry's name and faction. A new faction is the enemy of all others. */
export function addChoice(text: string, choice: Choice, at: Vector3, battle: Battle, entries: readonly Entry[]): { text: string; name: string; faction: string } {
  const { section, kind, count } = choice;
  const isOwned = section === 'ships' || kind === 'station';
  const faction = choice.faction || uniqueName(FACTION_NAMES[battle.factions.length] ?? 'side', battle, entries);
  const name = uniqueName(isOwned ? `${faction}-${kind}` : kind, battle, entries);
  const position = at.toArray().slice(0, at.z === 0 ? 2 : 3);
  let edited = text;
  if (section === 'ships' && classesOf(battle).length === 0 && getValue(text, ['classes', { name: kind }]) === undefined) edited = addEntry(edited, ['include'], 'standard');
  if (isOwned && !choice.faction) edited = setValue(edited, ['factions', { name: faction }], { enemies: battle.factions.map((other) => other.name) });
  const heading = headingFor(faction, at, entries);
  const entry = section === 'ships'
    ? { name, class: kind, faction, position, ...(heading !== 0 && { heading }), ...(count > 1 && { count }) }
    : { name, kind, ...(isOwned && { faction }), position, ...shapeOf(kind, battle) };
  return { text: addEntry(edited, [section], entry), name, faction: isOwned ? faction : choice.faction };
}
