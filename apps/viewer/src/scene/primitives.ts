// Draws the unlit primitives: lines with a width in pixels, glows and shock waves.
import { AdditiveBlending, DoubleSide, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import type { Colour } from '../palette';
import { Batch } from './batch';
import type { Viewport } from './viewport';

const STROKE_VERTEX = `
  uniform vec2 screen;
  attribute vec4 start, end, ink, style;
  varying vec4 colour;
  varying vec4 edge;
  void main() {
    vec4 a = projectionMatrix * viewMatrix * vec4(start.xyz, 1.0);
    vec4 b = projectionMatrix * viewMatrix * vec4(end.xyz, 1.0);
    // Cut at the near plane, since a point behind the camera has no place on the screen.
    float aheadA = a.z + a.w, aheadB = b.z + b.w;
    if (aheadA < 0.0 && aheadB < 0.0) { gl_Position = vec4(2.0, 2.0, 2.0, 1.0); return; }
    if (aheadA < 0.0) a = mix(a, b, aheadA / (aheadA - aheadB));
    else if (aheadB < 0.0) b = mix(b, a, aheadB / (aheadB - aheadA));
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * screen + 1e-6);
    bool atEnd = position.x > 0.0;
    float reach = (atEnd ? end.w : start.w) * 0.5 + 0.5;
    gl_Position = atEnd ? b : a;
    gl_Position.xy += vec2(-along.y, along.x) * position.y * reach * 2.0 / screen * gl_Position.w;
    colour = vec4(ink.rgb, atEnd ? style.x : ink.a);
    // Times w, which undoes the perspective that varyings get: widths belong to the screen.
    edge = vec4(position.y * reach, reach, style.y, 1.0) * gl_Position.w;
  }`;

const STROKE_FRAGMENT = `
  varying vec4 colour;
  varying vec4 edge;
  void main() {
    vec3 e = edge.xyz / edge.w;
    float inside = max(e.y - abs(e.x), 0.0), core = inside / e.y;
    vec3 flame = colour.rgb * core * core * 1.3 + pow(core, 7.0) * 0.8;
    gl_FragColor = vec4(mix(colour.rgb * min(inside, 1.0), flame, e.z) * colour.a, 1.0);
  }`;

const GLOW_VERTEX = `
  attribute vec4 place, ink, style;
  varying vec4 colour;
  varying vec3 spot;
  void main() {
    vec4 seen = viewMatrix * vec4(place.xyz, 1.0);
    // It faces the eye, not the screen, so that it stays round a sphere at the picture's edge.
    vec3 ray = normalize(seen.xyz), right = normalize(cross(ray, vec3(0.0, 1.0, 0.0)));
    vec3 corner = (right * position.x + cross(right, ray) * position.y) * place.w;
    gl_Position = projectionMatrix * vec4(seen.xyz + corner, 1.0);
    // Its depth is that of its near side, or the hull that it lights would cut it in half.
    vec4 front = projectionMatrix * vec4(seen.xy, min(seen.z + place.w, seen.z * 0.5), 1.0);
    gl_Position.z = front.z / front.w * gl_Position.w;
    if (seen.z > -place.w * 0.5) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    colour = ink;
    spot = vec3(position.xy, style.x);
  }`;

const GLOW_FRAGMENT = `
  varying vec4 colour;
  varying vec3 spot;
  void main() {
    float r = length(spot.xy), core = max(1.0 - r, 0.0);
    vec3 glow = colour.rgb * core * core * 1.4 + pow(core, 6.0) * colour.a;
    vec3 shell = colour.rgb * pow(min(r, 1.0), 7.0) * (1.0 - smoothstep(0.93, 1.0, r));
    gl_FragColor = vec4(mix(glow, shell, spot.z) * colour.a, 1.0);
  }`;

const ARROW_HEAD_PIXELS = 9;

const X = new Vector3(1, 0, 0);
const Y = new Vector3(0, 1, 0);
const from = new Vector3();
const to = new Vector3();

export class Primitives {
  readonly batches: readonly Batch[];
  private readonly strokes: Batch;
  private readonly glows: Batch;

  constructor(private readonly viewport: Viewport) {
    const batch = (vertexShader: string, fragmentShader: string, fields: string[]) => {
      const light = { blending: AdditiveBlending, transparent: true, depthWrite: false, side: DoubleSide };
      const uniforms = { screen: { value: viewport.size } };
      const material = new ShaderMaterial({ vertexShader, fragmentShader, uniforms, ...light });
      return new Batch(new PlaneGeometry(2, 2), material, fields);
    };
    this.strokes = batch(STROKE_VERTEX, STROKE_FRAGMENT, ['start', 'end', 'ink', 'style']);
    this.glows = batch(GLOW_VERTEX, GLOW_FRAGMENT, ['place', 'ink', 'style']);
    this.batches = [this.strokes, this.glows];
  }

  line(a: Vector3, b: Vector3, colour: Colour, alpha: number, endAlpha = alpha, width = 1): void {
    this.stroke(a, b, colour, alpha, endAlpha, width, width, 0);
  }

  /** A soft line with a white-hot core. */
  flame(a: Vector3, b: Vector3, colour: Colour, alpha: number, endAlpha: number, width: number, endWidth = width): void {
    this.stroke(a, b, colour, alpha, endAlpha, width, endWidth, 1);
  }

  dashes(a: Vector3, b: Vector3, colour: Colour, alpha: number, most: number): void {
    const count = Math.min(most, Math.ceil(a.distanceTo(b) / this.viewport.pixelAt(a) / 10));
    for (let i = 0; i < count; i++) {
      this.line(from.lerpVectors(a, b, i / count), to.lerpVectors(a, b, (i + 0.6) / count), colour, alpha);
    }
  }

  /** Its head faces the camera, and keeps its size on the screen. */
  arrow(a: Vector3, b: Vector3, colour: Colour, alpha: number): void {
    this.line(a, b, colour, alpha * 0.6, alpha, 1.4);
    const length = Math.min(a.distanceTo(b), ARROW_HEAD_PIXELS * this.viewport.pixelAt(b));
    from.subVectors(a, b).setLength(length);
    for (const way of [-1, 1]) {
      this.line(b, to.crossVectors(from, this.viewport.back).multiplyScalar(0.45 * way).add(from).add(b), colour, alpha, alpha, 1.8);
    }
  }

  /** From `axis` towards `side`, `half` radians either way. */
  arc(centre: Vector3, radius: number, axis: Vector3, side: Vector3, half: number, colour: Colour, alpha: number): void {
    const pixels = radius / this.viewport.pixelAt(centre);
    const count = Math.ceil(Math.min(32, 1 + 1.4 * Math.sqrt(pixels)) * half);
    for (let i = 0; i <= count; i++) {
      const angle = half * ((2 * i) / count - 1);
      to.copy(centre).addScaledVector(axis, radius * Math.cos(angle)).addScaledVector(side, radius * Math.sin(angle));
      if (i > 0) this.line(from, to, colour, alpha);
      from.copy(to);
    }
  }

  /** A horizontal circle. */
  circle(centre: Vector3, radius: number, colour: Colour, alpha: number): void {
    this.arc(centre, radius, X, Y, Math.PI, colour, alpha);
  }

  glow(centre: Vector3, radius: number, colour: Colour, alpha: number): void {
    this.sprite(centre, radius, colour, alpha, 0);
  }

  /** A bubble, bright at its rim. */
  shell(centre: Vector3, radius: number, colour: Colour, alpha: number): void {
    this.sprite(centre, radius, colour, alpha, 1);
  }

  private sprite(centre: Vector3, radius: number, colour: Colour, alpha: number, hollow: number): void {
    const { glows, viewport } = this;
    const at = glows.add();
    viewport.write(centre, glows.data, at);
    glows.data[at + 3] = radius / viewport.distance;
    glows.put(at + 4, colour[0], colour[1], colour[2], alpha);
    glows.data[at + 8] = hollow;
  }

  private stroke(
    a: Vector3, b: Vector3, colour: Colour,
    alpha: number, endAlpha: number, width: number, endWidth: number, soft: number,
  ): void {
    const { strokes, viewport } = this;
    const at = strokes.add();
    viewport.write(a, strokes.data, at);
    viewport.write(b, strokes.data, at + 4);
    strokes.data[at + 3] = width;
    strokes.data[at + 7] = endWidth;
    strokes.put(at + 8, colour[0], colour[1], colour[2], alpha);
    strokes.put(at + 12, endAlpha, soft, 0, 0);
  }
}
