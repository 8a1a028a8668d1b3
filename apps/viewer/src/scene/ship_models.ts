// A model for each kind of ship, from -1 at the stern to 1 at the bow.
import type { BufferGeometry } from 'three';
import type { Battle, ShipClass, Vec3 } from '../data/battle';
import { halfLength } from '../model/bodies';
import { DARK, MeshBuilder, LAMP, LIVERY, PLATE } from './meshes';

/** Classes that share a design are told apart by their width, which takes these factors in turn. */
const WIDTHS = [1, 1.35, 0.65, 1.7];

interface Design {
  readonly builder: MeshBuilder;
  readonly engines: readonly Vec3[];
  /** The width of an engine's plume. */
  readonly nozzle: number;
  /** From its centre to its bow, it is never drawn smaller than this. */
  readonly leastPixels: number;
}

export interface ShipModel extends Omit<Design, 'builder'> {
  readonly shape: BufferGeometry;
}

function drone(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.7, 0.1, 0.1], [0, 0.3, 0.3], [1, 0, 0]])
    .wing(LIVERY, [[0.7, 0, 0], [0, 0.75, 0], [-0.7, 0, 0]]);
  return { builder, engines: [[-0.7, 0, 0]], nozzle: 0.4, leastPixels: 6.5 };
}

function fighter(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.7, 0.18, 0.12], [-0.1, 0.22, 0.2], [1, 0.02, 0.02]])
    .wing(LIVERY, [[0.45, 0.1, 0], [-0.9, 0.85, -0.1], [-0.5, 0.1, 0]])
    .wing(DARK, [[-0.2, 0.12, 0.1], [-0.85, 0.28, 0.45], [-0.68, 0.12, 0.1]]);
  return { builder, engines: [[-0.7, 0, 0]], nozzle: 0.4, leastPixels: 10 };
}

function interceptor(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.9, 0.13, 0.12], [-0.4, 0.2, 0.2], [1, 0.02, 0.02]])
    .wing(LIVERY, [[-0.2, 0.1, 0], [-0.3, 0.6, 0], [-0.7, 0.6, 0], [-0.9, 0.1, 0]])
    .wing(LIVERY, [[0.5, 0.55, 0], [-0.7, 0.7, 0.18], [-0.4, 0.42, 0]]);
  return { builder, engines: [[-0.9, 0, 0]], nozzle: 0.4, leastPixels: 10 };
}

function bomber(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.6, 0.2, 0.15], [0.4, 0.3, 0.24], [0.9, 0.14, 0.08]])
    .wing(LIVERY, [[0.4, 0.1, 0], [0, 1, 0], [-0.4, 1, 0], [-0.45, 0.1, 0]])
    .hull(DARK, [[-0.8, 0.13, 0.13], [0.35, 0.15, 0.15], [0.55, 0.04, 0.04]], 0.55);
  return { builder, engines: [[-0.8, 0.55, 0], [-0.8, -0.55, 0]], nozzle: 0.3, leastPixels: 11 };
}

function turret(builder: MeshBuilder, x: number, y: number, z: number, size: number, widthScale = 1): void {
  const width = size / widthScale;
  builder.hull(PLATE, [[x - size, width, width * 0.6], [x + size * 0.7, width * 0.8, width * 0.5]], y, z);
  builder.block(DARK, x, x + size * 2.6, width * 0.25, width * 0.2, y, z + width * 0.2);
}

function frigate(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.85, 0.24, 0.13], [-0.4, 0.34, 0.17], [0.35, 0.22, 0.13], [1, 0.04, 0.03]])
    .hull(LIVERY, [[0.42, 0.215, 0.128], [0.66, 0.15, 0.092]])
    .hull(DARK, [[-0.75, 0.13, 0.08], [-0.2, 0.16, 0.1], [0, 0.1, 0.02]], 0, 0.19)
    .hull(PLATE, [[-0.6, 0.07, 0.07], [-0.38, 0.1, 0.06]], 0, 0.32)
    .block(LAMP, -0.38, -0.35, 0.08, 0.02, 0, 0.33)
    .wing(DARK, [[0.1, 0.2, 0], [-0.25, 0.52, 0], [-0.65, 0.52, 0], [-0.6, 0.2, 0]])
    .hull(LIVERY, [[-0.85, 0.08, 0.08], [-0.2, 0.1, 0.1], [0.2, 0.02, 0.02]], 0.52)
    .block(DARK, -1, -0.85, 0.16, 0.1);
  turret(builder, 0.14, 0, 0.17, 0.07);
  return { builder, engines: [[-1, 0, 0], [-0.85, 0.52, 0], [-0.85, -0.52, 0]], nozzle: 0.2, leastPixels: 17 };
}

