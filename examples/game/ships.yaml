# Rockfall's ships. Save this file while the game runs, and they change at once.
# The game's physics honours radius, hull, max_speed, acceleration, turn rates and drag, and fires
# every weapon as a projectile. Voidhelm counts reloads, ammunition, energy and heat for it.
dimensions: 2

weapons:
  gun: {kind: projectile, damage: 5, reload: 0.6, range: 130, speed: 220}
  quick_gun: {extends: gun, reload: 0.15}

classes:
  raider:
    radius: 4
    hull: 100
    max_speed: 60
    acceleration: 50
    strafe: 20
    turn_rate: 200
    turn_acceleration: 1200
    sensor_range: 350
    hardpoints: [{weapon: gun, position: [4, 0], arc: 16}]
  escort: {extends: raider, hull: 120}
  leader: {extends: raider, hull: 300, hardpoints: [{weapon: quick_gun, position: [4, 0], arc: 16}]}

factions:
  guard:
    enemies: [pirates]
    ai: {escort_distance: 30, threat_range: 150}
  pirates:
    ai: {flee_below: 0.6, station_berth: 0} # the station has no guns to fear
