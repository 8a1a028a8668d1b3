@tool
class_name VoidhelmStructure
extends VoidhelmEntity
## The base of [VoidhelmStation] and [VoidhelmGate]: one object that follows its body as that moves.

## Makes it a circle or a sphere of this size. At 0 it is as large as the body's collision shapes.
@export_range(0, 1000, 0.1, "or_greater") var radius := 0.0:
	set(value):
		radius = value
		_refit_later()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not warnings and radius == 0 and _Outline.find_shapes(body, true).is_empty():
		warnings.append("It has no size. Set Radius, or give its parent a collision shape.")
	return warnings


# Adds what its kind has to the definition of a round object. Gives whether that worked.
func _complete(_def: Dictionary, _outline: _Outline) -> bool:
	return _Errors.report(self, _ONLY_A_BASE)


func _add() -> bool:
	var def := _to_def()
	if not (def and _take_id(_Errors.attempt(self, _world.api.add_object.bind(def)))):
		return false
	_restore({})
	return true


func _remove() -> void:
	if _world.api.has(_id):
		_world.api.remove_object(_id)


func _refit() -> void:
	var def := _to_def()
	if def:
		def["cargo"] = cargo
		_Errors.attempt(self, _world.api.update_object.bind(_id, def))
	_restore({})


func _restore(_state: Dictionary) -> void:
	_world._bodies.attach(_id, body, false)
	_take_class(_world.api.get_object(_id).armament)


func _to_def() -> Dictionary:
	var outline := _Outline.new(body)
	var frame := _Space.frame_of(body)
	var def := {
		"name": _get_label(), "faction": _get_faction_id(),
		"position": frame.origin, "forward": frame.basis.x, "up": frame.basis.z,
		"radius": radius if radius else outline.get_radius(),
	}
	return def if _complete(def, outline) else {}
