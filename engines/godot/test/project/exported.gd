extends Node3D
## The main scene of the exported game, whose ship has a class from an included YAML file.


func _ready() -> void:
	await get_tree().create_timer(0.5).timeout
	var pilot: VoidhelmPilot3D = $Raider/Pilot
	print("The raider has a hull of %d." % pilot.get_max_hull())
	get_tree().quit()
