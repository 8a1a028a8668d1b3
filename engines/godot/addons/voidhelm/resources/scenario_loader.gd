@tool
class_name VoidhelmScenarioLoader
extends ResourceFormatLoader
## Loads a YAML file as a [VoidhelmScenario]. Godot finds this class by itself.
##
## It takes only the files that have a [code]voidhelm: 1[/code] line, and those that they include.
## Whatever it takes is exported with the game, which a project's other YAML must not be.

const EXTENSIONS: PackedStringArray = ["yaml", "yml"]
const UTF16_MARKS: Array[int] = [0xFEFF, 0xFFFE]

var _version_line := RegEx.create_from_string(r"(?m)^(\{\s*)?[\"']?voidhelm[\"']?\s*:\s*\d")
# The files that the project's scenarios include, as they were in that frame of the editor.
var _included := PackedStringArray()
var _included_frame := -1
var _mutex := Mutex.new()


## Whether the file is named as YAML is.
static func is_yaml(path: String) -> bool:
	return path.get_extension().to_lower() in EXTENSIONS


func _init() -> void:
	if not Engine.is_editor_hint():
		return
	_watch_files.call_deferred()
	# An export from the command line begins before deferred calls run, but after the first import.
	if _get_file_system(): # there is none while the editor starts, and its scan will know this loader
		_get_file_system().resources_reimported.connect(_claim_files.unbind(1), CONNECT_ONE_SHOT)


# The editor exports every file that has a listed extension, even one that the loader refuses.
func _get_recognized_extensions() -> PackedStringArray:
	return []


func _recognize_path(path: String, _type: StringName) -> bool:
	return _takes(path)


func _handles_type(type: StringName) -> bool:
	return type == &"Resource"


func _get_resource_type(path: String) -> String:
	return "Resource" if _takes(path) else ""


func _get_resource_script_class(path: String) -> String:
	return "VoidhelmScenario" if _takes(path) else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var scenario := VoidhelmScenario.new()
	scenario.text = _read(path)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	return scenario


# With these, an export of only some scenes has the included files too.
func _get_dependencies(path: String, _add_types: bool) -> PackedStringArray:
	Voidhelm.set_printing_errors(false) # an included file need not stand alone
	var scenario := VhScenario.load_file(path)
	Voidhelm.set_printing_errors(true)
	var included := PackedStringArray()
	while scenario and scenario.document(included.size() + 1):
		included.append(scenario.document(included.size() + 1).simplify_path())
	return included


func _takes(path: String) -> bool:
	if not is_yaml(path):
		return false
	return _is_scenario(path) or (Engine.is_editor_hint() and _is_included(path))


func _is_scenario(path: String) -> bool:
	return is_yaml(path) and _version_line.search(_read(path)) != null


# The editor asks from its scanning thread too.
func _is_included(path: String) -> bool:
	_mutex.lock()
	if _included_frame != Engine.get_process_frames():
		_included_frame = Engine.get_process_frames()
		_included = _list_includes("res://")
	var is_included := path in _included
	_mutex.unlock()
	return is_included


func _list_includes(folder: String) -> PackedStringArray:
	var included := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return included
	for file in DirAccess.get_files_at(folder):
		if _is_scenario(folder.path_join(file)):
			included.append_array(_get_dependencies(folder.path_join(file), false))
	for child in DirAccess.get_directories_at(folder):
		if not child.begins_with("."):
			included.append_array(_list_includes(folder.path_join(child)))
	return included


func _watch_files() -> void:
	if _get_file_system():
		_get_file_system().filesystem_changed.connect(_claim_files, CONNECT_DEFERRED)
		_claim_files()


# The editor files YAML as plain text, which the inspector refuses and an export leaves out, if it
# met the file before this loader existed, or before a scenario included it.
func _claim_files(folder := "res://") -> void:
	var file_system := _get_file_system()
	var listing: Object = file_system.get_filesystem_path(folder)
	if not listing:
		return
	for i: int in listing.get_file_count():
		if listing.get_file_type(i) == &"TextFile" and _takes(listing.get_file_path(i)):
			file_system.update_file(listing.get_file_path(i)) # gives it a UID, if it has none
			file_system.update_file(listing.get_file_path(i)) # registers the UID
	for i: int in listing.get_subdir_count():
		_claim_files(listing.get_subdir(i).get_path())


# An exported game lacks the editor's classes, so none is named here.
static func _get_file_system() -> Object:
	return Engine.get_singleton(&"EditorInterface").get_resource_filesystem()


static func _read(path: String) -> String:
	var bytes := FileAccess.get_file_as_bytes(path)
	var is_utf16 := bytes.size() >= 2 and bytes.decode_u16(0) in UTF16_MARKS
	return bytes.get_string_from_utf16() if is_utf16 else bytes.get_string_from_utf8()
