# Two wings of small craft meet among rocks. The fighters drift and circle with their noses on the
# target; the interceptors fly like aircraft, and turn for the tail. To see another difficulty:
#   voidhelm run scenarios/dogfight.yaml --set factions.blue.ai.pilot=rookie --html dogfight.html
name: Dogfight
include: [standard]
duration: 240

factions:
  blue: {enemies: [red], ai: {pilot: veteran}}
  red: {ai: {pilot: veteran}}

objects:
  - {name: Anvil, kind: asteroid, position: [10, 130, 0], radius: 34}
  - {name: Flint, kind: asteroid, position: [-70, -120, -20], radius: 22}
  - {name: Spark, kind: asteroid, position: [110, -60, 30], radius: 14}

ships:
  - {name: kestrel, class: fighter, faction: blue, position: [-380, -40, 0], count: 3, spacing: 35}
  - {name: swift, class: interceptor, faction: blue, position: [-520, 70, 20], count: 3, spacing: 35}
  - {name: wasp, class: interceptor, faction: red, position: [520, -50, -20], heading: 180, count: 3,
     spacing: 35}
  - {name: hornet, class: fighter, faction: red, position: [380, 50, 0], heading: 180, count: 3,
     spacing: 35}
