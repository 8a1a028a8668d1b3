// Asteroids, planets, stations, gates, beacons and wrecks, each modelled with a radius of 1.
import {
  BoxGeometry, type BufferGeometry, CylinderGeometry, Float32BufferAttribute, IcosahedronGeometry,
  OctahedronGeometry, SphereGeometry, TorusGeometry, Vector3,
} from 'three';
import { type Battle, FIRST_OBJECT, NONE, type Part } from '../data/battle';
import { isWrecked } from '../model/bodies';
import type { WorldState, Pose } from '../model/world_state';
import { type Colour, factionColour, GATE, rgb } from '../palette';
import type { Viewport } from './viewport';
import { anyDirection, hashedRandom, smoothNoise } from './noise';
import type { Primitives } from './primitives';
import { looseModel } from './part_models';
import { DARK, MeshBuilder, LAMP, LIVERY, PLATE, InstancedModel } from './meshes';

/** Natural things come in this many shapes. */
const VARIANTS = 6;
const RIPPLE_SECONDS = 2.5;
const LEAST_PIXELS = new Map([['station', 10], ['gate', 16], ['beacon', 7], ['wreck', 7]]);
/** Of one cell of a loose part. */
const LEAST_CELL_PIXELS = 6;
const UNOWNED = new Map([
  ['asteroid', rgb(0xc9c4c4)],
  ['planet', rgb(0x7fb0d0)],
  ['gate', GATE],
  ['beacon', rgb(0x9ff0d8)],
  ['wreck', rgb(0xb08868)],
  ['scrap', rgb(0xb08868)],
]);

const point = new Vector3();
const adrift = { position: new Vector3(), forward: new Vector3(), up: new Vector3() };

/** Gives each corner the brightness that `shape` returns, after it has had the chance to move it. */
function sculpt(geometry: BufferGeometry, shape: (corner: Vector3) => number): BufferGeometry {
  const corners = geometry.getAttribute('position');
  const finishes: number[] = [];
  for (let i = 0; i < corners.count; i++) {
    finishes.push(shape(point.fromBufferAttribute(corners, i)), 1, 0);
    corners.setXYZ(i, point.x, point.y, point.z);
  }
  return geometry.setAttribute('finish', new Float32BufferAttribute(finishes, 3));
}

function asteroid(seed: number, detail: number): BufferGeometry {
  const craters = Array.from({ length: 14 }, (_, i) => ({
    centre: anyDirection(seed, i, new Vector3()),
    radius: 0.16 + 0.3 * hashedRandom(seed, i) ** 2,
  }));
  const cuts = Array.from({ length: 12 }, (_, i) => anyDirection(seed, 100 + i, new Vector3()));
  const rock = sculpt(new IcosahedronGeometry(1, detail), (corner) => {
    let dent = 0;
    for (const { centre, radius } of craters) dent += radius * Math.max(0, 1 - (corner.distanceTo(centre) / radius) ** 2);
    // Flat cuts, as where pieces have broken away.
    const reach = cuts.reduce((least, cut) => Math.min(least, 0.86 / Math.max(0.1, cut.dot(corner))), 1.05);
    const grit = smoothNoise(seed + VARIANTS, corner.clone().multiplyScalar(4));
    corner.multiplyScalar(reach + 0.08 * smoothNoise(seed, corner) + 0.018 * grit - 0.22 * dent);
    return 0.42 + 0.025 * grit - 0.2 * dent;
  });
  rock.computeVertexNormals();
  return rock;
}

function planet(seed: number): BufferGeometry {
  const globe = sculpt(new SphereGeometry(1, 96, 64).rotateX(Math.PI / 2), (corner) => {
    const bands = new Vector3(corner.x * 0.5, corner.y * 0.5, corner.z * 3);
    return 0.6 + 0.16 * smoothNoise(seed, bands);
  });
  globe.userData.smooth = true;
  return globe;
}

function station(): BufferGeometry {
  const drum = (radius: number, height: number) => new CylinderGeometry(radius, radius, height, 8).rotateX(Math.PI / 2);
  const builder = new MeshBuilder()
    .part(PLATE, new TorusGeometry(0.84, 0.11, 6, 24))
    .part(DARK, drum(0.13, 1.3))
    .part(PLATE, drum(0.3, 0.36))
    .part(LAMP, drum(0.31, 0.04))
    .part(LIVERY, drum(0.21, 0.14).translate(0, 0, 0.48));
  for (let i = 0; i < 6; i++) {
    const angle = (i * Math.PI) / 3;
    builder.part(DARK, new BoxGeometry(0.6, 0.06, 0.06).translate(0.52, 0, 0).rotateZ(angle));
    builder.part(LIVERY, new BoxGeometry(0.28, 0.2, 0.26).translate(0.85, 0, 0).rotateZ(angle));
  }
  return builder.build();
}

function gate(): BufferGeometry {
  const builder = new MeshBuilder().part(PLATE, new TorusGeometry(0.9, 0.07, 4, 24)).part(LAMP, new TorusGeometry(0.8, 0.015, 4, 48));
  for (let i = 0; i < 6; i++) builder.part(LIVERY, new BoxGeometry(0.24, 0.16, 0.26).translate(0.9, 0, 0).rotateZ((i * Math.PI) / 3));
  // It leans, so that it reads as a ring from above as well as from the side.
  return builder.build().rotateX(1).rotateZ(0.5);
}

