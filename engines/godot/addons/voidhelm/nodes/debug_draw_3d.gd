@icon("../icons/debug_draw_3d.svg")
class_name VoidhelmDebugDraw3D
extends Node3D
## Shows what 3D pilots are thinking: their targets, routes and ranges, and the obstacles they see.
##
## Add it anywhere in the scene. It costs nothing while it is hidden.

const _Sketch := preload("../support/sketch.gd")

# A label keeps this size on the screen, however far away it is, and lies beside its ship.
const _LABEL_PIXEL_SIZE := 0.001
const _LABEL_OFFSET := Vector2(0, 40)

## What to draw.
@export_custom(PROPERTY_HINT_FLAGS, _Sketch.LAYERS) var layers := _Sketch.DEFAULT_LAYERS
## One ship or squad to draw. If empty, all are drawn.
@export var only: Node

var _mesh := ImmediateMesh.new()
var _labels: Array[Label3D] = []


func _ready() -> void:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	var lines := MeshInstance3D.new()
	lines.mesh = _mesh
	lines.material_override = material
	lines.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	lines.top_level = true
	add_child(lines, false, INTERNAL_MODE_BACK)


func _process(_delta: float) -> void:
	if is_visible_in_tree():
		var sketch := _Sketch.new(self, layers, only)
		_draw_lines(sketch)
		_draw_labels(sketch)


func _draw_lines(sketch: _Sketch) -> void:
	_mesh.clear_surfaces()
	if sketch.ends.is_empty():
		return
	_mesh.surface_begin(Mesh.PRIMITIVE_LINES)
	for i in sketch.ends.size():
		_mesh.surface_set_color(sketch.colors[i >> 1])
		_mesh.surface_add_vertex(sketch.ends[i])
	_mesh.surface_end()


func _draw_labels(sketch: _Sketch) -> void:
	while _labels.size() < sketch.labels.size():
		_labels.append(_make_label())
	for i in _labels.size():
		_labels[i].visible = i < sketch.labels.size()
		if _labels[i].visible:
			_labels[i].text = sketch.labels[i]
			_labels[i].position = sketch.label_positions[i]


func _make_label() -> Label3D:
	var label := Label3D.new()
	label.billboard = BaseMaterial3D.BILLBOARD_ENABLED
	label.fixed_size = true
	label.no_depth_test = true
	label.pixel_size = _LABEL_PIXEL_SIZE
	label.offset = _LABEL_OFFSET
	label.top_level = true
	add_child(label, false, INTERNAL_MODE_BACK)
	return label
