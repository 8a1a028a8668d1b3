@icon("../icons/debug_draw_2d.svg")
class_name VoidhelmDebugDraw2D
extends Node2D
## Shows what 2D pilots are thinking: their targets, routes and ranges, and the obstacles they see.
##
## Add it anywhere in the scene. It costs nothing while it is hidden.

const _Sketch := preload("../support/sketch.gd")

const _FONT_SIZE := 12
# From a ship's centre to its label, in pixels.
const _LABEL_OFFSET := Vector2(18, -18)

## What to draw.
@export_custom(PROPERTY_HINT_FLAGS, _Sketch.LAYERS) var layers := _Sketch.DEFAULT_LAYERS
## One ship or squad to draw. If empty, all are drawn.
@export var only: Node


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var sketch := _Sketch.new(self, layers, only)
	var ends := PackedVector2Array()
	for end in sketch.ends:
		ends.append(Vector2(end.x, end.y))
	draw_set_transform_matrix(global_transform.affine_inverse())
	if ends:
		draw_multiline_colors(ends, sketch.colors)
	# Labels are placed on the screen, so that the camera's zoom and turn leave them readable.
	draw_set_transform_matrix(get_global_transform_with_canvas().affine_inverse())
	for i in sketch.labels.size():
		var point := sketch.label_positions[i]
		var at := get_canvas_transform() * Vector2(point.x, point.y) + _LABEL_OFFSET
		draw_string(ThemeDB.fallback_font, at, sketch.labels[i], HORIZONTAL_ALIGNMENT_LEFT, -1,
				_FONT_SIZE)
