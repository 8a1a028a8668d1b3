extends "../support/case.gd"
## Ships fly, avoid rocks and dock, on each kind of body.


func test_each_body_reaches_its_goal_and_stops(arena: Arena) -> void:
	var goals: Dictionary[VoidhelmPilot, Vector2] = {}
	for kind in Arena.BODIES:
		var pilot := arena.ship(&"blue", Vector2(0, 60 * goals.size()), {body = kind})
		goals[pilot] = Vector2(-150, 40 + 60 * goals.size())
		pilot.order(&"goto_pos", arena.at(goals[pilot]), {radius = 4 * arena.unit})
	await wait(25)
	for pilot in goals:
		check_near(arena.distance(pilot.body, goals[pilot]), 0, 5, "a %s's miss" % pilot.body.get_class())


func test_a_ship_far_from_every_camera_decides_less_often(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var camera := arena.rock(Vector2(90000, 0), arena.ball(1)).body
	await wait(0.1)
	pilot.world.points_of_interest = [camera, null]
	await wait(1)
	check("far from every point" in pilot.explain(), "it counts as far")
	camera.free()
	await wait(1)
	check("far from every point" not in pilot.explain(), "with the camera gone it counts as near")


func test_each_body_avoids_rocks(arena: Arena) -> void:
	for kind in Arena.BODIES:
		var lane := 500.0 * Arena.BODIES.find(kind)
		var rock := arena.rock(Vector2(80, lane), arena.ball(25))
		var wall := arena.rock(Vector2(170, lane), arena.box(6, 80))
		var pilot := arena.ship(&"blue", Vector2(0, lane), {body = kind})
		pilot.move_to(arena.at(Vector2(240, lane)))
		var finished := record(pilot.order_finished)
		await until(func() -> bool: return finished or _touches(arena, pilot.body, [rock.body, wall.body]), 60)
		check_equal(finished, [[&"goto_pos", &"done"]], "what a %s finished without touching a rock" % kind)


func test_a_moved_obstacle_is_followed(arena: Arena) -> void:
	var rock := arena.rock(Vector2(80, 300), arena.ball(25), "AnimatableBody")
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	await wait(0.2)
	rock.body.global_position = arena.at(Vector2(80, 0))
	await wait(0.2)
	pilot.move_to(arena.at(Vector2(160, 0)))
	var finished := record(pilot.order_finished)
	await until(func() -> bool: return finished or _touches(arena, pilot.body, [rock.body]), 40)
	check_equal(finished, [[&"goto_pos", &"done"]], "what it finished without touching the rock")


func test_a_ship_finds_its_way_out_of_a_scaled_and_turned_bay(arena: Arena) -> void:
	var outline := PackedVector2Array([Vector2(-20, -20), Vector2(20, -20), Vector2(20, 20), Vector2(-20, 20),
			Vector2(-20, 15), Vector2(15, 15), Vector2(15, -15), Vector2(-20, -15)])
	var polygon: Node = arena.make("CollisionPolygon")
	polygon.polygon = Transform2D(0, Vector2.ONE * arena.unit, 0, Vector2.ZERO) * outline
	var bay: Node = arena.make("StaticBody")
	bay.add_child(polygon)
	bay.scale *= 2
	if arena.dimensions == 3:
		polygon.depth = 60
		bay.rotate_x(PI / 2)
	else:
		bay.rotate(0.3)
	arena.add(bay, VoidhelmObstacle.new())
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var finished := record(pilot.order_finished)
	pilot.move_to(arena.at(Vector2(120, 0)))
	await until(func() -> bool: return finished or _touches(arena, pilot.body, [bay]), 60)
	check_equal(finished, [[&"goto_pos", &"done"]], "what it finished without touching the bay")


func test_a_ship_flies_under_a_moved_parent_with_a_lopsided_hull(arena: Arena) -> void:
	arena.add_child(arena.world)
	var holder: Node = arena.make("Node")
	holder.position = arena.at(Vector2(300, -200))
	holder.rotation = 2.0 if arena.dimensions == 2 else Vector3(0.4, 2, 1)
	arena.add_child(holder)
	for kind in Arena.BODIES:
		var body := arena.body(kind, Vector2.ZERO, arena.box(8, 2))
		body.get_child(0).position = arena.at(Vector2(3, 1))
		var pilot: VoidhelmPilot = arena.make("VoidhelmPilot")
		body.add_child(pilot)
		pilot.move_to(arena.at(Vector2.ZERO))
		holder.add_child(body)
		await wait(25)
		check_near(arena.distance(body, Vector2.ZERO), 0, 20, "a %s's miss" % kind)
		body.free()


func test_each_body_docks_and_leaves(arena: Arena) -> void:
	var station := arena.station(&"blue", Vector2.ZERO, 20)
	for kind in Arena.BODIES:
		var pilot := arena.ship(&"blue", Vector2(120, 30 * Arena.BODIES.find(kind)), {body = kind})
		var docked := record(pilot.docked)
		var undocked := record(pilot.undocked)
		pilot.dock(station.body)
		await until(func() -> bool: return not docked.is_empty(), 40)
		check_equal(docked, [[station]], "where a %s docked" % kind)
		await wait(3)
		check_near(arena.distance(pilot.body, station.body), 30, 10, "a docked %s's distance" % kind)
		pilot.move_to(arena.at(Vector2(-100, -60)))
		check(await until(func() -> bool: return arena.distance(pilot.body, station.body) > 80, 30), "a %s stays docked" % kind)
		check_equal(undocked, [[station]], "what a %s left" % kind)


func test_a_ship_faces_forward_as_godot_has_it(arena: Arena) -> void:
	var ship_class := VoidhelmShipClass.new()
	ship_class.flight = VoidhelmShipClass.Flight.NAVAL
	var pilot := arena.ship(&"blue", Vector2.ZERO, {ship_class = ship_class})
	var goal: Variant = arena.at(Vector2(-3000, 2000))
	pilot.move_to(goal)
	await wait(8)
	check_near(arena.forward(pilot.body).angle_to(goal - pilot.body.global_position), 0, 0.05, "the angle from its bow to its goal")


func test_any_mass_scale_and_hull_arrives_within_its_limits(arena: Arena) -> void:
	var random := RandomNumberGenerator.new()
	random.seed = arena.dimensions
	for trial in 12:
		var scene := Arena.new(arena.dimensions)
		scene.unit *= 10.0 ** random.randf_range(-1, 1.5)
		add_child(scene)
		await _fly_random_ship(scene, random, trial)
		scene.free()


func _fly_random_ship(arena: Arena, random: RandomNumberGenerator, trial: int) -> void:
	var hull := VoidhelmShipClass.new()
	hull.flight = random.randi_range(0, 1) as VoidhelmShipClass.Flight
	hull.max_speed = random.randf_range(20, 80) * arena.unit
	hull.acceleration = hull.max_speed * random.randf_range(0.3, 2)
	hull.strafe = hull.acceleration * random.randf_range(0, 0.5)
	hull.turn_rate = random.randf_range(45, 270)
	var shape := arena.ball(random.randf_range(1, 4)) if trial % 2 else arena.box(random.randf_range(1, 6), 3)
	var options := {body = Arena.BODIES[maxi(0, trial % 4 - 1)], mass = 10.0 ** random.randf_range(-2, 5), shape = shape, ship_class = hull}
	var goal := Vector2.from_angle(random.randf() * TAU) * 200
	var rock := arena.rock(goal / 2, arena.ball(random.randf_range(5, 40)))
	var pilot := arena.ship(&"blue", Vector2.ZERO, options)
	var finished := record(pilot.order_finished)
	pilot.order(&"goto_pos", arena.at(goal), {radius = 10 * arena.unit})
	var fastest := 0.0
	for frame in 60 * Engine.physics_ticks_per_second:
		var before: Variant = pilot.body.global_position
		await get_tree().physics_frame
		fastest = maxf(fastest, before.distance_to(pilot.body.global_position) * Engine.physics_ticks_per_second)
		if finished or _touches(arena, pilot.body, [rock.body], 0.5):
			break
	var which := "trial %d (%s of %s, unit %s, %s)" % [trial, options.body, options.mass, arena.unit, hull.to_def()]
	check_equal(finished, [[&"goto_pos", &"done"]], "the result of " + which)
	check_near(arena.distance(pilot.body, goal), 0, 11, "the miss in " + which)
	check(fastest < 1.05 * hull.max_speed, "the speed reached %s in %s" % [fastest, which])


# Asks Godot's physics, which knows nothing of what the library was told.
func _touches(arena: Arena, body: Node, rocks: Array[Node], radius := Arena.SHIP_RADIUS) -> bool:
	var query: Variant = arena.make("PhysicsShapeQueryParameters")
	query.shape = arena.ball(radius * 1.05)
	query.transform = body.global_transform
	var space: Variant = (body.get_world_2d() if arena.dimensions == 2 else body.get_world_3d()).direct_space_state
	return space.intersect_shape(query).any(func(hit: Dictionary) -> bool: return hit.collider in rocks)
