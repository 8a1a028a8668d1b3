// The camera of a flown ship: behind it in 3D, and straight above it if it stays level.
import { MathUtils, Vector3 } from 'three';
import type { Rig, Viewport } from '../../scene/viewport';
import type { Flown } from './flight_controls';

/** Seconds in which the camera makes up most of a turn. The lag lets the player see the ship swing. */
const SWING_TIME = 0.18;
/** From behind, in sizes of the ship: how far back the camera is, and how far above. */
const BEHIND = 20;
const ABOVE = 3;
/** From above, the shorter side of the picture spans this many times the reach of the guns. */
const REACHES_IN_VIEW = 3.2;
const ZOOM_LIMIT = 8;

export class ChaseCamera implements Rig {
  readonly back = new Vector3(0, 0, 1);
  readonly up = new Vector3(0, 1, 0);
  distance = 1;
  private zoom = 1;
  private flown: Flown | undefined;

  /** Worked out as the picture is drawn, so that the ship holds still in it. */
  get centre(): Vector3 {
    if (!this.flown) return new Vector3();
    const { pose, isLevel } = this.flown;
    return pose.position.clone().addScaledVector(this.up, isLevel ? 0 : (ABOVE * pose.fullSize) / this.zoom);
  }

  zoomBy(factor: number): void {
    this.zoom = MathUtils.clamp(this.zoom * factor, 1 / ZOOM_LIMIT, ZOOM_LIMIT);
  }

  follow(flown: Flown, reach: number, viewport: Viewport, seconds: number): void {
    const { pose, isLevel } = flown;
    const share = this.flown ? 1 - Math.exp(-seconds / SWING_TIME) : 1;
    this.flown = flown;
    if (isLevel) {
      const spanAtUnitDistance = (viewport.pixelAt(viewport.centre) / viewport.distance) * Math.min(viewport.size.x, viewport.size.y);
      this.distance = (REACHES_IN_VIEW * reach) / spanAtUnitDistance / this.zoom;
      return;
    }
    this.back.lerp(pose.forward.clone().negate(), share).normalize();
    this.up.lerp(pose.up, share).projectOnPlane(this.back).normalize();
    this.distance = (BEHIND * pose.fullSize) / this.zoom;
  }
}
