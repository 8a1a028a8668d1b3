// Lit, instanced models, and the builder that makes their meshes.
import { BufferGeometry, DoubleSide, Float32BufferAttribute, GreaterDepth, type Matrix4, Mesh, ShaderMaterial, Vector3 } from 'three';
import type { Vec3 } from '../data/battle';
import type { Pose } from '../model/world_state';
import type { Colour } from '../palette';
import { Batch } from './batch';
import type { Viewport } from './viewport';

/** Brightness, how much of the owner's colour it takes, and how much it shines by itself. */
export type Finish = Vec3;
export const PLATE: Finish = [0.8, 0.3, 0];
export const DARK: Finish = [0.36, 0.3, 0];
export const LIVERY: Finish = [1, 1, 0.3];
export const LAMP: Finish = [1.25, 0.45, 1];

const VERTEX = `
  attribute vec3 finish;
  attribute vec4 place, bow, top, paint;
  varying vec3 colour;
  void main() {
    mat3 turn = mat3(bow.xyz, cross(top.xyz, bow.xyz), top.xyz);
    vec3 point = place.xyz + turn * position * place.w;
    vec3 eye = normalize(cameraPosition - point);
    vec3 facing = turn * normal;
    facing *= mix(1.0, sign(dot(facing, eye)), top.w);
    float sun = max(dot(facing, vec3(-0.58, -0.3, 0.757)), 0.0);
    float rim = pow(1.0 - min(abs(dot(facing, eye)), 1.0), 3.0);
    // A lamp on the camera keeps the shaded side of a ship readable.
    vec3 fill = vec3(0.17, 0.21, 0.3) + vec3(0.18, 0.2, 0.24) * max(dot(facing, eye), 0.0);
    vec3 light = fill + vec3(0.88, 0.81, 0.7) * sun + vec3(0.14, 0.24, 0.38) * rim;
    // A ship too small to show its markings becomes a plain badge of its side's colour.
    vec3 surface = mix(vec3(0.9, 0.93, 1.0) * finish.x, paint.rgb * finish.x, finish.y);
    colour = mix(surface * mix(light, vec3(1.0), finish.z), paint.rgb * (0.75 + 0.4 * sun), paint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
  }`;

const material = new ShaderMaterial({
  vertexShader: VERTEX,
  fragmentShader: 'varying vec3 colour; void main() { gl_FragColor = vec4(colour, 1.0); }',
  side: DoubleSide,
});

const ghostMaterial = new ShaderMaterial({
  vertexShader: VERTEX,
  fragmentShader: 'varying vec3 colour; void main() { gl_FragColor = vec4(0.12 + colour * 0.45, 1.0); }',
  side: DoubleSide,
  depthFunc: GreaterDepth,
  depthWrite: false,
});

export class InstancedModel extends Batch {
  /** The builder's faces are wound either way, so their normals are turned to the eye. */
  private readonly twoSided: number;

  constructor(shape: BufferGeometry) {
    super(shape, material, ['place', 'bow', 'top', 'paint']);
    this.twoSided = shape.userData.smooth ? 0 : 1;
  }

  /** Shows it dimly through scenery. The order is scenery, ghosts, and then the solid itself. */
  showThroughScenery(): void {
    this.mesh.renderOrder = 2;
    this.mesh.add(Object.assign(new Mesh(this.mesh.geometry, ghostMaterial), { renderOrder: 1, frustumCulled: false }));
  }

  draw(viewport: Viewport, pose: Pick<Pose, 'position' | 'forward' | 'up'>, size: number, colour: Colour, badge: number): void {
    const at = this.add();
    viewport.write(pose.position, this.data, at);
    this.data[at + 3] = size / viewport.distance;
    this.put(at + 4, pose.forward.x, pose.forward.y, pose.forward.z, 0);
    this.put(at + 8, pose.up.x, pose.up.y, pose.up.z, this.twoSided);
    this.put(at + 12, colour[0], colour[1], colour[2], badge);
  }
}

/** A cross-section of a hull: x, half its width, half its height. */
type Rib = Vec3;
const OUTLINE = [[1, 0], [0.55, 1], [-0.55, 1], [-1, 0], [-0.55, -1], [0.55, -1]];

/** Builds a model with its bow along +x. Parts off the centre line are mirrored. */
export class MeshBuilder {
  private readonly points: number[] = [];
  private readonly finishes: number[] = [];

  /** Six-sided, through the ribs. */
  hull(finish: Finish, ribs: readonly Rib[], y = 0, z = 0): this {
    for (const centre of y === 0 ? [0] : [y, -y]) {
      const rings = ribs.map(([x, width, height]) => OUTLINE.map(([a, b]): Vec3 => [x, centre + a * width, z + b * height]));
      this.face(finish, rings[0]).face(finish, rings[rings.length - 1]);
      rings.slice(1).forEach((ring, i) => this.band(finish, rings[i], ring));
    }
    return this;
  }

  /** The skin between two rings with equally many corners. */
  band(finish: Finish, one: readonly Vec3[], other: readonly Vec3[]): this {
    one.forEach((_, i) => {
      const next = (i + 1) % one.length;
      this.face(finish, [one[i], one[next], other[next], other[i]]);
    });
    return this;
  }

  /** Adds all of another builder, moved by `placing`. */
  join(other: MeshBuilder, placing: Matrix4): this {
    const point = new Vector3();
    for (let at = 0; at < other.points.length; at += 3) {
      this.points.push(...point.fromArray(other.points, at).applyMatrix4(placing));
      this.finishes.push(...other.finishes.slice(at, at + 3));
    }
    return this;
  }

  block(finish: Finish, from: number, to: number, width: number, height: number, y = 0, z = 0): this {
    return this.hull(finish, [[from, width, height], [to, width, height]], y, z);
  }

  /** A convex sheet, on both sides of the centre line. */
  wing(finish: Finish, corners: readonly Vec3[]): this {
    return this.face(finish, corners).face(finish, corners.map(([x, y, z]) => [x, -y, z]));
  }

  /** One of three.js's shapes. */
  part(finish: Finish, shape: BufferGeometry): this {
    const { array } = (shape.index ? shape.toNonIndexed() : shape).getAttribute('position');
    for (let i = 0; i < array.length; i += 3) this.corner(finish, [array[i], array[i + 1], array[i + 2]]);
    return this;
  }

  /** `widthScale` scales its width and height. */
  build(widthScale = 1): BufferGeometry {
    const shape = new BufferGeometry();
    shape.setAttribute('position', new Float32BufferAttribute(this.points, 3));
    shape.setAttribute('finish', new Float32BufferAttribute(this.finishes, 3));
    shape.scale(1, widthScale, widthScale).computeVertexNormals();
    return shape;
  }

  /** A convex polygon. */
  face(finish: Finish, corners: readonly Vec3[]): this {
    for (let i = 2; i < corners.length; i++) {
      for (const corner of [corners[0], corners[i - 1], corners[i]]) this.corner(finish, corner);
    }
    return this;
  }

  private corner(finish: Finish, point: Vec3): void {
    this.points.push(...point);
    this.finishes.push(...finish);
  }
}
