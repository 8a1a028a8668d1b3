# A cave, seen from the side, with gravity pulling down. Two gunships clear out the sentries, while
# a lander drops down the shaft, mines the seam at the far end and carries the ore back up.
name: Cave
include: [standard]
dimensions: 2
gravity: [0, -6]
duration: 240
until: objectives

weapons:
  spike: {kind: projectile, damage: 3, reload: 0.6, range: 170, speed: 160}

classes:
  lander:
    pursuit_class: utility
    radius: 5
    hull: 120
    max_speed: 35
    acceleration: 22
    strafe: 4
    turn_rate: 120
    cargo_space: 6
    sensor_range: 2000
  sentry:
    radius: 5
    hull: 45
    max_speed: 0
    acceleration: 0
    flight: naval
    sensor_range: 300
    hardpoints: [{weapon: spike, arc: 360}]

factions:
  miners: {enemies: [guards], ai: {pilot: veteran}}
  guards: {}

objects:
  - {name: base, kind: station, faction: miners, position: [-130, 22], size: [70, 14]}
  - {name: seam, kind: asteroid, position: [-310, -470], size: [30, 70], heading: 20, cargo: 60}
  # The ground, with the mouth of the shaft at x = -250.
  - {name: ground-west, kind: wall, position: [-345, -15], size: [130, 30]}
  - {name: ground-east, kind: wall, position: [95, -15], size: [630, 30]}
  - {name: west, kind: wall, position: [-395, -275], size: [30, 550]}
  - {name: east, kind: wall, position: [395, -275], size: [30, 550]}
  - {name: bottom, kind: wall, position: [0, -535], size: [820, 30]}
  # The upper gallery leads east, and the lower one back west.
  - {name: shelf, kind: wall, position: [-65, -250], size: [650, 40], heading: -5}
  - {name: stalactite-1, kind: wall, position: [-90, -85], size: [24, 130], heading: 12}
  - {name: stalagmite-1, kind: wall, position: [70, -190], size: [26, 130], heading: -10}
  - {name: stalactite-2, kind: wall, position: [220, -75], size: [20, 110], heading: -15}
  - {name: stalagmite-2, kind: wall, position: [150, -460], size: [28, 140], heading: 8}
  - {name: lintel, kind: wall, position: [-90, -315], size: [24, 130]}
  - {name: sill, kind: wall, position: [-90, -480], size: [24, 90]}
  - {name: boulder, kind: asteroid, position: [20, -490], radius: 30}

ships:
  - {name: sentry-1, class: sentry, faction: guards, position: [140, -235]}
  - {name: sentry-2, class: sentry, faction: guards, position: [320, -490]}
  - {name: sentry-3, class: sentry, faction: guards, position: [-200, -290]}
  - name: gunship
    class: fighter
    faction: miners
    count: 2
    spacing: 30
    position: [-250, 70]
    orders:
      - {order: attack, target: sentry-1}
      - {order: attack, target: sentry-2}
      - {order: attack, target: sentry-3}
      - {order: escort, target: lander}
  - name: lander
    class: lander
    faction: miners
    position: [-170, 70]
    heading: 90
    orders:
      - {order: wait, duration: 15}
      - {order: mine, target: base}

objectives:
  - {name: Clear out the sentries, faction: miners, when: {destroyed: guards}}
  - {name: Land the ore at the base, faction: miners, when: {docked: lander},
     fails_when: {destroyed: lander}}
