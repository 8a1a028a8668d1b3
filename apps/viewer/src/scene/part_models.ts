// Models of built ships and of loose parts, in cells, with +x to the bow.
import { BoxGeometry, type BufferGeometry, CylinderGeometry, MathUtils, Matrix4, SphereGeometry } from 'three';
import type { Part, Placement, Vec3 } from '../data/battle';
import { cellsOf, middleOf } from '../data/layouts';
import { DARK, type Finish, MeshBuilder, LAMP, LIVERY, PLATE } from './meshes';

const STEEL: Finish = [0.95, 0.06, 0.1];
const SOOT: Finish = [0.2, 0.1, 0];
const DECK: Finish = [0.5, 0.55, 0.1];
const FAIRING: Finish = [0.72, 1, 0.25];

/** Counter-clockwise from the bow. Corner i lies between side i and the next. */
const SIDES = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const CORNERS = [[1, 1], [-1, 1], [-1, -1], [1, -1]];
const DECK_HEIGHT = 0.16;
const ARMOUR_HEIGHT = 0.36;
const SEAM = 0.035;

type IsFilled = (x: number, y: number) => boolean;

/** Along +x, from `from` to `to`, with a radius at each. */
function tube(from: number, to: number, radius: number, endRadius = radius): BufferGeometry {
  return new CylinderGeometry(endRadius, radius, to - from, 8).rotateZ(-Math.PI / 2).translate((from + to) / 2, 0, 0);
}

function drum(radius: number, topRadius: number, height: number): BufferGeometry {
  return new CylinderGeometry(topRadius, radius, height, 8).rotateY(Math.PI / 8).rotateX(Math.PI / 2);
}

/** The middle of each of a part's rows of cells, across its facing. Each has a nozzle or a barrel. */
export function rowCentresOf({ across }: Part): number[] {
  return Array.from({ length: across }, (_, lane) => lane + 0.5 - across / 2);
}

function core(builder: MeshBuilder, { along, across }: Part): void {
  builder.part(PLATE, drum(0.53, 0.42, 0.5).scale(along, across, 1).translate(0, 0, 0.25));
  builder.part(SOOT, drum(0.35, 0.35, 1.04).scale(along, across, 1));
  builder.part([1.5, 0.3, 1], new SphereGeometry(0.28, 8, 4).scale(along, across, 1).translate(0, 0, 0.5));
}

function engine(builder: MeshBuilder, part: Part): void {
  const half = part.along / 2;
  for (const y of rowCentresOf(part)) {
    const add = (finish: Finish, shape: BufferGeometry) => builder.part(finish, shape.translate(0, y, 0.08));
    add(PLATE, tube(0.36 - half, half - 0.2, 0.41));
    add(PLATE, tube(half - 0.2, half, 0.41, 0.24));
    add(LIVERY, tube(0.44 - half, 0.6 - half, 0.44));
    add(DARK, tube(-half - 0.06, 0.36 - half, 0.43, 0.22));
    add(SOOT, tube(-half - 0.08, -half, 0.33));
  }
}

/** A beam has a lens, a gun two barrels, and a launcher a box of tubes. */
function weapon(builder: MeshBuilder, part: Part, kind: string): void {
  const half = part.along / 2;
  const breech = 0.45 - half;
  for (const y of rowCentresOf(part)) {
    const add = (finish: Finish, shape: BufferGeometry, aside = 0) => builder.part(finish, shape.translate(0, y + aside, 0.34));
    if (kind === 'guided') {
      add(PLATE, new BoxGeometry(part.along - 0.25, 0.78, 0.4).translate(-0.06, 0, 0));
      for (const aside of [-0.24, 0, 0.24]) add(LAMP, tube(half - 0.2, half + 0.2, 0.11, 0.02), aside);
      continue;
    }
    add(SOOT, drum(0.46, 0.46, 0.1).translate(breech, 0, -0.14));
    add(STEEL, drum(0.38, 0.27, 0.32).translate(breech, 0, 0.04));
    add(DARK, new BoxGeometry(half - breech + 0.2, 0.4, 0.2).translate((half + breech) / 2, 0, -0.04));
    if (kind === 'beam') {
      add(STEEL, tube(breech, half + 0.5, 0.13, 0.08));
      add(LAMP, tube(half + 0.42, half + 0.62, 0.13, 0.07));
    } else for (const aside of [-0.13, 0.13]) add(STEEL, tube(breech, half + 0.7, 0.08, 0.065), aside);
  }
}

