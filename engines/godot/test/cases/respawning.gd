extends "../support/case.gd"
## What loading a game makes again: ships that were built in code, and shots in flight.

const Raider := preload("../support/raider.gd")
const SAVE := "user://respawning.save"


func test_a_ship_built_in_code_comes_back(arena: Arena) -> void:
	var ship_class := VoidhelmShipClass.new()
	ship_class.hull = 70
	ship_class.settings = VoidhelmSettings.new()
	ship_class.settings.set_value("pilot", "ace")
	var pilot := arena.ship(&"red", Vector2(5, 0), {guns = 1, ship_class = ship_class})
	var turret: Node = arena.make("Node")
	pilot.body.add_child(turret)
	pilot.body.add_to_group(&"raiders")
	pilot.body.mass = 7
	pilot.get_hardpoints()[0].turret = turret
	pilot.take_damage(10)
	pilot.move_to(arena.at(Vector2(200, 0)))
	await wait(0.5)
	arena.world.save_game(SAVE)
	pilot.take_damage(1000)
	await wait(0.1)
	var respawned := record(arena.world.respawned)
	arena.world.load_game(SAVE)
	if not check_equal(respawned.size(), 1, "the number of ships made again"):
		return
	pilot = respawned[0][0]
	check_equal([pilot.hull, pilot.body.mass, pilot.body.is_in_group(&"raiders")], [60.0, 7.0, true], "its hull, mass and group")
	check_equal(pilot.ship_class.settings.get_values(), {"pilot": "ace"}, "its class's settings")
	check_equal(pilot.get_hardpoints()[0].turret, pilot.body.get_child(-1), "its turret")
	check_equal(pilot.body.get_child(0).shape.radius, Arena.SHIP_RADIUS * arena.unit, "its shape")
	check(await until(func() -> bool: return arena.distance(pilot.body, Vector2(200, 0)) < 10, 30), "it does not fly on")


func test_a_ship_that_builds_itself_comes_back_once() -> void:
	var world := VoidhelmWorld2D.new()
	add_child(world)
	var raider := Raider.new()
	raider.bounty = 50
	add_child(raider)
	raider.pilot.take_damage(10)
	world.save_game(SAVE)
	raider.free()
	world.load_game(SAVE)
	await wait(0.1)
	raider = world.get_pilots()[0].body
	check_equal([raider.bounty, raider.get_child_count(), raider.pilot.hull], [50, 2, 90.0], "its bounty, children and hull")


func test_a_docked_ship_comes_back_and_can_leave(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2(0, 40))
	pilot.dock(arena.station(&"blue", Vector2.ZERO, 10))
	check(await until(func() -> bool: return pilot.get_dock() != null, 30), "it did not dock")
	arena.world.save_game(SAVE)
	for child: Node in arena.get_children().slice(1):
		child.free()
	arena.world.load_game(SAVE)
	var again := arena.world.get_pilots()[0]
	again.move_to(arena.at(Vector2(100, 0)))
	check(await until(func() -> bool: return arena.distance(again.body, Vector2(100, 0)) < 10, 30), "it cannot leave")


func test_shots_in_flight_come_back(arena: Arena) -> void:
	var victim := arena.ship(&"red", Vector2(30, 0), {mode = VoidhelmPilot.Mode.PLAYER})
	var scene := PackedScene.new()
	var model: Node = arena.make("Node")
	model.name = "Shot"
	scene.pack(model)
	model.free()
	ResourceSaver.save(scene, "res://shot%d.tscn" % arena.dimensions)
	for form: String in ["bolt", "missile", "scene"]:
		var weapon := VoidhelmWeapon.new()
		weapon.kind = VoidhelmWeapon.Kind.GUIDED if form == "missile" else VoidhelmWeapon.Kind.PROJECTILE
		var shooter := arena.ship(&"blue", Vector2.ZERO, {mode = VoidhelmPilot.Mode.PLAYER, guns = 1, weapon = weapon})
		if arena.dimensions == 3:
			shooter.body.look_at(Vector3.RIGHT)
		if form == "scene":
			shooter.get_hardpoints()[0].projectile = load("res://shot%d.tscn" % arena.dimensions)
		await until(shooter.fire.bind(victim), 2)
		await wait(0.03)
		var before := victim.hull
		arena.world.save_game(SAVE)
		await wait(2)
		var after := victim.hull
		check(after < before, "the %s missed" % form)
		arena.world.load_game(SAVE)
		arena.world.load_game(SAVE)
		await wait(2)
		check_equal(victim.hull, after, "the hull after the loaded %s" % form)
		shooter.body.free()
