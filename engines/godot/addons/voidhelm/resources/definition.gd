@tool
class_name VoidhelmDefinition
extends Resource
## What [VoidhelmWeapon] and [VoidhelmShipClass] share. Use one of those.


## The fields that are set, as the library takes them: by name, and with a word for each choice.
func to_def() -> Dictionary:
	var def := {}
	var unset := _get_unset_values()
	var choices := _get_choices()
	for field: String in unset:
		var value: Variant = get(field)
		if value == unset[field]:
			continue
		# A number that is no choice goes on as it is, for the library to refuse.
		var word: Variant = choices[field].find_key(value) if field in choices else null
		def[field] = str(word).to_lower() if word else value
	return def


## Its name in explanations and replays: [member Resource.resource_name], or else that of its file.
func get_label() -> String:
	if resource_name or is_built_in():
		return resource_name
	return resource_path.get_file().get_basename()


# The value at which each field is left to the library or the nodes; null if it never is.
func _get_unset_values() -> Dictionary[String, Variant]:
	return {}


# The enum of each field that is a choice.
func _get_choices() -> Dictionary[String, Dictionary]:
	return {}
