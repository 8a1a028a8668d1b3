@tool
@icon("../icons/pilot_2d.svg")
class_name VoidhelmPilot2D
extends VoidhelmPilot
## Flies its parent: a [RigidBody2D], a [CharacterBody2D] or any other [Node2D].
##
## The bow is the parent's +x axis. With no orders, the ship fights the enemies that it sees.
## [codeblock]
## $Enemy/Pilot.attack($Player)
## $Trader/Pilot.move_to(Vector2(400, 300))
## $Trader/Pilot.queue_order(&"dock", $Station)
## [/codeblock]


## Flies a player's ship within the limits of its class. Call it once in each physics frame.
## The bow swings toward [param direction], or stops turning if that is zero. [param thrust] is a
## share of the ship's acceleration, up to 1 long. Both are global.
func steer(direction: Vector2, thrust := Vector2.ZERO) -> void:
	_steer(_Space.lift(direction), _Space.lift(thrust))


## The ship's velocity, whatever kind of node its body is.
func get_velocity() -> Vector2:
	return _Space.flatten(_get_velocity())


func _get_body_class() -> String:
	return "Node2D"
