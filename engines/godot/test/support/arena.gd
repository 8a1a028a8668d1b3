extends Node
## Builds a scene of ships and rocks, so that one test serves 2D and 3D. Its lengths are in metres,
## on the ground plane in 3D.

const BODIES: Array[String] = ["RigidBody", "CharacterBody", "Node"]
const SHIP_RADIUS := 2.0

var dimensions: int
## How many of Godot's units make a metre.
var unit: float
## It joins the scene with the first body, so that a test can set it up before that.
var world: VoidhelmWorld


func _init(dimension_count: int) -> void:
	name = "Arena"
	dimensions = dimension_count
	unit = 10.0 if dimensions == 2 else 1.0
	world = make("VoidhelmWorld")
	world.name = "World"


func _exit_tree() -> void:
	if is_instance_valid(world) and not world.get_parent():
		world.free()


## The 2D or 3D form of one of Godot's classes or the add-on's.
func make(stem: String) -> Variant:
	var type := "%s%dD" % [stem, dimensions]
	for script_class in ProjectSettings.get_global_class_list():
		if script_class["class"] == type:
			return load(script_class.path).new()
	return ClassDB.instantiate(type)


## A point, as Godot has it.
func at(place: Vector2) -> Variant:
	if dimensions == 2:
		return place * unit
	return Vector3(place.x, 0, place.y) * unit


## From a body to another body, or to a place.
func distance(body: Node, other: Variant) -> float:
	return body.global_position.distance_to(other.global_position if other is Node else at(other)) / unit


func forward(node: Node) -> Variant:
	return node.global_transform.x if dimensions == 2 else -node.global_basis.z


func ball(radius: float) -> Resource:
	var shape: Resource = CircleShape2D.new() if dimensions == 2 else SphereShape3D.new()
	shape.radius = radius * unit
	return shape


func box(width: float, depth: float) -> Resource:
	var shape: Resource = RectangleShape2D.new() if dimensions == 2 else BoxShape3D.new()
	shape.size = at(Vector2(width, depth))
	if dimensions == 3:
		shape.size.y = maxf(width, depth) * unit
	return shape


## A body that is not in the scene yet.
func body(kind: String, place: Vector2, shape: Resource) -> Node:
	var node: Node = make(kind)
	node.position = at(place)
	var collider: Node = make("CollisionShape")
	collider.shape = shape
	# A plain node needs an area, for shots to hit.
	var holder: Node = make("Area") if kind == "Node" else node
	holder.add_child(collider)
	if holder != node:
		node.add_child(holder)
	return node


## Puts a body into the scene, with the node that makes it known to Voidhelm.
func add(node: Node, member: Node) -> Variant:
	if not world.get_parent():
		add_child(world)
	node.add_child(member, true)
	add_child(node, true)
	return member


## Options: body, shape, mass, guns (a count), weapon, and any property of the pilot.
func ship(faction: StringName, place: Vector2, options := {}) -> VoidhelmPilot:
	var node := body(options.get("body", "RigidBody"), place, options.get("shape", ball(SHIP_RADIUS)))
	if "mass" in options:
		node.set("mass", options.mass)
	for i: int in options.get("guns", 0):
		var hardpoint: Node = make("VoidhelmHardpoint")
		hardpoint.weapon = options.get("weapon")
		node.add_child(hardpoint, true)
	var pilot: VoidhelmPilot = make("VoidhelmPilot")
	pilot.faction = faction
	for property: String in options:
		if property not in ["body", "shape", "mass", "guns", "weapon"]:
			assert(property in pilot, "a pilot has no " + property)
			pilot.set(property, options[property])
	return add(node, pilot)


func rock(place: Vector2, shape: Resource, kind := "StaticBody") -> VoidhelmObstacle:
	return add(body(kind, place, shape), VoidhelmObstacle.new())


func station(faction: StringName, place: Vector2, radius: float) -> VoidhelmStation:
	var member := VoidhelmStation.new()
	member.faction = faction
	return add(body("StaticBody", place, ball(radius)), member)
