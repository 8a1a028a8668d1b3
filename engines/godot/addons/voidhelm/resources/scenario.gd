@tool
class_name VoidhelmScenario
extends Resource
## A YAML file of classes, weapons, factions and settings, in the format of Voidhelm's scenarios.
##
## Drag the file from the FileSystem dock onto a world, or [method @GDScript.load] it. Being a
## resource, it goes into an exported game.
## [codeblock lang=text]
## voidhelm: 1
## include: [standard]
## classes:
##   raider: {extends: fighter, max_speed: 80}
## [/codeblock]

## The YAML.
@export_multiline var text := "voidhelm: 1\ninclude: [standard]\n":
	set(value):
		text = value
		emit_changed()


## Reads the YAML, and the files that it includes. If there is a mistake, it prints an error with
## the file and the line, and returns [code]null[/code].
func parse() -> VhScenario:
	return VhScenario.load_text(text, resource_path if resource_path else "res://scenario")


# The inspector cannot save a YAML file, so such a file is edited in the script editor.
func _validate_property(property: Dictionary) -> void:
	if property.name == "text" and VoidhelmScenarioLoader.is_yaml(resource_path):
		property.usage |= PROPERTY_USAGE_READ_ONLY
