extends Control
## The first screen: choose how well the pirates fly, and the 2D or the 3D game.

@onready var _pilots: OptionButton = %Pilots


func _ready() -> void:
	for pilot: String in Battle.PILOTS:
		_pilots.add_item(pilot.capitalize())
	_pilots.select(Battle.PILOTS.find(Battle.pirate_pilot))
	(%Play2D as Button).grab_focus()


func _play(scene: String) -> void:
	Battle.pirate_pilot = Battle.PILOTS[_pilots.selected]
	get_tree().change_scene_to_file(scene)
