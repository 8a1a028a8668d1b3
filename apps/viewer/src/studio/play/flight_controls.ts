// Turns what the player holds into the simulator's controls.
import { type Vector2, Vector3 } from 'three';
import type { ShipClass } from '../../data/battle';
import type { Pose } from '../../model/world_state';
import type { Viewport } from '../../scene/viewport';
import type { Controls } from '../engine/types';
import type { FlightInput } from './flight_input';

/** Below this share of the top speed the brake eases off, so that the ship comes to rest and does not shake. */
const GENTLE_BRAKING = 0.1;
/** A stick nearer than this to its middle points nowhere. */
const DEAD_ZONE = 0.2;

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

function directionAt(pixel: Vector2, { pose, isLevel }: Flown, viewport: Viewport): Vector3 | undefined {
  if (isLevel) return viewport.pointOnPlane(pixel, pose.position.z)?.sub(pose.position);
  const { back, right, up, size, centre, distance } = viewport;
  const length = viewport.pixelAt(centre) / distance;
  return back.clone().negate().addScaledVector(right, (pixel.x - size.x / 2) * length).addScaledVector(up, (size.y / 2 - pixel.y) * length);
}

function steering(input: FlightInput, flown: Flown, viewport: Viewport): Controls {
  const { stick, mouse } = input;
  if (stick && !flown.isLevel) return { yaw: -stick.x, pitch: stick.y };
  if (stick && stick.length() > DEAD_ZONE) return { toward: [stick.x, stick.y, 0] };
  const toward = mouse && directionAt(mouse, flown, viewport)?.normalize().toArray();
  if (toward) return { toward };
  const yaw = input.axis('left', 'right');
  return flown.isLevel ? { yaw } : { yaw, pitch: input.axis('up', 'down'), roll: input.axis('starboard', 'port') };
}

export function controlsOf(input: FlightInput, flown: Flown, viewport: Viewport): Controls {
  const { isLevel, shipClass } = flown;
  const boost = input.has('boost');
  const thrusts = boost || input.has('thrust') || (isLevel && input.has('up'));
  const brakes = input.has('brake') || (isLevel && input.has('down'));
  const isNaval = shipClass.flight === 'naval';
  const strafe = brakes && !isNaval ? braking(flown) : new Vector3(0, isLevel ? input.axis('port', 'starboard') : 0, 0);
  const throttle = brakes ? (isNaval ? -1 : 0) : Number(thrusts);
  return { ...steering(input, flown, viewport), throttle, strafe: strafe.toArray(), boost, fire: input.has('fire') };
}
