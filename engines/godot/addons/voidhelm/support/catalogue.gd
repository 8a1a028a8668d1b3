@tool
extends RefCounted
## Adds weapons and classes to a world, each only once however many ships have it.

const AppliedSettings := preload("applied_settings.gd")
const Errors := preload("errors.gd")
const Sizes := preload("sizes.gd")

## The id of each definition, by its contents. It is saved with the world.
var ids := {}

var _api: VhWorld
var _default_gun := VoidhelmWeapon.new()


func _init(api: VhWorld) -> void:
	_api = api


## The id of a weapon or a class of the world's scenario; 0, with an error, if it has none.
func find(node: Node, kind: String, name: String) -> int:
	var id := _api.find(kind, name)
	if not id:
		Errors.report(node, 'the world\'s scenario has no %s "%s"' % [kind, name])
	return id


## The id of a weapon, or of the default gun, on a body of that radius; 0 if it is refused.
func add_weapon(node: Node, weapon: VoidhelmWeapon, body: Node, radius: float) -> int:
	weapon = weapon if weapon else _default_gun
	var def := weapon.to_def()
	Sizes.complete_weapon(def, body, radius)
	def["name"] = weapon.get_label() if weapon.get_label() else "gun"
	var versus := weapon.versus
	var priorities := weapon.priorities
	var key := var_to_bytes(["weapon", def, versus, priorities])
	if not ids.has(key) and _add(node, key, _api.add_weapon.bind(def)):
		for what: String in versus:
			Errors.attempt(node, _api.set_weapon_versus.bind(ids[key], what, versus[what]))
		for tag: String in priorities:
			Errors.attempt(node, _api.set_priority.bind(ids[key], tag, priorities[tag]))
	return ids.get(key, 0)


## The id of a class, with the tags and settings of [param resource]; 0 if it is refused.
func add_class(node: Node, def: Dictionary, resource: VoidhelmShipClass = null) -> int:
	var tags := resource.tags if resource else PackedStringArray()
	var settings := resource.settings if resource else null
	var values := [settings.get_values(), settings.priorities] if settings else []
	var key := var_to_bytes(["class", def, tags, values])
	if not ids.has(key) and _add(node, key, _api.add_class.bind(def)):
		var id: int = ids[key]
		for tag in tags:
			Errors.attempt(node, _api.add_tag.bind(id, tag))
		AppliedSettings.set_all(node, _api, id, settings)
	return ids.get(key, 0)


## The id of a class that is [param original] but for its hardpoints; 0 if it is refused.
func add_variant(node: Node, original: int, hardpoints: Array[Dictionary]) -> int:
	var def := _api.get_ship_class_def(original)
	def.merge({"hardpoints": hardpoints}, true)
	var key := var_to_bytes(["variant", def])
	if not ids.has(key) and _add(node, key, _api.add_class.bind(def)):
		var id: int = ids[key]
		_copy_settings(original, id)
		_copy_tags(original, id)
	return ids.get(key, 0)


func _add(node: Node, key: PackedByteArray, library_call: Callable) -> bool:
	var id: Variant = Errors.attempt(node, library_call)
	if id:
		ids[key] = id
	return ids.has(key)


func _copy_settings(from: int, to: int) -> void:
	for index in Voidhelm.setting_count():
		var name: String = Voidhelm.describe_setting(index).name
		var value := _api.get_setting(from, name)
		if value != _api.get_setting(to, name):
			_api.set_setting(to, name, value)


func _copy_tags(from: int, to: int) -> void:
	for index in Voidhelm.MAX_TAGS:
		var tag := _api.own_tag(from, index)
		if tag:
			_api.add_tag(to, tag)
		var weighed := _api.get_priority_tag(from, index)
		if weighed:
			_api.set_priority(to, weighed, _api.get_priority(from, weighed))
