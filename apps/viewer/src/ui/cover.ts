// Measures what the scoreboard and the panels cover, so that the camera can keep clear of them.
import { Box2, Vector2 } from 'three';
import { clearArea } from '../model/clear_area';
import type { State } from '../state';
import { byId } from './dom';

const COVERS = 'header, nav, #panel';
/** In seconds of the user's time: how long the camera takes to make most of the way for a panel. */
const EASING = 0.4;

function measure(): Box2 {
  const picture = byId('scene').getBoundingClientRect();
  const boxes = [...byId('viewer').querySelectorAll(COVERS)].flatMap((element) => {
    const { left, top, right, bottom, width } = element.getBoundingClientRect();
    // A panel at the side grows and shrinks with what it says, and the camera should not follow that.
    const foot = element.id === 'panel' && width < picture.width / 2 ? picture.bottom : bottom;
    return width > 0 ? [new Box2(new Vector2(left, top), new Vector2(right, foot)).translate(new Vector2(-picture.left, -picture.top))] : [];
  });
  return clearArea(new Vector2(picture.width, picture.height), boxes);
}

/** Returns a function that brings `clear` up to date: gradually in play, and at once in a still picture or after a skip. */
export function clearAreaKeeper(clear: Box2): (state: Readonly<State>) => void {
  let before = -Infinity;
  return ({ time, speed, playing }) => {
    const elapsed = playing && time >= before ? (time - before) / speed : Infinity;
    const part = 1 - Math.exp(-elapsed / EASING);
    const { min, max } = measure();
    clear.set(min.lerp(clear.min, 1 - part), max.lerp(clear.max, 1 - part));
    before = time;
  };
}
