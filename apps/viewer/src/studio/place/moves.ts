// Where the camera stands for arranging, and where a drag or a key takes an entry, in round numbers that suit its distance.
import { Box3, MathUtils, type Vector2, Vector3 } from 'three';
import type { Framing } from '../../model/director';
import type { Viewport } from '../../scene/viewport';
import type { BattleScene } from '../../viewer';
import { type Entry, isLocated, type Located, roundStep, roundTo, signedAngle } from './entries';

/** The part of a marker that is held. */
export type Handle = 'position' | 'heading' | 'altitude';

/** Positions are rounded to a length of at most this many pixels. */
const STEP_PIXELS = 6;
/** In degrees. */
const TURN_STEP = 5;
/** How many steps a key takes with Shift. */
const STRIDE = 10;
const TURN_STRIDE = 9;
/** Seen from above, altitude hardly shows, and a drag would change it without bound. */
const LEAST_TILT = 0.5;
/** The room that is left round each entry, where a fighter has its standard size. */
const MARGIN = 60;
const EMPTY_RADIUS = 400;

/** A view of every entry, also those that arrive later. */
export function heldCamera(entries: readonly Entry[], { battle, renderer }: BattleScene): Framing {
  const located = entries.filter(isLocated);
  const centre = new Box3().setFromPoints(located.map(({ position }) => position)).getCenter(new Vector3());
  const spheres = located.map(({ position, spread }) => ({ offset: position.clone().sub(centre), radius: spread + MARGIN * battle.lengthScale }));
  return renderer.viewport.fixedOn({ centre, spheres: spheres.length > 1 ? spheres : [{ offset: new Vector3(), radius: EMPTY_RADIUS * battle.lengthScale }] });
}

export const stepOf = (viewport: Viewport): number => roundStep(STEP_PIXELS * viewport.pixelAt(viewport.centre));

/** Leaves the altitude as it is. */
export function rounded({ x, y, z }: Vector3, viewport: Viewport): Vector3 {
  return new Vector3(roundTo(x, stepOf(viewport)), roundTo(y, stepOf(viewport)), z);
}

/** Undefined while the pointer is past the horizon. */
export function dragged(entry: Located, handle: Handle, from: Vector2, to: Vector2, viewport: Viewport): Located | undefined {
  const { position } = entry;
  if (handle === 'altitude') {
    const rise = ((from.y - to.y) * viewport.pixelAt(position)) / Math.max(viewport.up.z, LEAST_TILT);
    return { ...entry, position: position.clone().setZ(roundTo(position.z + rise, stepOf(viewport))) };
  }
  const [start, end] = [from, to].map((pixel) => viewport.pointOnPlane(pixel, position.z));
  if (!start || !end) return undefined;
  if (handle === 'position') return { ...entry, position: rounded(end.sub(start).add(position), viewport) };
  const bearing = MathUtils.radToDeg(Math.atan2(end.y - position.y, end.x - position.x));
  return { ...entry, heading: signedAngle(roundTo(bearing, TURN_STEP)) };
}

/** An arrow moves along the axis that looks most like its direction. Undefined for a key that means nothing here. */
export function nudged(entry: Located, { key, shiftKey }: KeyboardEvent, viewport: Viewport, dimensions: number): Located | undefined {
  const turn = { q: 1, e: -1 }[key.toLowerCase()];
  if (turn && entry.heading !== undefined) return { ...entry, heading: signedAngle(roundTo(entry.heading + turn * TURN_STEP * (shiftKey ? TURN_STRIDE : 1), TURN_STEP)) };

  const { x, y } = viewport.right;
  const [across, ahead, way] = Math.abs(x) > Math.abs(y) ? [0, 1, Math.sign(x)] : [1, 0, Math.sign(y)];
  const forward = across === 0 ? way : -way;
  const move = { ArrowRight: [across, way], ArrowLeft: [across, -way], ArrowUp: [ahead, forward], ArrowDown: [ahead, -forward], PageUp: [2, 1], PageDown: [2, -1] }[key];
  if (!move || move[0] >= dimensions) return undefined;
  const [[axis, sign], step] = [move, stepOf(viewport)];
  const value = roundTo(entry.position.getComponent(axis) + sign * step * (shiftKey ? STRIDE : 1), step);
  return { ...entry, position: entry.position.clone().setComponent(axis, value) };
}
