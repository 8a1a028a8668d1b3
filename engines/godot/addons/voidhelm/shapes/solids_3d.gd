@tool
extends RefCounted
## Covers 3D collision shapes with spheres and boxes, in global coordinates.

const Blocks := preload("blocks.gd")
const Solid := preload("solid.gd")
const Solids2D := preload("solids_2d.gd")

# An endless boundary becomes a box of this many tolerances a side.
const _BOUNDARY_SIZE := 4096.0
# The thickness of the box on a flat face, as a share of the tolerance.
const _FACE_THICKNESS := 0.25
# A mesh is taken for one lump if no face is nearer to its centre than this share of its half size.
const _ROUNDNESS := 0.6
# A flat patch must fill this share of its box, or it is split, so that doors stay open.
const _FILL := 0.95
# A mesh with no more planes than this is architecture, and each plane is covered by itself.
const _MAX_PLANES := 64
# Halving stops at so many boxes: for a mesh, and for each end of a prism.
const _MAX_BOXES := 256
const _LID_BOXES := 32

## What has been made so far.
var solids: Array[Solid] = []

var _tolerance: float


## [param tolerance] is how far a solid may stand out from a mesh or a polygon.
func _init(tolerance: float) -> void:
	_tolerance = tolerance


## Adds the solids of a node, if it has a collision shape.
func add(node: Node) -> void:
	var shape := node as CollisionShape3D
	var polygon := node as CollisionPolygon3D
	var csg := node as CSGShape3D
	if shape and shape.shape and not shape.disabled:
		_add_shape(shape.shape, shape.global_transform)
	elif polygon and polygon.polygon.size() > 2 and not polygon.disabled:
		_add_prism(polygon)
	elif csg and csg.is_root_shape() and csg.use_collision:
		_add_shape(csg.bake_collision_shape(), csg.global_transform)
	elif node is GridMap:
		_add_grid(node as GridMap)


func _add_grid(grid: GridMap) -> void:
	for item in grid.mesh_library.get_item_list() if grid.mesh_library else PackedInt32Array():
		var by_turn: Dictionary[Basis, Array] = {}
		for cell in grid.get_used_cells_by_item(item):
			by_turn.get_or_add(grid.get_cell_item_basis(cell), [] as Array[Vector3i]).append(cell)
		for turn in by_turn:
			for solid in _cover_item(grid, item, turn):
				_add_in_cells(solid, grid, by_turn[turn])


# The solids of one item, about the origin of its cell.
func _cover_item(grid: GridMap, item: int, turn: Basis) -> Array[Solid]:
	var first := solids.size()
	var shapes := grid.mesh_library.get_item_shapes(item)
	for i in range(0, shapes.size(), 2):
		_add_shape(shapes[i], Transform3D(turn.scaled(Vector3.ONE * grid.cell_scale)) * shapes[i + 1])
	var cover := solids.slice(first)
	solids.resize(first)
	return cover


# A box is joined with its neighbours along each axis on which it reaches them.
func _add_in_cells(solid: Solid, grid: GridMap, cells: Array[Vector3i]) -> void:
	var box := solid.transform * AABB(-solid.size / 2, solid.size)
	var is_square := is_equal_approx(box.get_volume(), AABB(Vector3.ZERO, solid.size).get_volume())
	var axes := range(3).filter(func(axis: int) -> bool:
		return is_square and box.size[axis] >= grid.cell_size[axis] * _FILL)
	for block in Blocks.join(cells, axes):
		var at := grid.global_transform.translated_local(grid.map_to_local(block.position))
		var stretch := (block.size - Vector3.ONE) * grid.cell_size
		if solid.radius > 0:
			_add_capsule(at * solid.transform.scaled_local(Vector3.ONE * solid.radius))
		elif is_square:
			_add_box(box.size + stretch, at.translated_local(box.get_center() + stretch / 2))
		else:
			_add_box(solid.size, at * solid.transform)


