# Two commanders, and not one order in the file. Each sorts its ships into squads, brings them up
# together, and chooses what to send against what. A side loses with its last ship of the line.
name: The battle of Tarn's Reach
include: [standard]
dimensions: 2
duration: 300
until: objectives

factions:
  union: {enemies: [league], ai: {commander: balanced, shared_sensors: true}}
  league: {ai: {commander: aggressive, shared_sensors: true}}

objects:
  - {name: Tarn, kind: planet, position: [60, 620], radius: 150}
  - {name: Pebble, kind: asteroid, position: [-90, -480], radius: 45}

ships:
  - {name: Concord, class: cruiser, faction: union, position: [-800, 0]}
  - {name: Steadfast, class: frigate, faction: union, position: [-760, 130]}
  - {name: Constant, class: frigate, faction: union, position: [-760, -130]}
  - {name: Longshot, class: missile_boat, faction: union, position: [-960, 0]}
  - {name: sabre, class: fighter, faction: union, position: [-860, 260], count: 8, spacing: 30}
  - {name: hammer, class: bomber, faction: union, position: [-900, -260], count: 4, spacing: 40}

  - {name: Tyrant, class: cruiser, faction: league, position: [800, 0], heading: 180}
  - {name: Jackal, class: frigate, faction: league, position: [760, 130], heading: 180}
  - {name: Hyena, class: frigate, faction: league, position: [760, -130], heading: 180}
  - {name: wasp, class: interceptor, faction: league, position: [860, -260], heading: 180, count: 8,
     spacing: 30}
  - {name: maul, class: bomber, faction: league, position: [900, 260], heading: 180, count: 5,
     spacing: 40}

objectives:
  - {name: Destroy the Tyrant, faction: union, when: {destroyed: Tyrant}}
  - {name: Destroy the league's frigates, faction: union, when: {all: [{destroyed: Jackal}, {destroyed: Hyena}]}}
  - {name: Destroy the Concord, faction: league, when: {destroyed: Concord}}
  - {name: Destroy the union's frigates, faction: league,
     when: {all: [{destroyed: Steadfast}, {destroyed: Constant}]}}

script:
  - {at: 2, do: say, ship: Concord, text: "Form up on the flag. We go in together."}
  - {when: {attacked: Tyrant}, do: say, ship: Tyrant, text: "So they have teeth. Close the range."}
  - {when: {hull_below: 0.5, of: Concord}, do: say, ship: Concord, text: "The flag is burning. Press on."}
  - {when: {hull_below: 0.5, of: Tyrant}, do: say, ship: Tyrant, text: "All ships, cover me!"}
