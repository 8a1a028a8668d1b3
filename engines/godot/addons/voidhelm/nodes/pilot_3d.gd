@tool
@icon("../icons/pilot_3d.svg")
class_name VoidhelmPilot3D
extends VoidhelmPilot
## Flies its parent: a [RigidBody3D], a [CharacterBody3D] or any other [Node3D].
##
## The bow is the parent's -z axis. With no orders, the ship fights the enemies that it sees.
## [codeblock]
## $Enemy/Pilot.attack($Player)
## $Trader/Pilot.move_to(Vector3(40, 0, -300))
## $Trader/Pilot.queue_order(&"dock", $Station)
## [/codeblock]


## Flies a player's ship within the limits of its class. Call it once in each physics frame.
## The bow swings toward [param direction], or stops turning if that is zero. [param thrust] is a
## share of the ship's acceleration, up to 1 long. Both are global.
func steer(direction: Vector3, thrust := Vector3.ZERO) -> void:
	_steer(direction, thrust)


## The ship's velocity, whatever kind of node its body is.
func get_velocity() -> Vector3:
	return _get_velocity()


func _get_body_class() -> String:
	return "Node3D"
