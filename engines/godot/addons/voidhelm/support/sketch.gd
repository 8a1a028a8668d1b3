@tool
extends RefCounted
## One frame of debug drawing, as coloured lines and labels in global coordinates.

## The names of the layers, for the inspector. All but the last are the library's.
const LAYERS := ("Lock:1,Range:2,Arcs:4,Goal:8,Route:16,Label:32,Course:64,Give Way:128,Trail:256,"
		+ "Leash:512,Threat:1024,Order:2048,Tactics:4096,Plan:8192,Obstacles:1073741824")
## The layer that shows objects as pilots see them.
const OBSTACLES := 1 << 30
## Lock, goal, route, label and obstacles.
const DEFAULT_LAYERS := 1 | 8 | 16 | 32 | OBSTACLES

const _FACTS := Voidhelm.LAYER_ARCS | Voidhelm.LAYER_TRAIL
const _CIRCLE_STEPS := 32
const _OBSTACLE_COLOR := Color(0.7, 0.7, 0.75, 0.8)
# Each layer's hue is this far round from the last one's, which keeps neighbours apart.
const _HUE_STEP := 0.382

## The two ends of each line, and its colour.
var ends := PackedVector3Array()
var colors := PackedColorArray()
## The text of each label, and its position.
var labels := PackedStringArray()
var label_positions := PackedVector3Array()

var _is_flat: bool


## Draws the world of a Node2D or a Node3D: all ships, or [param only] one ship or squad.
func _init(node: Node, layers: int, only: Variant) -> void:
	var world := VoidhelmWorld.find(node)
	if not world:
		return
	_is_flat = node is Node2D
	var ship := world.get_id(only)
	if layers & ~OBSTACLES and (ship or not is_instance_valid(only)):
		for shape: Dictionary in world.api.draw(ship, layers & ~OBSTACLES):
			# The plans for a ship that the game flies are never carried out.
			var pilot := world.get_member(shape.ship) as VoidhelmPilot
			if not (pilot and pilot._get_host_control()) or shape.layer & _FACTS:
				_add_shape(shape)
	if layers & OBSTACLES:
		for id in world.api.list(Voidhelm.ID_OBJECT):
			_add_object(world.api.get_object(id))


func _add_shape(shape: Dictionary) -> void:
	var color := Color.from_hsv(fmod(log(shape.layer) / log(2) * _HUE_STEP, 1), 0.65, 1, 0.8)
	match shape.kind:
		Voidhelm.SHAPE_LINE:
			_add_line(shape.position, shape.end, color)
		Voidhelm.SHAPE_CIRCLE:
			_add_circle(shape.position, shape.radius, 2 if _is_flat else 1, color)
		Voidhelm.SHAPE_LABEL:
			labels.append(shape.text)
			label_positions.append(shape.position)


func _add_object(object: Dictionary) -> void:
	if object.size == Vector3.ZERO:
		for axis: int in [2] if _is_flat else [0, 1, 2]:
			_add_circle(object.position, object.radius, axis, _OBSTACLE_COLOR)
		return
	var forward: Vector3 = object.forward
	var up: Vector3 = Vector3.BACK if _is_flat else object.up
	var frame := Transform3D(forward, up.cross(forward), up, object.position)
	var box := AABB(-object.size / 2, object.size)
	for corner in 8:
		for bit: int in [1, 2, 4]:
			if not corner & bit:
				var end := box.get_endpoint(corner | bit)
				_add_line(frame * box.get_endpoint(corner), frame * end, _OBSTACLE_COLOR)


func _add_circle(centre: Vector3, radius: float, axis: int, color: Color) -> void:
	var spoke := Basis.IDENTITY[(axis + 1) % 3] * radius
	for step in _CIRCLE_STEPS:
		var next := spoke.rotated(Basis.IDENTITY[axis], TAU / _CIRCLE_STEPS)
		_add_line(centre + spoke, centre + next, color)
		spoke = next


func _add_line(from: Vector3, to: Vector3, color: Color) -> void:
	ends.append(from)
	ends.append(to)
	colors.append(color)
