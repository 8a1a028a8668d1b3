extends SceneTree
## Runs the tests in cases/. An argument after "--" picks those whose names contain it.

const Arena := preload("support/arena.gd")
const Case := preload("support/case.gd")
const Errors := preload("support/errors.gd")
const FOLDER := "res://test/cases"

var _errors := Errors.new()
var _filter := "".join(OS.get_cmdline_user_args())
var _passed := 0
var _failed := 0


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	for file in ResourceLoader.list_directory(FOLDER):
		await _run_file(FOLDER.path_join(file))
	OS.remove_logger(_errors)
	print("%d passed, %d failed" % [_passed, _failed])
	quit(0 if _passed > 0 and _failed == 0 else 1)


func _run_file(path: String) -> void:
	var script: GDScript = load(path)
	if not script or not script.can_instantiate():
		_report(path, _errors.take() + PackedStringArray(["it does not compile"]))
		return
	for method in script.get_script_method_list():
		if method.name.begins_with("test_"):
			for dimensions: int in [2, 3] if method.args else [0]:
				await _run_test(script, method.name, dimensions)


func _run_test(script: GDScript, method: String, dimensions: int) -> void:
	var title := "%s/%s" % [script.resource_path.get_file().get_basename(), method.trim_prefix("test_")]
	title += "/%dd" % dimensions if dimensions else ""
	if _filter and _filter not in title:
		return
	seed(1)
	var case: Case = script.new()
	case.name = "Case"
	case.errors = _errors
	root.add_child(case)
	var arguments := []
	if dimensions:
		arguments.append(Arena.new(dimensions))
		case.add_child(arguments[0])
	await case.callv(method, arguments)
	var failures := case.failures if case.checks else PackedStringArray(["it checked nothing"])
	case.queue_free()
	await process_frame
	await process_frame
	_report(title, failures + _errors.take())


func _report(title: String, failures: PackedStringArray) -> void:
	if failures:
		_failed += 1
		printerr("FAILED %s\n    %s" % [title, "\n    ".join(failures.slice(0, 5))])
	else:
		_passed += 1
		print("ok ", title)
