@tool
extends RefCounted
## How bolts and beams look until the game gives its own.

const Space := preload("space.gd")

# In pixels, and in metres.
const _LENGTH_2D := 14.0
const _WIDTH_2D := 2.5
const _LENGTH_3D := 3.0
const _WIDTH_3D := 0.2
# The seconds for which a beam stays in sight.
const _BEAM_TIME := 0.1

var _meshes: Dictionary[Color, BoxMesh] = {}


## A short streak along its forward axis.
func make_bolt(is_flat: bool, color: Color) -> Node:
	if is_flat:
		return _make_line(Vector2(-_LENGTH_2D, 0), Vector2.ZERO, color)
	var bolt := MeshInstance3D.new()
	bolt.mesh = _get_mesh(color)
	bolt.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	return bolt


## Shows a line for a moment, under [param parent].
func show_beam(parent: Node, is_flat: bool, from: Vector3, to: Vector3, color: Color) -> void:
	if from.is_equal_approx(to):
		return
	var beam := (_make_line(Space.flatten(from), Space.flatten(to), color) if is_flat
			else make_bolt(false, color))
	beam.set(&"top_level", true)
	parent.add_child(beam)
	if not is_flat:
		Space.place(beam, (from + to) / 2, to - from)
		(beam as Node3D).scale.z = from.distance_to(to) / _LENGTH_3D
	beam.create_tween().tween_callback(beam.queue_free).set_delay(_BEAM_TIME)


func _make_line(from: Vector2, to: Vector2, color: Color) -> Node:
	var line := Line2D.new()
	line.points = [from, to]
	line.width = _WIDTH_2D
	line.default_color = color
	return line


func _get_mesh(color: Color) -> BoxMesh:
	if not _meshes.has(color):
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.albedo_color = color
		_meshes[color] = BoxMesh.new()
		_meshes[color].size = Vector3(_WIDTH_3D, _WIDTH_3D, _LENGTH_3D)
		_meshes[color].material = material
	return _meshes[color]
