extends "../support/case.gd"
## Levels as games make them: tiles, grids, CSG, layers, pools and viewports.


func test_a_tile_wall_is_flown_round() -> void:
	var arena := _make_arena(2)
	var layer := TileMapLayer.new()
	layer.tile_set = _make_tile_set()
	layer.scale = Vector2(2, 2)
	layer.add_child(VoidhelmObstacle.new())
	arena.add_child(layer)
	for y in range(-10, 10):
		for x in [15, 16] as Array[int]:
			layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	await _check_wall(arena, Vector3(64, 640, 0))


func test_a_grid_wall_is_flown_round() -> void:
	var arena := _make_arena(3)
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [arena.box(2, 2), Transform3D.IDENTITY])
	grid.scale = Vector3.ONE * 2
	for y in range(-5, 5):
		for z in range(-6, 6):
			grid.set_cell_item(Vector3i(12, y, z), 0)
	grid.add_child(VoidhelmObstacle.new())
	arena.add_child(grid)
	await _check_wall(arena, Vector3(4, 40, 48))


func test_a_csg_wall_is_flown_round() -> void:
	var arena := _make_arena(3)
	var level := Node3D.new()
	level.add_child(VoidhelmObstacle.new())
	arena.add_child(level)
	var wall := CSGBox3D.new()
	wall.size = Vector3(4, 40, 48)
	wall.position.x = 50
	wall.use_collision = true
	level.add_child(wall)
	await _check_wall(arena, wall.size)


func test_shots_pass_the_layers_that_a_hardpoint_leaves_out(arena: Arena) -> void:
	var fence := arena.body("StaticBody", Vector2(10, 0), arena.box(1, 400))
	fence.collision_layer = 2
	arena.add_child(fence)
	var victim := arena.ship(&"red", Vector2(20, 0), {mode = VoidhelmPilot.Mode.PLAYER})
	for kind: int in VoidhelmWeapon.Kind.values():
		for mask: int in [3, 1]:
			var shooter := _add_shooter(arena, kind)
			var before := victim.hull
			shooter.get_hardpoints()[0].collision_mask = mask
			await until(shooter.fire.bind(victim), 2)
			await wait(1)
			check_equal(victim.hull < before, mask == 1, "whether kind %d hit with mask %d" % [kind, mask])
			shooter.body.free()


func test_each_of_a_crowd_of_bolts_strikes_a_thin_wall_once(arena: Arena) -> void:
	var wall := arena.rock(Vector2(25, 0), arena.box(0.1, 2000))
	wall.max_hull = 10000
	for i in 50:
		var shooter := _add_shooter(arena, VoidhelmWeapon.Kind.PROJECTILE, Vector2(-i / 10.0, i * 10), 8)
		shooter.fire()
	await wait(1)
	check_equal(wall.hull, 10000.0 - 50 * 8 * 5, "the wall's hull")


func test_a_pooled_ship_is_out_of_play(arena: Arena) -> void:
	var hunter := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	var pooled := arena.ship(&"red", Vector2(30, 0), {guns = 1, body = "CharacterBody"})
	await wait(0.2)
	pooled.take_damage(30)
	pooled.body.process_mode = PROCESS_MODE_DISABLED
	var shots := record(pooled.fired)
	var place: Variant = pooled.body.global_position
	await wait(3)
	check_equal([shots.size(), pooled.body.global_position, hunter.get_lock()], [0, place, null], "its shots, place and hunter's lock")
	pooled.body.process_mode = PROCESS_MODE_INHERIT
	check(await until(func() -> bool: return hunter.get_lock() == pooled, 5), "it is not hunted again")
	pooled.revive()
	check_equal(pooled.hull, 100.0, "its hull when revived")
	check(await until(func() -> bool: return not shots.is_empty(), 20), "it does not fight again")


func test_shots_end_with_their_scene(arena: Arena) -> void:
	var shooter := _add_shooter(arena, VoidhelmWeapon.Kind.PROJECTILE)
	check(shooter.fire(), "it did not fire")
	shooter.body.free()
	var newcomer := arena.ship(&"red", Vector2(20, 0), {mode = VoidhelmPilot.Mode.PLAYER})
	await wait(1)
	check_equal(newcomer.hull, 100.0, "the hull of the next scene's ship")


func test_ships_fight_in_a_viewport_under_a_scaled_parent(arena: Arena) -> void:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	var level: Node = arena.make("Node")
	level.scale *= 2
	level.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_ON
	viewport.add_child(level)
	arena.add_child(viewport)
	arena.ship(&"blue", Vector2.ZERO, {guns = 2, body = "CharacterBody"}).body.reparent(level, false)
	arena.ship(&"red", Vector2(30, 0), {body = "Node"}).body.reparent(level, false)
	var destroyed := record(arena.world.member_destroyed)
	check(await until(func() -> bool: return not destroyed.is_empty(), 60), "no ship was destroyed")


func test_a_base_class_is_refused(arena: Arena) -> void:
	for member: Node in [VoidhelmPilot.new(), VoidhelmStructure.new(), VoidhelmEntity.new()]:
		await check_error(func() -> void:
			arena.add(arena.make("Node"), member)
			await wait(0.1), ["base class"])


func test_the_wrong_dimensions_are_refused(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var hardpoint: Node = VoidhelmHardpoint3D.new() if arena.dimensions == 2 else VoidhelmHardpoint2D.new()
	await check_error(pilot.body.add_child.bind(hardpoint), ["2D hardpoint"])
	if arena.dimensions == 3:
		await check_error(pilot.move_to.bind(Vector2.ONE), ["Vector2"])


func _add_shooter(arena: Arena, kind: int, place := Vector2.ZERO, guns := 1) -> VoidhelmPilot:
	var weapon := VoidhelmWeapon.new()
	weapon.kind = kind as VoidhelmWeapon.Kind
	weapon.damage = 5
	var pilot := arena.ship(&"blue", place, {mode = VoidhelmPilot.Mode.PLAYER, guns = guns, weapon = weapon})
	if arena.dimensions == 3:
		pilot.body.look_at(pilot.body.position + Vector3.RIGHT)
	return pilot


func _make_arena(dimensions: int) -> Arena:
	var arena := Arena.new(dimensions)
	add_child(arena)
	return arena


func _make_tile_set() -> TileSet:
	var tiles := TileSet.new()
	var atlas := TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(16, 16, false, Image.FORMAT_L8))
	tiles.add_physics_layer()
	tiles.add_source(atlas, 0)
	atlas.create_tile(Vector2i.ZERO)
	var data := atlas.get_tile_data(Vector2i.ZERO, 0)
	data.add_collision_polygon(0)
	data.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	return tiles


# The wall stands across the way from the origin to (100, 0).
func _check_wall(arena: Arena, size: Vector3) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	pilot.body.contact_monitor = true
	pilot.body.max_contacts_reported = 1
	var bumps := record(pilot.body.body_entered)
	await wait(0.1)
	var api := arena.world.api
	var sizes := Array(api.list(Voidhelm.ID_OBJECT)).map(func(id: int) -> Vector3: return api.get_object(id).size.round())
	check_equal(sizes, [size], "the boxes")
	pilot.move_to(arena.at(Vector2(100, 0)))
	check(await until(func() -> bool: return arena.distance(pilot.body, Vector2(100, 0)) < 10, 30), "it did not arrive")
	check_equal(bumps.size(), 0, "the number of bumps")
