// In every sample scenario, the automatic camera shows each death, jump, docking and boarding in the clear area, and moves calmly.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { Vector3 } from 'three';
import { battleIn, viewer } from './modules.mjs';
import { DEMO, pageOf } from './replays.mjs';

const { endOf, fromHash, objectOf, Viewport, WorldState } = viewer;

/** Each picture's size, and the left, top, right and bottom of its clear area, in pixels. */
const LAYOUTS = {
  laptop: { size: [1280, 592], clear: [300, 56, 1280, 592] },
  'laptop with a panel': { size: [1280, 592], clear: [300, 0, 940, 592] },
  'desktop with a panel': { size: [1920, 952], clear: [300, 0, 1580, 952] },
  'phone with a panel': { size: [390, 700], clear: [0, 170, 390, 420] },
};
/** In units of the length scale: the most that the clear area's shorter side may span for an event to be made out. */
const WIDEST_VIEW = 1000;
/** In seconds. */
const EARLY = 1;
const STEP = 0.5;

const folder = dirname(DEMO);
const battles = await Promise.all(
  readdirSync(folder).filter((file) => file.endsWith('.yaml')).map((file) => battleIn(pageOf(file, join(folder, file), '--trace-rate', '2'))),
);

function cameraOn(battle, { size, clear: [left, top, right, bottom] }) {
  const [viewport, world, state] = [new Viewport(battle), new WorldState(battle), fromHash('', battle)];
  viewport.size.set(...size);
  viewport.clear.min.set(left, top).divide(viewport.size);
  viewport.clear.max.set(right, bottom).divide(viewport.size);
  const aim = (time) => viewport.aim({ ...state, time }, world);
  return {
    viewport,
    aim,
    side: Math.min(right - left, bottom - top),
    shows(point, time) {
      aim(time);
      const at = viewport.project(point);
      return at !== undefined && at.x > left && at.x < right && at.y > top && at.y < bottom;
    },
  };
}

function highlightsOf(battle) {
  const world = new WorldState(battle);
  return battle.events
    .filter(({ kind, ship }) => ['destroyed', 'gated', 'docked', 'boarded'].includes(kind) && !['scrap', 'asteroid'].includes(objectOf(battle, ship)?.kind))
    .map(({ time, ship, position }) => {
      world.seek(time);
      return { time, point: position ? new Vector3(...position) : world.find(ship)?.position.clone() };
    })
    .filter(({ point }) => point);
}

/** The fastest pan in pictures a second, and the fastest zoom as a factor a second. */
function haste(battle, { viewport, aim }) {
  const most = { pan: 0, zoom: 1 };
  aim(0);
  for (let time = STEP; time < endOf(battle); time += STEP) {
    const [centre, distance] = [viewport.centre.clone(), viewport.distance];
    aim(time);
    most.pan = Math.max(most.pan, viewport.project(centre).divide(viewport.size).subScalar(0.5).length() / STEP);
    most.zoom = Math.max(most.zoom, Math.exp(Math.abs(Math.log(viewport.distance / distance)) / STEP));
  }
  return most;
}

for (const [name, layout] of Object.entries(LAYOUTS)) {
  test(`on a ${name}, the camera is in place for the highlights`, (context) => {
    const counts = { all: 0, clear: 0, early: 0, large: 0 };
    for (const battle of battles) {
      const camera = cameraOn(battle, layout);
      for (const { time, point } of highlightsOf(battle)) {
        counts.all++;
        counts.early += [-EARLY, 0, EARLY].every((offset) => camera.shows(point, time + offset));
        if (!camera.shows(point, time)) continue;
        counts.clear++;
        counts.large += camera.viewport.pixelAt(point) * camera.side <= WIDEST_VIEW * battle.lengthScale;
      }
    }
    context.diagnostic(JSON.stringify(counts));
    assert.ok(counts.all > 100);
    assert.equal(counts.early, counts.all);
    assert.ok(counts.large > 0.8 * counts.all);
  });
}

test('the camera moves calmly', (context) => {
  for (const battle of battles) {
    const { pan, zoom } = haste(battle, cameraOn(battle, LAYOUTS.laptop));
    context.diagnostic(`${battle.name}: pan ${pan.toFixed(2)}, zoom ${zoom.toFixed(2)}`);
    assert.ok(pan < 0.5 && zoom < 2, `${battle.name} pans by ${pan} and zooms by ${zoom} in a second`);
  }
});
