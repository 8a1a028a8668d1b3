# Four bare cores build themselves from scrap, each to its own taste, and fight until one is left.
# docs/explanation/built-ships.md tells what to watch for.
name: Junkyard
include: [standard_parts]
dimensions: 2
duration: 900
# A hulk that has lost its engines coasts on, and takes a while to run down.
stalemate: 400

classes:
  hulk:
    layout: [{part: core, cell: [0, 0], facing: 0}]
    max_speed: 40
    sensor_range: 10000

factions:
  azure: {enemies: [amber, rose, jade]}
  amber: {enemies: [rose, jade]}
  rose: {enemies: [jade]}
  jade: {}

objects:
  # A core cannot move, so each has a heap within its reach of 3 light-seconds.
  - name: azure-heap
    kind: scrap
    position: [-260, 0]
    spread: 28
    pile: {engine: 6, gun: 3, railgun: 1, plate: 3}
  - name: amber-heap
    kind: scrap
    position: [0, -260]
    spread: 28
    pile: {engine: 6, gun: 3, railgun: 1, plate: 3}
  - name: rose-heap
    kind: scrap
    position: [260, 0]
    spread: 28
    pile: {engine: 6, gun: 3, railgun: 1, plate: 3}
  - name: jade-heap
    kind: scrap
    position: [0, 260]
    spread: 28
    pile: {engine: 6, gun: 3, railgun: 1, plate: 3}
  - name: junk
    kind: scrap
    position: [0, 0]
    spread: 300
    pile: {engine: 20, booster: 10, gun: 16, laser: 10, railgun: 12, lance: 6, plate: 24, slab: 8}

ships:
  - name: Magpie
    class: hulk
    faction: azure
    position: [-260, 0]
    heading: 0
    shipwright: {max_parts: 24, playstyle: raider}
    orders: [salvage, attack_nearest_target]
  - name: Bastion
    class: hulk
    faction: amber
    position: [0, -260]
    heading: 90
    shipwright: {max_parts: 24, playstyle: fortress}
    orders: [salvage, attack_nearest_target]
  - name: Heron
    class: hulk
    faction: rose
    position: [260, 0]
    heading: 180
    shipwright: {max_parts: 24, playstyle: sniper}
    orders: [salvage, attack_nearest_target]
  - name: Mastiff
    class: hulk
    faction: jade
    position: [0, 260]
    heading: 270
    shipwright: {max_parts: 24, playstyle: brawler}
    orders: [salvage, attack_nearest_target]
