# A scenario written in as many ways as the reader allows, for the tests of editing.
%YAML 1.1
---
Include: standard
factions:
  red: {Enemies: blue, ai: &calm {pilot: rookie}}   # shared with blue
  blue:
    ai: *calm
  "Red": {}
objects: &rocks
    # one entry stands for a list
    name: 'it''s a rock'   # quoted
    kind: asteroid
    position: &home [300,0, 9]
    radius: 5
SHIPS:
- &lead
  name: lead  # the others take after it
  class: fighter
  faction: red
  Position:
  - &west -100   # x
  # between
  - 3 ls
- {<<: *lead, name: twin}
- &third {<<: *lead, name: third, Position: [*west, 90], heading: ~}
-   <<: [{count: 2}, *third]   # two sources
    name: "f\x6furth"
- {name: a, class: drone, faction: blue, position: &spot [ 40 , 50 ]}
- {name: b, class: drone, faction: blue, position: *spot, velocity: *home,   # runs on
   heading: !!float 45,
  }
- ? name
  : c
  class: drone
  heading: null  # none yet
  position: [
    "1_000",  # far
    2e2
  ]
  faction: >-
    blue
-
  # after the dash
  {name: d, class: drone, faction: Red, position: *spot, orders: [order: wait]}
# the end
...
