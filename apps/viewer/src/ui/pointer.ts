// The mouse and fingers on the scene: select, orbit, pan and zoom.
import { Vector2 } from 'three';
import { NONE } from '../data/battle';
import type { WorldState } from '../model/world_state';
import type { BattleRenderer } from '../scene/battle_renderer';
import type { Change, State } from '../state';

const DEGREES_PER_PIXEL = 0.3;
/** A press that moves fewer pixels than this is a click. */
const CLICK_TRAVEL = 5;

export function bindPointer(canvas: HTMLElement, battleRenderer: BattleRenderer, world: WorldState, state: Readonly<State>, change: Change): void {
  const pressed = new Map<number, Vector2>();
  let travel = 0;
  const pointOf = (event: MouseEvent) => new Vector2(event.offsetX, event.offsetY);

  const pan = (move: Vector2) => {
    const { viewport } = battleRenderer;
    const pixel = viewport.pixelAt(viewport.centre);
    const { centre, distance } = (!state.follow && state.fixed) || { centre: viewport.centre, distance: viewport.distance * state.zoom };
    const moved = centre.clone().addScaledVector(viewport.right, -move.x * pixel).addScaledVector(viewport.up, move.y * pixel);
    change({ fixed: { centre: moved, distance }, follow: false });
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    if (pressed.size === 0) travel = 0;
    pressed.set(event.pointerId, pointOf(event));
  };
  canvas.onpointermove = (event) => {
    const before = pressed.get(event.pointerId);
    if (!before) return;
    const point = pointOf(event);
    const move = point.clone().sub(before);
    const finger = [...pressed.values()].find((other) => other !== before);
    pressed.set(event.pointerId, point);
    travel += move.length();
    if (travel < CLICK_TRAVEL) return;
    if (finger) {
      pan(move.divideScalar(2));
      change({ zoom: (state.zoom * (point.distanceTo(finger) + 1)) / (before.distanceTo(finger) + 1) });
    } else if (event.shiftKey || event.buttons !== 1 || state.top) pan(move);
    else change({ yaw: state.yaw - move.x * DEGREES_PER_PIXEL, pitch: state.pitch + move.y * DEGREES_PER_PIXEL });
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => pressed.delete(event.pointerId);
  canvas.onclick = (event) => {
    if (travel < CLICK_TRAVEL && event.detail < 2) change({ selected: battleRenderer.pick(pointOf(event), world) });
  };
  canvas.ondblclick = () => {
    if (state.selected !== NONE) change({ follow: true, fixed: null, zoom: 1 });
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      change({ zoom: state.zoom * Math.exp(-pixels / 600) });
    },
    { passive: false },
  );
}
