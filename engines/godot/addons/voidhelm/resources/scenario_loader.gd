@tool
class_name VoidhelmScenarioLoader
extends ResourceFormatLoader
## Loads a YAML file as a [VoidhelmScenario]. Godot finds this class by itself.

const EXTENSIONS: PackedStringArray = ["yaml", "yml"]
const UTF16_MARKS: Array[int] = [0xFEFF, 0xFFFE]


## Whether this loader takes the file.
static func is_yaml(path: String) -> bool:
	return path.get_extension().to_lower() in EXTENSIONS


func _init() -> void:
	if not Engine.is_editor_hint():
		return
	# An exported game lacks the editor's classes, so none is named here.
	var file_system: Object = Engine.get_singleton(&"EditorInterface").get_resource_filesystem()
	if not file_system: # the editor is starting, and its scan will know this loader
		return
	var claim := _claim_files.bind(file_system, "res://")
	claim.call_deferred()
	# An export from the command line begins before deferred calls run, but after the first import.
	file_system.resources_reimported.connect(claim.unbind(1), CONNECT_ONE_SHOT)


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


# A project's first scan comes before this loader exists. It files YAML as plain text, which the
# inspector refuses and an export leaves out.
func _claim_files(file_system: Object, folder: String) -> void:
	var listing: Object = file_system.get_filesystem_path(folder)
	if not listing:
		return
	for i: int in listing.get_file_count():
		if listing.get_file_type(i) == &"TextFile" and is_yaml(listing.get_file(i)):
			file_system.update_file(listing.get_file_path(i)) # gives it a UID, if it has none
			file_system.update_file(listing.get_file_path(i)) # registers the UID
	for i: int in listing.get_subdir_count():
		_claim_files(file_system, listing.get_subdir(i).get_path())