func _add_shape(shape: Shape3D, at: Transform3D) -> void:
	if shape is SphereShape3D:
		var radius := (shape as SphereShape3D).radius
		_add_capsule(at.scaled_local(Vector3.ONE * radius))
	elif shape is CapsuleShape3D:
		var capsule := shape as CapsuleShape3D
		_add_capsule(at.scaled_local(Vector3(capsule.radius, capsule.height / 2, capsule.radius)))
	elif shape is BoxShape3D:
		_add_box((shape as BoxShape3D).size, at)
	elif shape is CylinderShape3D:
		_add_cylinder(shape as CylinderShape3D, at)
	elif shape is ConvexPolygonShape3D:
		_add_convex(at * (shape as ConvexPolygonShape3D).points, _axes_of(at))
	elif shape is ConcavePolygonShape3D:
		_add_mesh(at * (shape as ConcavePolygonShape3D).get_faces(), _axes_of(at))
	elif shape is HeightMapShape3D:
		_add_mesh(at * _terrain_faces(shape as HeightMapShape3D), _axes_of(at))
	elif shape is WorldBoundaryShape3D:
		var plane := at * (shape as WorldBoundaryShape3D).plane
		var side := _BOUNDARY_SIZE * _tolerance
		var centre := plane.get_center() - plane.normal * side / 2
		_add_box(Vector3.ONE * side, Transform3D(Quaternion(Vector3.UP, plane.normal), centre))


# The basis holds the half axes. It also covers the ellipsoid that an uneven scale makes.
func _add_capsule(at: Transform3D) -> void:
	var half := at.basis.get_scale().abs()
	var long := half.max_axis_index()
	var radius := maxf(half[(long + 1) % 3], half[(long + 2) % 3])
	var spine := at.basis[long].normalized() * (half[long] - radius)
	if spine.length() < radius / 100:
		_add_sphere(at.origin, half[long])
		return
	var size := Vector3.ONE * radius * 2
	size[long] = spine.length() * 2
	_add_box(size, at.orthonormalized())
	_add_sphere(at.origin + spine, radius)
	_add_sphere(at.origin - spine, radius)


# A wide cylinder becomes an octagonal prism, which is four boxes through its axis.
func _add_cylinder(cylinder: CylinderShape3D, at: Transform3D) -> void:
	var size := Vector3(cylinder.radius * 2, cylinder.height, cylinder.radius * 2)
	if cylinder.radius * at.basis.x.length() * (sqrt(2) - 1) <= _tolerance:
		_add_box(size, at)
		return
	size.z *= tan(PI / 8)
	for i in 4:
		_add_box(size, at.rotated_local(Vector3.UP, i * PI / 4))


func _add_prism(polygon: CollisionPolygon3D) -> void:
	var flat := Solids2D.new(_tolerance / polygon.global_basis.x.length())
	flat.add_polygon(polygon.polygon)
	for solid in flat.solids:
		var size := solid.size + Vector3(solid.radius * 2, solid.radius * 2, polygon.depth)
		_add_box(size, polygon.global_transform * solid.transform)
	if flat.solids.size() > 1:
		_add_lid(polygon, polygon.depth / 2)
		_add_lid(polygon, -polygon.depth / 2)


# Closes one end of a prism whose sides are covered one by one.
func _add_lid(polygon: CollisionPolygon3D, z: float) -> void:
	var faces: Array[PackedVector3Array] = []
	for piece in Geometry2D.decompose_polygon_in_convex(polygon.polygon):
		var face := PackedVector3Array()
		for point in piece:
			face.append(Vector3(point.x, point.y, z))
		faces.append(polygon.global_transform * face)
	_add_patch(faces, _LID_BOXES)


func _add_convex(points: PackedVector3Array, axes: Basis) -> void:
	if points.is_empty():
		return
	var bounds := _bounds(points, axes)
	var centre := axes * bounds.get_center()
	var radius := _reach(points, centre)
	if 4 * PI / 3 * radius ** 3 < bounds.get_volume():
		_add_sphere(centre, radius)
	else:
		_add_bounds(bounds, axes)


func _add_mesh(faces: PackedVector3Array, axes: Basis) -> void:
	var triangles: Array[PackedVector3Array] = []
	var planes: Dictionary[Vector4, Array] = {}
	for i in range(0, faces.size() - 2, 3):
		var triangle := faces.slice(i, i + 3)
		if _area(triangle) > 0:
			var plane := Plane(triangle[0], triangle[1], triangle[2])
			var key := Vector4(plane.x, plane.y, plane.z, plane.d / _tolerance).snappedf(0.01)
			var coplanar: Array = planes.get_or_add(key, [])
			coplanar.append(triangle)
			triangles.append(triangle)
	if triangles.is_empty():
		return
	if _is_lump(triangles, _bounds(faces, axes), axes):
		_add_convex(faces, axes)
	elif planes.size() <= _MAX_PLANES:
		for coplanar: Array in planes.values():
			_add_patch(coplanar, float(_MAX_BOXES) / planes.size())
	else:
		_add_patch(triangles, _MAX_BOXES)


