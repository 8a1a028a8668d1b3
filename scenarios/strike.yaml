# Bombers strike at a frigate that interceptors screen. docs/balancing.md makes a fair fight of it.
name: Strike
include: [standard]
duration: 180

factions:
  raiders: {enemies: [picket]}
  picket: {}

ships:
  - {name: hammer, class: bomber, faction: raiders, position: [-900, 0, 0], count: 4, spacing: 40}
  - {name: sabre, class: fighter, faction: raiders, position: [-1300, 60, 0], count: 4, spacing: 30}
  - {name: Warden, class: frigate, faction: picket, position: [700, 0, 0], heading: 180}
  - {name: wasp, class: interceptor, faction: picket, position: [100, 0, 0], heading: 180, count: 8, spacing: 30}
