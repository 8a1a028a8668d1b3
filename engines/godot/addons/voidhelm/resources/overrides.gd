@tool
class_name VoidhelmOverrides
extends Resource
## Remembers which settings have been set. Use [VoidhelmSettings], which has a property for each.

## Weights by tag or by name of class: a target counts as so many times as near, and 0 spares it.
@export var priorities: Dictionary[String, float] = {}:
	set(value):
		priorities = value
		emit_changed()

# Godot does not save a property that equals its default, yet such a value must still override an
# inherited one. So this is saved in place of the properties.
@export_storage var _values := {}:
	set(value):
		_values = value
		emit_changed()


## The settings that have been set, by name, with a word for each choice.
func get_values() -> Dictionary:
	return _values.duplicate()


## Sets a setting by its name. A choice takes its enum or its word, and [code]null[/code] makes the
## setting inherit again. Returns [code]false[/code], with an error, if the value is of the wrong kind.
func set_value(setting: String, value: Variant) -> bool:
	if _get_defaults(setting).is_empty():
		push_error("Voidhelm has no setting '%s'" % setting)
		return false
	# A duplicate of this resource shares the dictionary, so it is replaced and never changed.
	var values := get_values()
	if value == null:
		values.erase(setting)
	else:
		values[setting] = _to_stored(setting, value)
		if values[setting] == null:
			push_error("The setting '%s' takes %s, not %s" % [setting, _describe(setting), var_to_str(value)])
			return false
	_values = values
	return true


func _validate_property(property: Dictionary) -> void:
	var setting: String = property.name
	if not _get_defaults(setting).is_empty():
		property.type = _get_type(setting)
		property.usage &= ~PROPERTY_USAGE_NIL_IS_VARIANT


func _property_can_revert(property: StringName) -> bool:
	return not _get_defaults(property).is_empty()


# The inspector shows its revert arrow while this differs from the property.
func _property_get_revert(property: StringName) -> Variant:
	return null if property in _values or not _property_can_revert(property) else _get_shown(property)


# What has been set, or else the default for this resource's pilot.
func _get_shown(setting: String) -> Variant:
	if setting in _values:
		var value: Variant = _values[setting]
		return _get_choices(setting).get(str(value).to_upper(), value)
	var defaults := _get_defaults(setting)
	return defaults[_get_shown("pilot") if defaults.size() > 1 else 0]


# Null if the setting cannot take the value. Its range is for the library to check.
func _to_stored(setting: String, value: Variant) -> Variant:
	var choices := _get_choices(setting)
	if choices:
		var word := str(choices.find_key(value) if value is int else value)
		return word.to_lower() if word.to_upper() in choices else null
	if _get_type(setting) == TYPE_BOOL:
		return value if value is bool else null
	return value if value is int or value is float else null


func _describe(setting: String) -> String:
	var words := PackedStringArray(_get_choices(setting).keys())
	if words:
		return "one of " + ", ".join(words).to_lower()
	return "true or false" if _get_type(setting) == TYPE_BOOL else "a number"


func _get_type(setting: String) -> int:
	return typeof(_get_defaults(setting)[0])


# The setting's default, or one for each pilot if it follows the pilot. Empty if it is no setting.
func _get_defaults(_setting: String) -> Array:
	return []


# The setting's enum. Empty if it is no choice.
func _get_choices(_setting: String) -> Dictionary:
	return {}