function missileShip(): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-1, 0.16, 0.14], [-0.5, 0.25, 0.2], [0.6, 0.16, 0.14], [1, 0.06, 0.04]])
    .block(DARK, -0.3, 0.2, 0.5, 0.06)
    .block(LIVERY, -0.5, 0.45, 0.2, 0.17, 0.5)
    .block(DARK, 0.45, 0.55, 0.16, 0.13, 0.5)
    .block(DARK, -0.7, -0.3, 0.11, 0.08, 0, 0.24)
    .block(LAMP, -0.3, -0.26, 0.09, 0.03, 0, 0.26);
  return { builder, engines: [[-1, 0, 0]], nozzle: 0.3, leastPixels: 14 };
}

function cruiser(widthScale: number): Design {
  const builder = new MeshBuilder()
    .hull(PLATE, [[-0.9, 0.6, 0.3], [-0.55, 0.75, 0.38], [-0.35, 0.55, 0.34], [0.5, 0.5, 0.3]])
    .hull(LIVERY, [[0.5, 0.66, 0.35], [0.64, 0.6, 0.32]])
    .hull(PLATE, [[0.64, 0.6, 0.32], [1, 0.14, 0.1]])
    .hull(DARK, [[-0.8, 0.3, 0.12], [-0.3, 0.32, 0.16], [0.48, 0.2, 0.06]], 0, 0.36)
    .hull(PLATE, [[-0.66, 0.18, 0.2], [-0.5, 0.22, 0.2], [-0.42, 0.14, 0.05]], 0, 0.62)
    .block(LIVERY, -0.6, -0.52, 0.4, 0.05, 0, 0.85)
    .block(LAMP, -0.52, -0.505, 0.3, 0.025, 0, 0.85)
    .hull(LIVERY, [[-0.92, 0.2, 0.22], [-0.58, 0.24, 0.26], [-0.42, 0.06, 0.08]], 0.74)
    .block(DARK, -1, -0.9, 0.42, 0.22)
    .block(LAMP, -0.32, 0.46, 0.015, 0.015, 0.44, 0.22);
  for (const x of [-0.22, 0.04, 0.3]) {
    builder.block(DARK, x - 0.08, x + 0.08, 0.2, 0.17, 0.62).block(PLATE, x - 0.012, x + 0.012, 0.2, 0.04, 0.85, 0.04);
    turret(builder, x, 0, 0.53 - x * 0.12, 0.045, widthScale);
  }
  return { builder, engines: [[-1, 0, 0], [-0.92, 0.74, 0], [-0.92, -0.74, 0]], nozzle: 0.5, leastPixels: 25 };
}

function hauler(): Design {
  const builder = new MeshBuilder()
    .block(DARK, -0.9, 0.7, 0.14, 0.14)
    .hull(PLATE, [[0.62, 0.4, 0.3], [0.85, 0.4, 0.3], [1, 0.2, 0.12]])
    .block(LAMP, 0.8, 0.86, 0.2, 0.03, 0, 0.3)
    .hull(PLATE, [[-1, 0.35, 0.25], [-0.7, 0.5, 0.35]]);
  [-0.6, -0.2, 0.2].forEach((x, i) => builder.block(i === 1 ? PLATE : LIVERY, x, x + 0.34, 0.33, 0.36, 0.42));
  return { builder, engines: [[-1, 0, 0]], nozzle: 0.5, leastPixels: 11 };
}

function designFor(shipClass: ShipClass, { weapons }: Battle): (widthScale: number) => Design {
  if (shipClass.drone) return drone;
  const main = shipClass.hardpoints.find((hardpoint) => !hardpoint.secondary);
  switch (shipClass.pursuitClass) {
    case 'bomber':
      return bomber;
    case 'utility':
      return hauler;
    case 'capital':
      if (shipClass.length > 0) return cruiser;
      return main && weapons[main.weapon]?.kind === 'guided' ? missileShip : frigate;
    default:
      return shipClass.flight === 'naval' ? interceptor : fighter;
  }
}

/** A hull with a length has its true proportions. */
function widthScaleOf(index: number, battle: Battle): number {
  const shipClass = battle.classes[index];
  if (shipClass.length > 0) return shipClass.radius / halfLength(shipClass);
  const flown = new Set(battle.ships.map((ship) => ship.shipClass));
  const alike = battle.classes.slice(0, index).filter((other, place) => flown.has(place) && designFor(other, battle) === designFor(shipClass, battle));
  return WIDTHS[alike.length % WIDTHS.length];
}

/** `index` is that of a class. */
export function shipModelOf(index: number, battle: Battle): ShipModel {
  const widthScale = widthScaleOf(index, battle);
  const { builder, engines, nozzle, leastPixels } = designFor(battle.classes[index], battle)(widthScale);
  return {
    shape: builder.build(widthScale),
    engines: engines.map(([x, y, z]) => [x, y * widthScale, z * widthScale]),
    nozzle: nozzle * widthScale,
    leastPixels,
  };
}
