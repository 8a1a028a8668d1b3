extends Node
## Mends a ship when it docks.

@export var pilot: VoidhelmPilot


func _on_pilot_docked(_host: VoidhelmEntity) -> void:
	pilot.hull = pilot.get_max_hull()
	pilot.shield = pilot.get_max_shield()
