@tool
@icon("../icons/obstacle.svg")
class_name VoidhelmObstacle
extends VoidhelmEntity
## Makes ships fly round, and hold their fire behind, every collision shape under its parent.
##
## It serves 2D and 3D, and one rock or a whole level. Areas, ships and stations under the parent
## are left out. Shapes that are added or freed later are taken in or dropped. After moving a static
## shape, or changing or disabling any, call [method VoidhelmEntity.rebuild].

## What the shapes are to a pilot.
enum Kind {
	ASTEROID, ## Blocks sight and shots. Ships can mine its cargo.
	WALL, ## Blocks sight and shots. Its round parts count as asteroids.
	PLANET, ## Blocks sight and shots. Ships can dock with it. Its boxes count as asteroids.
	WRECK, ## Blocks shots. Ships can loot its cargo.
}

const _Sizes := preload("../support/sizes.gd")
const _Solid := preload("../shapes/solid.gd")

## What the shapes are to a pilot.
@export var kind := Kind.ASTEROID:
	set(value):
		kind = value
		_refit_later()
## Shapes of rigid, character and animatable bodies are always followed as they move. If this is on,
## all others are too.
@export var moves := false:
	set(value):
		moves = value
		_refit_later()
## The hit points that the whole of it has. At 0 it cannot be destroyed.
@export_range(0, 10000, 1, "or_greater") var max_hull := 0.0:
	set(value):
		max_hull = value
		_refit_later()
## How far the spheres and boxes that stand for a polygon or a mesh may stand out from it. Less
## makes more of them. At 0 it is 16 pixels, or 2 metres.
@export_range(0, 100, 0.01, "or_greater") var tolerance := 0.0:
	set(value):
		tolerance = value
		_refit_later()

# The ids of the objects that cover each shape. The first of all is the obstacle's own id.
var _pieces: Dictionary[Node, PackedInt64Array] = {}
# For each object that moves, a hidden node under its shape, which the world follows.
var _anchors: Dictionary[int, Node] = {}
# Ids that a rebuild uses again, so that orders keep their targets.
var _spare_ids: Array[int] = []
var _are_shapes_due := false


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not warnings and _Outline.find_shapes(body, false).is_empty():
		warnings.append("There is no collision shape under its parent yet, so nothing is avoided.")
	return warnings


func _add() -> bool:
	_world._watch_for_shapes()
	_add_new_shapes()
	_add_shapes_later()
	return true


func _remove() -> void:
	for object in _list_ids():
		_remove_object(object)


func _release() -> void:
	for shape: Node in _pieces.keys():
		shape.tree_exiting.disconnect(_drop_shape.bind(shape))
	for object in _list_ids():
		_release_object(object)
	_pieces.clear()


func _refit() -> void:
	_rebuild_from(_list_ids())


func _save() -> Dictionary:
	return super().merged({"ids": _list_ids()})


func _restore(state: Dictionary) -> void:
	_world._watch_for_shapes()
	_rebuild_from(state.ids)
	_add_shapes_later()


func _get_moving_nodes() -> Array[Node]:
	var nodes := super()
	for shape in _pieces:
		if _is_moving(shape):
			nodes.append(shape.get_parent())
	return nodes


func _rebuild_from(ids: Array) -> void:
	_release()
	_spare_ids.assign(ids)
	_world._members.erase(_id)
	_id = 0
	_add_new_shapes()
	while _spare_ids:
		_remove_object(_spare_ids.pop_back())


func _add_shapes_later() -> void:
	if not _are_shapes_due:
		_are_shapes_due = true
		_add_new_shapes.call_deferred()


func _add_new_shapes() -> void:
	_are_shapes_due = false
	if not (_world and is_inside_tree()):
		return
	for shape in _Outline.find_shapes(body, false):
		# CSG has no faces until the end of the frame in which it is made, so it is read again.
		if shape is CSGShape3D and _pieces.has(shape) and _pieces[shape].is_empty():
			_drop_shape(shape)
		if not _pieces.has(shape):
			_add_shape(shape)


