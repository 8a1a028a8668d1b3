@tool
extends RefCounted
## Lets one piece of code serve 2D and 3D, by treating the 2D plane as the XY plane of 3D.


## A Vector2 or a Vector3, as a Vector3.
static func lift(vector: Variant) -> Vector3:
	if vector is Vector2:
		var flat: Vector2 = vector
		return Vector3(flat.x, flat.y, 0)
	return vector


## The x and y of a vector.
static func flatten(vector: Vector3) -> Vector2:
	return Vector2(vector.x, vector.y)


## A vector in the type that the node's own properties have.
static func vector_for(node: Node, vector: Vector3) -> Variant:
	if node is Node2D:
		return flatten(vector)
	return vector


## Whether the node has a place in 2D or 3D.
static func is_spatial(node: Node) -> bool:
	return node is Node2D or node is Node3D


## The global position of a Node2D or a Node3D.
static func position_of(node: Node) -> Vector3:
	return lift(node.get(&"global_position"))


## The node's global pose without scale, with the axes of the ship frame: bow, port and up.
static func frame_of(node: Node) -> Transform3D:
	if node is Node2D:
		var bow := lift((node as Node2D).global_transform.x).normalized()
		return Transform3D(bow, Vector3(bow.y, -bow.x, 0), Vector3.BACK, position_of(node))
	var axes := (node as Node3D).global_basis.orthonormalized()
	return Transform3D(-axes.z, axes.z.cross(axes.y), axes.y, position_of(node))


## Puts a node at a global position, with its bow along [param forward]. It keeps its scale,
## and its rotation too if [param forward] is zero.
static func place(node: Node, position: Vector3, forward: Vector3, up := Vector3.UP) -> void:
	var flat := node as Node2D
	if flat:
		flat.global_position = Vector2(position.x, position.y)
		if forward:
			flat.global_rotation = atan2(forward.y, forward.x)
		return
	var spatial := node as Node3D
	spatial.global_position = position
	if forward.is_zero_approx():
		return
	var is_upright := absf(forward.normalized().dot(up)) > 0.999
	var axes := Basis.looking_at(forward, Vector3.RIGHT if is_upright else up)
	spatial.global_basis = axes * Basis.from_scale(spatial.global_basis.get_scale())


## Makes the physics and the renderer take up a transform that has just been set.
static func finish_teleport(node: Node) -> void:
	node.call(&"force_update_transform")
	node.reset_physics_interpolation()
	# A RigidBody2D that the physics has just moved does not pass a new transform on.
	var rigid := node as RigidBody2D
	if rigid:
		var state := PhysicsServer2D.BODY_STATE_TRANSFORM
		PhysicsServer2D.body_set_state(rigid.get_rid(), state, rigid.global_transform)


## Adds a node of the add-on's own, which get_children() leaves out.
static func add_hidden_child(parent: Node, child: Node) -> void:
	if parent.is_node_ready():
		parent.add_child(child, false, Node.INTERNAL_MODE_BACK)
	else:
		# A node takes no children while it is making the others ready.
		parent.ready.connect(add_hidden_child.bind(parent, child), CONNECT_ONE_SHOT)
