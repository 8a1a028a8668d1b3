# A courier runs for a gate through an asteroid field. The fighters follow its trail whenever a rock
# hides it. The cutter is too wide for the gap between the jaws, and has to find its own way round.
name: Chase
include: [standard]
dimensions: 2
duration: 120
until: objectives

weapons:
  stinger: {kind: projectile, damage: 2, reload: 0.5, range: 80, speed: 300}

classes:
  courier:
    flight: naval
    pursuit_class: utility
    radius: 3
    hull: 260
    max_speed: 42
    acceleration: 30
    turn_rate: 100
    sensor_range: 3000
    ai: {non_combatant: true, clearance: 0.5}
  hound:
    flight: naval
    radius: 3
    hull: 60
    max_speed: 44
    acceleration: 30
    turn_rate: 120
    sensor_range: 3000
    hardpoints: [{weapon: stinger, arc: 30}]
  cutter: {extends: hound, radius: 9, hull: 400, max_speed: 46, acceleration: 20, turn_rate: 60}

factions:
  patrol: {enemies: [smugglers]}
  smugglers: {}

ships:
  - name: swift
    class: courier
    faction: smugglers
    position: [-720, 0]
    velocity: [42, 0]
    orders:
      - order: nav_path
        radius: 14
        path: [[-620, 0], [-430, 130], [-260, -60], [-90, -170], [60, 0],
               [210, 170], [370, 60], [470, -130], [650, -60]]
      - gate
  - {name: hound-1, class: hound, faction: patrol, position: [-930, 30], velocity: [40, 0],
     orders: [{order: attack, target: swift}]}
  - {name: hound-2, class: hound, faction: patrol, position: [-990, -40], velocity: [40, 0],
     orders: [{order: attack, target: swift}]}
  - {name: mastiff, class: cutter, faction: patrol, position: [-1060, 0], velocity: [40, 0],
     orders: [{order: attack, target: swift}]}

objectives:
  - {name: Escape through the gate, faction: smugglers, when: {gated: swift},
     fails_when: {destroyed: swift}}

objects:
  - {name: exit, kind: gate, position: [860, 90], radius: 14}
  - {name: south-jaw, kind: asteroid, position: [173, 51], radius: 42}
  - {name: north-jaw, kind: asteroid, position: [97, 119], radius: 42}
  - {name: rock-1, kind: asteroid, position: [-599, 91], radius: 36}
  - {name: rock-2, kind: asteroid, position: [-597, -194], radius: 52}
  - {name: rock-3, kind: asteroid, position: [-574, -79], radius: 29}
  - {name: rock-4, kind: asteroid, position: [-563, 262], radius: 39}
  - {name: rock-5, kind: asteroid, position: [-525, 143], radius: 32}
  - {name: rock-6, kind: asteroid, position: [-501, -218], radius: 24}
  - {name: rock-7, kind: asteroid, position: [-467, 39], radius: 30}
  - {name: rock-8, kind: asteroid, position: [-460, -65], radius: 17}
  - {name: rock-9, kind: asteroid, position: [-440, -148], radius: 25}
  - {name: rock-10, kind: asteroid, position: [-426, -236], radius: 31}
  - {name: rock-11, kind: asteroid, position: [-398, -12], radius: 39}
  - {name: rock-12, kind: asteroid, position: [-392, 287], radius: 48}
  - {name: rock-13, kind: asteroid, position: [-373, -192], radius: 23}
  - {name: rock-14, kind: asteroid, position: [-351, -249], radius: 15}
  - {name: rock-15, kind: asteroid, position: [-350, -76], radius: 21}
  - {name: rock-16, kind: asteroid, position: [-330, -299], radius: 22}
  - {name: rock-17, kind: asteroid, position: [-311, 164], radius: 32}
  - {name: rock-18, kind: asteroid, position: [-284, -138], radius: 26}
  - {name: rock-19, kind: asteroid, position: [-274, -227], radius: 38}
  - {name: rock-20, kind: asteroid, position: [-222, 139], radius: 14}
  - {name: rock-21, kind: asteroid, position: [-197, 92], radius: 25}
  - {name: rock-22, kind: asteroid, position: [-193, 252], radius: 34}
  - {name: rock-23, kind: asteroid, position: [-189, -275], radius: 16}
  - {name: rock-24, kind: asteroid, position: [-149, -31], radius: 53}
  - {name: rock-25, kind: asteroid, position: [-97, 173], radius: 21}
  - {name: rock-26, kind: asteroid, position: [-90, -247], radius: 43}
  - {name: rock-27, kind: asteroid, position: [-87, 275], radius: 15}
  - {name: rock-28, kind: asteroid, position: [-77, 67], radius: 53}
  - {name: rock-29, kind: asteroid, position: [-9, 212], radius: 43}
  - {name: rock-30, kind: asteroid, position: [6, 117], radius: 21}
  - {name: rock-31, kind: asteroid, position: [17, -203], radius: 53}
  - {name: rock-32, kind: asteroid, position: [34, 63], radius: 18}
  - {name: rock-33, kind: asteroid, position: [84, -88], radius: 45}
  - {name: rock-34, kind: asteroid, position: [84, 230], radius: 37}
  - {name: rock-35, kind: asteroid, position: [128, -265], radius: 18}
  - {name: rock-36, kind: asteroid, position: [172, 244], radius: 21}
  - {name: rock-37, kind: asteroid, position: [203, -287], radius: 22}
  - {name: rock-38, kind: asteroid, position: [247, -191], radius: 54}
  - {name: rock-39, kind: asteroid, position: [271, 194], radius: 28}
  - {name: rock-40, kind: asteroid, position: [286, 296], radius: 14}
  - {name: rock-41, kind: asteroid, position: [306, -288], radius: 26}
  - {name: rock-42, kind: asteroid, position: [328, -56], radius: 52}
  - {name: rock-43, kind: asteroid, position: [357, -155], radius: 37}
  - {name: rock-44, kind: asteroid, position: [371, 260], radius: 14}
  - {name: rock-45, kind: asteroid, position: [385, 183], radius: 25}
  - {name: rock-46, kind: asteroid, position: [387, -268], radius: 16}
  - {name: rock-47, kind: asteroid, position: [449, 63], radius: 36}
  - {name: rock-48, kind: asteroid, position: [485, -271], radius: 58}
  - {name: rock-49, kind: asteroid, position: [487, 153], radius: 27}
  - {name: rock-50, kind: asteroid, position: [510, 93], radius: 15}
  - {name: rock-51, kind: asteroid, position: [516, 224], radius: 32}
  - {name: rock-52, kind: asteroid, position: [532, -23], radius: 53}
  - {name: rock-53, kind: asteroid, position: [555, -165], radius: 22}
  - {name: rock-54, kind: asteroid, position: [569, 289], radius: 17}
  - {name: rock-55, kind: asteroid, position: [601, 151], radius: 24}
  - {name: rock-56, kind: asteroid, position: [616, -160], radius: 19}
  - {name: rock-57, kind: asteroid, position: [620, 46], radius: 14}
  - {name: rock-58, kind: asteroid, position: [635, 300], radius: 33}
  - {name: rock-59, kind: asteroid, position: [652, -227], radius: 38}
  - {name: rock-60, kind: asteroid, position: [665, 155], radius: 22}
  - {name: rock-61, kind: asteroid, position: [673, 230], radius: 28}
  - {name: rock-62, kind: asteroid, position: [679, 84], radius: 22}