# The faces must look outward, or the mesh is a cave for ships to fly in.
static func _is_lump(triangles: Array[PackedVector3Array], bounds: AABB, axes: Basis) -> bool:
	if not bounds.has_volume():
		return false
	var centre := axes * bounds.get_center()
	for corners in triangles:
		var middle := (corners[0] + corners[1] + corners[2]) / 3
		var looks_inward := Plane(corners[0], corners[1], corners[2]).is_point_over(centre)
		if looks_inward or ((middle - centre) * axes / bounds.size * 2).length() < _ROUNDNESS:
			return false
	return true


# Covers some convex faces with one box, or halves them if that would fit too loosely.
func _add_patch(faces: Array, boxes_left: float) -> void:
	var points := PackedVector3Array()
	var largest := PackedVector3Array()
	var area := 0.0
	for face: PackedVector3Array in faces:
		points.append_array(face)
		area += _area(face)
		if _area(face) > _area(largest):
			largest = face
	if largest.is_empty():
		return
	var axes := _tightest_axes(largest, points)
	var bounds := _bounds(points, axes)
	var is_snug := bounds.size.z <= _tolerance and area >= bounds.size.x * bounds.size.y * _FILL
	if is_snug or boxes_left < 2 or bounds.get_longest_axis_size() <= _tolerance:
		_add_bounds(bounds, axes)
		return
	var cut := Plane(axes * bounds.get_longest_axis(), axes * bounds.get_center())
	for side: Plane in [cut, -cut]:
		var half: Array[PackedVector3Array] = []
		for face: PackedVector3Array in faces:
			var part := Geometry3D.clip_polygon(face, side)
			if part.size() > 2:
				half.append(part)
		_add_patch(half, boxes_left / 2)


# Axes with z across the face, and x along whichever of its edges bounds the points most tightly.
static func _tightest_axes(face: PackedVector3Array, points: PackedVector3Array) -> Basis:
	var normal := _area_vector(face).normalized()
	var best := Basis.IDENTITY
	var least := INF
	for i in face.size():
		var along := (face[i] - face[i - 1]).slide(normal).normalized()
		var axes := Basis(along, normal.cross(along), normal)
		var size := _bounds(points, axes).size
		if along.is_normalized() and size.x * size.y < least:
			least = size.x * size.y
			best = axes
	return best


static func _terrain_faces(map: HeightMapShape3D) -> PackedVector3Array:
	var heights := map.map_data
	var first := Vector3(1 - map.map_width, 0, 1 - map.map_depth) / 2
	var faces := PackedVector3Array()
	for z in map.map_depth - 1:
		for x in map.map_width - 1:
			for corner: int in [0, 1, 2, 1, 3, 2]:
				var at := Vector2i(x + (corner & 1), z + (corner >> 1))
				faces.append(first + Vector3(at.x, heights[at.y * map.map_width + at.x], at.y))
	return faces


func _add_sphere(centre: Vector3, radius: float) -> void:
	if radius > 0:
		solids.append(Solid.new(Transform3D(Basis.IDENTITY, centre), Vector3.ZERO, radius))


func _add_box(size: Vector3, at: Transform3D) -> void:
	var axes := _axes_of(at)
	_add_bounds(Transform3D(axes).inverse() * at * AABB(-size / 2, size), axes)


func _add_bounds(bounds: AABB, axes: Basis) -> void:
	var size := bounds.size
	if size[size.min_axis_index()] < _tolerance * _FACE_THICKNESS / 100:
		size = size.maxf(_tolerance * _FACE_THICKNESS)
	solids.append(Solid.new(Transform3D(axes, axes * bounds.get_center()), size))


# The axes of a transform, without its scale or mirroring.
static func _axes_of(at: Transform3D) -> Basis:
	var axes := at.basis.orthonormalized()
	return Basis(axes.x, axes.y, axes.x.cross(axes.y))


static func _bounds(points: PackedVector3Array, axes: Basis) -> AABB:
	var bounds := AABB(points[0] * axes, Vector3.ZERO)
	for point in points:
		bounds = bounds.expand(point * axes)
	return bounds


static func _reach(points: PackedVector3Array, centre: Vector3) -> float:
	var reach := 0.0
	for point in points:
		reach = maxf(reach, centre.distance_to(point))
	return reach


static func _area(face: PackedVector3Array) -> float:
	return _area_vector(face).length()


static func _area_vector(face: PackedVector3Array) -> Vector3:
	var sum := Vector3.ZERO
	for i in range(2, face.size()):
		sum += (face[i - 1] - face[0]).cross(face[i] - face[0])
	return sum / 2
