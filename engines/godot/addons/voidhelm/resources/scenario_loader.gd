@tool
class_name VoidhelmScenarioLoader
extends ResourceFormatLoader
## Loads a YAML file as a [VoidhelmScenario]. Godot finds this class by itself.

const EXTENSIONS: PackedStringArray = ["yaml", "yml"]
const UTF16_MARKS: Array[int] = [0xFEFF, 0xFFFE]


## Whether this loader takes the file.
static func is_yaml(path: String) -> bool:
	return path.get_extension().to_lower() in EXTENSIONS


func _get_recognized_extensions() -> PackedStringArray:
	return EXTENSIONS


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if is_yaml(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "VoidhelmScenario" if is_yaml(path) else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var bytes := FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	var is_utf16 := bytes.size() >= 2 and bytes.decode_u16(0) in UTF16_MARKS
	var scenario := VoidhelmScenario.new()
	scenario.text = bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8()
	return scenario


# With these, an export of only some scenes has the included files too.
func _get_dependencies(path: String, _add_types: bool) -> PackedStringArray:
	Voidhelm.set_printing_errors(false) # the file may be one of the game's own, and no scenario
	var scenario := VhScenario.load_file(path)
	Voidhelm.set_printing_errors(true)
	var included := PackedStringArray()
	while scenario and scenario.document(included.size() + 1):
		included.append(scenario.document(included.size() + 1).simplify_path())
	return included
