# Two equal mixed fleets, each the other turned half round. docs/reference/rules-measured.md changes one
# setting of the faction `changed` at a time, to see what the rule is worth.
name: Mirror match
include: [standard]
duration: 300
# The rules that are measured are those of the basic pilot, which tactics would hide.
ai: {pilot: basic}

factions:
  default: {enemies: [changed]}
  changed: {}

ships:
  - {name: d-frigate, class: frigate, faction: default, position: [-300, 60, 0]}
  - {name: d-boat, class: missile_boat, faction: default, position: [-420, -40, 0]}
  - {name: d-bomber, class: bomber, faction: default, position: [-520, 120, 0]}
  - {name: d-fighter-1, class: fighter, faction: default, position: [-400, 150, 20]}
  - {name: d-fighter-2, class: fighter, faction: default, position: [-400, -150, -20]}
  - {name: d-interceptor, class: interceptor, faction: default, position: [-500, 0, 30]}
  - {name: d-drone, class: drone, faction: default, position: [-560, -100, 0]}

  - {name: c-frigate, class: frigate, faction: changed, position: [300, -60, 0], heading: 180}
  - {name: c-boat, class: missile_boat, faction: changed, position: [420, 40, 0], heading: 180}
  - {name: c-bomber, class: bomber, faction: changed, position: [520, -120, 0], heading: 180}
  - {name: c-fighter-1, class: fighter, faction: changed, position: [400, -150, 20], heading: 180}
  - {name: c-fighter-2, class: fighter, faction: changed, position: [400, 150, -20], heading: 180}
  - {name: c-interceptor, class: interceptor, faction: changed, position: [500, 0, 30], heading: 180}
  - {name: c-drone, class: drone, faction: changed, position: [560, 100, 0], heading: 180}
