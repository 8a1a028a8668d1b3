voidhelm: 1
name: Every key
dimensions: 3
seed: 7
duration: 60
tick_rate: 30
until: {destroyed: port}
stalemate: 20
collisions: false
collision_damage: 1
length_scale: 2
light_second: 10
ai: {max_attackers: 2}
weapons:
  laser: &laser {kind: beam, damage: 4, reload: 0.5, range: 15 ls, point_defence: true}
  gun: {<<: *laser, kind: projectile, speed: 4e2, spread: 1, inherits_velocity: no}
  dart: {extends: gun, kind: guided, turn_rate: 90, ammo: 6, blast_radius: 3}
classes:
  frigate: {pursuit_class: capital, drone: false, flight: naval, radius: 12, length: 5, mass: 1,
            hull: 900, shield: 9, shield_regen: 1, max_speed: 18, acceleration: 5, strafe: 1,
            turn_rate: 9, roll_rate: 9, turn_acceleration: 20, sensor_range: 1500, cargo_space: 1,
            ports: 1, stance: defensive, ai: {combat_style: flyby},
            hardpoints: [{weapon: gun, position: [1, 2], facing: 90, elevation: 5, arc: 90,
                          traverse_rate: 30, secondary: true}]}
  picket: {extends: frigate, hull: 600, max_attackers: 4}
factions:
  blue: {enemies: [red], friends: [green], ai: {stance: passive}}
  red: {}
  green:
objects:
  - {name: rock, kind: asteroid, position: [300, 40], velocity: [1, 0], radius: 35, cargo: 20}
  - {name: port, kind: station, faction: blue, position: [0, 90], hull: 4000, ports: 4,
     sensor_range: 90, hardpoints: [{weapon: dart}]}
ships:
  - name: alpha
    class: frigate
    faction: blue
    position: [0, 0, 5]
    heading: 30
    velocity: [1, 0, 0]
    hull: 10
    shield: 1
    orders: [{order: attack, target: wing-1, duration: 5}, wait,
             {order: goto_pos, position: [1, 2], radius: 3, speed: 4},
             {order: hold_course, heading: 1, distance: 9}]
  - {name: wing, class: picket, faction: red, position: [900, 0], count: 3, spacing: 60, arrives: 2}
script:
  - {at: 5, do: orders, ship: wing, orders: [wait]}
  - {at: 6, do: hit, target: alpha, by: wing-1, damage: 1}
  - {at: 9, do: destroy, target: port}
