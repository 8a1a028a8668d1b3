@tool
extends RefCounted
## Keeps the settings of the world, a faction or a ship equal to a [VoidhelmSettings].

const Errors := preload("errors.gd")

# The library's own default has its tactics off, and does not dogfight.
const _DEFAULT_PILOT := "regular"

var _node: Node
var _api: VhWorld
var _scope: int
var _settings: VoidhelmSettings
var _names: Array = []
var _tags: Array = []


## Errors are reported for [param node].
func _init(node: Node, api: VhWorld, scope: int) -> void:
	_node = node
	_api = api
	_scope = scope


## Applies these settings, now and whenever they change, in place of the earlier ones. With
## [param are_in_force], as after a load, it waits for the first change.
func follow(settings: VoidhelmSettings, are_in_force := false) -> void:
	if _settings:
		_settings.changed.disconnect(_apply)
	_settings = settings
	if settings:
		settings.changed.connect(_apply)
	if are_in_force:
		_remember()
	else:
		_apply()


## Sets one setting from a number, a bool or a word. Null makes it inherit again.
static func set_one(node: Node, api: VhWorld, scope: int, name: String, value: Variant) -> bool:
	var change: Callable
	match typeof(value):
		TYPE_NIL when scope == 0 and name == "pilot":
			change = api.set_setting_word.bind(scope, name, _DEFAULT_PILOT)
		TYPE_NIL:
			change = api.clear_setting.bind(scope, name)
		TYPE_STRING, TYPE_STRING_NAME:
			change = api.set_setting_word.bind(scope, name, value)
		TYPE_BOOL, TYPE_INT, TYPE_FLOAT:
			change = api.set_setting.bind(scope, name, type_convert(value, TYPE_FLOAT))
		_:
			return Errors.report(node, "the setting %s takes a number, a bool or a word" % name)
	return Errors.attempt(node, change) != null


## Sets all that a resource overrides, once.
static func set_all(node: Node, api: VhWorld, scope: int, settings: VoidhelmSettings) -> void:
	if not settings:
		return
	var values := settings.get_values()
	for name: String in values:
		set_one(node, api, scope, name, values[name])
	for tag: String in settings.priorities:
		Errors.attempt(node, api.set_priority.bind(scope, tag, settings.priorities[tag]))


func _apply() -> void:
	for name: StringName in _names:
		set_one(_node, _api, _scope, name, null)
	for tag: String in _tags:
		_api.clear_priority(_scope, tag)
	set_all(_node, _api, _scope, _settings)
	_remember()


func _remember() -> void:
	_names = _settings.get_values().keys() if _settings else []
	_tags = _settings.priorities.keys() if _settings else []
