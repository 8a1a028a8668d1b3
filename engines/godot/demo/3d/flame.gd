extends Node3D
## An engine's flame, which grows with its ship's forward speed.

## The speed at which the flame has the length that it has in the editor.
@export var full_speed := 100.0

@onready var _ship := get_parent() as RigidBody3D


func _process(_delta: float) -> void:
	var speed := _ship.linear_velocity.dot(-_ship.global_basis.z)
	scale.z = clampf(speed / full_speed, 0.25, 1.3) * randf_range(0.9, 1.1)
