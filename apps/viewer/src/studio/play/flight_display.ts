// What the player of a ship reads: its gauges, the keys, the gunsight, and where the target is.
import { Vector2, type Vector3 } from 'three';
import { nameOf } from '../../model/bodies';
import type { Pose } from '../../model/world_state';
import type { Viewport } from '../../scene/viewport';
import { amountText, create } from '../../ui/dom';
import type { BattleScene } from '../../viewer';
import type { Flown } from './flight_controls';
import type { Pen } from './overlay';
import { box } from './widgets';

const SIGHT = '#6ff0b4';
const TARGET = '#ff6b7d';
const ON_TARGET = '#ffd45e';
/** The pointer to a target that is out of view stands this share of the way to the picture's edge. */
const POINTER_RING = 0.6;

/** Where to aim so as to hit the target, and whether a shot would now. */
export interface Lead {
  readonly point: Vector3;
  readonly bears: boolean;
}

export function keysOf({ isLevel, shipClass }: Flown): HTMLElement {
  const keys = [
    ['W S', 'thrust, brake'],
    isLevel ? ['A D', 'turn'] : ['Arrows', 'turn'],
    ['Mouse', 'steer, fire'],
    ...(isLevel && shipClass.flight === 'naval' ? [] : [['Q E', isLevel ? 'slide' : 'roll']]),
    ['Space', 'fire'],
    ...(shipClass.boostDuration > 0 ? [['Shift', 'boost']] : []),
  ];
  return box('play-keys', ...keys.map(([key, meaning]) => create('span', create('kbd', key), ` ${meaning}`)));
}

/** Each gauge that the ship has, as its name, its value and the most that it can be. */
function readingsOf({ pose, shipClass }: Flown, { world }: BattleScene): [string, number, number][] {
  const { ships } = world.frame;
  const { energy, heat, boost } = ships.gauges(pose.row);
  const speed = pose.velocity.length();
  const all: [string, number, number][] = [
    ['Hull', ships.hull[pose.row], pose.layout?.hull ?? shipClass.hull],
    ['Shield', ships.shield[pose.row], shipClass.shield],
    ['Speed', speed, Math.max(speed, shipClass.maxSpeed)],
    ['Energy', energy, shipClass.energy],
    ['Heat', heat, shipClass.heatLimit],
    ['Boost', boost, shipClass.boostDuration],
  ];
  return all.filter(([, , most]) => most > 0);
}

export function gaugesOf(flown: Flown, scene: BattleScene): HTMLElement[] {
  return readingsOf(flown, scene).map(([name, value, most]) => {
    const gauge = box('play-gauge', name, create('b', amountText(Math.round(value * 10) / 10)));
    gauge.dataset.gauge = name;
    gauge.style.setProperty('--fill', `${Math.round((100 * value) / most)}%`);
    return gauge;
  });
}

function drawPointer(pen: Pen, viewport: Viewport, offset: Vector3, label: string): void {
  const middle = viewport.size.clone().divideScalar(2);
  const way = new Vector2(offset.dot(viewport.right), -offset.dot(viewport.up));
  if (way.lengthSq() === 0) way.x = 1;
  way.normalize();
  const tip = middle.clone().addScaledVector(way, POINTER_RING * Math.min(middle.x, middle.y));
  const [left, right] = [-1, 1].map((side) => tip.clone().addScaledVector(way, -12).add(new Vector2(-way.y, way.x).multiplyScalar(8 * side)));
  pen.line(left, tip, right);
  pen.text(label, tip, way.y < -0.5 ? 32 : -22);
}

export function drawSight(pen: Pen, { pose, isLevel }: Flown, reach: number, viewport: Viewport): void {
  const ahead = (share: number) => viewport.project(pose.position.clone().addScaledVector(pose.forward, share * reach));
  const [near, far] = [ahead(0.15), ahead(1)];
  if (!near || !far) return;
  if (isLevel) pen.use(SIGHT, 0.3).line(near, far);
  pen.use(SIGHT, 0.9).ring(far, isLevel ? 3 : 13);
  if (!isLevel) pen.ring(far, 1);
}

export function drawTarget(pen: Pen, { pose }: Flown, target: Pose, lead: Lead | undefined, { battle, renderer }: BattleScene): void {
  const { viewport } = renderer;
  const offset = target.position.clone().sub(pose.position);
  const distance = amountText(offset.length());
  const point = viewport.project(target.position);
  pen.use(TARGET);
  if (!point?.clone().clamp(new Vector2(), viewport.size).equals(point)) return drawPointer(pen, viewport, offset, `${nameOf(battle, target.body)} ${distance}`);
  const half = Math.min(Math.max(14, target.size / viewport.pixelAt(target.position) + 4), viewport.size.y / 4);
  pen.brackets(point, half);
  pen.text(distance, point, half + 14);
  const aim = lead && viewport.project(lead.point);
  if (!aim) return;
  const colour = lead.bears ? ON_TARGET : TARGET;
  pen.use(colour, 0.4).line(point, aim);
  pen.use(colour).line(...[[0, 7], [7, 0], [0, -7], [-7, 0], [0, 7]].map(([x, y]) => ({ x: aim.x + x, y: aim.y + y })));
}
