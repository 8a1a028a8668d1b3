// What the package must do, alike in Node and in a browser. Each check gets the package, and
// `given`: where the files are, and what the native program made of them.

function same(actual, expected) {
  const [one, other] = [actual, expected].map((value) =>
    JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? `${item}n` : item)),
  );
  if (one !== other) throw new Error(`got ${one}, expected ${other}`);
}

function holds(condition, claim) {
  if (!condition) throw new Error(`it is not true that ${claim}`);
}

function refusal(work, pattern) {
  try {
    work();
  } catch (error) {
    holds(pattern.test(error.message), `"${error.message}" matches ${pattern}`);
    return error;
  }
  throw new Error(`nothing was thrown, where ${pattern} was due`);
}

function armedWorld(vh) {
  const world = new vh.World({ dimensions: 2, seed: 2n ** 64n - 1n });
  const [blue, red] = ['blue', 'red'].map((name) => world.addFaction(name));
  world.setRelation(blue, red, 'enemy');
  const weapon = world.addWeapon({ kind: 'beam', damage: 10, range: 120, reload: 0.5 });
  const handling = { maxSpeed: 80, acceleration: 40, turnRate: 120, sensorRange: 2000 };
  const shipClass = world.addClass({ ...handling, radius: 4, hardpoints: [{ weapon, arc: 40 }] });
  const ship = world.addShip({ shipClass, faction: blue, name: 'Käfer 🚀', tag: 2 ** 53 - 1 });
  return { world, red, weapon, shipClass, ship };
}

async function skirmish(vh, given) {
  const scenario = await vh.Scenario.open(`${given.folder}/skirmish.yaml`);
  return scenario.createSimulator(scenario.createWorld());
}

/** Moves level ships by their commands, through the typed arrays. */
function fly(vh, bodies, commands, dt) {
  for (let row = 0; row < commands.count; row++) {
    const [sine, cosine] = vh.sinCos(commands.get(row).spin.z * dt);
    const body = bodies.doubles.subarray(row * bodies.stride);
    const command = commands.doubles.subarray(row * commands.stride);
    const { position, velocity, forward } = bodies.column;
    for (const axis of [0, 1]) {
      body[velocity + axis] += command[commands.column.acceleration + axis] * dt;
      body[position + axis] += body[velocity + axis] * dt;
    }
    const [x, y] = body.subarray(forward);
    body.set([x * cosine - y * sine, x * sine + y * cosine], forward);
  }
}

