# Three freighters cross to a gate in line astern. Their fighters keep a wedge on the leader, break
# off to meet two waves of raiders, and form up again. The leader waits for its slowest escort.
name: Convoy
include: [standard]
dimensions: 2
duration: 300
until: objectives

classes:
  hauler: {extends: freighter, hull: 900, max_speed: 20, cargo_space: 100}
  raider: {extends: interceptor, ai: {react_to_attack: chase}}

factions:
  convoy: {enemies: [raiders]}
  raiders: {}

objects:
  - {name: exit, kind: gate, position: [850, 60], radius: 25}
  - {name: rock-1, kind: asteroid, position: [-150, 260], radius: 60}
  - {name: rock-2, kind: asteroid, position: [-20, 330], radius: 35}
  - {name: rock-3, kind: asteroid, position: [420, -330], radius: 70}
  - {name: rock-4, kind: asteroid, position: [590, -400], radius: 30}

ships:
  - {name: Patience, class: hauler, faction: convoy, position: [-800, 0], cargo: 100,
     ai: {wait_for_escorts: true, formation: wedge}, orders: [gate]}
  - {name: Prudence, class: hauler, faction: convoy, position: [-870, 0], cargo: 100,
     orders: [{order: follow, target: Patience, angle: 180, distance: 70}, gate]}
  - {name: Plenty, class: hauler, faction: convoy, position: [-940, 0], cargo: 100,
     orders: [{order: follow, target: Prudence, angle: 180, distance: 70}, gate]}
  - {name: shield, class: fighter, faction: convoy, position: [-860, 110], count: 4, spacing: 35,
     orders: [{order: escort, target: Patience}]}
  - {name: Bulwark, class: frigate, faction: convoy, position: [-800, -80],
     ai: {react_to_attack: deter_with_secondaries, react_to_threat: deter_with_secondaries},
     orders: [{order: escort, target: Patience, angle: 270, distance: 80}]}

  - {name: jackal, class: raider, faction: raiders, position: [-100, 520], heading: 230, count: 4,
     spacing: 30, arrives: 20, orders: [{order: attack, target: Patience}, gate]}
  - {name: maul, class: bomber, faction: raiders, position: [620, -560], heading: 130, count: 3,
     spacing: 40, arrives: 50, orders: [{order: attack, target: Plenty}, gate]}
  - {name: hyena, class: raider, faction: raiders, position: [760, -620], heading: 130, count: 3,
     spacing: 30, arrives: 52, orders: [{order: escort, target: maul-1}, gate]}

objectives:
  - {name: Bring the leader through the gate, faction: convoy, when: {gated: Patience},
     fails_when: {destroyed: Patience}}
  - {name: Bring a second freighter through, faction: convoy,
     when: {any: [{gated: Prudence}, {gated: Plenty}]},
     fails_when: {all: [{destroyed: Prudence}, {destroyed: Plenty}]}}
