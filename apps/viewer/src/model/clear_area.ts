// Finds the part of the picture that the panels leave free.
import { Box2, Vector2 } from 'three';

/** Action is seldom wider than this for its height, or taller than it is wide, so room beyond that is worth little. */
const WIDEST = 2.2;
const SPARE_WORTH = 0.1;
/** Of the picture's area. With less than this clear, it is better to show the action under the panels. */
const LEAST_SHARE = 0.04;

function worthOf(width: number, height: number): number {
  return Math.min(width, height * WIDEST) * Math.min(height, width) + SPARE_WORTH * width * height;
}

function spans(limit: number, starts: readonly number[], ends: readonly number[]): [number, number][] {
  const inside = (edge: number) => edge > 0 && edge < limit;
  return [0, ...ends.filter(inside)].flatMap((from) => [limit, ...starts.filter(inside)].filter((to) => to > from).map((to): [number, number] => [from, to]));
}

/** The best rectangle that overlaps none of `covered`, which are in pixels. It is in shares of `size`. */
export function clearArea(size: Vector2, covered: readonly Box2[]): Box2 {
  const spansOn = (axis: 'x' | 'y') => spans(size[axis], covered.map(({ min }) => min[axis]), covered.map(({ max }) => max[axis]));
  const best = new Box2(new Vector2(0, 0), new Vector2(1, 1));
  let most = LEAST_SHARE * size.x * size.y;
  for (const [left, right] of spansOn('x')) {
    for (const [top, bottom] of spansOn('y')) {
      const worth = worthOf(right - left, bottom - top);
      if (worth <= most || covered.some(({ min, max }) => min.x < right && max.x > left && min.y < bottom && max.y > top)) continue;
      most = worth;
      best.min.set(left, top).divide(size);
      best.max.set(right, bottom).divide(size);
    }
  }
  return best;
}
