// Carries out in a battle what the user does: orders, settings, edits, and flying a ship.
import type { Aim, Id, IdKind, Simulator, World } from 'voidhelm';
import {
  type Action,
  type Controls,
  EngineError,
  type Order,
  type Scope,
  type Sight,
  type Vector,
} from '../types';
import { withScenario } from './battle';

/** The ship that the user flies. */
export interface Flown {
  readonly id: Id;
  readonly name: string;
  readonly controls: Controls;
  /** Found once, since a battle may have thousands of objects. */
  readonly gates: readonly Id[];
}

const AXES = ['x', 'y', 'z'] as const;

const toVec3 = ([x, y, z]: Vector = [0, 0, 0]) => ({ x, y, z });

/** The trace calls a ship that has returned `wasp#2`, and the world still calls it `wasp`. */
function lookUp(world: World, kinds: IdKind[], name: string): Id {
  const candidates = [name, name.replace(/#\d+$/, '')];
  const ids = candidates.flatMap((candidate) => kinds.map((kind) => world.find(kind, candidate)));
  return ids.find(Boolean) ?? 0;
}

function find(world: World, kinds: IdKind[], name: string): Id {
  const id = lookUp(world, kinds, name);
  if (!id) throw new EngineError(`At this moment the battle has no ${kinds[0]} called '${name}'.`);
  return id;
}

/** A squad has no settings of its own, so it stands for its members. */
export function findScopes(world: World, scope: Scope): Id[] {
  if ('faction' in scope) return [find(world, ['faction'], scope.faction)];
  if ('ship' in scope) return [find(world, ['ship'], scope.ship)];
  return world.readSquadMembers(find(world, ['squad'], scope.squad));
}

function toOrder(world: World, { target, position, path = [], ...rest }: Order) {
  const idOf = (name?: string) => (name ? find(world, ['ship', 'object', 'squad'], name) : 0);
  const toWaypoint = (place: Vector | string) =>
    typeof place === 'string' ? { id: idOf(place) } : { position: toVec3(place) };
  return { ...rest, target: idOf(target), position: toVec3(position), path: path.map(toWaypoint) };
}

function giveOrders(world: World, action: Action & { kind: 'orders' }): void {
  const orders = action.orders.map((order) => toOrder(world, order));
  const how = action.append ? 'append' : 'replace';
  for (const ship of action.ships ?? []) world.giveOrders(find(world, ['ship'], ship), orders, how);
  for (const squad of action.squads ?? [])
    world.giveSquadOrders(find(world, ['squad'], squad), orders, how);
}

function changeSetting(world: World, { scope, name, value }: Action & { kind: 'setting' }): void {
  for (const id of findScopes(world, scope)) {
    if (value === null) world.clearSetting(id, name);
    else world.setSetting(id, name, value);
  }
}

function takeControls(world: World, name: string | null, flown?: Flown): Flown | undefined {
  const id = name === null ? 0 : find(world, ['ship'], name);
  if (flown) world.setHostControl(flown.id, []);
  if (name === null) return undefined;
  world.setHostControl(id, ['helm', 'triggers']);
  const gates = world.list('object').filter((object) => world.getObject(object).kind === 'gate');
  return { id, name, controls: {}, gates };
}

/** Returns the ship that is flown afterwards. */
export function act(world: World, action: Action, flown?: Flown): Flown | undefined {
  switch (action.kind) {
    case 'orders':
      giveOrders(world, action);
      return flown;
    case 'setting':
      changeSetting(world, action);
      return flown;
    case 'edit':
      withScenario(action.previous, (previous) =>
        withScenario(action.source, (edited) => edited.reload(world, previous)),
      );
      return flown;
    case 'fly':
      return takeControls(world, action.ship, flown);
    case 'steer':
      return flown && { ...flown, controls: action.controls };
  }
}

const hardpointsOf = (world: World, ship: Id) =>
  world.getClass(world.getShip(ship).shipClass).hardpoints;

const targetOf = (world: World, { target }: Controls) =>
  target ? lookUp(world, ['ship', 'object'], target) : 0;

function hasClearShot(world: World, { ship, hardpoint, target, guidedShot }: Aim): boolean {
  if (guidedShot) return true;
  const { inArc, inReach, inTheWay } = world.checkShot({ ship, hardpoint, target });
  return inArc && inReach && !inTheWay;
}

/** The user fires the main hardpoints. The others fire at whatever the AI has aimed them at. */
function pullTriggers(simulator: Simulator, { id: ship, controls }: Flown): void {
  const { world } = simulator;
  const hardpoints = hardpointsOf(world, ship);
  const wanted = { ship, target: targetOf(world, controls), direction: toVec3(controls.aim) };
  for (const aim of world.readAimsOf(ship)) {
    const { hardpoint } = aim;
    if (hardpoints[hardpoint].secondary) {
      if (hasClearShot(world, aim)) simulator.fire(aim);
    } else if (controls.fire) {
      const { direction } = world.checkShot({ ...wanted, hardpoint });
      simulator.fire({ ...wanted, hardpoint, direction });
    }
  }
}

export function readSight({ world, time }: Simulator, { id: ship, controls }: Flown): Sight {
  const target = targetOf(world, controls);
  const hardpoint = hardpointsOf(world, ship).findIndex(({ secondary }) => !secondary);
  if (!target || hardpoint < 0) return { time, inArc: false, inReach: false };
  const { x, y, z } = world.getLead(ship, hardpoint, target);
  const { inArc, inReach } = world.checkShot({ ship, hardpoint, target });
  return { time, lead: [x, y, z], inArc, inReach };
}

/** A ship jumps only under orders, so one that is flown into a gate is given that order. One that is on its way out is not. */
function takeGate(world: World, { id: ship, gates }: Flown): void {
  const { position, velocity } = world.getShip(ship);
  const target = gates.find((id) => {
    if (!world.has(id)) return false;
    const gate = world.getObject(id);
    const [x, y, z] = AXES.map((axis) => gate.position[axis] - position[axis]);
    const isClosing = x * velocity.x + y * velocity.y + z * velocity.z > 0;
    return isClosing && x * x + y * y + z * z < gate.radius * gate.radius;
  });
  if (!target) return;
  const current = world.readOrders(ship).at(0);
  if (current?.kind !== 'gate' || current.target !== target)
    world.giveOrders(ship, [{ kind: 'gate', target }], 'replace');
}

/** Sets the flown ship's controls for the next step. */
export function fly(simulator: Simulator, flown: Flown, tickRate: number): void {
  const { world } = simulator;
  const { id: ship, controls } = flown;
  if (!world.getShip(ship).inPlay) return;
  const { throttle, strafe, boost, toward } = controls;
  const { yaw, pitch, roll } = toward
    ? world.turnToward(ship, toVec3(toward), 1 / tickRate)
    : controls;
  simulator.steer({ ship, throttle, strafe: toVec3(strafe), yaw, pitch, roll, boost });
  pullTriggers(simulator, flown);
  takeGate(world, flown);
}
