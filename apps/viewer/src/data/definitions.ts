// Reads single entries of the trace's definitions.

import type { BattleObject, Faction, Hardpoint, ObjectState, ShipClass, Space, Weapon } from './battle';
import { NONE, type NamedList } from './names';
import { amount, entries, entry, type Entry, list, text, vector, vectorOrNull } from './values';

export function readSpace({ gravity, bounds }: Entry, time: number): Space {
  return { time, gravity: vector(gravity), bounds: bounds ? { min: vector(entry(bounds).min), max: vector(entry(bounds).max) } : null };
}

export function readFaction({ name, enemies, friends }: Entry, factions: NamedList<Faction>): Faction {
  const known = (names: unknown) => list(names).map((other) => factions.placeOf(other)).filter((place) => place !== NONE);
  return { name: text(name), enemies: known(enemies), friends: known(friends) };
}

export function readWeapon(weapon: Entry): Weapon {
  return {
    name: text(weapon.name),
    kind: text(weapon.kind),
    damage: amount(weapon.damage),
    reload: amount(weapon.reload),
    range: amount(weapon.range),
    speed: amount(weapon.speed),
    blastRadius: amount(weapon.blast_radius),
    ammo: typeof weapon.ammo === 'number' ? weapon.ammo : null,
    pointDefence: weapon.point_defence === true,
    magazine: amount(weapon.magazine),
  };
}

function readHardpoint(hardpoint: Entry, weapons: NamedList<Weapon>): Hardpoint {
  return {
    weapon: weapons.placeOf(hardpoint.weapon),
    position: vector(hardpoint.position),
    facing: amount(hardpoint.facing),
    elevation: amount(hardpoint.elevation),
    arc: amount(hardpoint.arc),
    secondary: hardpoint.secondary === true,
  };
}

export function readClass(shipClass: Entry, weapons: NamedList<Weapon>): ShipClass {
  return {
    name: text(shipClass.name),
    pursuitClass: text(shipClass.pursuit_class),
    flight: text(shipClass.flight),
    drone: shipClass.drone === true,
    radius: amount(shipClass.radius),
    length: amount(shipClass.length),
    hull: amount(shipClass.hull),
    shield: amount(shipClass.shield),
    maxSpeed: amount(shipClass.max_speed),
    sensorRange: amount(shipClass.sensor_range),
    cargoSpace: amount(shipClass.cargo_space),
    energy: amount(shipClass.energy),
    heatLimit: amount(shipClass.heat_limit),
    boostDuration: amount(entry(shipClass.boost).duration),
    hardpoints: entries(shipClass.hardpoints).map((hardpoint) => readHardpoint(hardpoint, weapons)),
  };
}

/** What an object is, apart from its history and from what it names. */
export function readObject(object: Entry): Pick<BattleObject, 'name' | 'kind' | 'radius' | 'size' | 'gravity' | 'maxHull'> {
  return {
    name: text(object.name),
    kind: text(object.kind),
    radius: amount(object.radius),
    size: vectorOrNull(object.size),
    gravity: amount(object.gravity),
    maxHull: amount(object.max_hull),
  };
}

/** From an object's definition, or from its entry in a frame. */
export function readObjectState({ position, velocity, hull, cargo, forward, up }: Entry, time: number): ObjectState {
  return {
    time,
    position: vector(position),
    velocity: vector(velocity),
    hull: amount(hull),
    cargo: amount(cargo),
    forward: vectorOrNull(forward),
    up: vectorOrNull(up),
  };
}
