extends SceneTree
## Plays the scene that is named after "--", with nobody at the keys, until a ship is destroyed.

const PATIENCE := 180.0

var _time := 0.0


func _initialize() -> void:
	change_scene_to_file(OS.get_cmdline_user_args()[0])
	await scene_changed
	VoidhelmWorld.find(current_scene).member_destroyed.connect(quit.unbind(2))


func _physics_process(delta: float) -> bool:
	_time += delta
	if _time > PATIENCE:
		push_error("No ship was destroyed in %d s." % PATIENCE)
	return _time > PATIENCE
