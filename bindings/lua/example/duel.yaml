dimensions: 2
include: [standard]
factions:
  blue: {enemies: [red]}
  red: {}
ships:
  - {name: kestrel, class: fighter, faction: blue, position: [-300, 0]}
  - {name: wasp, class: interceptor, faction: red, position: [300, 60], heading: 180}
