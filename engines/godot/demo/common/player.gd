class_name Player
extends Node
## The part of the player's ship that is the same in 2D and 3D: target, trigger and autopilot.

const FLIGHT_ACTIONS: Array[StringName] = [&"left", &"right", &"up", &"down"]

@export var pilot: VoidhelmPilot


## The player's pilot, or null once it is shot down. Loading a game may make a new one.
static func find(from: Node) -> VoidhelmPilot:
	var player := from.get_tree().get_first_node_in_group(&"player") as VoidhelmPilot
	return player if player and player.world else null


## The pirate nearest to a pilot, or null.
static func nearest_pirate(to: VoidhelmPilot) -> VoidhelmPilot:
	var nearest: VoidhelmPilot = null
	for pirate: VoidhelmPilot in to.world.get_pilots(Battle.PIRATES):
		if nearest == null or to.distance_to(pirate) < to.distance_to(nearest):
			nearest = pirate
	return nearest


func _ready() -> void:
	# A ship that is destroyed leaves the world at once, but is freed only when the frame ends.
	pilot.destroyed.connect(set_physics_process.bind(false).unbind(1))


func _physics_process(_delta: float) -> void:
	if pilot.mode == VoidhelmPilot.Mode.PLAYER and Input.is_action_pressed(&"fire"):
		# The guns lead the target when it is within their arc, and else fire straight ahead.
		pilot.fire(nearest_pirate(pilot))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"dock"):
		pilot.mode = VoidhelmPilot.Mode.AI
		pilot.dock(get_tree().get_first_node_in_group(&"station"))
		pilot.queue_order(&"wait")
	elif pilot.mode == VoidhelmPilot.Mode.AI and FLIGHT_ACTIONS.any(event.is_action_pressed):
		pilot.clear_orders()
		pilot.undock()
		pilot.mode = VoidhelmPilot.Mode.PLAYER
