// A class's model seen from above, as an icon, so that the list of ships is also the key to the picture.
import { Triangle } from 'three';
import type { Battle } from '../data/battle';
import { mapped } from '../model/growth';
import { shipModelOf } from '../scene/ship_models';

const SVG = 'http://www.w3.org/2000/svg';

/** Returns a function that makes the icon of a class. */
export function silhouettes(battle: Battle): (shipClass: number) => SVGElement {
  const outlines = mapped(battle.classes, (_, index) => {
    const { shape } = shipModelOf(index, battle);
    const points = shape.getAttribute('position');
    shape.computeBoundingBox();
    const reach = Math.max(1, shape.boundingBox?.max.y ?? 1);
    return Array.from({ length: points.count / 3 }, (_, face) => {
      const { a, b, c } = new Triangle().setFromAttributeAndIndices(points, 3 * face, 3 * face + 1, 3 * face + 2);
      // Faces that are wound in opposite ways would cancel out.
      const corners = (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x) ? [a, b, c] : [c, b, a];
      return `M${corners.map(({ x, y }) => `${(x / reach).toFixed(2)} ${(y / reach).toFixed(2)}`).join(' ')}Z`;
    }).join('');
  });
  return (shipClass) => {
    const icon = document.createElementNS(SVG, 'svg');
    icon.setAttribute('viewBox', '-1 -1 2 2');
    icon.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', outlines()[shipClass]);
    return icon;
  };
}