export const checks = {
  async 'every scenario reaches the hash of the native program'(vh, given) {
    for (const { file, hash, outcome } of given.runs) {
      const scenario = await vh.Scenario.open(`${given.folder}/${file}`);
      const simulator = scenario.createSimulator(scenario.createWorld(), given.duration);
      same([file, simulator.run(), simulator.hash()], [file, outcome, hash]);
      simulator.world.destroy();
      scenario.destroy();
    }
  },

  'mistakes in a scenario have the messages of the native program'(vh, given) {
    for (const { text, message } of given.mistakes) {
      const error = refusal(() => new vh.Scenario(text, { name: 'wrong.yaml' }), /./);
      same(error.message, message);
      holds(error instanceof vh.ScenarioError, 'it is a ScenarioError');
      holds(message.startsWith(`${error.file}:${error.line}:${error.column}:`), 'it has a place');
    }
  },

  'an edited scenario is reloaded, and the origin shifts'(vh) {
    const text = `
      classes: {dart: {radius: 2, hull: 60, max_speed: 0, sensor_range: 9}}
      factions: {blue: {}}
      ships: [{name: a, class: dart, faction: blue, position: [50, 0]}]`;
    const first = new vh.Scenario(text);
    const world = first.createWorld();
    new vh.Scenario(text.replace('60', '90')).reload(world, first);
    world.shiftOrigin({ x: 20, y: 0, z: 0 });
    const ship = world.find('ship', 'a');
    same([world.getCondition(ship).hull, world.getBody(ship).position.x], [90, 30]);
  },

  async 'a scenario takes includes and edits'(vh, given) {
    const opened = await vh.Scenario.open(`${given.folder}/nested/outer.yaml`, ['seed=9']);
    same([opened.info.ships, opened.info.seed, opened.documents.length], [2, 9n, 2]);
    same([opened.arrival('kestrel'), opened.arrival('nobody')], [0, undefined]);
    refusal(() => new vh.Scenario('include: [lost.yaml]'), /cannot include `lost.yaml`/);
    const include = () => {
      throw new Error('from the callback');
    };
    refusal(() => new vh.Scenario('include: [lost.yaml]', { include }), /^from the callback$/);
  },

  'definitions come back as they went in, with the defaults'(vh) {
    const { world, weapon, shipClass, ship } = armedWorld(vh);
    const { kind, ammo, inheritsVelocity } = world.getWeapon(weapon);
    same([kind, ammo, inheritsVelocity], ['beam', vh.constants.UNLIMITED_AMMO, true]);
    const def = world.getClass(shipClass);
    same([def.hull, def.hardpoints[0].arc], [100, 40]);
    world.updateClass(shipClass, { ...def, hull: 5 });
    same(world.getClass(shipClass), { ...def, hull: 5 });
    same([world.find('ship', 'Käfer 🚀'), world.findTag(2 ** 53 - 1)], [ship, ship]);
    same([world.list('ship'), vh.idKind(ship), world.def.seed], [[ship], 'ship', 2n ** 64n - 1n]);
    world.setSetting(ship, 'stance', 'defensive');
    const stance = vh.describeSettings().find(({ name }) => name === 'stance');
    same(stance.words[world.getSetting(ship, 'stance')], 'defensive');
  },

  'pilots, tags and priorities decide the lock'(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    const [, far] = [300, 600].map((x) => world.addShip({ shipClass, faction: red, position: { x } }));
    world.setSetting(ship, 'pilot', 'ace');
    world.addTag(far, 'prize');
    world.setPriority(ship, 'prize', 9);
    same(world.getSetting(ship, 'reaction_time'), vh.pilotGetSetting('ace', 'reaction_time'));
    same([world.hasTag(far, 'prize'), world.weighTarget(ship, far)], [true, 9]);
    for (let tick = 0; tick < 10; tick++) world.think(0.1);
    same(world.getStatus(ship).lock, far);
  },

  'a player turns, tests a shot and fires'(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    world.setHostControl(ship, ['helm', 'triggers']);
    holds(world.turnToward(ship, { y: -1 }, 0.02).yaw < -0.99, 'it turns to starboard');
    same(world.checkShot({ ship, direction: { y: 1 } }).inArc, false);
    same([world.fire({ ship }).shots, world.fire({ ship }).shots], [1, 0]);
    refusal(() => world.giveOrders(ship, [{ kind: 'goto_pos' }]), /needs a position/);
    world.appendOrder(ship, 'hold');
    world.think(0.02);
    const [started] = world.events();
    same(world.getEventDecision(started).reason, 'order_begun');
    same(world.getShip(world.addShip({ shipClass, faction: red, inPlay: false })).inPlay, false);
  },

  "a ship fights on the game's own physics"(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    const foe = world.addShip({ shipClass, faction: red, position: { x: -300, y: 400 } });
    world.setHostControl(foe, ['helm', 'triggers']);
    const bodies = new vh.Rows('Body', 1);
    bodies.set(0, world.getBody(ship));
    let hull = 100;
    while (hull > 0 && world.time < 60) {
      world.setBodies(bodies);
      world.think(1 / 60);
      fly(vh, bodies, world.readCommands(), 1 / 60);
      const triggers = world.readTriggers();
      world.reportShots(triggers);
      for (const aim of triggers) {
        same([aim.ship, aim.target, triggers.integer(0, 'tag')], [ship, foe, 2 ** 53 - 1]);
        world.reportHit({ victim: foe, attacker: ship, damage: 10 });
        world.setConditions([{ id: foe, hull: (hull -= 10) }]);
      }
    }
    same(world.getCondition(foe).hull, 0);
    holds(world.time > 4.5, 'ten shots took nine reloads');
    holds(world.explain(ship).includes('Locked'), 'it explains its lock');
    same(world.getLead(ship, 0, foe), world.getBody(foe).position);
    same(world.readAimsOf(ship), [world.readAims().get(0)]);
    same(world.draw(['lock'], ship)[0].kind, 'line');
  },

  'orders are queued, read back and carried out, with events'(vh) {
    const { world, ship } = armedWorld(vh);
    const path = [{ position: { x: 200 } }, { position: { x: 200, y: 200 } }];
    world.giveOrders(ship, [{ kind: 'nav_path', path }]);
    world.giveOrders(ship, [{ kind: 'wait', duration: 1 }], 'interrupt');
    same(world.readOrders(ship)[1].path[1].position, { x: 200, y: 200, z: 0 });
    const simulator = new vh.Simulator(world, { until: 'duration', duration: 30 });
    simulator.run();
    const ended = [...simulator.events()].filter(({ kind }) => kind === 'order_ended');
    same(
      ended.map(({ detail, outcome, reason }) => `${detail} ${outcome} ${reason}`),
      ['wait done time_up', 'nav_path done arrived'],
    );
  },

  "a refusal has the library's message, and changes nothing"(vh) {
    const { world, ship, shipClass } = armedWorld(vh);
    const before = world.hash();
    same(refusal(() => world.think(-1), /dt/).status, 'argument');
    same(refusal(() => world.removeClass(shipClass), /class/).status, 'in_use');
    same(refusal(() => world.getShip(ship + 1), /./).status, 'id');
    refusal(() => world.setBodies([{ id: ship, position: { x: NaN } }]), /position/);
    refusal(() => new vh.World({ dimensions: 4 }), /dimensions/);
    refusal(() => new vh.Simulator(world, { tickRate: 0 }), /tick_rate/);
    refusal(() => world.addClass({ maxSped: 1 }), /no field 'maxSped'/);
    refusal(() => world.addClass({ hardpoints: [{ arc: '9' }] }), /hardpoints\[0\].arc/);
    refusal(() => world.addClass({ ports: 1.5 }), /whole number/);
    refusal(() => world.giveOrders(ship, [{ kind: 'dance' }]), /'dance', not one of/);
    refusal(() => world.addFaction('a\0b'), /NUL/);
    refusal(() => world.setBodies(new vh.Rows('Shot', 1)), /rows of Body/);
    refusal(() => world.readCommands().get(0), /no row 0/);
    same(world.hash(), before);
    const simulator = new vh.Simulator(world);
    world.destroy();
    world.destroy();
    refusal(() => simulator.step(), /destroyed/);
  },

  async 'a battle goes on with the same bits from a snapshot or a copy'(vh, given) {
    const simulator = await skirmish(vh, given);
    simulator.run(8);
    const snapshot = simulator.save();
    const [loaded, copied] = [0, 1].map(() => new vh.Simulator(new vh.World()));
    loaded.load(snapshot);
    copied.copyFrom(simulator);
    for (const each of [simulator, loaded, copied]) each.run(4);
    same([loaded.hash(), copied.hash()], [simulator.hash(), simulator.hash()]);
    snapshot[snapshot.length >> 1] ^= 1;
    same(refusal(() => loaded.load(snapshot), /./).status, 'format');
    same(loaded.hash(), simulator.hash());

    const [one, other] = [new vh.World(), new vh.World()];
    one.load(simulator.world.save());
    other.copyFrom(one);
    same(other.hash(), simulator.world.hash());
  },

  "the simulator's script takes optional arguments last"(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    const late = world.addShip({ shipClass, faction: red, position: { x: 9000 }, inPlay: false });
    const simulator = new vh.Simulator(world, { until: 'duration' });
    simulator.update({ duration: 3 });
    simulator.scheduleArrival(1, late);
    simulator.scheduleOrders(1, ship, [{ kind: 'hold' }]);
    simulator.scheduleOrders(2, ship, [{ kind: 'wait' }], 'interrupt');
    simulator.scheduleReturn(ship, 5);
    same([simulator.run(), simulator.time, world.getShip(late).inPlay], ['timeout', 3, true]);
    same(
      world.readOrders(ship).map(({ kind }) => kind),
      ['wait', 'hold'],
    );
    same(simulator.readStats(), simulator.readStats('faction'));
    same(simulator.readStats('class')[0].shipClass, shipClass);
  },

  'a ship moves to another world with its orders'(vh) {
    const [here, there] = [armedWorld(vh), armedWorld(vh)];
    here.world.order(here.ship, 'hold');
    const pairs = [{ from: here.shipClass, to: there.shipClass }];
    const def = { pairs, relocates: true, position: { x: 90 } };
    const arrival = here.world.transferShip(here.ship, there.world, def);
    same([here.world.has(here.ship), there.world.getBody(arrival).position.x], [false, 90]);
    same(there.world.readOrders(arrival)[0].kind, 'hold');
  },

  'calls and refusals give their memory back'(vh) {
    const witness = new vh.Rows('Shot', 1);
    const name = 'x'.repeat(2 ** 20);
    const waste = () => {
      const world = new vh.World();
      refusal(() => world.addFaction(name), /name/);
      refusal(() => world.addClass({ name, lost: 1 }), /no field/);
      world.destroy();
    };
    waste();
    const view = witness.doubles;
    for (let round = 0; round < 40; round++) waste();
    holds(view.length > 0, 'the memory has not grown');
  },

  'rows outlast the growth of memory'(vh) {
    const rows = new vh.Rows('Condition', 2);
    rows.setInteger(1, 'id', 2 ** 40 + 3);
    rows.doubles[rows.stride + rows.column.hull] = 7;
    const stale = rows.doubles;
    const large = new vh.Rows('Body', 2 ** 20);
    same([stale.length, rows.doubles[rows.stride + rows.column.hull]], [0, 7]);
    large.destroy();
    rows.resize(100);
    same([rows.get(1).id, rows.get(1).hull, rows.get(99).hull], [2 ** 40 + 3, 7, 0]);
  },

  'a squad takes orders, and a commander makes a plan'(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    const squad = world.addSquad('wing');
    world.addSquadMember(squad, ship);
    world.setSquadFormation(squad, 'ranks');
    world.giveSquadOrders(squad, [{ kind: 'nav_path', path: [{ position: { x: -500 } }] }]);
    const foe = world.addShip({ shipClass, faction: red, position: { x: 900 } });
    world.setSetting(red, 'commander', 'balanced');
    for (let tick = 0; tick < 50; tick++) world.think(0.1);
    const { formation, order } = world.getSquadStatus(squad);
    same([formation, order, world.readSquadMembers(squad)], ['ranks', 'nav_path', [ship]]);
    same(world.readSquadOrders(squad)[0].path[0].position.x, -500);
    const [task] = world.readCommanderPlan(red);
    same([task.role, task.squad], ['fighter', world.getSquad(foe)]);
    holds(world.explainCommander(red) && world.explain(squad), 'both say why');
  },

  'a mission speaks, and its objective is met'(vh) {
    const { world, red } = armedWorld(vh);
    const due = world.addMissionCondition({ kind: 'time', amount: 1 });
    const objective = world.addMissionObjective('Hold out', red);
    world.setMissionObjective(objective, due);
    world.scheduleMissionSay(due, 0, 'Relief is here');
    same(world.getMissionObjective(objective).state, 'open');
    for (let tick = 0; tick < 15; tick++) world.think(0.1);
    const said = [...world.events()].find(({ kind }) => kind === 'said');
    same(world.missionStepText(said.detail), 'Relief is here');
    same([world.missionConditionHolds(due), world.missionFactionState(red)], [true, 'met']);
  },

  'the shipwright builds a sound ship'(vh) {
    const scenario = new vh.Scenario('include: [standard_parts]');
    const world = scenario.createWorld();
    const layout = [{ part: world.find('part', scenario.yard.core) }];
    const strategy = vh.drawStrategy(3, [...vh.playstyles().keys()][0]);
    while (layout.length < 10) {
      const { part, x, y, facing } = world.choosePart(strategy, layout, world.list('part'));
      layout.push({ part, x, y, facing });
    }
    same(world.checkLayout(layout), []);
    same(world.checkLayout([...layout, layout[1]])[0].kind, 'overlap');
    holds(world.measureLayout(layout).acceleration > 0, 'it can move');
    same(world.steerLayout(layout, { x: 1 }, 0).length, layout.length);
  },

  'settings, tags, priorities and factors read back'(vh) {
    const { world, weapon, ship } = armedWorld(vh);
    refusal(() => world.scheduleMissionSetting(0, 1, ship, 'pilot', 'acer'), /one of basic, rookie/);
    for (const tag of ['prize', 'slow']) world.addTag(ship, tag);
    same(world.readTags(ship), ['prize', 'slow']);
    same([vh.squadRoleName('bomber'), vh.taskName('form_up')], ['bomber', 'form_up']);
    world.setPriority(ship, 'bomber', 3);
    same([...world.readPriorities(ship)], [['bomber', 3]]);
    world.setWeaponVersus(weapon, 'shield', 2);
    same([...world.readWeaponVersus(weapon)], [['shield', 2]]);
    world.destroy();
  },

  'the arena can be removed'(vh) {
    const world = new vh.World({ dimensions: 2 });
    world.setBounds({ x: -9, y: -9 }, { x: 9, y: 9 });
    same(world.getBounds().hasBounds, true);
    world.setBounds();
    same(world.getBounds().hasBounds, false);
    world.destroy();
  },

  'the game reports gauges, boost and shots'(vh) {
    const { world, red, shipClass, ship } = armedWorld(vh);
    world.updateClass(shipClass, {
      ...world.getClass(shipClass),
      ...{ energy: 100, energyRegen: 1, heatLimit: 100, cooling: 1 },
      ...{ boostFactor: 2, boostDuration: 3, boostRecharge: 5 },
    });
    world.setGauges([{ id: ship, energy: 40, heat: 20, boost: 1 }]);
    world.setGauges([{ id: ship, given: 'heat', heat: 30 }]);
    const { given, energy, heat, boost } = world.getGauges(ship);
    same([given, energy, heat, boost], [['energy', 'heat', 'boost'], 40, 30, 1]);
    world.setHostControl(ship, ['helm']);
    world.holdBoost(ship, true);
    world.setSetting(ship, 'evasion', true);
    world.setUnguidedShots([{ faction: red, velocity: { x: 99 }, life: 1 }]);
    world.think(0.1);
    same([world.isBoosting(ship), world.wantsUnguidedShots], [true, true]);
    world.destroy();
  },

  async 'a trace has the frames and the events of a battle'(vh, given) {
    const simulator = await skirmish(vh, given);
    const trace = new vh.Trace(simulator.world, { name: 'Käfer', frameRate: 1 });
    trace.draw('notes', [{ kind: 'label', text: 'a remark' }]);
    refusal(() => trace.draw('notes', [{ text: 'x'.repeat(32) }]), /over 31 bytes/);
    while (simulator.outcome === 'running' && simulator.time < 10) {
      if (trace.frameDue(simulator.time)) trace.writeFrame(simulator.time, simulator.readShots());
      simulator.step();
      for (const event of simulator.events()) trace.writeEvent(event);
    }
    trace.finish({ time: simulator.time, outcome: 'stopped' });
    const lines = trace
      .take()
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    same([lines[0].name, lines.at(-1).outcome], ['Käfer', 'stopped']);
    same(lines.filter(({ type }) => type === 'frame').length, 10);
    holds(JSON.stringify(lines).includes('a remark'), 'it has the label');
    holds(lines.length > 20, 'it has events');
  },
};
