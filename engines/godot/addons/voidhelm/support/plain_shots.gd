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


## A node that draws any number of bolts: see [method show_bolts].
static func make_bolt_view(is_flat: bool) -> Node:
	var view: Node = MultiMeshInstance2D.new() if is_flat else MultiMeshInstance3D.new()
	var bolts := MultiMesh.new()
	bolts.transform_format = MultiMesh.TRANSFORM_2D if is_flat else MultiMesh.TRANSFORM_3D
	bolts.use_colors = true
	if is_flat:
		var streak := QuadMesh.new()
		streak.size = Vector2(_LENGTH_2D, _WIDTH_2D)
		streak.center_offset.x = -_LENGTH_2D / 2
		bolts.mesh = streak
	else:
		bolts.mesh = _make_mesh(Color.WHITE)
		(view as MultiMeshInstance3D).cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	view.set(&"multimesh", bolts)
	view.set(&"top_level", true)
	# An instance stands for another bolt whenever one ends, so it must not glide between the two.
	view.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	return view


## A bolt at the origin, as a MultiMesh takes it: the rows of its transform, and its colour.
static func make_instance(is_flat: bool, velocity: Vector3, color: Color) -> PackedFloat32Array:
	var bow := velocity.normalized() if velocity else Vector3.RIGHT
	if is_flat:
		return [bow.x, -bow.y, 0, 0, bow.y, bow.x, 0, 0, color.r, color.g, color.b, color.a]
	var axes := Basis(Quaternion(Vector3.FORWARD, bow))
	return [
		axes.x.x, axes.y.x, axes.z.x, 0, axes.x.y, axes.y.y, axes.z.y, 0,
		axes.x.z, axes.y.z, axes.z.z, 0, color.r, color.g, color.b, color.a,
	]


## Has [param view] draw these bolts, of [param stride] numbers each, and no others.
static func show_bolts(view: Node, instances: PackedFloat32Array, stride: int) -> void:
	var bolts: MultiMesh = view.get(&"multimesh")
	var count := floori(instances.size() / float(stride))
	if bolts.instance_count < count:
		bolts.visible_instance_count = 0
		bolts.instance_count = nearest_po2(count)
	bolts.visible_instance_count = count
	if count:
		var padded := instances.duplicate()
		padded.resize(bolts.instance_count * stride)
		bolts.buffer = padded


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
		_meshes[color] = _make_mesh(color)
	return _meshes[color]


static func _make_mesh(color: Color) -> BoxMesh:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_color = color
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	var mesh := BoxMesh.new()
	mesh.size = Vector3(_WIDTH_3D, _WIDTH_3D, _LENGTH_3D)
	mesh.material = material
	return mesh
