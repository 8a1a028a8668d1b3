# Light bombers strike at a frigate that interceptors screen, and die before they launch.
# docs/tutorial/balancing.md finds that out, and makes a fair fight of it.
name: Strike
include: [standard]
duration: 240

classes:
  # It saves its torpedoes for the frigate, and pays for its speed in armour.
  striker:
    extends: bomber
    hull: 40
    max_speed: 50
    ai: {no_targets_of_opportunity: true}

factions:
  raiders: {enemies: [picket]}
  picket: {}

ships:
  - name: hammer
    class: striker
    faction: raiders
    position: [-700, 0, 0]
    count: 4
    spacing: 40
    orders: [{order: attack, target: Warden}]
  - {name: sabre, class: interceptor, faction: raiders, position: [-1100, 60, 0], count: 3,
     spacing: 30}
  - {name: Warden, class: frigate, faction: picket, position: [500, 0, 0], heading: 180}
  - {name: wasp, class: interceptor, faction: picket, position: [0, 0, 0], heading: 180, count: 5,
     ai: {priorities: {bomber: 8}}}
