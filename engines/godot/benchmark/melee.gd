extends Node
## The load: two factions of fighters, mixed evenly, which cannot die.

const SHIPS := 1000
const RADIUS := 2.0
# The sides of the space in which they start, which leave each a like number of enemies in range.
const SIDE_2D := 2000.0
const SIDE_3D := 600.0

var world: VoidhelmWorld
var bodies: Array[Node] = []

var _class := VoidhelmShipClass.new()
var _weapon := VoidhelmWeapon.new()
var _is_3d: bool


func _init(body_class: String, makes_shots: bool) -> void:
	_is_3d = body_class.ends_with("3D")
	_class.radius = RADIUS
	_class.hull = 1e9
	_class.max_speed = 40
	_class.acceleration = 20
	_class.turn_rate = 90
	_weapon.range = 100
	_weapon.speed = 200
	_weapon.reload = 0.5
	world = VoidhelmWorld3D.new() if _is_3d else VoidhelmWorld2D.new()
	add_child(world)
	seed(1)
	for i in SHIPS:
		var body := _make_body(body_class)
		var pilot: VoidhelmPilot = VoidhelmPilot3D.new() if _is_3d else VoidhelmPilot2D.new()
		pilot.faction = &"red" if i % 2 else &"blue"
		pilot.ship_class = _class
		var hardpoint: Node = VoidhelmHardpoint3D.new() if _is_3d else VoidhelmHardpoint2D.new()
		hardpoint.set(&"weapon", _weapon)
		hardpoint.set(&"makes_shots", makes_shots)
		body.add_child(pilot)
		body.add_child(hardpoint)
		add_child(body)
		bodies.append(body)


func _make_body(body_class: String) -> Node:
	var body: Node = ClassDB.instantiate(body_class)
	if body is Node3D:
		(body as Node3D).position = Vector3(randf(), randf(), randf()) * SIDE_3D
	else:
		(body as Node2D).position = Vector2(randf(), randf()) * SIDE_2D
	if body is CollisionObject2D or body is CollisionObject3D:
		var holder: Node = CollisionShape3D.new() if _is_3d else CollisionShape2D.new()
		var shape: Resource = SphereShape3D.new() if _is_3d else CircleShape2D.new()
		shape.set(&"radius", RADIUS)
		holder.set(&"shape", shape)
		body.add_child(holder)
	if body is CharacterBody2D or body is CharacterBody3D:
		body.set(&"motion_mode", CharacterBody3D.MOTION_MODE_FLOATING)
	return body
