include: [standard_parts]
cell_size: 3
parts:
  pod: {extends: gun, size: [2, 2], secondary: true, arc: 360, torque: 5}
pile: {engine: 4, pod: 2}
shipwright:
  {max_parts: 9, reach: 2, core: core, playstyle: raider,
   strategy: {speed: [1, 3], damage: 2, direction: [1, [0, 2], 1, 1], preferred_symmetry: bend}}
factions: {blue: {}}
classes:
  gnat:
    max_speed: 40
    sensor_range: 900
    shipwright: {strategy: {direction: {fore: 2}}}
    layout:
      - {part: core, cell: [0, 0]}
      - {part: pod, cell: [1, 0], facing: 90}
      - {part: engine, cell: [-1, 0]}
objects:
  - {name: spare, kind: scrap, part: slab, position: [20, 0]}
  - {name: junk, kind: scrap, pile: {engine: 5, plate: 5}, position: [0, 0], spread: 60}
ships:
  - {name: a, class: gnat, faction: blue, position: [0, 0], shipwright: {max_parts: 5}, orders: salvage}
