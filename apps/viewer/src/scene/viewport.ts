// The camera and its projection. The graphics card gets positions relative to the point looked at and in units of the
// camera's distance, so that its 32-bit numbers serve any length scale, however far from the origin.
import { Box2, MathUtils, PerspectiveCamera, Ray, Vector2, Vector3 } from 'three';
import { type Battle, NONE } from '../data/battle';
import { objectOf } from '../model/bodies';
import { Director, type Framing, type Subject } from '../model/director';
import type { WorldState } from '../model/world_state';
import type { State } from '../state';

const FIELD_OF_VIEW = 34;
const SLOPE = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
const NEAR = 0.02;
const FAR = 2000;
/** The part of the clear area's width and height that the action may fill. */
const FILL = 0.84;

const MIDDLE = new Vector2(0.5, 0.5);

const scratch = new Vector3();

/** A place for the camera, as behind a ship. `up` need not be at right angles to `back`. */
export type Rig = Pick<Viewport, 'centre' | 'back' | 'up' | 'distance'>;

export class Viewport {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, NEAR, FAR);
  /** In CSS pixels. */
  readonly size = new Vector2(1, 1);
  /** The part of the picture that no panel covers, in shares of its size from the top left. */
  readonly clear = new Box2(new Vector2(0, 0), new Vector2(1, 1));
  readonly centre = new Vector3();
  distance = 1;
  readonly right = new Vector3();
  readonly up = new Vector3();
  /** From the centre to the camera. */
  readonly back = new Vector3();
  /** While it is set, the state has no say in where the camera stands. */
  rig: Rig | undefined;
  private readonly director: Director;

  constructor(private readonly battle: Battle) {
    this.director = new Director(battle);
  }

  aim(state: State, world: WorldState): void {
    if (this.rig) this.mount(this.rig);
    else this.orbit(state, world);

    const { camera } = this;
    camera.aspect = this.size.x / this.size.y;
    camera.position.copy(this.back);
    camera.up.copy(this.up);
    camera.lookAt(0, 0, 0);
    camera.updateProjectionMatrix();
  }

  /** Writes a point of the world as the graphics card takes it. */
  write(point: Vector3, into: Float32Array, at: number): void {
    into[at] = (point.x - this.centre.x) / this.distance;
    into[at + 1] = (point.y - this.centre.y) / this.distance;
    into[at + 2] = (point.z - this.centre.z) / this.distance;
  }

  /** The length in the world that one pixel covers at a point. */
  pixelAt(point: Vector3): number {
    const depth = this.distance - scratch.subVectors(point, this.centre).dot(this.back);
    return (Math.max(depth, this.distance * NEAR) * 2 * SLOPE) / this.size.y;
  }

  /** In pixels from the top left; undefined if the point is behind the camera. */
  project(point: Vector3): Vector2 | undefined {
    const pixel = this.pixelAt(point);
    const offset = scratch.subVectors(point, this.centre);
    if (offset.dot(this.back) > this.distance * (1 - NEAR)) return undefined;
    return new Vector2(this.size.x / 2 + offset.dot(this.right) / pixel, this.size.y / 2 - offset.dot(this.up) / pixel);
  }

  /** From the camera through a pixel. */
  rayThrough(pixel: Vector2): Ray {
    const length = this.pixelAt(this.centre);
    const direction = this.back.clone().multiplyScalar(-this.distance);
    direction.addScaledVector(this.right, (pixel.x - this.size.x / 2) * length).addScaledVector(this.up, (this.size.y / 2 - pixel.y) * length);
    return new Ray(this.centre.clone().addScaledVector(this.back, this.distance), direction.normalize());
  }

  /** The point at an altitude that a pixel shows; undefined if the pixel is past the horizon. */
  pointOnPlane(pixel: Vector2, altitude: number): Vector3 | undefined {
    const ray = this.rayThrough(pixel);
    const reach = (altitude - ray.origin.z) / ray.direction.z;
    return reach > 0 && reach < FAR * this.distance ? ray.at(reach, new Vector3()).setZ(altitude) : undefined;
  }

  /** Where a fixed camera, looking this way, shows the whole subject clear of the panels. */
  fixedOn(subject: Subject): Framing {
    const framing = this.fit(subject);
    this.shiftIntoClear(framing);
    return framing;
  }

  private mount({ centre, back, up, distance }: Rig): void {
    this.centre.copy(centre);
    this.back.copy(back).normalize();
    this.right.crossVectors(up, this.back).normalize();
    this.up.crossVectors(this.back, this.right);
    this.distance = distance;
  }

  private orbit(state: State, world: WorldState): void {
    const yaw = MathUtils.degToRad(state.top ? -90 : state.yaw);
    const pitch = MathUtils.degToRad(state.top ? 90 : state.pitch);
    this.back.set(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch));
    this.right.set(-Math.sin(yaw), Math.cos(yaw), 0);
    this.up.crossVectors(this.back, this.right);
    this.distance = this.chooseCentre(state, world) / state.zoom;
    const isInPlace = state.follow ? this.clear.containsPoint(MIDDLE) : state.fixed;
    if (!isInPlace) this.shiftIntoClear(this);
  }

  /** Moves the camera aside, so that what it looked at is in the middle of the clear area. */
  private shiftIntoClear({ centre, distance }: Framing): void {
    for (const { axis, middle } of this.clearSlopes()) centre.addScaledVector(axis, -middle * distance);
  }

  /** Across and up the picture: the slope from the camera to the clear area's middle, and half of the slopes that it spans. */
  private clearSlopes(): { axis: Vector3; middle: number; half: number }[] {
    const { min, max } = this.clear;
    const across = (SLOPE * this.size.x) / this.size.y;
    return [
      { axis: this.right, middle: (min.x + max.x - 1) * across, half: (max.x - min.x) * across },
      { axis: this.up, middle: (1 - min.y - max.y) * SLOPE, half: (max.y - min.y) * SLOPE },
    ];
  }

  /** Returns the distance before zooming. */
  private chooseCentre(state: State, world: WorldState): number {
    if (state.follow && this.centreOn(state.selected, world)) {
      // A built ship is watched from nearer, for its parts.
      const [sizes, margin] = this.battle.ships[state.selected]?.refits.length ? [7, 40] : [10, 260];
      return (world.poseOf(state.selected)?.fullSize ?? 0) * sizes + margin * this.battle.lengthScale;
    }
    if (!state.fixed) return this.director.frame(state.time, this.centre, (subject) => this.fit(subject));
    this.centre.copy(state.fixed.centre);
    return state.fixed.distance;
  }

  /** A body that is out of play is looked for where it first or last was. */
  private centreOn(body: number, world: WorldState): boolean {
    const pose = world.find(body);
    const object = objectOf(this.battle, body);
    if (pose) this.centre.copy(pose.position);
    else if (object) this.centre.fromArray(object.states[object.states.length - 1].position);
    else {
      const { firstFrame, lastFrame } = this.battle.ships[body];
      if (firstFrame === NONE) return false;
      const { ships } = this.battle.frames[world.frameIndex < firstFrame ? firstFrame : lastFrame];
      this.centre.fromArray(ships.position, ships.ship.indexOf(body) * 3);
    }
    return true;
  }

  /** The nearest place, looking this way, from which the whole subject fits the clear area. */
  private fit({ centre, spheres }: Subject): Framing {
    const framing = { centre: centre.clone(), distance: 0 };
    for (const { axis, middle, half } of this.clearSlopes()) {
      const slope = half * FILL;
      const [low, high] = [-1, 1].map((way) =>
        spheres.reduce(
          (most, { offset, radius }) => Math.max(most, way * offset.dot(axis) + radius + (slope + way * middle) * offset.dot(this.back)),
          0,
        ),
      );
      framing.centre.addScaledVector(axis, (high - low) / 2);
      framing.distance = Math.max(framing.distance, (high + low) / (2 * slope));
    }
    return framing;
  }
}
