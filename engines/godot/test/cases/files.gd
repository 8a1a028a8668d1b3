extends "../support/case.gd"
## Saved games and replays.


func test_a_loaded_game_goes_on_from_where_it_was_saved(arena: Arena) -> void:
	var pilots: Array[VoidhelmPilot] = []
	for kind in Arena.BODIES:
		pilots.append(arena.ship(&"blue", Vector2(0, 60 * pilots.size()), {body = kind, guns = 1}))
		pilots.back().move_to(arena.at(Vector2(-900, 200 * pilots.size())))
		pilots.back().take_damage(25)
	await wait(2)
	check_equal(arena.world.save_game("user://game.save", {score = 12}), OK, "the result of saving")
	await wait(2)
	var places := pilots.map(func(pilot: VoidhelmPilot) -> Variant: return pilot.body.global_position)
	for pilot in pilots:
		pilot.hold()
		pilot.take_damage(25)
	var latecomer := arena.ship(&"blue", Vector2(500, 500)).body
	await wait(3)
	var loaded := record(arena.world.loaded)
	check_equal(arena.world.load_game("user://game.save"), OK, "the result of loading")
	await wait(2)
	check_equal(loaded, [[{score = 12}]], "the game's own data")
	check(not is_instance_valid(latecomer), "a ship that came after the save is still there")
	for i in pilots.size():
		check_equal([pilots[i].hull, pilots[i].get_order()], [75.0, &"goto_pos"], "a %s's hull and order" % Arena.BODIES[i])
		check_near(pilots[i].body.global_position.distance_to(places[i]) / arena.unit, 0, 2, "how far a %s strayed" % Arena.BODIES[i])


func test_loading_brings_a_destroyed_ship_back(arena: Arena) -> void:
	var model := arena.ship(&"red", Vector2.ZERO, {guns = 1}).body
	for child in model.get_children():
		child.owner = model
	var scene := PackedScene.new()
	scene.pack(model)
	ResourceSaver.save(scene, "res://ship%d.tscn" % arena.dimensions)
	model.free()
	arena.add_child(load("res://ship%d.tscn" % arena.dimensions).instantiate())
	await wait(0.1)
	arena.world.get_pilots()[0].take_damage(10)
	arena.world.save_game("user://game.save")
	arena.world.get_pilots()[0].take_damage(1000)
	await wait(0.1)
	check_equal(arena.world.get_pilots().size(), 0, "the number of ships after the kill")
	arena.world.load_game("user://game.save")
	await wait(0.1)
	check_equal(arena.world.get_pilots(&"red").map(func(pilot: VoidhelmPilot) -> float: return pilot.hull), [90.0], "the hulls")


func test_a_game_loads_into_a_new_scene(arena: Arena) -> void:
	var pilot := _build_port(arena)
	pilot.dock(arena.get_node("Port"))
	check(await until(func() -> bool: return pilot.get_dock() != null, 30), "it did not dock")
	var place: Variant = pilot.body.global_position
	arena.world.save_game("user://game.save")
	var fresh := Arena.new(arena.dimensions)
	arena.queue_free()
	await wait(0.1)
	add_child(fresh)
	var again := _build_port(fresh)
	check_equal(fresh.world.load_game("user://game.save"), OK, "the result of loading")
	await wait(1)
	check_equal(again.get_dock(), VoidhelmEntity.of(fresh.get_node("Port")), "where it is docked")
	check_near(again.body.global_position.distance_to(place) / fresh.unit, 0, 0.5, "its distance from where it was")
	again.move_to(fresh.at(Vector2(200, 0)))
	check(await until(func() -> bool: return fresh.distance(again.body, Vector2(200, 0)) < 20, 30), "it cannot leave")


func _build_port(arena: Arena) -> VoidhelmPilot:
	arena.station(&"blue", Vector2.ZERO, 10).body.name = "Port"
	arena.rock(Vector2(100, 0), arena.box(20, 20))
	return arena.ship(&"blue", Vector2(0, 70), {guns = 1})


func test_a_bad_save_is_refused_and_changes_nothing(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	await wait(0.1)
	arena.world.save_game("user://whole.save")
	var bytes := FileAccess.get_file_as_bytes("user://whole.save")
	FileAccess.open("user://cut.save", FileAccess.WRITE).store_buffer(bytes.slice(0, bytes.size() >> 1))
	pilot.hold()
	pilot.take_damage(10)
	for path: String in ["user://missing.save", "user://cut.save", write_file("user://text.save", "no save at all")]:
		await check_error(func() -> void: check(arena.world.load_game(path) != OK, path + " loaded"), [path])
	await check_error(arena.world.save_game.bind("user://text.save/game.save"), ["game.save"])
	await wait(0.1)
	check_equal([pilot.get_order(), pilot.hull], [&"hold", 90.0], "its order and hull")


# run.sh gives these to the command line.
func test_a_fight_is_recorded(arena: Arena) -> void:
	arena.rock(Vector2(60, 60), arena.ball(15))
	arena.ship(&"blue", Vector2.ZERO, {guns = 2}).body.name = "Hero"
	arena.ship(&"red", Vector2(100, 0))
	var destroyed := record(arena.world.member_destroyed)
	check_equal(arena.world.start_recording("res://fight%d.vht" % arena.dimensions), OK, "the result of starting")
	check(await until(func() -> bool: return not destroyed.is_empty(), 60), "no ship was destroyed")
	await wait(0.5)
	check_equal(arena.world.stop_recording(), OK, "the result of stopping")
