@tool
extends RefCounted
## Finds what a shot strikes, and gives bodies that have no collision object one to be struck.

const Outline := preload("../shapes/outline.gd")
const Space := preload("space.gd")

# The name of the hidden area by which shots find a body that is no collision object.
const _HULL := &"VoidhelmHull"
const _NO_BODIES: Array[RID] = []

var _world: VoidhelmWorld
# The id of each ship and station, by the instance id of its collision object; and the other way.
var _hulls: Dictionary[int, int] = {}
var _colliders: Dictionary[int, int] = {}
var _source: Node
var _space_2d: PhysicsDirectSpaceState2D
var _space_3d: PhysicsDirectSpaceState3D
var _ray_2d := PhysicsRayQueryParameters2D.new()
var _ray_3d := PhysicsRayQueryParameters3D.new()
var _ray: Object
var _is_flat: bool


func _init(world: VoidhelmWorld) -> void:
	_world = world
	_is_flat = world._get_dimensions() == 2
	_ray = _ray_3d
	if _is_flat:
		_ray = _ray_2d
	_ray.set(&"collide_with_areas", true)
	_ray.set(&"hit_from_inside", true)


## Has the rays that follow cast in the physics space of this node, and pass through the node.
func use_space_of(node: Node) -> void:
	_source = node
	if _is_flat:
		_space_2d = (node as Node2D).get_world_2d().direct_space_state
	else:
		_space_3d = (node as Node3D).get_world_3d().direct_space_state


## The first thing on a line but for the shooter: its position, its collider, and as the victim its
## id, which may be 0. Empty if there is none.
func cast(from: Vector3, to: Vector3, shooter: int, mask: int) -> Dictionary:
	var hit: Dictionary
	if from == to:
		return hit
	if _is_flat:
		_ray_2d.from = Vector2(from.x, from.y)
		_ray_2d.to = Vector2(to.x, to.y)
		_ray_2d.collision_mask = mask
		hit = _space_2d.intersect_ray(_ray_2d)
	else:
		_ray_3d.from = from
		_ray_3d.to = to
		_ray_3d.collision_mask = mask
		hit = _space_3d.intersect_ray(_ray_3d)
	return _follow(hit, shooter) if hit else hit


## Lets shots strike a ship or a station of that radius.
func add_hull(entity: VoidhelmEntity, radius: float) -> void:
	var body := entity.body
	var is_collider := body is CollisionObject2D or body is CollisionObject3D
	var hull := body if is_collider else body.get_node_or_null(NodePath(_HULL))
	if not hull:
		hull = _make_area(body, radius)
	_hulls[hull.get_instance_id()] = entity._id
	_colliders[entity._id] = hull.get_instance_id()


## Forgets the ship or station with this id.
func remove_hull(id: int) -> void:
	_hulls.erase(_colliders.get(id, 0))
	_colliders.erase(id)


# Casts the ray again, past each thing that does not stop it.
func _follow(hit: Dictionary, shooter: int) -> Dictionary:
	var passed: Array[RID] = []
	while hit:
		var victim: int = _hulls.get(hit.collider_id, 0)
		if victim != shooter if victim else _stops_shots(hit.collider as Node, shooter):
			hit.victim = victim if victim else _world.get_id(hit.collider)
			hit.position = Space.lift(hit.position)
			break
		passed.append(hit.rid)
		_ray.set(&"exclude", passed)
		hit = _space_2d.intersect_ray(_ray_2d) if _is_flat else _space_3d.intersect_ray(_ray_3d)
	if passed:
		_ray.set(&"exclude", _NO_BODIES)
	return hit


# An area stops a shot only if it is a hull: others are sensors, pickups, gates and other shots.
func _stops_shots(collider: Node, shooter: int) -> bool:
	if not collider or collider == _source:
		return false
	var entity := VoidhelmEntity.of(collider)
	if entity and shooter and entity._id == shooter:
		return false
	if not Outline.is_area(collider):
		return true
	if not entity or not entity._id or entity is VoidhelmGate:
		return false
	return collider == entity.body or collider.name == _HULL


func _make_area(body: Node, radius: float) -> Node:
	var area: Node = Area2D.new() if _is_flat else Area3D.new()
	var holder: Node = CollisionShape2D.new() if _is_flat else CollisionShape3D.new()
	var shape: Resource = CircleShape2D.new() if _is_flat else SphereShape3D.new()
	var scale := ((body as Node2D).global_transform.x.length() if _is_flat
			else (body as Node3D).global_basis.x.length())
	shape.set(&"radius", radius / scale)
	holder.set(&"shape", shape)
	area.add_child(holder)
	area.name = _HULL
	area.set(&"monitoring", false)
	area.set(&"monitorable", false)
	area.set(&"collision_mask", 0)
	Space.add_hidden_child(body, area)
	return area
