extends "../support/case.gd"
## Every script of the add-on compiles. run.sh makes an untyped declaration an error.


func test_every_script_compiles() -> void:
	_compile("res://addons/voidhelm")


func _compile(folder: String) -> void:
	for entry in ResourceLoader.list_directory(folder):
		var path := folder.path_join(entry)
		if entry.ends_with("/"):
			_compile(path)
		elif entry.ends_with(".gd"):
			var script: GDScript = load(path)
			check(script and (script.can_instantiate() or script.is_abstract()), path + " does not compile")
