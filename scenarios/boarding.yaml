# Corsairs fall on a convoy. Two cutters disable the freighters and board them, while the
# frigate and its fighters deal with the escort and take care not to destroy a prize. The frigates
# roll to keep a strong side of their shields to each other.
name: Boarding
include: [standard]
dimensions: 3
duration: 300

classes:
  treasure_ship: {extends: freighter, disabled_below: 0.3}
  warden:
    {extends: frigate, hull: 700, shield: 240, shield_regen: 8, shield_sides: 2, roll_rate: 50,
     disabled_below: 0.2}
  cutter:
    radius: 4
    hull: 260
    shield: 80
    shield_regen: 4
    shield_sides: 2
    max_speed: 45
    acceleration: 30
    strafe: 12
    turn_rate: 110
    sensor_range: 3000
    hardpoints:
      - {weapon: pulse_laser, position: [3, 1], arc: 60}
      - {weapon: pulse_laser, position: [3, -1], arc: 60}

factions:
  corsairs: {enemies: [convoy]}
  convoy: {}

ships:
  - {name: bullion, class: treasure_ship, faction: convoy, position: [0, 50, 0], velocity: [10, 0, 0],
     orders: [{order: hold_course, heading: 0, speed: 10}]}
  - {name: spice, class: treasure_ship, faction: convoy, position: [-110, -40, 0], velocity: [10, 0, 0],
     orders: [{order: hold_course, heading: 0, speed: 10}]}
  - {name: warden, class: warden, faction: convoy, position: [60, 180, 0]}
  - {name: picket, class: fighter, faction: convoy, count: 2, position: [-60, 120, 20]}

  - {name: marauder, class: warden, faction: corsairs, position: [380, 560, 0], heading: 230,
     orders: [{order: disable, target: warden}]}
  - {name: grapnel, class: cutter, faction: corsairs, position: [620, -330, 30], heading: 150,
     orders: [{order: board, target: bullion}, {order: board, target: warden}]}
  - {name: boathook, class: cutter, faction: corsairs, position: [520, -420, -30], heading: 150,
     orders: [{order: board, target: spice}]}
  - {name: raider, class: fighter, faction: corsairs, count: 3, position: [480, 420, 40], heading: 220}
