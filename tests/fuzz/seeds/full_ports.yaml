# The reader accepts this, and the world refuses it.
include: [standard]
factions: {blue: {}}
objects:
  - {name: base, kind: station, faction: blue, position: [0, 0], radius: 20, hull: 100, ports: 1}
ships:
  - {name: a, class: fighter, faction: blue, docked: base, count: 2}
