// Turns what the player holds into the simulator's controls.
import { Vector2, Vector3 } from 'three';
import type { ShipClass } from '../../data/battle';
import type { Pose } from '../../model/world_state';
import type { Viewport } from '../../scene/viewport';
import type { Controls } from '../engine/types';
import type { FlightInput } from './flight_input';

/** Below this share of the top speed the brake eases off, so that the ship comes to rest and does not shake. */
const GENTLE_BRAKING = 0.1;
/** A stick nearer than this to its middle points nowhere. */
const DEAD_ZONE = 0.2;
/** In 3D the mouse asks for the fastest turn at this share of the picture from its middle. */
const FULL_TURN_SHARE = 0.4;

export interface Flown {
  readonly pose: Pose;
  readonly shipClass: ShipClass;
  /** It cannot pitch: the battle is in 2D, or the ship is built from parts. */
  readonly isLevel: boolean;
}

/** Thrusters against the velocity, in the ship's own axes. */
function braking({ pose, shipClass }: Flown): Vector3 {
  const { velocity, forward, port, up } = pose;
  const gentle = GENTLE_BRAKING * shipClass.maxSpeed || 1;
  return new Vector3(velocity.dot(forward), velocity.dot(port), velocity.dot(up)).divideScalar(-gentle).clampLength(0, 1);
}

/** Seen from above, the ship swings toward where the stick or the mouse points. */
function levelSteering(input: FlightInput, { position }: Pose, viewport: Viewport): Controls {
  const { stick, mouse } = input;
  if (stick && stick.length() > DEAD_ZONE) return { toward: [stick.x, stick.y, 0] };
  const toward = mouse && viewport.pointOnPlane(mouse, position.z)?.sub(position).normalize().toArray();
  return toward ? { toward } : { yaw: input.axis('left', 'right') };
}

/** Seen from behind, they set the rates of turn. To swing toward a direction would roll the ship upright, and so forbid a loop. */
function freeSteering(input: FlightInput, { size }: Viewport): Controls {
  const { mouse } = input;
  const fullTurn = FULL_TURN_SHARE * Math.min(size.x, size.y);
  const stick = input.stick ?? (mouse && new Vector2(mouse.x - size.x / 2, size.y / 2 - mouse.y).divideScalar(fullTurn).clampLength(0, 1));
  // Squared, so that small movements are fine enough to aim with.
  const turn = stick?.clone().multiplyScalar(stick.length()) ?? new Vector2(input.axis('right', 'left'), input.axis('up', 'down')).clampLength(0, 1);
  return { yaw: -turn.x, pitch: turn.y, roll: input.axis('starboard', 'port') };
}

export function controlsOf(input: FlightInput, flown: Flown, viewport: Viewport): Controls {
  const { isLevel, shipClass } = flown;
  const boost = input.has('boost');
  const thrusts = boost || input.has('thrust') || (isLevel && input.has('up'));
  const brakes = input.has('brake') || (isLevel && input.has('down'));
  const isNaval = shipClass.flight === 'naval';
  const strafe = brakes && !isNaval ? braking(flown) : new Vector3(0, isLevel ? input.axis('port', 'starboard') : 0, 0);
  const throttle = brakes ? (isNaval ? -1 : 0) : Number(thrusts);
  const steering = isLevel ? levelSteering(input, flown.pose, viewport) : freeSteering(input, viewport);
  return { ...steering, throttle, strafe: strafe.toArray(), boost, fire: input.has('fire') };
}
