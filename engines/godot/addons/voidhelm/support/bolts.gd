@tool
extends RefCounted
## Flies the unguided shots of hardpoints that have no projectile scene. A large battle has hundreds
## in flight, so they lie in packed arrays, and one node draws them all.

const PlainShots := preload("plain_shots.gd")

const _ALL_LAYERS := 0xffffffff

var _world: VoidhelmWorld
var _view: Node
var _factions := PackedInt64Array()
var _positions := PackedVector3Array()
var _velocities := PackedVector3Array()
var _damages := PackedFloat64Array()
var _lives := PackedFloat64Array()
var _colors := PackedColorArray()
var _keys := PackedInt64Array()
var _shooters := PackedInt64Array()
var _weapons := PackedInt64Array()
var _blast_radii := PackedFloat64Array()
# All of those. A packed array is shared, not copied, so a change here is a change there.
var _arrays: Array = [
	_factions, _positions, _velocities, _damages, _lives, _colors, _keys, _shooters, _weapons,
	_blast_radii,
]


func _init(world: VoidhelmWorld) -> void:
	_world = world


## Whether none is in flight.
func is_empty() -> bool:
	return _keys.is_empty()


## A copy of the bolts in flight, as the packed arrays that set_unguided_shots() takes.
func to_columns() -> Dictionary:
	return {
		faction = _factions.duplicate(), position = _positions.duplicate(),
		velocity = _velocities.duplicate(), damage = _damages.duplicate(),
		life = _lives.duplicate(),
	}


## Puts a bolt in flight from the muzzle of [param aim].
func add(key: int, aim: Dictionary, weapon: Dictionary, faction: int, velocity: Vector3,
		color: Color) -> void:
	_factions.append(faction)
	_positions.append(aim.muzzle)
	_velocities.append(velocity)
	_damages.append(weapon.damage)
	_lives.append(weapon.range / weapon.speed)
	_colors.append(color)
	_keys.append(key)
	_shooters.append(aim.ship)
	_weapons.append(aim.weapon)
	_blast_radii.append(weapon.blast_radius)


## Removes them all.
func clear() -> void:
	for array: Variant in _arrays:
		array.clear()
	if is_instance_valid(_view):
		PlainShots.show_bolts(_view, _positions, _velocities, _colors)


## Moves them on, and deals the damage of those that strike something.
func advance(delta: float) -> void:
	if is_empty() or not _world.is_inside_tree():
		return
	if not is_instance_valid(_view):
		_view = PlainShots.make_bolt_view(_world._get_dimensions() == 2)
		_world.add_child(_view, false, Node.INTERNAL_MODE_BACK)
	var strikes: Array[Callable] = []
	var blocked := _find_blocked(delta)
	for i in range(_keys.size() - 1, -1, -1):
		var from := _positions[i]
		var life := _lives[i]
		var to := from + _velocities[i] * minf(delta, life)
		_positions[i] = to
		_lives[i] = life - delta
		if blocked[i]:
			var hit := _world._gunnery.cast(_view, from, to, _shooters[i], _ALL_LAYERS)
			if hit:
				strikes.append(_strike(i, hit))
				continue
		if life <= delta:
			_end(i, Voidhelm.TRACE_SHOT_EXPIRED, 0)
	PlainShots.show_bolts(_view, _positions, _velocities, _colors)
	# Damage comes last, since its signals may fire more bolts or load a game.
	var loads := _world._loads
	for strike in strikes:
		if is_instance_valid(_world) and loads == _world._loads:
			strike.call()


# For each bolt, whether anything at all lies in its next step. For most nothing does, and this is
# quicker than asking what would stop it.
func _find_blocked(delta: float) -> PackedByteArray:
	var blocked := PackedByteArray()
	blocked.resize(_keys.size())
	if _view is Node2D:
		var space := (_view as Node2D).get_world_2d().direct_space_state
		var ray := _world._gunnery._ray_2d
		ray.collision_mask = _ALL_LAYERS
		for i in blocked.size():
			var from := Vector2(_positions[i].x, _positions[i].y)
			ray.from = from
			ray.to = from + Vector2(_velocities[i].x, _velocities[i].y) * delta
			blocked[i] = space.intersect_ray(ray).size()
	else:
		var space := (_view as Node3D).get_world_3d().direct_space_state
		var ray := _world._gunnery._ray_3d
		ray.collision_mask = _ALL_LAYERS
		for i in blocked.size():
			ray.from = _positions[i]
			ray.to = _positions[i] + _velocities[i] * delta
			blocked[i] = space.intersect_ray(ray).size()
	return blocked


# Ends the bolt, and gives the call that deals its damage.
func _strike(i: int, hit: Dictionary) -> Callable:
	var victim := _world.get_id(hit.collider)
	var blow := {
		attacker = _shooters[i], damage = _damages[i], direction = _velocities[i],
		weapon = _weapons[i],
	}
	var strike := _world._gunnery.strike.bind(victim, hit.position, blow, _blast_radii[i])
	_positions[i] = hit.position
	_end(i, Voidhelm.TRACE_SHOT_STRUCK, victim)
	return strike


func _end(i: int, how: int, other: int) -> void:
	if _world.is_recording():
		_world._record({
			kind = Voidhelm.TRACE_SHOT_ENDED, detail = how, shot = _keys[i], ship = _shooters[i],
			other = other, weapon = _weapons[i], position = _positions[i],
		})
	for array: Variant in _arrays:
		array.remove_at(i)
