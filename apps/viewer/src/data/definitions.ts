// The trace's definitions. Any game may have written them, so what is missing gets a default.

import type { Faction, Hardpoint, ObjectState, ShipClass, Space, Vec3, Weapon } from './battle';
import { indexByName } from './names';
import type { Description, Entry } from './tables';

export const text = (value: unknown): string => (typeof value === 'string' ? value : '');
export const amount = (value: unknown): number => (typeof value === 'number' ? value : 0);
export const list = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);
export const entry = (value: unknown): Entry => (value instanceof Object ? (value as Entry) : {});

function vector(value: unknown): Vec3 {
  const [x, y, z] = list(value);
  return [amount(x), amount(y), amount(z)];
}

export const vectorOrNull = (value: unknown): Vec3 | null => (Array.isArray(value) ? vector(value) : null);

export function readSpaces({ header }: Description): Space[] {
  return list(header.spaces).map(entry).map(({ time, gravity, bounds }) => ({
    time: amount(time),
    gravity: vector(gravity),
    bounds: bounds ? { min: vector(entry(bounds).min), max: vector(entry(bounds).max) } : null,
  }));
}

export function readFactions({ factions }: Description): Faction[] {
  const faction = indexByName(factions);
  const known = (names: unknown) =>
    list(names)
      .map(faction)
      .filter((index) => index >= 0);
  return factions.map(({ name, enemies, friends }) => ({
    name: text(name),
    enemies: known(enemies),
    friends: known(friends),
  }));
}

export function readWeapons({ weapons }: Description): Weapon[] {
  return weapons.map(
    ({ name, kind, damage, reload, range, speed, blast_radius, ammo, point_defence, magazine }) => ({
      name: text(name),
      kind: text(kind),
      damage: amount(damage),
      reload: amount(reload),
      range: amount(range),
      speed: amount(speed),
      blastRadius: amount(blast_radius),
      ammo: typeof ammo === 'number' ? ammo : null,
      pointDefence: point_defence === true,
      magazine: amount(magazine),
    }),
  );
}

export function readClasses({ classes, weapons }: Description): ShipClass[] {
  const weaponNamed = indexByName(weapons);
  const readHardpoint = ({
    weapon,
    position,
    facing,
    elevation,
    arc,
    secondary,
  }: Entry): Hardpoint => ({
    weapon: weaponNamed(weapon),
    position: vector(position),
    facing: amount(facing),
    elevation: amount(elevation),
    arc: amount(arc),
    secondary: secondary === true,
  });
  return classes.map(
    ({
      name,
      pursuit_class,
      flight,
      drone,
      radius,
      length,
      hull,
      shield,
      max_speed,
      sensor_range,
      cargo_space,
      energy,
      heat_limit,
      boost,
      hardpoints,
    }) => ({
      name: text(name),
      pursuitClass: text(pursuit_class),
      flight: text(flight),
      drone: drone === true,
      radius: amount(radius),
      length: amount(length),
      hull: amount(hull),
      shield: amount(shield),
      maxSpeed: amount(max_speed),
      sensorRange: amount(sensor_range),
      cargoSpace: amount(cargo_space),
      energy: amount(energy),
      heatLimit: amount(heat_limit),
      boostDuration: amount(entry(boost).duration),
      hardpoints: list(hardpoints).map(entry).map(readHardpoint),
    }),
  );
}

export function readFirstState({ first }: Entry): ObjectState {
  const { time, position, velocity, hull, cargo, forward, up } = entry(first);
  return {
    time: amount(time),
    position: vector(position),
    velocity: vector(velocity),
    hull: amount(hull),
    cargo: amount(cargo),
    forward: vectorOrNull(forward),
    up: vectorOrNull(up),
  };
}
