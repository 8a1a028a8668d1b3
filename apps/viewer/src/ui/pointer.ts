// The mouse and fingers on the scene: select, orbit, pan and zoom, unless a tool takes them first.
import { Vector2 } from 'three';
import { NONE } from '../data/battle';
import type { Viewer } from '../viewer';

const DEGREES_PER_PIXEL = 0.3;
/** A press that moves fewer pixels than this is a click. */
const CLICK_TRAVEL = 5;

/** What a tool does with a press that it has taken. It ends in a drop, or is cancelled if it was a click or a second finger came. */
export interface Drag {
  move(point: Vector2, event: PointerEvent): void;
  drop(point: Vector2, event: PointerEvent): void;
  cancel(): void;
}

/** Gets the pointer before the camera does. Points are in pixels from the top left of the scene. */
export interface Tool {
  /** Returns a drag to keep the camera still. */
  press?(point: Vector2, event: PointerEvent): Drag | undefined;
  /** Of any button. Returns true to leave the selection alone. */
  click?(point: Vector2, event: PointerEvent): boolean;
  hover?(point: Vector2, event: PointerEvent): void;
}

let tools: readonly Tool[] = [];

/** The tool added last is asked first, and stays when another battle is shown. Returns a function that removes it. */
export function addTool(tool: Tool): () => void {
  tools = [tool, ...tools];
  return () => (tools = tools.filter((other) => other !== tool));
}

export function bindPointer(viewer: Viewer): void {
  const { canvas, state, change } = viewer;
  const pressed = new Map<number, Vector2>();
  let travel = 0;
  let drag: Drag | undefined;
  let isClickTaken = false;
  const pointOf = (event: MouseEvent) => new Vector2(event.offsetX, event.offsetY);

  const pan = (move: Vector2) => {
    if (!viewer.scene) return;
    const { viewport } = viewer.scene.renderer;
    const pixel = viewport.pixelAt(viewport.centre);
    const { centre, distance } = (!state.follow && state.fixed) || { centre: viewport.centre, distance: viewport.distance * state.zoom };
    const moved = centre.clone().addScaledVector(viewport.right, -move.x * pixel).addScaledVector(viewport.up, move.y * pixel);
    change({ fixed: { centre: moved, distance }, follow: false });
  };

  const cancelDrag = () => {
    drag?.cancel();
    drag = undefined;
  };

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    cancelDrag();
    travel = pressed.size === 1 ? 0 : CLICK_TRAVEL;
    if (pressed.size === 1) for (const tool of tools) drag ??= tool.press?.(pointOf(event), event);
  };
  canvas.onpointermove = (event) => {
    const before = pressed.get(event.pointerId);
    const point = pointOf(event);
    if (!before) return tools.forEach((tool) => tool.hover?.(point, event));
    const move = point.clone().sub(before);
    const finger = [...pressed.values()].find((other) => other !== before);
    pressed.set(event.pointerId, point);
    travel += move.length();
    if (travel < CLICK_TRAVEL) return;
    if (drag) drag.move(point, event);
    else if (finger) {
      pan(move.divideScalar(2));
      change({ zoom: (state.zoom * (point.distanceTo(finger) + 1)) / (before.distanceTo(finger) + 1) });
    } else if (event.shiftKey || event.buttons !== 1 || state.top) pan(move);
    else change({ yaw: state.yaw - move.x * DEGREES_PER_PIXEL, pitch: state.pitch + move.y * DEGREES_PER_PIXEL });
  };
  canvas.onpointerup = (event) => {
    if (!pressed.delete(event.pointerId)) return;
    if (travel < CLICK_TRAVEL) cancelDrag();
    drag?.drop(pointOf(event), event);
    drag = undefined;
    isClickTaken = travel >= CLICK_TRAVEL || tools.some((tool) => tool.click?.(pointOf(event), event));
  };
  canvas.onpointercancel = (event) => {
    pressed.delete(event.pointerId);
    cancelDrag();
  };
  canvas.onclick = (event) => {
    const { scene } = viewer;
    if (scene && !isClickTaken && event.detail < 2) change({ selected: scene.renderer.pick(pointOf(event), scene.world) });
  };
  canvas.ondblclick = () => {
    if (!isClickTaken && state.selected !== NONE) change({ follow: true, fixed: null, zoom: 1 });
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
