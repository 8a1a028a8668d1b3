@tool
@icon("../icons/station.svg")
class_name VoidhelmStation
extends VoidhelmStructure
## Makes its parent a station, in 2D or 3D, at which ships dock, trade and are repaired.
##
## It is a sphere, or the box round its body's collision shapes. Hardpoints under the body arm it,
## so it also serves as a fixed turret. It repairs and rearms its friends, or all if it has no
## faction.

## How many ships can dock at once.
@export_range(0, 64, 1, "or_greater") var ports := 4:
	set(value):
		ports = value
		_refit_later()
## The hit points that it has when whole. At 0 it cannot be destroyed.
@export_range(0, 10000, 1, "or_greater") var max_hull := 0.0:
	set(value):
		max_hull = value
		_refit_later()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not warnings and not faction and _find_guns(body):
		warnings.append("A station that has hardpoints needs a Faction.")
	return warnings


func _complete(def: Dictionary, outline: _Outline) -> bool:
	def.merge({"kind": Voidhelm.OBJECT_STATION, "ports": ports, "hull": max_hull})
	if radius == 0 and not outline.is_round:
		def["size"] = outline.half_size * 2
	var hardpoints := _describe_guns(def.radius)
	if hardpoints.is_empty():
		return true
	var armament := {"name": "station", "radius": def.radius, "hardpoints": hardpoints}
	def["armament"] = _world._catalogue.add_class(self, armament)
	return def.armament != 0
