// A ship's damage, attackers and killer, and the count of fates, agree with the trace and with the simulator's own figures.
import assert from 'node:assert/strict';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { battleIn, viewer } from './modules.mjs';
import { DEMO, fight, pageOf, save, view } from './replays.mjs';

const { bodyNamed, DamageRecord, escapesOf, nameOf, tallySides, WorldState } = viewer;

const sample = (name) => join(dirname(DEMO), `${name}.yaml`);
const convoy = fight('convoy', sample('convoy'), '--trace-rate', '2');
const sumOf = (items) => items.reduce((sum, { damage }) => sum + damage, 0);
const recordOf = (battle, name) => new DamageRecord(battle, bodyNamed(battle, name));

test("each lost ship's damage, attackers and killer are the trace's", async () => {
  const battle = await battleIn(convoy.path);
  const world = new WorldState(battle);
  const deaths = convoy.lines.filter(({ event }) => event === 'destroyed');
  assert.ok(deaths.length > 3);
  for (const { ship, by, time } of deaths) {
    const record = recordOf(battle, ship);
    const hits = convoy.lines.filter((line) => line.event === 'hit' && line.ship === ship);
    const fromKiller = record.totals(Infinity).filter((total) => nameOf(battle, total.by) === by && total.weapon >= 0);
    assert.ok(Math.abs(sumOf(fromKiller) - sumOf(hits.filter((hit) => hit.by === by))) < 0.5, ship);
    assert.deepEqual(record.totals(hits[0].time - 0.01).filter(({ cause }) => cause !== 'collision'), []);
    assert.equal(nameOf(battle, record.fatalBlow().by), by);
    assert.equal(battle.weapons[record.fatalBlow().weapon].name, hits.findLast((hit) => hit.by === by).weapon);
    assert.equal(record.isPartial, false);
    world.seek(time + 0.001);
    const killer = bodyNamed(battle, by);
    assert.equal(record.attackers(world).firing.includes(killer), world.find(killer) !== undefined);
  }
});

test("the count of fates is the simulator's, by side and class", async () => {
  const battle = await battleIn(convoy.path);
  const { factions } = convoy.lines.at(-1);
  const sides = tallySides(battle);
  assert.equal(sides.length, 2);
  for (const { faction, classes } of sides) {
    const expected = factions[battle.factions[faction].name];
    assert.equal(escapesOf(battle, Infinity)[faction].ships, expected.escaped);
    for (const [shipClass, { lost, escaped, survived }] of classes) {
      const { losses, escaped: escapes, survivors } = expected.classes[battle.classes[shipClass].name];
      assert.deepEqual([lost, escaped, survived], [losses, escapes, survivors]);
    }
  }
});

test('a collision is a source of damage, and can be the killer', async () => {
  const crash = fight('crash', save('crash.yaml', `
duration: 3
classes:
  egg: {radius: 5, hull: 10, max_speed: 100, acceleration: 0, turn_rate: 1, sensor_range: 1}
  anvil: {extends: egg, hull: 500}
factions: {blue: {}}
ships:
  - {name: egg, class: egg, faction: blue, position: [0, 0], velocity: [50, 0]}
  - {name: anvil, class: anvil, faction: blue, position: [100, 0], velocity: [-50, 0]}
`));
  const battle = await battleIn(crash.path);
  const { anvil } = crash.lines.at(-1).factions.blue.classes;
  const [total] = recordOf(battle, 'anvil').totals(Infinity);
  assert.deepEqual([total.cause, nameOf(battle, total.by)], ['collision', 'egg']);
  assert.ok(Math.abs(total.damage - anvil.damage_taken) < 0.1);
  assert.equal(recordOf(battle, 'egg').fatalBlow().cause, 'collision');
  assert.equal(sumOf(recordOf(battle, 'egg').totals(Infinity)), 10);
});

test('a blast is told from a direct hit', async () => {
  const [header, frame] = ['header', 'frame'].map((type) => convoy.lines.find((line) => line.type === type));
  const shot = { type: 'event', time: 1, weapon: 'torpedo', shot: 7, position: [0, 0, 0] };
  const battle = await battleIn(view('blast', [
    { ...header, weapons: header.weapons.map((weapon) => ({ ...weapon, blast_radius: 20 })) },
    frame,
    { ...shot, event: 'shot_ended', ship: 'maul-1', how: 'struck', with: 'Plenty' },
    { ...shot, event: 'blast', ship: 'maul-1', radius: 20 },
    ...['Plenty', 'Prudence'].map((ship) => ({ ...shot, event: 'hit', ship, by: 'maul-1', damage: 5 })),
    { type: 'result', time: 2, outcome: 'draw' },
  ]));
  assert.deepEqual(['Plenty', 'Prudence'].map((name) => recordOf(battle, name).totals(2)[0].cause), ['hit', 'blast']);
});

test('damage is said to be partial where shots were thinned out', async () => {
  const battle = await battleIn(pageOf('thinned', DEMO, '--html-size', '1'));
  assert.match(battle.thinning, /shots/);
  assert.equal(new DamageRecord(battle, 0).isPartial, true);
});