/** One cell of plating. It slopes down to each open side, and a corner between two is cut off. */
function plating(builder: MeshBuilder, x: number, y: number, isFilled: IsFilled, finish: Finish, height: number): void {
  const open = SIDES.map(([dx, dy]) => !isFilled(x + dx, y + dy));
  const ring = (inset: number, seam: number, z: number) =>
    CORNERS.flatMap(([sx, sy], corner): Vec3[] => {
      const [reachX, reachY] = [sx > 0 ? 0 : 2, sy > 0 ? 1 : 3].map((side) => 0.5 - (open[side] ? inset : seam));
      const cut = open[corner] && open[(corner + 1) % 4] ? 0.62 : 0;
      const ends: Vec3[] = [
        [x + sx * reachX, y + sy * reachY * (1 - cut), z],
        [x + sx * reachX * (1 - cut), y + sy * reachY, z],
      ];
      return corner % 2 === 0 ? ends : ends.reverse();
    });
  const [keel, waist, top] = [ring(0.2, 0, -height), ring(0, 0, 0), ring(0.2, SEAM, height)];
  builder.face(DARK, keel).band(DARK, keel, waist).band([finish[0] * 0.8, finish[1], finish[2]], waist, top).face(finish, top);
}

/** Thin webs across the inner corners, which turn a staircase of cells into a swept outline. */
function fairings(builder: MeshBuilder, x: number, y: number, isFilled: IsFilled): void {
  for (const [dx, dy] of CORNERS) {
    // The cell at the web's right angle is the one that makes it, so that each is made once.
    if (!isFilled(x + dx, y) || !isFilled(x, y + dy) || isFilled(x + dx, y + dy)) continue;
    const [cornerX, cornerY] = [x + dx / 2, y + dy / 2];
    builder.face(FAIRING, [[cornerX, cornerY, 0.05], [cornerX + dx * 0.7, cornerY, -0.02], [cornerX, cornerY + dy * 0.7, -0.02]]);
  }
}

function machinery(builder: MeshBuilder, { part, facing }: Placement, middle: readonly number[]): void {
  const own = new MeshBuilder();
  if (part.role === 'core') core(own, part);
  if (part.role === 'engine') engine(own, part);
  if (part.role === 'weapon') weapon(own, part, part.weaponKind);
  builder.join(own, new Matrix4().makeRotationZ(MathUtils.degToRad(facing)).setPosition(middle[0], middle[1], 0));
}

/** The model's origin is `centre`, in cells from the middle of the cell 0, 0. */
export function assemble(placements: readonly Placement[], centre: readonly number[]): BufferGeometry {
  const filled = new Set(placements.flatMap(cellsOf).map(String));
  const isFilled: IsFilled = (x, y) => filled.has(`${x},${y}`);
  const builder = new MeshBuilder();
  for (const placement of placements) {
    const { role } = placement.part;
    const isArmour = !['core', 'engine', 'weapon'].includes(role);
    for (const [x, y] of cellsOf(placement)) {
      plating(builder, x, y, isFilled, isArmour ? LIVERY : DECK, isArmour ? ARMOUR_HEIGHT : DECK_HEIGHT);
      fairings(builder, x, y, isFilled);
    }
    machinery(builder, placement, middleOf(placement));
  }
  return builder.build().translate(-centre[0], -centre[1], 0);
}

/** A part by itself, facing +x, about its middle. Its lamps are out, and it is rusty all over. */
export function looseModel(part: Part): BufferGeometry {
  const placement = { part, x: 0, y: 0, facing: 0 };
  const model = assemble([placement], middleOf(placement));
  const finishes = model.getAttribute('finish');
  for (let i = 0; i < finishes.count; i++) finishes.setXYZ(i, Math.min(finishes.getX(i), 0.95), Math.max(finishes.getY(i), 0.6), 0.1);
  return model;
}
