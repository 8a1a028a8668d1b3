extends Control
## Draws over the view: each ship's hull, arrows to what is off the screen, and where to aim.

const FRIEND := Color(0.4, 0.85, 1.0)
const PIRATE := Color(1.0, 0.4, 0.3)
const STATION := Color(0.5, 1.0, 0.65)
const LEAD := Color(1.0, 0.85, 0.35)
## In pixels: the arrows' distance from the edge of the screen, and a hull bar's place and size.
const MARGIN := 18.0
const BAR := Rect2(-14.0, -26.0, 28.0, 3.0)
## How far ahead of the bow the 3D game's gunsight lies.
const SIGHT_DISTANCE := 200.0


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var player := Player.find(self)
	if player == null:
		return
	_mark(get_tree().get_first_node_in_group(&"station") as VoidhelmStation, STATION)
	for pilot: VoidhelmPilot in player.world.get_pilots():
		if pilot != player:
			_mark(pilot, PIRATE if pilot.faction == Battle.PIRATES else FRIEND)

	var ship := player.body as Node3D
	if ship:
		_draw_sight(_to_screen(ship.to_global(Vector3.FORWARD * SIGHT_DISTANCE)))
	var target := Player.nearest_pirate(player)
	if target:
		var lead := _to_screen(player.get_hardpoints()[0].get_lead(target))
		draw_arc(lead, 8.0, 0.0, TAU, 24, LEAD, 1.5, true)


func _mark(entity: VoidhelmEntity, color: Color) -> void:
	var point := _to_screen(entity.body.global_position)
	if not get_rect().has_point(point):
		_draw_arrow(point - size / 2.0, color)
	elif entity is VoidhelmPilot:
		var bar := Rect2(point + BAR.position, BAR.size)
		draw_rect(bar, Color(color, 0.25))
		bar.size.x *= entity.hull / entity.get_max_hull()
		draw_rect(bar, color)


func _draw_sight(point: Vector2) -> void:
	for side: Vector2 in [Vector2.LEFT, Vector2.RIGHT, Vector2.UP, Vector2.DOWN]:
		draw_line(point + side * 10.0, point + side * 18.0, FRIEND, 1.5)


func _draw_arrow(direction: Vector2, color: Color) -> void:
	var reach := (size / 2.0 - Vector2.ONE * MARGIN) / direction.abs()
	draw_set_transform(size / 2.0 + direction * minf(reach.x, reach.y), direction.angle())
	draw_colored_polygon([Vector2(9, 0), Vector2(-7, 7), Vector2(-3, 0), Vector2(-7, -7)], color)
	draw_set_transform(Vector2.ZERO)


## Takes a Vector2 or a Vector3. What is behind a 3D camera lands off the screen, on its own side.
func _to_screen(point: Variant) -> Vector2:
	if point is Vector2:
		return get_viewport().canvas_transform * point
	var camera := get_viewport().get_camera_3d()
	var local := camera.to_local(point)
	if local.z < -camera.near:
		return camera.unproject_position(point)
	return size / 2.0 + Vector2.from_angle(atan2(-local.y, local.x)) * size.length()
