extends Node
## Turns the number keys into orders for the player's wingmen.

## What the wing answers.
signal replied(text: String)

## Seconds for which the wing stays in port.
const REPAIR_TIME := 2.0

@export var squad: VoidhelmSquad
@export var station: VoidhelmStation


func _ready() -> void:
	squad.escort(Player.find(self))


func _unhandled_input(event: InputEvent) -> void:
	var leader := Player.find(self)
	if leader == null or squad.get_pilots().is_empty():
		return
	if event.is_action_pressed(&"wing_escort"):
		squad.escort(leader)
		replied.emit("Wing: covering you")
	elif event.is_action_pressed(&"wing_attack"):
		_attack(Player.nearest_pirate(leader), leader)
	elif event.is_action_pressed(&"wing_hold"):
		squad.hold()
		replied.emit("Wing: holding here")
	elif event.is_action_pressed(&"wing_repair"):
		squad.dock(station)
		squad.queue_order(&"wait", null, {"duration": REPAIR_TIME})
		squad.queue_order(&"escort", leader)
		replied.emit("Wing: going in for repairs")


func _attack(target: VoidhelmPilot, leader: VoidhelmPilot) -> void:
	if target == null:
		replied.emit("Wing: nothing to attack")
		return
	squad.attack(target)
	squad.queue_order(&"escort", leader)
	replied.emit("Wing: attacking %s" % target.body.name)
