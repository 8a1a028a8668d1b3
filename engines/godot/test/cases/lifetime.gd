extends "../support/case.gd"
## Nodes come and go at any moment, and bad input gets an error that names its cause.


func test_ships_are_spawned_and_freed_in_a_melee(arena: Arena) -> void:
	var bodies: Array = []
	arena.add(Node.new(), arena.make("VoidhelmDebugDraw"))
	for step in 150:
		var options := {body = Arena.BODIES.pick_random(), guns = 1}
		bodies.append(arena.ship([&"red", &"blue"].pick_random(), Vector2(randf(), randf()) * 150, options).body)
		bodies = bodies.filter(is_instance_valid)
		if bodies.size() > 10:
			var body: Node = bodies.pop_at(randi() % bodies.size())
			body.call("free" if step % 2 else "queue_free")
		await wait(0.1)
	var left := bodies.filter(is_instance_valid).size()
	check_equal(arena.world.get_pilots().size(), left, "the number of pilots")
	check_equal(arena.world.api.list("ship").size(), left, "the number of ships in the library")


func test_a_handler_may_free_the_ships(arena: Arena) -> void:
	var shooter := arena.ship(&"blue", Vector2.ZERO, {guns = 2})
	var target := arena.ship(&"red", Vector2(50, 0), {guns = 2})
	shooter.fired.connect(func(_hardpoint: Node) -> void:
		arena.remove_child(target.body)
		target.body.queue_free()
		shooter.body.queue_free(), CONNECT_ONE_SHOT)
	check(await until(func() -> bool: return arena.world.get_pilots().is_empty(), 20), "the ships are still there")
	await wait(2)


func test_a_reparented_ship_keeps_its_order_and_its_damage(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	pilot.move_to(arena.at(Vector2(200, 0)))
	pilot.take_damage(30)
	await wait(1)
	var holder: Node = arena.make("Node")
	arena.add_child(holder)
	pilot.body.reparent(holder)
	check(await until(func() -> bool: return arena.distance(pilot.body, Vector2(200, 0)) < 20, 20), "it lost its way")
	check_equal(pilot.hull, 70.0, "its hull")


func test_a_reparented_obstacle_is_still_known(arena: Arena) -> void:
	var rock := arena.rock(Vector2(50, 0), arena.ball(10))
	await wait(0.1)
	var holder: Node = arena.make("Node")
	arena.add_child(holder)
	rock.body.reparent(holder)
	await wait(0.1)
	check_equal(arena.world.api.list("object").size(), 1, "the number of objects")
	rock.body.queue_free()
	await wait(0.1)
	check_equal(arena.world.api.list("object").size(), 0, "the number of objects after it is freed")


func test_a_pooled_ship_leaves_and_comes_back(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	var body := pilot.body
	await wait(0.1)
	arena.remove_child(body)
	await wait(0.1)
	check_equal(arena.world.get_pilots().size(), 0, "the number of pilots while it is out of the tree")
	arena.add_child(body)
	var target := arena.ship(&"red", Vector2(60, 0), {mode = VoidhelmPilot.Mode.PLAYER})
	var damaged := record(target.damaged)
	check(await until(func() -> bool: return not damaged.is_empty(), 20), "it does not fight again")


func test_the_world_may_go_before_its_ships(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	arena.ship(&"red", Vector2(50, 0), {guns = 1})
	await wait(3)
	arena.world.free()
	await wait(1)
	check(is_instance_valid(pilot.body), "the ship went with the world")


func test_bad_orders_are_refused_and_change_nothing(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	pilot.hold()
	await wait(0.1)
	await check_error(pilot.order.bind(&"atack"), ["atack"])
	await check_error(pilot.order.bind(&"wait", null, {durration = 1}), ["durration"])
	await check_error(pilot.attack.bind(null), ["target"])
	await check_error(pilot.attack.bind(self), [name])
	await check_error(pilot.move_to.bind(arena.at(Vector2(NAN, 0))), ["position"])
	await check_error(pilot.set_setting.bind(&"aim_eror", 1), ["aim_eror"])
	await check_error(pilot.set_setting.bind(&"aim_error", 400), ["aim_error", "90"])
	await check_error(pilot.take_damage.bind(NAN), ["damage"])
	await wait(0.1)
	check_equal([pilot.get_order(), pilot.hull], [&"hold", 100.0], "its order and hull")


func test_a_bad_class_stops_only_its_own_ship(arena: Arena) -> void:
	var ship_class := VoidhelmShipClass.new()
	ship_class.hull = -5
	var good := arena.ship(&"blue", Vector2(0, 50))
	await check_error(func() -> void:
		arena.ship(&"blue", Vector2.ZERO, {ship_class = ship_class})
		await wait(0.1), ["hull"])
	good.move_to(arena.at(Vector2(100, 50)))
	check(await until(func() -> bool: return arena.distance(good.body, Vector2(100, 50)) < 20, 20), "the other ship stopped too")


func test_a_sound_ship_has_no_warnings(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO, {guns = 1})
	for node: Node in [arena.world, pilot, pilot.get_hardpoints()[0], arena.rock(Vector2(50, 0), arena.ball(5))]:
		check_equal(_warnings(node), "", "the warning of " + node.name)


func test_mistakes_in_a_scene_have_warnings(arena: Arena) -> void:
	var frozen := arena.ship(&"blue", Vector2.ZERO)
	frozen.body.freeze = true
	check("Freeze" in _warnings(frozen), "no warning of a frozen body")
	var parent := Node.new()
	for member: Node in [arena.make("VoidhelmPilot"), arena.make("VoidhelmHardpoint"), VoidhelmObstacle.new()]:
		parent.add_child(member, true)
		member.owner = parent
		check(_warnings(member) != "", "no warning for a %s without a body" % member.name)
		member.free()
	parent.free()


func _warnings(node: Node) -> String:
	return "\n".join(node._get_configuration_warnings())
