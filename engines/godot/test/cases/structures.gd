extends "../support/case.gd"
## Stations, gates, cargo and objectives.


func test_an_armed_station_turns_its_turret_and_fires(arena: Arena) -> void:
	var station := arena.station(&"blue", Vector2.ZERO, 10)
	var hardpoint: Node = arena.make("VoidhelmHardpoint")
	hardpoint.arc = 360
	hardpoint.traverse_rate = 90
	hardpoint.turret = hardpoint
	station.body.add_child(hardpoint)
	var target := arena.ship(&"red", Vector2(-20, 25), {mode = VoidhelmPilot.Mode.PLAYER})
	var damaged := record(target.damaged)
	check(await until(func() -> bool: return not damaged.is_empty(), 20), "the station hit nothing")
	check_near(arena.forward(hardpoint).angle_to(target.body.global_position), 0, 0.2, "the turret's angle from its target")


func test_a_docked_ship_moves_with_its_host_and_outlives_it(arena: Arena) -> void:
	var station := arena.station(&"blue", Vector2.ZERO, 10)
	for kind in Arena.BODIES:
		arena.ship(&"blue", Vector2(60, 20 * Arena.BODIES.find(kind)), {body = kind}).dock(station)
	var pilots := arena.world.get_pilots()
	check(await until(pilots.all.bind(func(pilot: VoidhelmPilot) -> bool: return pilot.get_dock() != null), 40), "they did not dock")
	for frame in 300:
		station.body.position += arena.at(Vector2(0, 0.3))
		await get_tree().physics_frame
	for pilot in pilots:
		check_near(arena.distance(pilot.body, station.body), 17, 7, "a docked %s's distance" % pilot.body.get_class())
	station.body.queue_free()
	await wait(0.2)
	for pilot in pilots:
		pilot.move_to(arena.at(Vector2(-200, 0)))
	await wait(15)
	for pilot in pilots:
		check_near(arena.distance(pilot.body, Vector2(-200, 0)), 0, 30, "a %s's miss" % pilot.body.get_class())


func test_a_ship_that_leaves_by_a_gate_is_freed(arena: Arena) -> void:
	var gate: VoidhelmGate = arena.add(arena.body("Area", Vector2(100, 0), arena.ball(10)), VoidhelmGate.new())
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var body: WeakRef = weakref(pilot.body)
	var jumped := record(pilot.jumped)
	pilot.order(&"gate", gate)
	check(await until(func() -> bool: return body.get_ref() == null, 30), "the ship is still there")
	check_equal(jumped, [[gate]], "the gate that it took")


func test_mining_moves_cargo(arena: Arena) -> void:
	var rock := arena.rock(Vector2(80, 0), arena.ball(10))
	rock.cargo = 50
	var miner := VoidhelmShipClass.new()
	miner.cargo_space = 5
	var pilot := arena.ship(&"blue", Vector2.ZERO, {ship_class = miner})
	pilot.order(&"mine", arena.station(&"blue", Vector2(-80, 0), 10))
	check(await until(func() -> bool: return pilot.cargo >= 5, 60), "its hold did not fill")
	check_near(rock.cargo, 45, 1e-6, "what is left in the rock")


func test_an_objective_ends_with_a_signal(arena: Arena) -> void:
	arena.ship(&"blue", Vector2.ZERO)
	var target := arena.ship(&"red", Vector2(100, 0))
	var ended := record(arena.world.objective_ended)
	arena.world.add_objective(&"hunt", &"blue", {kind = "destroyed", subject = target.body})
	await wait(1)
	check_equal(ended, [], "what ended too early")
	target.take_damage(1000)
	await wait(1)
	check_equal(ended, [[&"hunt", &"blue", true]], "what ended")
