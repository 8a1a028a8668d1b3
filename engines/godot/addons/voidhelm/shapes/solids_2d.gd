@tool
extends RefCounted
## Covers 2D collision shapes with circles and boxes, in global coordinates.

const Blocks := preload("blocks.gd")
const Solid := preload("solid.gd")

# An endless boundary becomes a box of this many tolerances a side.
const _BOUNDARY_SIZE := 4096.0
# The thickness of the box along an edge, as a share of the tolerance.
const _EDGE_THICKNESS := 0.25

## What has been made so far.
var solids: Array[Solid] = []

var _tolerance: float


## [param tolerance] is how far a solid may stand out from a polygon.
func _init(tolerance: float) -> void:
	_tolerance = tolerance


## Adds the solids of a node, if it has a collision shape.
func add(node: Node) -> void:
	var shape := node as CollisionShape2D
	var polygon := node as CollisionPolygon2D
	if shape and shape.shape and not shape.disabled:
		_add_shape(shape.shape, shape.global_transform)
	elif polygon and polygon.polygon.size() > 1 and not polygon.disabled:
		var points := polygon.global_transform * polygon.polygon
		if polygon.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
			add_polygon(points)
		else:
			_add_outline(points)
	elif node is TileMapLayer:
		_add_tiles(node as TileMapLayer)


func _add_shape(shape: Shape2D, at: Transform2D) -> void:
	if shape is CircleShape2D or shape is CapsuleShape2D:
		var half := shape.get_rect().size / 2
		_add_capsule(at.origin, at.x * half.x, at.y * half.y)
	elif shape is RectangleShape2D:
		_add_rectangle(shape.get_rect(), at)
	elif shape is ConvexPolygonShape2D:
		add_polygon(at * (shape as ConvexPolygonShape2D).points)
	elif shape is ConcavePolygonShape2D:
		var ends := at * (shape as ConcavePolygonShape2D).segments
		for i in range(0, ends.size() - 1, 2):
			_add_edge(ends.slice(i, i + 2))
	elif shape is SegmentShape2D:
		var segment := shape as SegmentShape2D
		_add_edge([at * segment.a, at * segment.b])
	elif shape is WorldBoundaryShape2D:
		var boundary := shape as WorldBoundaryShape2D
		var side := _BOUNDARY_SIZE * _tolerance
		var face := Transform2D(boundary.normal.angle(), boundary.normal * boundary.distance)
		_add_rectangle(Rect2(-side, -side / 2, side, side), at * face)


# Takes the two half axes. It also covers the ellipse that an uneven scale makes of a circle.
func _add_capsule(centre: Vector2, one: Vector2, other: Vector2) -> void:
	var long := one if one.length() > other.length() else other
	var radius := minf(one.length(), other.length())
	var spine := long.normalized() * (long.length() - radius)
	if spine.length() < radius / 100:
		_add_circle(centre, long.length())
		return
	var size := Vector2(spine.length(), radius) * 2
	_add_box(Rect2(-size / 2, size), Transform2D(spine.angle(), centre))
	_add_circle(centre + spine, radius)
	_add_circle(centre - spine, radius)


func _add_rectangle(rect: Rect2, at: Transform2D) -> void:
	_add_box_round(at * _corners(rect), at.x.angle(), 0)


## Adds one solid round a filled polygon if that fits it well, and else boxes along its edges.
func add_polygon(points: PackedVector2Array) -> void:
	if points.size() < 2:
		return
	var angle := _tightest_angle(points)
	var rect := _bounds(points, angle)
	var frame := Transform2D(angle, Vector2.ZERO)
	var centre := frame * rect.get_center()
	var radius := 0.0
	for point in points:
		radius = maxf(radius, centre.distance_to(point))
	var circle_gap := radius - _distance_to_outline(centre, points)
	var box_gap := _gap_to_box(points * frame, rect)
	if minf(circle_gap, box_gap) > _tolerance:
		_add_outline(points)
	elif circle_gap < box_gap:
		_add_circle(centre, radius)
	else:
		_add_box_round(points, angle, 0)


