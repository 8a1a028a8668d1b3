@tool
@icon("../icons/world_2d.svg")
class_name VoidhelmWorld2D
extends VoidhelmWorld
## Runs the AI of every 2D ship in the scene.
##
## Add one anywhere in the scene, or as an autoload. Pilots and obstacles find it by themselves.

## The arena that ships stay inside, in global coordinates. If empty, there is none.
@export var bounds := Rect2():
	set(value):
		bounds = value
		if _api:
			_apply_bounds()


func _get_dimensions() -> int:
	return 2


func _apply_bounds() -> void:
	if bounds.abs().has_area():
		_Errors.attempt(self, _api.set_bounds.bind(bounds.abs().position, bounds.abs().end))
	else:
		_api.set_bounds()
