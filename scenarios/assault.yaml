# Three waves storm a station. Fighters draw out the patrol, bombers follow for the gun platforms,
# and frigates come in when those fall. The garrison must hold for three minutes.
name: The storming of Highwatch
include: [standard]
duration: 240
until: objectives

classes:
  platform:
    pursuit_class: capital
    radius: 9
    hull: 450
    max_speed: 0
    acceleration: 0
    turn_rate: 20
    sensor_range: 900
    hardpoints:
      - {weapon: railgun, arc: 360}
      - {weapon: flak, arc: 360, secondary: true}

factions:
  garrison: {enemies: [legion]}
  legion: {ai: {shared_sensors: true}}

objects:
  - name: Highwatch
    kind: station
    faction: garrison
    position: [0, 0, 0]
    radius: 34
    hull: 8000
    hardpoints:
      - {weapon: lance, arc: 360}
      - {weapon: flak, arc: 360, secondary: true}
      - {weapon: defence_laser, arc: 360, secondary: true}
  - {name: Crag, kind: asteroid, position: [230, 240, -40], radius: 70}

squads:
  patrol: {formation: wedge, orders: [{order: patrol, target: Highwatch, radius: 200}]}
  relief: {formation: wedge, orders: [{order: attack_move, position: [-100, 0, 0]}]}
  first wave: {formation: wall, orders: [{order: attack_move, position: [-230, 0, 0]}]}
  second wave: {formation: line, orders: [{order: attack, target: gun}, {order: attack, target: Highwatch}]}
  third wave: {formation: ranks, orders: [{order: attack, target: Highwatch}]}

ships:
  - {name: gun, class: platform, faction: garrison, position: [-130, 0, 0], count: 2, spacing: 90}
  - {name: kite, class: fighter, faction: garrison, position: [0, -200, 0], count: 6, spacing: 25,
     squad: patrol}
  - {name: Succour, class: frigate, faction: garrison, position: [620, -300, 0], heading: 155,
     squad: relief, arrives: {hull_below: 0.7, of: Highwatch}}
  - {name: falcon, class: interceptor, faction: garrison, position: [680, -380, 0], heading: 155,
     count: 4, spacing: 25, squad: relief, arrives: {hull_below: 0.7, of: Highwatch}}

  - {name: dart, class: fighter, faction: legion, position: [-900, 0, 0], count: 9, spacing: 25,
     squad: first wave}
  - {name: hammer, class: bomber, faction: legion, position: [-700, 450, 60], heading: -35, count: 5,
     spacing: 35, squad: second wave, arrives: {any: [{destroyed: patrol, count: 3}, {time: 45}]}}
  - {name: ram, class: frigate, faction: legion, position: [-620, -330, -20], heading: 30, count: 2,
     spacing: 80, squad: third wave, arrives: {any: [{destroyed: gun, count: 1}, {time: 90}]}}
  - {name: Ballista, class: missile_boat, faction: legion, position: [-740, -400, -20], heading: 30,
     squad: third wave, arrives: {any: [{destroyed: gun, count: 1}, {time: 90}]}}

objectives:
  - {name: Silence the guns, faction: legion, when: {destroyed: gun}}
  - {name: Destroy Highwatch, faction: legion, when: {destroyed: Highwatch}}
  - {name: Hold Highwatch for three minutes, faction: garrison, when: {time: 180},
     fails_when: {destroyed: Highwatch}}

script:
  - {at: 2, do: say, ship: Highwatch, text: "Fighters, closing from the west. Patrol, stay near the guns."}
  - {when: {seen: second wave, by: garrison, count: 1}, do: say, ship: Highwatch,
     text: "A second wave: bombers. They are after the platforms."}
  - {when: {seen: third wave, by: garrison, count: 1}, do: say, ship: Highwatch,
     text: "Frigates now. Where is our relief?"}
  - {when: {objective: Silence the guns}, do: orders, ship: first wave,
     orders: [{order: escort, target: third wave}]}
  - {when: {hull_below: 0.7, of: Highwatch}, delay: 1, do: say, ship: Succour,
     text: "We are coming in, Highwatch. Hold on."}