func _add_shape(shape: Node) -> void:
	var ids := PackedInt64Array()
	for solid in _Outline.cover(shape, tolerance if tolerance else _Sizes.usual_radius(shape)):
		var object := _put_object(_to_def(shape, solid))
		if object:
			ids.append(object)
			_world._members[object] = self
			_id = _id if _id else object
			if _is_moving(shape):
				_anchor(object, shape, solid)
	_pieces[shape] = ids
	shape.tree_exiting.connect(_drop_shape.bind(shape))


func _put_object(def: Dictionary) -> int:
	var api := _world.api
	var object: Variant = _spare_ids.pop_front()
	if object and api.has(object):
		def["cargo"] = api.get_condition(object).cargo
		_world._bodies.detach(object)
		_Errors.attempt(self, api.update_object.bind(object, def))
	else:
		object = _Errors.attempt(self, api.add_object.bind(def))
	return object if object else 0


func _to_def(shape: Node, solid: _Solid) -> Dictionary:
	var is_round := solid.radius > 0
	var word: String = Kind.find_key(kind).to_lower()
	if kind == (Kind.WALL if is_round else Kind.PLANET):
		word = "asteroid"
	var axes := solid.transform.basis
	var def := {
		"kind": word, "name": String(shape.get_parent().name).replace("@", "").left(60),
		"faction": _get_faction_id(), "hull": max_hull,
		"position": solid.transform.origin,
	}
	return def.merged({"radius": solid.radius} if is_round
			else {"size": solid.size, "forward": axes.x, "up": axes.z})


func _anchor(object: int, shape: Node, solid: _Solid) -> void:
	var anchor: Node
	var at := solid.transform
	if shape is Node2D:
		var pose := Transform2D(_Space.flatten(at.basis.x).angle(), _Space.flatten(at.origin))
		anchor = Node2D.new()
		anchor.set(&"transform", (shape as Node2D).global_transform.affine_inverse() * pose)
	else:
		var pose := Transform3D(Basis.looking_at(at.basis.x, at.basis.z), at.origin)
		anchor = Node3D.new()
		anchor.set(&"transform", (shape as Node3D).global_transform.affine_inverse() * pose)
	_Space.add_hidden_child(shape, anchor)
	_anchors[object] = anchor
	_world._bodies.attach(object, anchor, false)


func _is_moving(shape: Node) -> bool:
	var holder := shape.get_parent()
	var is_static := holder is StaticBody2D or holder is StaticBody3D
	return (moves or holder is AnimatableBody2D or holder is AnimatableBody3D
			or (not is_static and (holder is PhysicsBody2D or holder is PhysicsBody3D)))


func _drop_shape(shape: Node) -> void:
	shape.tree_exiting.disconnect(_drop_shape.bind(shape))
	var ids := _pieces[shape]
	_pieces.erase(shape)
	for object in ids:
		_remove_object(object)
		_release_object(object)
	if _id in ids:
		_id = 0
		for others: PackedInt64Array in _pieces.values():
			if others:
				_id = others[0]
				break


func _remove_object(object: int) -> void:
	if _world.api.has(object):
		_world.api.remove_object(object)


func _release_object(object: int) -> void:
	_world._members.erase(object)
	if is_instance_valid(_anchors.get(object)):
		_anchors[object].queue_free()
	_anchors.erase(object)


func _list_ids() -> PackedInt64Array:
	var all := PackedInt64Array()
	for ids: PackedInt64Array in _pieces.values():
		all.append_array(ids)
	return all


# The id for one rock of a field, or 0 for a node under the body that has no shape.
func _get_id_of(node: Node) -> int:
	if node == self or node == body:
		return _id
	for shape in _Outline.find_shapes(node, false):
		if _pieces.get(shape):
			return _pieces[shape][0]
	return 0
