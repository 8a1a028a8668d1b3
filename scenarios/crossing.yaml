# Three lanes meet, and nobody directs the traffic. Ships on the left slow down, couriers overtake,
# and a derelict that answers to no rule drifts through the middle of it all.
name: A busy crossing
include: [standard]
dimensions: 2
duration: 130
until: duration

classes:
  ferry: {pursuit_class: utility, flight: naval, radius: 7, length: 10, hull: 200, max_speed: 24,
          acceleration: 7, turn_rate: 30, sensor_range: 800}
  courier: {pursuit_class: utility, radius: 4, hull: 60, max_speed: 40, acceleration: 25, strafe: 6,
            turn_rate: 120, sensor_range: 800}
  tug: {extends: ferry, length: 0, max_speed: 12}

factions: {haulers: {}, liners: {}, couriers: {}, nobody: {}}

ships:
  - {name: ore-1, class: freighter, faction: haulers, position: [-288, -45], heading: 0,
     orders: [{order: goto_pos, position: [870, -45]}]}
  - {name: ore-2, class: freighter, faction: haulers, position: [-432, -45], heading: 0,
     orders: [{order: goto_pos, position: [800, -45]}]}
  - {name: ore-3, class: freighter, faction: haulers, position: [-576, -45], heading: 0,
     orders: [{order: goto_pos, position: [730, -45]}]}
  - {name: ore-4, class: freighter, faction: haulers, position: [-720, -45], heading: 0,
     orders: [{order: goto_pos, position: [660, -45]}]}
  - {name: ore-5, class: freighter, faction: haulers, position: [-864, -45], heading: 0,
     orders: [{order: goto_pos, position: [590, -45]}]}
  - {name: grain-1, class: freighter, faction: haulers, position: [288, 45], heading: 180,
     orders: [{order: goto_pos, position: [-870, 45]}]}
  - {name: grain-2, class: freighter, faction: haulers, position: [432, 45], heading: 180,
     orders: [{order: goto_pos, position: [-800, 45]}]}
  - {name: grain-3, class: freighter, faction: haulers, position: [576, 45], heading: 180,
     orders: [{order: goto_pos, position: [-730, 45]}]}
  - {name: grain-4, class: freighter, faction: haulers, position: [720, 45], heading: 180,
     orders: [{order: goto_pos, position: [-660, 45]}]}
  - {name: grain-5, class: freighter, faction: haulers, position: [864, 45], heading: 180,
     orders: [{order: goto_pos, position: [-590, 45]}]}
  - {name: ferry-1, class: ferry, faction: liners, position: [40, -432], heading: 90,
     orders: [{order: goto_pos, position: [40, 940]}]}
  - {name: ferry-2, class: ferry, faction: liners, position: [40, -648], heading: 90,
     orders: [{order: goto_pos, position: [40, 870]}]}
  - {name: ferry-3, class: ferry, faction: liners, position: [40, -864], heading: 90,
     orders: [{order: goto_pos, position: [40, 800]}]}
  - {name: ferry-4, class: ferry, faction: liners, position: [40, -1080], heading: 90,
     orders: [{order: goto_pos, position: [40, 730]}]}
  - {name: ferry-5, class: ferry, faction: liners, position: [40, -1296], heading: 90,
     orders: [{order: goto_pos, position: [40, 660]}]}
  - {name: ferry-6, class: ferry, faction: liners, position: [40, -1512], heading: 90,
     orders: [{order: goto_pos, position: [40, 590]}]}
  - {name: packet-1, class: ferry, faction: liners, position: [-40, 432], heading: 270,
     orders: [{order: goto_pos, position: [-40, -940]}]}
  - {name: packet-2, class: ferry, faction: liners, position: [-40, 648], heading: 270,
     orders: [{order: goto_pos, position: [-40, -870]}]}
  - {name: packet-3, class: ferry, faction: liners, position: [-40, 864], heading: 270,
     orders: [{order: goto_pos, position: [-40, -800]}]}
  - {name: packet-4, class: ferry, faction: liners, position: [-40, 1080], heading: 270,
     orders: [{order: goto_pos, position: [-40, -730]}]}
  - {name: packet-5, class: ferry, faction: liners, position: [-40, 1296], heading: 270,
     orders: [{order: goto_pos, position: [-40, -660]}]}
  - {name: packet-6, class: ferry, faction: liners, position: [-40, 1512], heading: 270,
     orders: [{order: goto_pos, position: [-40, -590]}]}
  - {name: courier-1, class: courier, faction: couriers, position: [-590, -413], heading: 35,
     orders: [{order: goto_pos, position: [655, 459]}]}
  - {name: courier-2, class: courier, faction: couriers, position: [-885, -619], heading: 35,
     orders: [{order: goto_pos, position: [598, 419]}]}
  - {name: courier-3, class: courier, faction: couriers, position: [-1180, -826], heading: 35,
     orders: [{order: goto_pos, position: [541, 379]}]}
  - {name: courier-4, class: courier, faction: couriers, position: [-1474, -1032], heading: 35,
     orders: [{order: goto_pos, position: [483, 338]}]}
  - {name: tug-1, class: tug, faction: couriers, position: [177, 124], heading: 215,
     orders: [{order: goto_pos, position: [-598, -419]}]}
  - {name: tug-2, class: tug, faction: couriers, position: [265, 186], heading: 215,
     orders: [{order: goto_pos, position: [-541, -379]}]}
  - {name: tug-3, class: tug, faction: couriers, position: [354, 248], heading: 215,
     orders: [{order: goto_pos, position: [-483, -338]}]}
  - {name: derelict, class: freighter, faction: nobody, position: [-330, 330], heading: -45,
     orders: [{order: hold_course, heading: -45, speed: 10}], ai: {avoid_collisions: false}}
