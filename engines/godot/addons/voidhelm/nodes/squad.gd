@tool
@icon("../icons/squad.svg")
class_name VoidhelmSquad
extends VoidhelmMember
## Ships that fly in formation, and take orders as one.
##
## Its members are the ships under it in the tree, and those whose [member VoidhelmPilot.squad] it
## is. A member with orders of its own does those first. The orders are those of [VoidhelmPilot].

## Emitted when it begins an order.
signal order_started(order: StringName)
## Emitted when an order ends, as [signal VoidhelmPilot.order_finished] is.
signal order_finished(order: StringName, outcome: StringName)

## The shapes in which a squad can fly.
enum Formation {
	WEDGE, ## A V, with its point ahead.
	LINE, ## Side by side.
	RING, ## A circle.
	COLUMN, ## One behind another.
	WALL, ## A sheet across its course.
	SPHERE, ## A ball.
	RANKS, ## Tough ships in front, and long-ranged and unarmed ones behind.
}

const _Orders := preload("../support/orders.gd")

## The shape in which it flies.
@export var formation := Formation.WEDGE:
	set(value):
		formation = value
		_apply_formation()
## The distance between neighbours. At 0 it suits their hulls.
@export_range(0, 500, 0.1, "or_greater") var spacing := 0.0:
	set(value):
		spacing = value
		_apply_formation()


## Takes in a pilot, or the pilot of a body, which leaves any other squad.
func add(ship: Node) -> bool:
	var pilot := VoidhelmEntity.of(ship) as VoidhelmPilot
	if not pilot:
		return _Errors.report(self, "%s has no pilot" % _Errors.describe(ship))
	pilot.squad = self
	return true


## Lets a member go.
func remove(ship: Node) -> void:
	var pilot := VoidhelmEntity.of(ship) as VoidhelmPilot
	if pilot and pilot.id and pilot.squad == self:
		pilot.squad = null


## Its members.
func get_pilots() -> Array[VoidhelmPilot]:
	var pilots: Array[VoidhelmPilot] = []
	if id:
		_world._admit_waiting()
		for member in _world.api.read_squad_members(_id):
			if _world.get_member(member):
				pilots.append(_world.get_member(member))
	return pilots


## Fights the target until it is gone.
func attack(target: Variant) -> bool:
	return order(&"attack", target)


## Flies to a target or a global position, and stops there.
func move_to(target: Variant) -> bool:
	return order(_Orders.kind_of_move(target), target)


## Flies along a [Path2D], a [Path3D], or an array of global positions and nodes.
func follow_path(path: Variant) -> bool:
	return order(&"nav_path", path)


## Keeps by a ship or another squad, and answers attacks on it.
func escort(target: Variant) -> bool:
	return order(&"escort", target)


## Circles the target, and chases enemies that come near. A [param radius] of 0 is the default.
func patrol(target: Variant, radius := 0.0) -> bool:
	return order(&"patrol", target, {"radius": radius} if radius else {})


## Has each member dock at the target.
func dock(target: Variant) -> bool:
	return order(&"dock", target)


## Stops, and stands its ground.
func hold() -> bool:
	return order(&"hold")


## Replaces its orders by one, as [method VoidhelmPilot.order] does.
func order(kind: StringName, target: Variant = null, options := {}) -> bool:
	return _when_joined(_give.bind(Voidhelm.QUEUE_REPLACE, kind, target, options))


## As [method order], but after the orders that it has.
func queue_order(kind: StringName, target: Variant = null, options := {}) -> bool:
	return _when_joined(_give.bind(Voidhelm.QUEUE_APPEND, kind, target, options))


## Drops its orders.
func clear_orders() -> void:
	_when_joined(func() -> void: _world.api.give_squad_orders(_id, Voidhelm.QUEUE_REPLACE, []))


## While on, an order that is done goes to the back of the queue.
func set_repeat(on: bool) -> void:
	_when_joined(func() -> void: _world.api.set_squad_repeat(_id, on))


## The order that it is carrying out, or an empty name.
func get_order() -> StringName:
	return Voidhelm.order_name(_world.api.get_squad_status(_id).order) if id else ""


## Says in plain English what it is doing, and why.
func explain() -> String:
	return _world.api.explain(_id) if id else ""


func _add() -> bool:
	_take_id(_Errors.attempt(self, _world.api.add_squad.bind(String(name).replace("@", ""))))
	_apply_formation()
	return _id != 0


func _remove() -> void:
	if _world.api.has(_id):
		_world.api.remove_squad(_id)


func _save() -> Dictionary:
	return {"formation": formation, "spacing": spacing}


func _restore(state: Dictionary) -> void:
	formation = state.formation
	spacing = state.spacing


func _apply_formation() -> void:
	if _id:
		_Errors.attempt(self, _world.api.set_squad_formation.bind(_id, formation, spacing))


func _give(how: int, kind: StringName, target: Variant, options: Dictionary) -> bool:
	_world._admit_waiting()
	return _Orders.give(self, how, kind, target, options)
