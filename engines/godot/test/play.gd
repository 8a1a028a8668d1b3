extends SceneTree
## Plays the scene that is named after "--", with nobody at the keys, until a ship is destroyed.

const PATIENCE := 180.0


func _initialize() -> void:
	var scene: Node = load(OS.get_cmdline_user_args()[0]).instantiate()
	root.add_child(scene)
	await process_frame
	VoidhelmWorld.find(scene).member_destroyed.connect(quit.unbind(2))
	await create_timer(PATIENCE).timeout
	push_error("No ship was destroyed in %d s." % PATIENCE)
	quit(1)
