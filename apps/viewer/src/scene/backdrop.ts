// The sky, and the grid against which distance and altitude are read.
import {
  AdditiveBlending, BackSide, BufferGeometry, Float32BufferAttribute, Group, Mesh, Points, ShaderMaterial,
  SphereGeometry, Vector3,
} from 'three';
import type { Battle } from '../data/battle';
import { colourOf, objectOf } from '../model/bodies';
import type { WorldState } from '../model/world_state';
import { rgb } from '../palette';
import type { Viewport } from './viewport';
import { anyDirection, hashedRandom, smoothNoise } from './noise';
import type { Primitives } from './primitives';

const GRID = rgb(0x6f9fdc);
/** Above this many ships, the altitude stalks would hide the battle, so they fade. */
const CROWD = 80;

const SKY_VERTEX = `
  attribute vec3 light;
  varying vec3 colour;
  void main() {
    colour = light;
    gl_PointSize = 1.0 + 1.6 * light.b;
    gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
    gl_Position.z *= 0.999999;
  }`;
const SKY_FRAGMENT = `
  varying vec3 colour;
  void main() {
    // Dithering hides the banding of so dark a gradient.
    float grain = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
    gl_FragColor = vec4(colour + grain / 255.0, 1.0);
  }`;

const from = new Vector3();
const to = new Vector3();

export function createSky(): Group {
  const dome = new SphereGeometry(1, 96, 48);
  const corners = dome.getAttribute('position');
  const haze = Array.from({ length: corners.count }, (_, i) => {
    from.fromBufferAttribute(corners, i);
    const blue = (0.5 + 0.5 * Math.tanh(smoothNoise(3, from.multiplyScalar(1.8)))) ** 2;
    const violet = (0.5 + 0.5 * Math.tanh(smoothNoise(8, from))) ** 3;
    return [0.014 + 0.012 * blue + 0.035 * violet, 0.03 + 0.075 * blue + 0.008 * violet, 0.062 + 0.125 * blue + 0.06 * violet];
  });
  dome.setAttribute('light', new Float32BufferAttribute(haze.flat(), 3));

  const stars = Array.from({ length: 14000 }, (_, i) => anyDirection(i, 0, new Vector3()));
  const glitter = stars.flatMap((_, i) => {
    const brightness = 0.08 + 0.55 * hashedRandom(i, 1) ** 6;
    return [brightness * (0.7 + 0.35 * hashedRandom(i, 2)), brightness * 0.9, brightness];
  });
  const field = new BufferGeometry().setFromPoints(stars).setAttribute('light', new Float32BufferAttribute(glitter, 3));

  const shaders = { vertexShader: SKY_VERTEX, fragmentShader: SKY_FRAGMENT, depthWrite: false, depthTest: false };
  const layers = [
    new Mesh(dome, new ShaderMaterial({ ...shaders, side: BackSide })),
    new Points(field, new ShaderMaterial({ ...shaders, blending: AdditiveBlending })),
  ];
  layers.forEach((layer, i) => Object.assign(layer, { frustumCulled: false, renderOrder: i - layers.length }));
  return new Group().add(...layers);
}

/** Below nearly all ships at the start. A battle that is still being fought has no more to go by, and its replay should match. */
function floorOf(battle: Battle): number {
  const [{ ships }] = battle.frames;
  const heights = Array.from({ length: ships.count }, (_, row) => ships.position[row * 3 + 2]).sort((a, b) => a - b);
  const clearance = battle.dimensions === 3 ? 20 * battle.lengthScale : 0;
  return (heights[Math.floor(heights.length * 0.1)] ?? 0) - clearance;
}

export class Grid {
  readonly height: number;
  /** The side of the smallest squares that can be made out, as last drawn. */
  spacing = 1;

  constructor(
    battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {
    this.height = floorOf(battle);
  }

  draw(world: WorldState): void {
    const reach = Math.max(this.viewport.distance, Math.abs(this.viewport.centre.z - this.height)) * 0.85;
    const level = Math.log10(reach / 4.5);
    const fine = 10 ** Math.floor(level);
    const alpha = 0.24 * (1 - level + Math.floor(level)) ** 0.7;
    this.spacing = alpha > 0.05 ? fine : fine * 10;
    // As the camera draws back, each size of square fades out and the next takes its place.
    this.drawLines(fine, reach, alpha);
    this.drawLines(fine * 10, reach, 0.24);
    if (world.battle.dimensions === 3 && this.viewport.back.z < 0.999) this.drawStalks(world);
  }

  private drawLines(spacing: number, reach: number, alpha: number): void {
    const { centre } = this.viewport;
    for (const [across, along] of [['x', 'y'], ['y', 'x']] as const) {
      const first = Math.ceil((centre[across] - reach) / spacing);
      for (let i = 0; i < (2 * reach) / spacing; i++) {
        from.set(centre.x, centre.y, this.height);
        from[across] = (first + i) * spacing;
        const inside = 1 - ((from[across] - centre[across]) / reach) ** 2;
        if (inside <= 0) continue;
        for (const way of [-1, 1]) {
          to.copy(from)[along] += way * reach * Math.sqrt(inside);
          this.primitives.line(from, to, GRID, alpha * inside ** 2, 0);
        }
      }
    }
  }

  private drawStalks(world: WorldState): void {
    const crowded = world.ships.length > CROWD;
    const alpha = crowded ? 0.3 * Math.sqrt(CROWD / world.ships.length) : 0.3;
    for (const pose of world.objects.length > CROWD ? world.ships : [...world.ships, ...world.objects]) {
      if (objectOf(world.battle, pose.body)?.kind === 'wall') continue;
      const colour = colourOf(world.battle, pose.body, world.time);
      const strength = pose.state ? alpha / 2 : alpha;
      to.copy(pose.position).setZ(this.height);
      if (pose.position.z >= this.height || crowded) this.primitives.line(pose.position, to, colour, strength / 3, strength);
      else this.primitives.dashes(pose.position, to, colour, strength, 24);
      if (!crowded) this.primitives.circle(to, Math.max(pose.size * 0.6, 3 * this.viewport.pixelAt(to)), colour, strength);
    }
  }
}
