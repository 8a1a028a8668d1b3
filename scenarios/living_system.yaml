# A system that runs by itself. Traders come in by the gates, tour the ports and leave; miners work
# the belt; a scavenger picks over wrecks. Pirates raid the belt and the lanes every few minutes, and
# the patrols and guards answer. Give it a longer --duration: nothing in it runs out.
name: Living system
include: [standard]
dimensions: 2
duration: 420
tick_rate: 30
until: duration

classes:
  trader: {extends: freighter, radius: 6, length: 14, max_speed: 30, acceleration: 8, turn_rate: 30}
  miner:
    pursuit_class: utility
    radius: 5
    hull: 320
    max_speed: 26
    acceleration: 14
    strafe: 6
    turn_rate: 60
    sensor_range: 1500
    cargo_space: 25
    hardpoints: [{weapon: flak, arc: 360, secondary: true}]
  scavenger: {extends: miner, radius: 4, max_speed: 36, cargo_space: 20, ai: {roam_range: 450}}
  # Its loot slows it, so the guards can catch it, and then it leaves a wreck.
  corsair: {extends: fighter, max_speed: 50, cargo_space: 10, ai: {personality: cautious}}

factions:
  colony: {enemies: [pirates], friends: [guild]}
  guild: {enemies: [pirates]}
  pirates: {}

objects:
  - {name: Verdance, kind: planet, faction: colony, position: [-330, 130], radius: 90}
  - name: Highport
    kind: station
    faction: colony
    position: [40, -170]
    radius: 28
    hull: 6000
    ports: 6
    hardpoints: [{weapon: flak, arc: 360}, {weapon: defence_laser, arc: 360, secondary: true}]
  - {name: Smelter, kind: station, faction: colony, position: [380, 170], radius: 22, hull: 4000,
     ports: 6}
  - {name: west-gate, kind: gate, position: [-760, -230], radius: 18}
  - {name: east-gate, kind: gate, position: [800, -280], radius: 18}
  - {name: ore-1, kind: asteroid, position: [590, 300], radius: 26, cargo: 80, regrows: 1}
  - {name: ore-2, kind: asteroid, position: [690, 170], radius: 20, cargo: 80, regrows: 1}
  - {name: ore-3, kind: asteroid, position: [480, 400], radius: 22, cargo: 80, regrows: 1}
  - {name: ore-4, kind: asteroid, position: [730, 340], radius: 30, cargo: 80, regrows: 1}
  - {name: rock-1, kind: asteroid, position: [330, 440], radius: 14}
  - {name: rock-2, kind: asteroid, position: [790, 70], radius: 16}
  - {name: derelict, kind: wreck, position: [-60, 330], radius: 8, cargo: 12}

ships:
  - {name: Marigold, class: trader, faction: guild, position: [-700, -190], heading: 20, returns: 30,
     orders: [{order: trade_route, leave_chance: 0.3}]}
  - {name: Tern, class: trader, faction: guild, position: [740, -250], heading: 170, returns: 30,
     orders: [{order: trade_route, leave_chance: 0.3}]}
  - {name: Halcyon, class: trader, faction: guild, position: [-690, -270], arrives: 40, returns: 45,
     orders: [{order: trade_route, leave_chance: 0.4}]}
  - {name: Juniper, class: trader, faction: guild, position: [730, -320], heading: 170, arrives: 70,
     returns: 45, orders: [{order: trade_route, leave_chance: 0.4}]}

  - {name: miner, class: miner, faction: colony, position: [450, 230], count: 3, spacing: 30,
     repeat: true, returns: 60, orders: [{order: mine, target: Smelter}]}
  # `mine` ends by delivering whatever is aboard, which empties the hold for the next round.
  - {name: Magpie, class: scavenger, faction: guild, position: [60, 200], heading: 120,
     repeat: true, returns: 60,
     orders: [{order: scavenge, duration: 240}, {order: mine, target: Smelter, duration: 120}]}

  - {name: patrol, class: interceptor, faction: colony, position: [40, -20], count: 2, spacing: 40,
     returns: 60, orders: [{order: patrol, target: Highport, radius: 150, speed: 40}]}
  - {name: guard, class: fighter, faction: colony, docked: Smelter, count: 2, returns: 60,
     orders: [{order: guard, target: Smelter}]}
  - {name: Vigil, class: fighter, faction: colony, position: [-150, 130], returns: 60,
     orders: [{order: orbit_patrol, target: Verdance, radius: 200, eccentricity: 0.2, period: 70}]}
  - {name: Lookout, class: fighter, faction: colony, position: [620, -170], returns: 60,
     orders: [{order: sentry, target: Highport}]}

  - name: corsair
    class: corsair
    faction: pirates
    position: [960, 480]
    heading: 200
    count: 3
    spacing: 30
    cargo: 5
    arrives: 60
    returns: 200
    orders: [{order: attack_nearest_target, duration: 70}, gate]
