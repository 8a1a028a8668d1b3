extends "../support/case.gd"
## The scene of docs/tutorial/godot.md, with the script that run.sh cuts from that page.


func test_the_player_flies_and_is_hunted() -> void:
	var world := VoidhelmWorld2D.new()
	world.bounds = Rect2(0, 0, 1152, 648)
	add_child(world)
	var player := _make_ship(Vector2(200, 400))
	var pilot: VoidhelmPilot2D = player.get_node("Pilot")
	pilot.faction = &"player"
	pilot.mode = VoidhelmPilot.Mode.PLAYER
	player.set_script(load("res://tutorial.gd"))
	add_child(player)
	var enemy := _make_ship(Vector2(950, 200))
	enemy.name = "Enemy"
	add_child(enemy)
	var fired := record(pilot.fired)
	var damaged := record(pilot.damaged)
	await _press("ui_up", 0.5)
	_set_mouse_button(true)
	await wait(0.5)
	_set_mouse_button(false)
	check(player.position.y < 380, "the up arrow did not fly it up")
	check(not fired.is_empty(), "the mouse button did not fire")
	check(await until(func() -> bool: return not damaged.is_empty(), 30), "the enemy never hit the player")


func _make_ship(place: Vector2) -> CharacterBody2D:
	var body := CharacterBody2D.new()
	body.position = place
	var collider := CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	collider.shape.radius = 16
	var pilot := VoidhelmPilot2D.new()
	pilot.name = "Pilot"
	for child: Node in [collider, VoidhelmHardpoint2D.new(), pilot]:
		body.add_child(child)
	return body


func _press(action: StringName, seconds: float) -> void:
	Input.action_press(action)
	await wait(seconds)
	Input.action_release(action)


func _set_mouse_button(is_down: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = MOUSE_BUTTON_LEFT
	event.pressed = is_down
	Input.parse_input_event(event)
