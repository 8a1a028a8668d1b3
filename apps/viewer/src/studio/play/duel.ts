// A duel between the player and one pilot, in ships of the scenario's own classes.
import type { Battle, ShipClass } from '../../data/battle';
import { halfLength } from '../../model/bodies';

export const PLAYER = 'you';
/** The ships start this many times their longest range apart, so that the player has a moment to find the keys. */
const RANGES_APART = 3;

export interface Duel {
  readonly ownClass: string;
  readonly rivalClass: string;
  readonly pilot: string;
}

/** The classes that the battle's ships have come with, and that can fight. */
export function armedClasses({ ships, classes }: Battle): Map<string, ShipClass> {
  const armed = ships.filter(({ shipClass, refits }) => (refits.at(0)?.layout ?? classes[shipClass]).hardpoints.length > 0);
  return new Map(armed.map(({ shipClass }) => [classes[shipClass].name, classes[shipClass]]));
}

function distanceOf(battle: Battle, duellists: readonly ShipClass[]): number {
  const range = Math.max(0, ...duellists.flatMap(({ hardpoints }) => hardpoints.map(({ weapon }) => battle.weapons[weapon].range)));
  const sight = Math.min(...duellists.map(({ sensorRange }) => sensorRange || Infinity));
  const hulls = duellists.reduce((sum, shipClass) => sum + halfLength(shipClass), 0);
  return hulls + Math.min(RANGES_APART * (range || 200 * battle.lengthScale), 0.9 * sight);
}

/** The edits, as for `--set`, that leave nothing of the scenario but its definitions and settings. */
export function editsFor({ ownClass, rivalClass, pilot }: Duel, battle: Battle): string[] {
  const classes = armedClasses(battle);
  const distance = distanceOf(battle, [ownClass, rivalClass].flatMap((name) => classes.get(name) ?? []));
  const ai = { pilot, stance: 'aggressive', commander: 'none' };
  const ships = [
    { name: PLAYER, class: ownClass, faction: PLAYER, position: [-distance / 2, 0], ai },
    { name: pilot, class: rivalClass, faction: pilot, position: [distance / 2, 0], heading: 180, ai },
  ];
  const values = { name: `You against the ${pilot}`, until: 'victory', factions: { [PLAYER]: { enemies: [pilot] }, [pilot]: {} }, ships };
  const dropped = ['squads', 'objects', 'script', 'objectives', 'bounds', 'duration'];
  return [...dropped.map((key) => `${key}=null`), ...Object.entries(values).map(([key, value]) => `${key}=${JSON.stringify(value)}`)];
}
