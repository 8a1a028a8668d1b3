# A convoy runs for a gate through a belt of rocks. Raiders spring out when it is half way, and
# bombers follow once the escort is busy. If their leader is badly hurt, the raiders run.
name: Ambush in the Narrows
include: [standard]
dimensions: 2
duration: 240
until: objectives

classes:
  hauler: {extends: freighter, hull: 1100, max_speed: 20, acceleration: 5}
  corsair: {extends: frigate, hull: 700, max_speed: 26}

factions:
  guild: {enemies: [raiders]}
  raiders: {}

objects:
  - {name: Far Gate, kind: gate, position: [900, 0], radius: 30}
  - {name: Bolt Hole, kind: gate, position: [-100, 900], radius: 25}
  - {name: Scylla, kind: asteroid, position: [-40, 230], radius: 95}
  - {name: Charybdis, kind: asteroid, position: [10, -290], radius: 70}
  - {name: Shoal, kind: asteroid, position: [200, 380], radius: 45}
  - {name: Skerry, kind: asteroid, position: [-220, -400], radius: 40}
  - {name: Reef, kind: asteroid, position: [290, -430], radius: 55}

squads:
  convoy: {formation: column, orders: [{order: goto_pos, position: [700, 0]}, gate]}
  guards: {formation: wedge, orders: [{order: escort, target: convoy}]}
  jackals: {formation: wedge, orders: [{order: attack, target: convoy}]}
  mauls: {formation: line, orders: [{order: attack, target: convoy}]}

ships:
  - {name: Patience, class: hauler, faction: guild, position: [-600, 0], squad: convoy}
  - {name: Prudence, class: hauler, faction: guild, position: [-680, 0], squad: convoy}
  - {name: Plenty, class: hauler, faction: guild, position: [-760, 0], squad: convoy}
  - {name: Promise, class: hauler, faction: guild, position: [-840, 0], squad: convoy}
  - {name: Bulwark, class: frigate, faction: guild, position: [-620, -100], squad: guards}
  - {name: shield, class: fighter, faction: guild, position: [-700, 110], count: 6, spacing: 30,
     squad: guards}

  - {name: jackal, class: interceptor, faction: raiders, position: [90, 400], heading: 250, count: 5,
     spacing: 25, squad: jackals, arrives: {near: convoy, of: [0, 0], radius: 220, count: 1}}
  - {name: Red Hand, class: corsair, faction: raiders, position: [380, 330], heading: 220,
     squad: jackals, arrives: {near: convoy, of: [0, 0], radius: 220, count: 1}}
  - {name: maul, class: bomber, faction: raiders, position: [520, -560], heading: 130, count: 3,
     spacing: 35, squad: mauls, arrives: {near: convoy, of: [200, 0], radius: 80, count: 1}}

objectives:
  - {name: Bring three haulers through the gate, faction: guild,
     when: {gated: convoy, count: 3}, fails_when: {destroyed: convoy, count: 2}}
  - {name: Destroy two haulers, faction: raiders, when: {destroyed: convoy, count: 2}}

script:
  - {at: 2, do: say, ship: Bulwark, text: "Close up. Anything could be behind those rocks."}
  - {when: {seen: Red Hand, by: guild}, do: say, ship: Bulwark, text: "Raiders, to port! Keep going."}
  - {when: {seen: mauls, by: guild, count: 1}, do: say, ship: Patience, text: "Bombers, from the other side!"}
  - {when: {destroyed: convoy, count: 1}, do: say, ship: Bulwark, text: "We cannot lose another."}
  - {when: {hull_below: 0.4, of: Red Hand}, do: say, ship: Red Hand, text: "It is not worth it. Run!"}
  - {when: {hull_below: 0.4, of: Red Hand}, delay: 2, do: orders, ship: jackals,
     orders: [{order: gate, target: Bolt Hole}]}
