# The standard catalogue: what `include: [standard_parts]` reads, and what `voidhelm build` uses
# without a file. A scenario may replace any part, or change one with `extends`.
include: [standard]

parts:
  # Its reaction wheel turns a ship that has no engines to spare.
  core: {role: core, mass: 4, hull: 120, torque: 1800}

  engine: {role: engine, mass: 2, hull: 20, thrust: 240}
  booster: {role: engine, size: [2, 1], mass: 4.5, hull: 35, thrust: 600}

  gun: {role: weapon, mass: 1.5, hull: 20, weapon: autocannon, arc: 40}
  laser: {role: weapon, mass: 2, hull: 15, weapon: pulse_laser, arc: 60}
  railgun: {role: weapon, size: [2, 1], mass: 4, hull: 30, weapon: railgun, arc: 24}
  lance: {role: weapon, size: [3, 1], mass: 6, hull: 45, weapon: lance, arc: 16}

  plate: {role: armour, mass: 2, hull: 70}
  slab: {role: armour, size: [2, 2], mass: 7, hull: 260}

pile: {engine: 28, booster: 10, gun: 16, laser: 8, railgun: 8, lance: 4, plate: 36, slab: 6}
