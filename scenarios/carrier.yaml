# A carrier strikes from beyond the reach of guns. Its bombers launch, spend their torpedoes on a
# cruiser, fly home to rearm and go again, while two fighters circle the carrier.
name: Carrier strike
include: [standard]
duration: 300

weapons:
  heavy_torpedo: {kind: guided, damage: 150, reload: 3, range: 380, speed: 110, turn_rate: 45, ammo: 2}

classes:
  carrier:
    extends: cruiser
    radius: 16
    length: 60
    ports: 4
    hardpoints:
      - {weapon: flak, position: [30, 0], arc: 360, secondary: true}
      - {weapon: flak, position: [-30, 0], arc: 360, secondary: true}
      - {weapon: defence_laser, arc: 360, secondary: true}
  # With no gun, it is spent as soon as its torpedoes are.
  torpedo_bomber:
    extends: bomber
    max_speed: 55
    hardpoints: [{weapon: heavy_torpedo, position: [3, 0], arc: 40}]

factions:
  fleet: {enemies: [blockade]}
  blockade: {}

ships:
  - {name: Aerie, class: carrier, faction: fleet, position: [-600, 0, 0], orders: [hold]}
  - {name: osprey, class: torpedo_bomber, faction: fleet, docked: Aerie, carrier: Aerie, count: 4,
     orders: [{order: wait, duration: 3}, {order: attack, target: Tyrant},
              {order: dock, target: Aerie}]}
  - {name: kite, class: fighter, faction: fleet, position: [-600, 140, 0], count: 2, spacing: 40,
     carrier: Aerie, orders: [{order: patrol, target: Aerie, radius: 140, speed: 35}]}

  - {name: Tyrant, class: cruiser, faction: blockade, position: [700, 120, 0], heading: 190,
     orders: [{order: attack, target: Aerie, speed: 6}]}
  - {name: gnat, class: interceptor, faction: blockade, position: [600, -300, 0], heading: 170,
     count: 2, spacing: 30, arrives: 35, orders: [{order: attack, target: Aerie}]}
