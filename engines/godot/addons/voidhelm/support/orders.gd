@tool
extends RefCounted
## Turns an order whose targets are nodes and vectors into the one that the library takes.

const Errors := preload("errors.gd")
const Space := preload("space.gd")


## Gives an order to a pilot or a squad that is in a world. [param how] is a Voidhelm.QUEUE_*.
static func give(
		member: VoidhelmMember, how: int, kind: StringName, target: Variant, options: Dictionary
) -> bool:
	var order := options.duplicate()
	order["kind"] = kind
	if not _set_target(member, order, kind, target):
		return false
	var api := member.world.api
	var method := api.give_squad_orders if member is VoidhelmSquad else api.give_orders
	return Errors.attempt(member, method.bind(member.id, how, [order])) != null


## The order that flies to a target: one follows a ship or an object, the other goes to a place.
static func kind_of_move(target: Variant) -> StringName:
	if not is_instance_valid(target):
		return &"goto" if target is int else &"goto_pos"
	var member := VoidhelmMember.of(target) if target is Node else null
	if member and member.world and not member.world.get_id(target):
		return &"goto_pos"
	return &"goto" if member else &"goto_pos"


static func _set_target(
		member: VoidhelmMember, order: Dictionary, kind: StringName, target: Variant
) -> bool:
	var kinds := Voidhelm.words("OrderKind")
	if not kinds.has(String(kind)):
		var names := ", ".join(PackedStringArray(kinds.keys()))
		return Errors.report(member, 'there is no order "%s". The orders are: %s' % [kind, names])
	if typeof(target) == TYPE_NIL:
		return true
	if typeof(target) == TYPE_OBJECT and not is_instance_valid(target):
		return Errors.report(member, "the target of %s has been freed" % kind)
	var takes: int = Voidhelm.describe_order(kind).parameters
	if takes & (Voidhelm.PARAMETER_PATH | Voidhelm.PARAMETER_STOPS):
		return _set_path(member, order, target)
	if takes & Voidhelm.PARAMETER_POSITION:
		return _set_position(member, order, target)
	if not takes & Voidhelm.PARAMETER_TARGET:
		return Errors.report(member, "the order %s takes no target" % kind)
	order["target"] = member.world._require_id(member, target)
	return order.target != 0


static func _set_position(member: VoidhelmMember, into: Dictionary, place: Variant) -> bool:
	if place is Vector2 or place is Vector3:
		if place is Vector2 and member.world._get_dimensions() == 3:
			return Errors.report(member, "%s is a Vector2, but the world is 3D" % place)
		into["position"] = place
	elif is_instance_valid(place) and (place is Node2D or place is Node3D):
		into["position"] = Space.position_of(place)
	elif is_instance_valid(place) and place is VoidhelmEntity:
		into["position"] = Space.position_of(place.body)
	else:
		return Errors.report(member, "%s is no vector, Node2D or Node3D" % Errors.describe(place))
	return true


static func _set_path(member: VoidhelmMember, order: Dictionary, path: Variant) -> bool:
	if (path is Path2D or path is Path3D) and path.curve:
		path = path.global_transform * path.curve.tessellate()
	if not (path is Array or path is PackedVector2Array or path is PackedVector3Array):
		return Errors.report(member, "%s is no array, or path with a curve" % Errors.describe(path))
	var waypoints: Array[Dictionary] = []
	for place: Variant in path:
		var waypoint := {"id": member.world.get_id(place)}
		if not waypoint.id and not _set_position(member, waypoint, place):
			return false
		waypoints.append(waypoint)
	order["path"] = waypoints
	return true
