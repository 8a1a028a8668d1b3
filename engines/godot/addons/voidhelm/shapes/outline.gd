@tool
extends RefCounted
## Finds the collision shapes of a body, and measures it.

const Solid := preload("solid.gd")
const Solids2D := preload("solids_2d.gd")
const Solids3D := preload("solids_3d.gd")
const Space := preload("../support/space.gd")
const Sizes := preload("../support/sizes.gd")

## How far the body reaches from its origin: along its bow, to the side, and up or down.
var half_size := Vector3.ZERO
## Whether it is one circle or sphere, or has no shape.
var is_round := true


func _init(body: Node) -> void:
	var nodes := find_shapes(body, false)
	var to_body := Space.frame_of(body).inverse()
	var solids: Array[Solid] = []
	for node in nodes if nodes else find_shapes(body, true):
		solids.append_array(cover(node, Sizes.usual_radius(body)))
	for solid in solids:
		var box := to_body * solid.transform * AABB(-solid.size / 2, solid.size)
		box = box.grow(solid.radius)
		half_size = half_size.max(box.position.abs()).max(box.end.abs())
	if solids.is_empty():
		half_size = Vector3.ONE * Sizes.usual_radius(body)
	is_round = solids.is_empty() or (solids.size() == 1 and solids[0].radius > 0)


## The furthest that it reaches along any of its axes.
func get_radius() -> float:
	return Sizes.round_off(half_size[half_size.max_axis_index()])


## The radius and length of a ship's class: a capsule if the body is long, and else a sphere.
func to_hull() -> Dictionary:
	var across := maxf(half_size.y, half_size.z)
	if half_size.x < 2 * across:
		return {"radius": get_radius()}
	var spine := 2 * (half_size.x - across)
	return {"radius": Sizes.round_off(across), "length": Sizes.round_off(spine)}


## Whether the node is of a kind that can have a collision shape.
static func is_shape(node: Node) -> bool:
	return (node is CollisionShape2D or node is CollisionPolygon2D or node is TileMapLayer
			or node is CollisionShape3D or node is CollisionPolygon3D or node is CSGShape3D
			or node is GridMap)


## Whether the node is an Area2D or an Area3D.
static func is_area(node: Node) -> bool:
	return node is Area2D or node is Area3D


## The shapes in a subtree, but for those of other ships and objects in it.
static func find_shapes(root: Node, with_areas: bool) -> Array[Node]:
	var found: Array[Node] = []
	if is_shape(root):
		found.append(root)
	for child in root.get_children():
		var is_apart := child is VoidhelmWorld or VoidhelmEntity._on_body(child) != null
		if not is_apart and (with_areas or not is_area(child)):
			found.append_array(find_shapes(child, with_areas))
	return found


## The spheres and boxes that cover the shape of one node.
static func cover(node: Node, tolerance: float) -> Array[Solid]:
	if node is Node2D:
		var flat := Solids2D.new(tolerance)
		flat.add(node)
		return flat.solids
	var deep := Solids3D.new(tolerance)
	deep.add(node)
	return deep.solids
