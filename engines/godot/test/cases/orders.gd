extends "../support/case.gd"
## Orders and squads, and the signals that say how they ended.


func test_a_queue_finishes_in_turn(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var finished := record(pilot.order_finished)
	pilot.move_to(arena.at(Vector2(60, 0)))
	pilot.queue_order(&"wait", null, {duration = 1})
	await until(func() -> bool: return finished.size() == 2, 20)
	check_equal(finished, [[&"goto_pos", &"done"], [&"wait", &"done"]], "what it finished")


func test_a_new_order_cancels_the_old(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var finished := record(pilot.order_finished)
	pilot.move_to(arena.at(Vector2(900, 0)))
	await wait(1)
	pilot.hold()
	await wait(0.2)
	check_equal(finished, [[&"goto_pos", &"cancelled"]], "what it finished")
	check_equal(pilot.get_order(), &"hold", "its order")


func test_a_handler_may_give_the_next_order(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO)
	var finished := record(pilot.order_finished)
	pilot.order_finished.connect(func(_order: StringName, _outcome: StringName) -> void:
		pilot.order(&"wait", null, {duration = 0.5}))
	pilot.order(&"wait", null, {duration = 0.5})
	await wait(2.3)
	check_equal(finished.size(), 4, "the number of waits")


func test_an_attack_is_done_when_its_target_is_destroyed(arena: Arena) -> void:
	var pilot := arena.ship(&"blue", Vector2.ZERO, {guns = 2})
	var target := arena.ship(&"red", Vector2(100, 0), {mode = VoidhelmPilot.Mode.PLAYER})
	var finished := record(pilot.order_finished)
	var destroyed := record(target.destroyed)
	pilot.attack(target.body)
	await until(func() -> bool: return not finished.is_empty(), 60)
	check_equal(finished, [[&"attack", &"done"]], "what it finished")
	check_equal(destroyed, [[pilot]], "who destroyed the target")


func test_the_game_may_refuse_a_request(arena: Arena) -> void:
	var station := arena.station(&"blue", Vector2.ZERO, 10)
	var pilot := arena.ship(&"blue", Vector2(40, 0))
	var docked := record(pilot.docked)
	var requests := record(pilot.requested)
	pilot.requested.connect(func(_request: StringName, _other: VoidhelmEntity, _amount: float) -> void: pilot.answer(false))
	pilot.dock(station)
	check(await until(func() -> bool: return not requests.is_empty(), 20), "it never asked")
	await wait(1)
	check_equal(docked, [], "where it docked")


func test_a_squad_flies_together(arena: Arena) -> void:
	var squad: VoidhelmSquad = arena.add(Node.new(), VoidhelmSquad.new())
	for i in 4:
		arena.ship(&"blue", Vector2(0, 25 * i), {squad = squad, body = Arena.BODIES[i % 3]})
	var finished := record(squad.order_finished)
	squad.move_to(arena.at(Vector2(400, 0)))
	await until(func() -> bool: return not finished.is_empty(), 60)
	check_equal(finished, [[&"goto_pos", &"done"]], "what the squad finished")
	check_equal(squad.get_pilots().size(), 4, "its size")
	for pilot in squad.get_pilots():
		check_near(arena.distance(pilot.body, Vector2(400, 0)), 0, 80, "a member's distance from the goal")
	squad.get_pilots()[0].body.free()
	await wait(0.1)
	check_equal(squad.get_pilots().size(), 3, "its size after a loss")


func test_pausing_the_tree_stops_the_clock(arena: Arena) -> void:
	arena.ship(&"blue", Vector2.ZERO)
	await wait(0.5)
	get_tree().paused = true
	var time := arena.world.get_time()
	await wait(0.5)
	check_equal(arena.world.get_time(), time, "the time")
	get_tree().paused = false
	await wait(0.5)
	check_near(arena.world.get_time(), time + 0.5, 0.05, "the time afterwards")
