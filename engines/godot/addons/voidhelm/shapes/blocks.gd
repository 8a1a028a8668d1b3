@tool
extends RefCounted
## Joins the cells of a tile map or a grid map into blocks, so that a wall is one box.


## Blocks that cover the cells, in units of cells. They grow only along the given axes.
static func join(cells: Array[Vector3i], axes: Array) -> Array[AABB]:
	var left: Dictionary[Vector3i, bool] = {}
	for cell in cells:
		left[cell] = true
	left.sort()
	var blocks: Array[AABB] = []
	for corner: Vector3i in left.keys():
		if left.erase(corner):
			blocks.append(_grow(corner, axes, left))
	return blocks


# Takes the cells of a block that starts at `corner` out of `left`.
static func _grow(corner: Vector3i, axes: Array, left: Dictionary[Vector3i, bool]) -> AABB:
	var cells: Array[Vector3i] = [corner]
	var size := Vector3.ONE
	for axis: int in axes:
		var step := Vector3i(Basis.IDENTITY[axis])
		var advance := func(cell: Vector3i) -> Vector3i: return cell + step
		var layer := cells.map(advance)
		while left.has_all(layer):
			for cell: Vector3i in layer:
				left.erase(cell)
				cells.append(cell)
			size[axis] += 1
			layer = layer.map(advance)
	return AABB(corner, size)
