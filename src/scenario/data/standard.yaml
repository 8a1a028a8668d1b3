# The standard fleet: what `include: [standard]` reads. A scenario may replace any weapon or class
# here by defining the same name, or change one with `extends`.

# A scenario's own `pilot` overrides this one, and `basic` turns the tactics off.
ai: {pilot: regular}

weapons:
  # Small craft
  autocannon: {kind: projectile, damage: 1.5, reload: 0.25, range: 130, speed: 420, spread: 2}
  pulse_laser: {kind: beam, damage: 2.2, reload: 0.3, range: 90}
  rocket: {kind: guided, damage: 20, reload: 2, range: 220, speed: 170, turn_rate: 120, ammo: 3}
  torpedo:
    {kind: guided, damage: 90, reload: 8, range: 320, speed: 95, turn_rate: 45, ammo: 4,
     blast_radius: 8}

  # Capitals
  railgun: {kind: projectile, damage: 28, reload: 2.5, range: 300, speed: 380, spread: 1}
  lance: {kind: beam, damage: 45, reload: 4, range: 260}
  missile: {kind: guided, damage: 55, reload: 6, range: 700, speed: 130, turn_rate: 70, ammo: 30}

  # Turrets
  flak: {kind: projectile, damage: 2, reload: 0.5, range: 140, speed: 320, spread: 4}
  defence_laser: {kind: beam, damage: 2, reload: 4, range: 70, point_defence: true}

classes:
  # Fights anything. It keeps its gun on a slow target, so a wing wears down even a frigate.
  fighter:
    cost: 13
    radius: 2.5
    hull: 70
    shield: 20
    shield_regen: 2
    max_speed: 60
    acceleration: 50
    strafe: 15
    turn_rate: 180
    sensor_range: 3000
    hardpoints:
      - {weapon: autocannon, position: [2, 0], arc: 20}

  # Fast and fragile, and deadly to small craft. It flies like an aircraft, so its beams are on a
  # target only briefly.
  interceptor:
    cost: 13
    flight: naval
    radius: 2
    hull: 50
    shield: 15
    shield_regen: 2
    max_speed: 85
    acceleration: 70
    turn_rate: 220
    sensor_range: 3000
    hardpoints:
      - {weapon: pulse_laser, position: [2, 0.5], arc: 30}
      - {weapon: pulse_laser, position: [2, -0.5], arc: 30}

  # Carries torpedoes to large hulls, and strafes them once those are spent.
  bomber:
    cost: 16
    pursuit_class: bomber
    radius: 3.5
    hull: 130
    shield: 30
    shield_regen: 1
    max_speed: 42
    acceleration: 28
    strafe: 6
    turn_rate: 80
    sensor_range: 3000
    hardpoints:
      - {weapon: torpedo, position: [2, 2], arc: 40}
      - {weapon: torpedo, position: [2, -2], arc: 40}
      - {weapon: autocannon, position: [3, 0], arc: 20}

  # Expendable: it fires its rockets, and then rams a capital. With none to ram it flees, and is
  # slow enough to be caught.
  drone:
    cost: 9
    drone: true
    radius: 1.5
    hull: 25
    max_speed: 45
    acceleration: 70
    strafe: 20
    turn_rate: 240
    sensor_range: 3000
    hardpoints:
      - {weapon: rocket, position: [1.5, 0], arc: 40}

  # The ship of the line: a railgun on each flank.
  frigate:
    cost: 35
    pursuit_class: capital
    flight: naval
    radius: 12
    hull: 1200
    shield: 150
    shield_regen: 2
    max_speed: 20
    acceleration: 5
    turn_rate: 10
    roll_rate: 25
    sensor_range: 3000
    hardpoints:
      - {weapon: railgun, position: [0, 10], facing: 90, arc: 100}
      - {weapon: railgun, position: [0, -10], facing: 270, arc: 100}
      - {weapon: flak, position: [5, 0], arc: 360, secondary: true}
      - {weapon: defence_laser, position: [-5, 0], arc: 360, secondary: true}

  # A long, slow flagship with a heavy broadside.
  cruiser:
    cost: 77
    pursuit_class: capital
    flight: naval
    radius: 13
    length: 46
    hull: 2800
    shield: 400
    shield_regen: 3
    max_speed: 15
    acceleration: 3
    turn_rate: 6
    roll_rate: 15
    sensor_range: 3000
    max_attackers: 6
    hardpoints:
      - {weapon: railgun, position: [16, 12], facing: 90, arc: 100}
      - {weapon: lance, position: [-8, 12], facing: 90, arc: 100}
      - {weapon: railgun, position: [16, -12], facing: 270, arc: 100}
      - {weapon: lance, position: [-8, -12], facing: 270, arc: 100}
      - {weapon: flak, position: [24, 0], arc: 360, secondary: true}
      - {weapon: flak, position: [-24, 0], arc: 360, secondary: true}
      - {weapon: defence_laser, arc: 360, secondary: true}
      - {weapon: railgun, position: [4, 12], facing: 90, arc: 100}
      - {weapon: railgun, position: [4, -12], facing: 270, arc: 100}

  # Strikes from beyond the reach of guns, and is soon lost within it.
  missile_boat:
    cost: 45
    pursuit_class: capital
    radius: 8
    hull: 300
    shield: 80
    shield_regen: 2
    max_speed: 22
    acceleration: 7
    strafe: 3
    turn_rate: 18
    sensor_range: 3000
    hardpoints:
      - {weapon: missile, position: [4, 5], arc: 50}
      - {weapon: missile, position: [4, -5], arc: 50}
      - {weapon: defence_laser, arc: 360, secondary: true}
    ai: {combat_style: stand_off}

  # Starts no fight.
  freighter:
    cost: 20
    pursuit_class: utility
    flight: naval
    radius: 9
    length: 24
    hull: 500
    max_speed: 16
    acceleration: 3
    turn_rate: 12
    sensor_range: 1200
    cargo_space: 200
    hardpoints:
      - {weapon: defence_laser, arc: 360, secondary: true}
