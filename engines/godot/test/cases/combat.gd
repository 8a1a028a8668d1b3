extends "../support/case.gd"
## Ships fight with each kind of body and weapon, and say so by signals.


func test_each_body_fights_to_a_kill(arena: Arena) -> void:
	var destroyed := record(arena.world.member_destroyed)
	for kind in Arena.BODIES:
		var blue := arena.ship(&"blue", Vector2(0, 0), {body = kind, guns = 1})
		var red := arena.ship(&"red", Vector2(120, 40), {body = kind, guns = 1})
		var bodies: Array = [blue.body, red.body]
		check(await until(func() -> bool: return not destroyed.is_empty(), 120), "no %s was destroyed" % kind)
		destroyed.clear()
		await wait(0.1)
		var left := bodies.filter(is_instance_valid)
		check(left.size() < 2, "a destroyed %s was not freed" % kind)
		for body: Node in left:
			body.queue_free()
		await wait(3)
		destroyed.clear()


func test_each_kind_of_weapon_deals_its_damage(arena: Arena) -> void:
	arena.world.set_setting(&"aim_error", 0)
	for kind: VoidhelmWeapon.Kind in VoidhelmWeapon.Kind.values():
		var weapon := VoidhelmWeapon.new()
		weapon.kind = kind
		weapon.damage = 7
		weapon.ammo = 3
		var lane := 5000.0 * kind
		var shooter := arena.ship(&"blue", Vector2(0, lane), {guns = 1, weapon = weapon})
		var target := arena.ship(&"red", Vector2(-90, lane + 30), {mode = VoidhelmPilot.Mode.PLAYER})
		var fired := record(shooter.fired)
		var damaged := record(target.damaged)
		await until(func() -> bool: return damaged.size() == 3, 30)
		await wait(1)
		check_equal(fired.size(), 3, "the number of shots of kind %d" % kind)
		check_equal(damaged, [[7.0, shooter], [7.0, shooter], [7.0, shooter]], "the damage of kind %d" % kind)
		check_equal(target.hull, target.get_max_hull() - 21, "the hull after kind %d" % kind)
		check_equal(shooter.get_hardpoints()[0].ammo, 0, "the ammunition of kind %d" % kind)


func test_a_game_makes_its_own_shots(arena: Arena) -> void:
	var shooter := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	var target := arena.ship(&"red", Vector2(-60, 60), {mode = VoidhelmPilot.Mode.PLAYER})
	shooter.get_hardpoints()[0].makes_shots = false
	var locks := record(shooter.lock_changed)
	var shots := record(shooter.get_hardpoints()[0].fired)
	if not check(await until(func() -> bool: return shots.size() > 8, 20), "it did not fire"):
		return
	var last: Array = shots.back()
	check_near(last[1].angle_to(target.body.global_position - last[0]), 0, 0.4, "the angle from a shot to its target")
	check_equal(last[2], target, "the shot's target")
	check_equal(locks, [[target]], "the locks")
	check_equal(target.hull, target.get_max_hull(), "the hull, when the game deals no damage,")
	check(shooter.explain().length() > 20, "it has no explanation")


func test_the_player_moves_and_fires_only_when_told(arena: Arena) -> void:
	var player := arena.ship(&"player", Vector2.ZERO, {body = "CharacterBody", guns = 1, mode = VoidhelmPilot.Mode.PLAYER})
	arena.ship(&"red", Vector2(40, 0))
	var fired := record(player.fired)
	await wait(2)
	check_equal(arena.distance(player.body, Vector2.ZERO), 0.0, "how far the player drifted")
	check_equal(fired.size(), 0, "the number of unasked shots")
	for frame in Engine.physics_ticks_per_second * 2:
		player.fire()
		await get_tree().physics_frame
	check_near(fired.size(), 2 / VoidhelmWeapon.new().reload, 1, "the number of shots with the trigger held")


func test_point_defence_stops_a_missile(arena: Arena) -> void:
	var missile := VoidhelmWeapon.new()
	missile.kind = VoidhelmWeapon.Kind.GUIDED
	missile.ammo = 1
	var laser := VoidhelmWeapon.new()
	laser.kind = VoidhelmWeapon.Kind.BEAM
	laser.point_defence = true
	laser.range = 20 * arena.unit
	var launched := record(arena.ship(&"red", Vector2(150, 0), {guns = 1, weapon = missile}).fired)
	var target := arena.ship(&"blue", Vector2.ZERO, {guns = 1, weapon = laser, mode = VoidhelmPilot.Mode.PLAYER_HELM})
	target.get_hardpoints()[0].arc = 360
	check(await until(func() -> bool: return not launched.is_empty(), 20), "no missile was launched")
	await wait(6)
	check_equal(target.hull, target.get_max_hull(), "the defended hull")


func test_the_shield_goes_first_and_comes_back(arena: Arena) -> void:
	var ship_class := VoidhelmShipClass.new()
	ship_class.shield = 30
	ship_class.shield_regen = 5
	var pilot := arena.ship(&"blue", Vector2.ZERO, {ship_class = ship_class})
	pilot.take_damage(40)
	check_equal([pilot.shield, pilot.hull], [0.0, 90.0], "shield and hull")
	await wait(2)
	check_near(pilot.shield, 10, 1, "the shield after 2 s")


func test_friends_hold_fire_until_they_fall_out(arena: Arena) -> void:
	var blue := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	arena.ship(&"green", Vector2(60, 0))
	arena.world.set_relation(&"blue", &"green", VoidhelmWorld.Relation.FRIEND)
	var fired := record(blue.fired)
	await wait(5)
	check_equal(fired.size(), 0, "the number of shots at a friend")
	arena.world.set_relation(&"blue", &"green", VoidhelmWorld.Relation.ENEMY)
	check(await until(func() -> bool: return not fired.is_empty(), 10), "it does not fire at an enemy")
