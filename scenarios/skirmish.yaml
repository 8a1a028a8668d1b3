# Two unlike fleets meet in an asteroid field. The Concord relies on a cruiser's broadside and on
# bombers; the Reach on frigates, a missile boat, fast interceptors and swarms of drones.
name: Skirmish in the Cinder Belt
include: [standard]
duration: 420

factions:
  concord: {enemies: [reach]}
  reach: {}

objects:
  - {name: Anvil, kind: asteroid, position: [20, 250, 10], radius: 60}
  - {name: Cinder, kind: asteroid, position: [-60, -270, -20], radius: 48}
  - {name: Clinker, kind: asteroid, position: [30, -20, -70], radius: 26}
  - {name: Ember, kind: asteroid, position: [-250, 150, 50], radius: 22}
  - {name: Flint, kind: asteroid, position: [260, -170, 40], radius: 28}
  - {name: Slag, kind: asteroid, position: [170, 390, -40], radius: 30}
  - {name: Soot, kind: asteroid, position: [-210, -410, 30], radius: 24}
  - {name: Spark, kind: asteroid, position: [110, -400, -30], radius: 16}
  - {name: Tinder, kind: asteroid, position: [-140, 370, -10], radius: 18}

ships:
  - {name: Resolute, class: cruiser, faction: concord, position: [-460, 0, 0]}
  - {name: Vigil, class: frigate, faction: concord, position: [-430, -130, 20]}
  - {name: Warden, class: frigate, faction: concord, position: [-440, 110, -20]}
  - {name: sabre, class: fighter, faction: concord, position: [-640, 150, 20], count: 6, spacing: 30}
  - {name: rapier, class: fighter, faction: concord, position: [-680, -190, 0], count: 6, spacing: 30}
  - {name: hammer, class: bomber, faction: concord, position: [-900, 40, 30], count: 4, spacing: 40}
  # A second strike, with an escort, once the Reach's interceptors are busy.
  - name: mallet
    class: bomber
    faction: concord
    position: [-500, 520, 40]
    heading: -40
    velocity: [30, -25, 0]
    count: 6
    spacing: 40
    arrives: 45
  - name: foil
    class: interceptor
    faction: concord
    position: [-440, 580, 40]
    heading: -40
    velocity: [30, -25, 0]
    count: 6
    spacing: 30
    arrives: 45

  - {name: Jackal, class: frigate, faction: reach, position: [460, 130, 0], heading: 180}
  - {name: Hyena, class: frigate, faction: reach, position: [440, 20, 30], heading: 180}
  - {name: Dingo, class: frigate, faction: reach, position: [460, -90, -20], heading: 180}
  - {name: Coyote, class: frigate, faction: reach, position: [540, -190, 10], heading: 180}
  - {name: Lobo, class: frigate, faction: reach, position: [540, 230, -10], heading: 180}
  - {name: Longbow, class: missile_boat, faction: reach, position: [640, 40, 40], heading: 180}
  - name: wasp
    class: interceptor
    faction: reach
    position: [850, -160, 0]
    heading: 180
    count: 8
    spacing: 30
  - name: mite
    class: drone
    faction: reach
    position: [850, 220, 0]
    heading: 180
    count: 6
    orders: [{order: attack, target: Warden}, {order: attack, target: Resolute}]
  # A swarm that comes in on the flank when the capitals have met.
  - name: gnat
    class: drone
    faction: reach
    position: [380, -620, 30]
    heading: 130
    velocity: [-28, 33, 0]
    count: 10
    spacing: 20
    arrives: 45
    orders: [{order: attack, target: Resolute}, {order: attack, target: Vigil}]
