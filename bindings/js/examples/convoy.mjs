// A mission: a squad escorts a freighter past a wall and a planet, and raiders ambush it. The
// freighter then jumps to another sector. Usage: node convoy.mjs [TRACE.jsonl]
import { writeFileSync } from 'node:fs';
import { init, Simulator, Trace, World } from 'voidhelm';

/** Defines what both sectors need. @param {World} world */
function define(world) {
  const [guild, raiders] = [world.addFaction('guild'), world.addFaction('raiders')];
  world.setRelation(guild, raiders, 'enemy');
  const gun = world.addWeapon({
    name: 'gun', kind: 'projectile', damage: 12, reload: 0.25, range: 200, speed: 400,
    energy: 4, heat: 5, magazine: 8, magazineReload: 1,
  });
  world.setWeaponVersus(gun, 'shield', 2);
  const flight = { maxSpeed: 70, acceleration: 50, turnRate: 140, sensorRange: 1500 };
  const fighter = world.addClass({
    ...flight, name: 'fighter', radius: 4, hardpoints: [{ weapon: gun }],
    energy: 100, energyRegen: 20, heatLimit: 100, cooling: 20,
    boostFactor: 1.5, boostDuration: 2, boostRecharge: 6,
  });
  const hauler = world.addClass({ ...flight, name: 'hauler', radius: 10, maxSpeed: 35, hull: 2000 });
  world.addTag(hauler, 'prize');
  return { guild, raiders, fighter, hauler };
}

await init();
const world = new World({ dimensions: 2, seed: 3 });
const { guild, raiders, fighter, hauler } = define(world);
world.setBounds({ x: -500, y: -900 }, { x: 2000, y: 900 });
world.addObject({ kind: 'wall', position: { x: 300 }, size: { x: 20, y: 200, z: 20 } });
world.addObject({ kind: 'planet', position: { x: 700, y: 500 }, radius: 80, gravity: 5 });

const freighter = world.addShip({ shipClass: hauler, faction: guild, name: 'Marigold' });
world.giveOrders(freighter, [{ kind: 'goto_pos', position: { x: 1200 } }]);
const [escort, ambush] = [world.addSquad('escort'), world.addGroup('ambush')];
for (const y of [-60, 60, 120]) {
  const ship = world.addShip({ shipClass: fighter, faction: guild, position: { x: -50, y } });
  world.addSquadMember(escort, ship);
}
for (const y of [-500, -560]) {
  const def = { shipClass: fighter, faction: raiders, position: { x: 900, y }, inPlay: false };
  world.addSquadMember(ambush, world.addShip(def));
}
world.setSquadFormation(escort, 'line');
world.orderSquad(escort, 'escort', freighter);
world.setSetting(guild, 'pilot', 'veteran');
world.setSetting(raiders, 'pilot', 'rookie');
world.setSetting(raiders, 'commander', 'balanced');
world.setPriority(raiders, 'prize', 4);

/** @param {number} x */
const reaches = (x) =>
  world.addMissionCondition({ kind: 'near', subject: freighter, position: { x }, amount: 150 });
const [pastWall, home] = [reaches(450), reaches(1200)];
const lost = world.addMissionCondition({ kind: 'destroyed', subject: freighter });
world.scheduleMissionArrival(pastWall, 0, ambush);
world.scheduleMissionSay(pastWall, 1, 'Raiders to starboard!', freighter);
world.scheduleMissionSetting(pastWall, 2, guild, 'pilot', 'ace');
world.setMissionObjective(world.addMissionObjective('Bring Marigold home', guild), home, lost);

const simulator = new Simulator(world, { until: 'objectives' });
const trace = new Trace(world, { name: 'convoy' });
while (simulator.outcome === 'running') {
  if (trace.frameDue(simulator.time)) trace.writeFrame(simulator.time, simulator.readShots());
  simulator.step();
  for (const event of simulator.events()) {
    trace.writeEvent(event);
    if (event.kind === 'said') console.log(world.missionStepText(event.detail));
    if (event.kind === 'hit' && event.ship === freighter)
      world.setHandling([{ ship: freighter, maxSpeed: 0.8 }]);
  }
}
trace.finish({ time: simulator.time, outcome: world.missionFactionState(guild) });
if (process.argv[2]) writeFileSync(process.argv[2], trace.take());
console.log(`${world.missionFactionState(guild)}, with ${world.getSettingWord(guild, 'pilot')} pilots`);

// The next sector has its zero where the freighter leaves this one.
simulator.shiftOrigin(world.getBody(freighter).position);
const sector = new World({ dimensions: 2 });
const there = define(sector);
const pairs = [{ from: guild, to: there.guild }, { from: hauler, to: there.hauler }];
const arrival = world.transferShip(freighter, sector, { pairs });
console.log(`${sector.nameOf(arrival)} is at x = ${sector.getBody(arrival).position.x}`);
world.destroy();
sector.destroy();