function beacon(): BufferGeometry {
  return new MeshBuilder()
    .part(LIVERY, new OctahedronGeometry(1).scale(0.35, 0.35, 1))
    .part(LAMP, new TorusGeometry(0.75, 0.04, 4, 16))
    .build();
}

function debris(seed: number, withHulk: boolean): BufferGeometry {
  const builder = new MeshBuilder();
  if (withHulk) {
    builder.hull(DARK, [[-0.9, 0.2, 0.15], [-0.45, 0.34, 0.22], [-0.1, 0.26, 0.2]]).block(DARK, -0.1, 0.3, 0.04, 0.04);
    builder.hull([0.5, 0.8, 0], [[0.2, 0.27, 0.2], [0.9, 0.06, 0.05]], 0, 0.12);
  }
  for (let i = 0; i < 9; i++) {
    const plate = new BoxGeometry(0.15 + 0.3 * hashedRandom(seed, i), 0.18, 0.04).rotateX(i * 2.1).rotateZ(i * 1.3);
    builder.part([0.55, 0.8, 0], plate.translate(...anyDirection(seed, i, point).multiplyScalar(0.65).toArray()));
  }
  return builder.build().rotateY(0.3).rotateZ(seed);
}

function modelOf(kind: string, variant: number, crowded: boolean): BufferGeometry {
  if (kind === 'planet') return planet(variant);
  if (kind === 'station') return station();
  if (kind === 'gate') return gate();
  if (kind === 'beacon') return beacon();
  if (kind === 'wreck' || kind === 'scrap') return debris(variant, kind === 'wreck');
  return asteroid(variant, crowded ? 3 : 13);
}

function colourOf({ kind, faction }: { kind: string; faction: number }): Colour {
  return (faction === NONE ? UNOWNED.get(kind) : undefined) ?? factionColour(faction);
}

export class Scenery {
  private readonly solids = new Map<string | Part, InstancedModel>();

  constructor(
    private readonly battle: Battle,
    private readonly viewport: Viewport,
    private readonly primitives: Primitives,
  ) {}

  get batches(): InstancedModel[] {
    return [...this.solids.values()];
  }

  draw(world: WorldState): void {
    for (const pose of world.objects) {
      const index = pose.body - FIRST_OBJECT;
      const object = this.battle.objects[index];
      if (object.size) continue;
      if (object.part) {
        this.drawLoosePart(object.part, pose, colourOf(object), world);
        continue;
      }
      const { kind, faction } = isWrecked(this.battle, pose.body, world.time) ? { kind: 'wreck', faction: NONE } : object;
      const colour = colourOf({ kind, faction });
      const solid = this.solid(`${kind} ${index % VARIANTS}`, () => modelOf(kind, index % VARIANTS, this.battle.objects.length > 60));
      const size = Math.max(pose.size, (LEAST_PIXELS.get(kind) ?? 2.5) * this.viewport.pixelAt(pose.position));
      solid.draw(this.viewport, pose, size, colour, 0);
      if (kind === 'planet') this.primitives.shell(pose.position, size * 1.06, colour, 0.35);
      if (kind === 'gate') this.lightGate(pose.position, size, colour, world.time);
      if (kind === 'beacon') this.lightBeacon(pose.position, size, colour, world.time);
    }
  }

  /** Made when first seen. */
  private solid(key: string | Part, shape: () => BufferGeometry): InstancedModel {
    const solid = this.solids.get(key) ?? new InstancedModel(shape());
    this.solids.set(key, solid);
    return solid;
  }

  /** Scrap has no attitude in a trace. It turns slowly and rocks, so that it is not taken for a ship. */
  private drawLoosePart(part: Part, { body, position }: Pose, colour: Colour, { battle, time }: WorldState): void {
    const angle = 2 * Math.PI * hashedRandom(body, 0) + (hashedRandom(body, 1) - 0.5) * time;
    adrift.position.copy(position);
    adrift.forward.set(Math.cos(angle), Math.sin(angle), 0);
    adrift.up.set(0, 0, 1).applyAxisAngle(adrift.forward, 0.5 * Math.sin(3 * angle));
    const cell = Math.max(battle.cellSize, LEAST_CELL_PIXELS * this.viewport.pixelAt(position));
    this.solid(part, () => looseModel(part)).draw(this.viewport, adrift, cell, colour, 0);
  }

  /** Ripples run inward to a gate and outward from a beacon, so that neither is taken for a ship. */
  private lightGate(centre: Vector3, size: number, colour: Colour, time: number): void {
    this.primitives.glow(centre, size * 1.5, colour, 0.55);
    this.primitives.shell(centre, size * 1.15, colour, 0.3);
    for (const phase of [0, 0.5]) {
      const part = (time / RIPPLE_SECONDS + phase) % 1;
      this.primitives.shell(centre, size * 0.8 * (1 - part), colour, 0.4 * Math.sin(Math.PI * part));
    }
  }

  private lightBeacon(centre: Vector3, size: number, colour: Colour, time: number): void {
    const part = (time / RIPPLE_SECONDS) % 1;
    this.primitives.glow(centre, size * 1.6, colour, 0.45);
    this.primitives.circle(centre, size * 1.2, colour, 0.6);
    this.primitives.circle(centre, size * (1.2 + 1.3 * part), colour, 0.5 * (1 - part));
  }
}