# Edges that are nearly in line share one box, so that a traced sprite does not make hundreds.
func _add_outline(points: PackedVector2Array) -> void:
	var run: PackedVector2Array = [points[-1]]
	for point in points:
		run.append(point)
		if run.size() > 2 and _bounds(run, (point - run[0]).angle()).size.y > _tolerance / 2:
			_add_edge(run.slice(0, -1))
			run = run.slice(-2)
	_add_edge(run)


func _add_edge(run: PackedVector2Array) -> void:
	_add_box_round(run, (run[-1] - run[0]).angle(), _tolerance * _EDGE_THICKNESS / 2)


# A tile that has any collision polygon counts as whole. Blocks of them share one box.
func _add_tiles(layer: TileMapLayer) -> void:
	if not layer.tile_set or not layer.collision_enabled:
		return
	var cells: Array[Vector3i] = []
	for cell in layer.get_used_cells():
		if _is_solid_tile(layer, cell):
			cells.append(Vector3i(cell.x, cell.y, 0))
	var tile := Vector2(layer.tile_set.tile_size)
	var is_square := layer.tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
	for block in Blocks.join(cells, [Vector3.AXIS_Y, Vector3.AXIS_X] if is_square else []):
		var corner := layer.map_to_local(Vector2(block.position.x, block.position.y)) - tile / 2
		var size := tile * Vector2(block.size.x, block.size.y)
		_add_rectangle(Rect2(corner, size), layer.global_transform)


static func _is_solid_tile(layer: TileMapLayer, cell: Vector2i) -> bool:
	var data := layer.get_cell_tile_data(cell)
	for physics_layer in layer.tile_set.get_physics_layers_count():
		if data and data.get_collision_polygons_count(physics_layer) > 0:
			return true
	return false


func _add_circle(centre: Vector2, radius: float) -> void:
	if radius > 0:
		var where := Transform3D(Basis.IDENTITY, Vector3(centre.x, centre.y, 0))
		solids.append(Solid.new(where, Vector3.ZERO, radius))


func _add_box_round(points: PackedVector2Array, angle: float, margin: float) -> void:
	_add_box(_bounds(points, angle).grow(margin), Transform2D(angle, Vector2.ZERO))


func _add_box(rect: Rect2, frame: Transform2D) -> void:
	if rect.has_area():
		var centre := frame * rect.get_center()
		var axes := Basis(Vector3.BACK, frame.get_rotation())
		var where := Transform3D(axes, Vector3(centre.x, centre.y, 0))
		solids.append(Solid.new(where, Vector3(rect.size.x, rect.size.y, 0)))


# The smallest rectangle round a polygon has a side along an edge of its convex hull.
static func _tightest_angle(points: PackedVector2Array) -> float:
	var hull := Geometry2D.convex_hull(points)
	var best := 0.0
	var least := INF
	for i in hull.size() - 1:
		var angle := (hull[i + 1] - hull[i]).angle()
		var area := _bounds(hull, angle).get_area()
		if area < least:
			least = area
			best = angle
	return best


# The bounds of the points, in axes that are turned by `angle`.
static func _bounds(points: PackedVector2Array, angle: float) -> Rect2:
	var rect := Rect2(points[0].rotated(-angle), Vector2.ZERO)
	for point in points:
		rect = rect.expand(point.rotated(-angle))
	return rect


# How far the polygon falls short of the rectangle's corners, or is dented in from its sides.
static func _gap_to_box(points: PackedVector2Array, rect: Rect2) -> float:
	var gap := 0.0
	for corner in _corners(rect):
		gap = maxf(gap, _distance_to_outline(corner, points))
	for point in points:
		var depth := rect.size / 2 - (point - rect.get_center()).abs()
		gap = maxf(gap, minf(depth.x, depth.y))
	return gap


static func _distance_to_outline(from: Vector2, points: PackedVector2Array) -> float:
	var least := INF
	for i in points.size():
		var nearest := Geometry2D.get_closest_point_to_segment(from, points[i - 1], points[i])
		least = minf(least, from.distance_to(nearest))
	return least


static func _corners(rect: Rect2) -> PackedVector2Array:
	var low := rect.position
	return [low, Vector2(rect.end.x, low.y), rect.end, Vector2(low.x, rect.end.y)]
