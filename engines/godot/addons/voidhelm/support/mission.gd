@tool
extends RefCounted
## Adds conditions and objectives that name nodes and factions to a world's mission.

const Errors := preload("errors.gd")

var _world: VoidhelmWorld
var _api: VhWorld


func _init(world: VoidhelmWorld) -> void:
	_world = world
	_api = world.api
	# A condition on a faction or a squad counts the ships that it has.
	world._admit_waiting()


## See [method VoidhelmWorld.add_objective].
func add_objective(name: StringName, faction: int, met: Dictionary, fails: Dictionary) -> bool:
	if not (met or fails):
		return Errors.report(_world, "the objective %s needs a condition" % name)
	var met_when := add_condition(met) if met else 0
	var fails_when := add_condition(fails) if fails else 0
	if (met and not met_when) or (fails and not fails_when):
		return false
	var number := _add(_api.add_mission_objective.bind(name, faction))
	var set_conditions := _api.set_mission_objective.bind(number, met_when, fails_when)
	return number != 0 and Errors.attempt(_world, set_conditions) != null


## See [method VoidhelmWorld.add_condition].
func add_condition(condition: Dictionary) -> int:
	var def := condition.duplicate()
	for key: String in condition:
		var value: Variant = condition[key]
		if key in ["all", "any", "not"]:
			var parts: Array = (value if value is Array else [value]).map(add_condition)
			return 0 if 0 in parts else _add(_api.combine_mission_conditions.bind(key, parts))
		if key in ["subject", "other"]:
			def[key] = _get_id(value)
			if not def[key]:
				return 0
	return _add(_api.add_mission_condition.bind(def))


func _get_id(subject: Variant) -> int:
	if typeof(subject) in [TYPE_STRING, TYPE_STRING_NAME] and subject:
		return _world.get_faction_id(subject)
	return _world._require_id(_world, subject)


func _add(library_call: Callable) -> int:
	var number: Variant = Errors.attempt(_world, library_call)
	return number if number else 0
