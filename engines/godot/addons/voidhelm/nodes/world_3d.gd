@tool
@icon("../icons/world_3d.svg")
class_name VoidhelmWorld3D
extends VoidhelmWorld
## Runs the AI of every 3D ship in the scene.
##
## Add one anywhere in the scene, or as an autoload. Pilots and obstacles find it by themselves.

## The arena that ships stay inside, in global coordinates. If empty, there is none.
@export var bounds := AABB():
	set(value):
		bounds = value
		if _api:
			_apply_bounds()


func _get_dimensions() -> int:
	return 3


func _apply_bounds() -> void:
	if bounds.abs().has_volume():
		_Errors.attempt(self, _api.set_bounds.bind(bounds.abs().position, bounds.abs().end))
	else:
		_api.set_bounds()
