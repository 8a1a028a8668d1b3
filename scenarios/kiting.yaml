# Three lancers with long guns and thin hulls meet six maulers that would tear them apart at close
# range. The lancers circle where only their own guns reach. The maulers charge, and when that gains
# nothing they make for the rocks.
name: Kiting
include: [standard]
dimensions: 2
duration: 240

weapons:
  long_gun: {kind: projectile, damage: 24, reload: 1.5, range: 280, speed: 520}
  maul: {kind: beam, damage: 14, reload: 0.4, range: 70}

classes:
  lancer:
    radius: 2.5
    hull: 60
    shield: 20
    shield_regen: 2
    max_speed: 62
    acceleration: 55
    strafe: 12
    turn_rate: 200
    sensor_range: 3000
    hardpoints: [{weapon: long_gun, position: [2, 0], arc: 20}]
  mauler:
    flight: naval
    radius: 5
    hull: 320
    max_speed: 38
    acceleration: 25
    turn_rate: 70
    sensor_range: 3000
    hardpoints: [{weapon: maul, position: [4, 0], arc: 120}]

factions:
  rangers: {enemies: [reavers], ai: {pilot: ace}}
  reavers: {ai: {pilot: veteran}}

ships:
  - {name: lancer, class: lancer, faction: rangers, count: 3, spacing: 60, position: [-350, 0]}
  - {name: mauler, class: mauler, faction: reavers, count: 6, spacing: 50, position: [450, 40],
     heading: 180}

objects:
  - {name: rock-1, kind: asteroid, position: [-520, 330], radius: 46}
  - {name: rock-2, kind: asteroid, position: [-430, -380], radius: 38}
  - {name: rock-3, kind: asteroid, position: [-40, 260], radius: 30}
  - {name: rock-4, kind: asteroid, position: [90, -300], radius: 52}
  - {name: rock-5, kind: asteroid, position: [470, 420], radius: 36}
