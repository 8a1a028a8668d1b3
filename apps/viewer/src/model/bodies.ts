// Looks up the fixed facts of ships and objects, which the battle numbers together as "bodies".
import { type Battle, type BattleObject, FIRST_OBJECT, NONE, type Ship, type ShipClass } from '../data/battle';
import { type Colour, factionColour } from '../palette';

export function objectOf(battle: Battle, body: number): BattleObject | undefined {
  return body < FIRST_OBJECT ? undefined : battle.objects[body - FIRST_OBJECT];
}

export function bodyOfObject(index: number): number {
  return FIRST_OBJECT + index;
}

export function isWrecked(battle: Battle, body: number, time: number): boolean {
  return time >= (objectOf(battle, body)?.wreckedAt ?? Infinity);
}

function bodyOf(battle: Battle, body: number): Ship | BattleObject | undefined {
  return body === NONE ? undefined : (objectOf(battle, body) ?? battle.ships[body]);
}

export function nameOf(battle: Battle, body: number): string {
  return bodyOf(battle, body)?.name ?? '';
}

export function bodyNamed(battle: Battle, name: string | null): number {
  const [ship, object] = [battle.ships, battle.objects].map((bodies) => bodies.findIndex((body) => body.name === name));
  return ship !== NONE || object === NONE ? ship : bodyOfObject(object);
}

/** A ship may change sides, as when it is boarded. */
export function factionOf(battle: Battle, body: number, time: number): number {
  const former = body === NONE ? undefined : battle.ships.at(body)?.former.find((spell) => time < spell.time);
  return (former ?? bodyOf(battle, body))?.faction ?? NONE;
}

export function colourOf(battle: Battle, body: number, time: number): Colour {
  return factionColour(factionOf(battle, body, time));
}

/** A ship's class, or an object's armament. */
export function classOf(battle: Battle, body: number): ShipClass | undefined {
  return battle.classes[objectOf(battle, body)?.armament ?? battle.ships[body].shipClass];
}

/** From its centre to its bow. */
export function halfLength(shipClass: ShipClass): number {
  return shipClass.radius + shipClass.length / 2;
}

export function isLarge(shipClass: ShipClass): boolean {
  return shipClass.pursuitClass === 'capital' || shipClass.pursuitClass === 'utility';
}
