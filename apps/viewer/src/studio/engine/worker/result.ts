// Reads the result of a finished battle, in the form that `voidhelm run --json` prints.
import type { Id, SimStats, Simulator, World } from 'voidhelm';
import type { FactionFigures, Figures, Result, WeaponFigures } from '../types';
import { linesOf } from './battle';

const rounded = (value: number, parts: number) => Math.floor(value * parts + 0.5) / parts;

function weaponFigures(row: SimStats): WeaponFigures {
  return {
    kills: row.kills,
    shots: row.shots,
    hits: row.hits,
    friendly_hits: row.friendlyHits,
    damage_dealt: rounded(row.damageDealt, 1e3),
  };
}

function figures(row: SimStats): Figures {
  const { ships, survivors, escaped, losses } = row;
  const taken = rounded(row.damageTaken, 1e3);
  return { ships, survivors, escaped, losses, ...weaponFigures(row), damage_taken: taken };
}

/** The faction's rows among those by class or by weapon. */
function breakdown<T>(world: World, rows: SimStats[], faction: Id, read: (row: SimStats) => T) {
  const parts = new Map<string, T>();
  for (const row of rows) {
    if (row.faction !== faction) continue;
    // A station's guns count under its own name, which a class may have too.
    const name = world.nameOf(row.weapon || row.shipClass);
    parts.set(parts.has(name) ? `${name} (station)` : name, read(row));
  }
  return Object.fromEntries(parts);
}

function readFactions(simulator: Simulator): Result['factions'] {
  const { world } = simulator;
  const byClass = simulator.readStats('class');
  const byWeapon = simulator.readStats('weapon');
  const entryOf = (row: SimStats): [string, FactionFigures] => [
    world.nameOf(row.faction),
    {
      ...figures(row),
      classes: breakdown(world, byClass, row.faction, figures),
      weapons: breakdown(world, byWeapon, row.faction, weaponFigures),
    },
  ];
  return Object.fromEntries(simulator.readStats('faction').map(entryOf));
}

function readObjectives(world: World): NonNullable<Result['objectives']> {
  return Array.from({ length: world.getMission().objectives }, (_, index) => {
    const { name, faction, state, time } = world.getMissionObjective(index + 1);
    const settledAt = time < 0 ? null : rounded(time, 1e6);
    return { name, faction: world.nameOf(faction), state, time: settledAt };
  });
}

export function readResult(simulator: Simulator): Result {
  const { world, winner } = simulator;
  const objectives = readObjectives(world);
  return {
    time: rounded(simulator.time, 1e6),
    outcome: simulator.outcome,
    winner: winner ? world.nameOf(winner) : null,
    reason: simulator.reason(),
    notes: linesOf(simulator.notes()),
    ...(objectives.length > 0 && { objectives }),
    hash: simulator.hash(),
    factions: readFactions(simulator),
  };
}
