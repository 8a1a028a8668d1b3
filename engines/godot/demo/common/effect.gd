extends Node
## Leaves an effect, such as an explosion, where its parent is. Connect a signal to [method play].

@export var scene: PackedScene


func play() -> void:
	var effect := scene.instantiate()
	effect.position = get_parent().global_position
	get_tree().current_scene.add_child(effect)
