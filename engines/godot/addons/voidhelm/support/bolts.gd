@tool
extends RefCounted
## Flies the unguided shots of hardpoints that have no projectile scene. A large battle has hundreds
## in flight, so what each frame needs lies in packed arrays, and one node draws them all.

const Gun := preload("gun.gd")
const PlainShots := preload("plain_shots.gd")

# The numbers that a MultiMesh takes for a bolt: the rows of a transform, and a colour.
const _STRIDE_2D := 12
const _STRIDE_3D := 16

var _world: VoidhelmWorld
var _is_flat: bool
var _stride: int
var _view: Node
var _positions := PackedVector3Array()
var _velocities := PackedVector3Array()
var _lives := PackedFloat64Array()
var _masks := PackedInt64Array()
var _factions := PackedInt64Array()
var _damages := PackedFloat64Array()
# What is needed only when a bolt ends: its key, attacker, weapon and blast_radius.
var _details: Array[Dictionary] = []
var _instances := PackedFloat32Array()
# All of those. An array is shared, not copied, so a change here is a change there.
var _arrays: Array = [
	_positions, _velocities, _lives, _masks, _factions, _damages, _details, _instances,
]


func _init(world: VoidhelmWorld) -> void:
	_world = world
	_is_flat = world._get_dimensions() == 2
	_stride = _STRIDE_2D if _is_flat else _STRIDE_3D


## Whether none is in flight.
func is_empty() -> bool:
	return _lives.is_empty()


## A copy of the bolts in flight, as the packed arrays that set_unguided_shots() takes.
func to_columns() -> Dictionary:
	return {
		faction = _factions.duplicate(), position = _positions.duplicate(),
		velocity = _velocities.duplicate(), damage = _damages.duplicate(),
		life = _lives.duplicate(),
	}


## Puts a bolt in flight from the muzzle of [param aim].
func add(key: int, aim: Dictionary, gun: Gun, velocity: Vector3) -> void:
	var weapon := gun.weapon
	_positions.append(aim.muzzle)
	_velocities.append(velocity)
	_lives.append(weapon.range / weapon.speed)
	_masks.append(gun.node.get(&"collision_mask"))
	_factions.append(gun.entity._get_faction_id())
	_damages.append(weapon.damage)
	_details.append({
		key = key, attacker = aim.ship, weapon = aim.weapon, blast_radius = weapon.blast_radius,
	})
	_instances.append_array(PlainShots.make_instance(_is_flat, velocity, gun.node.get(&"color")))


## What a saved game holds of them.
func save() -> Array:
	return _arrays


## Replaces them by those that [method save] gave, or by none.
func restore(saved: Array) -> void:
	for array: Variant in _arrays:
		array.clear()
	for i in saved.size():
		_arrays[i].append_array(saved[i])
	if is_instance_valid(_view):
		PlainShots.show_bolts(_view, _instances, _stride)


## Moves them on, and deals the damage of those that strike something.
func advance(delta: float) -> void:
	if is_empty() or not _world.is_inside_tree():
		return
	if not is_instance_valid(_view):
		_view = PlainShots.make_bolt_view(_is_flat)
		_world.add_child(_view, false, Node.INTERNAL_MODE_BACK)
	var strikes: Array[Callable] = []
	var suspects := _fly_2d(delta) if _is_flat else _fly_3d(delta)
	suspects.reverse()
	for i in suspects:
		_settle(i, delta, strikes)
	PlainShots.show_bolts(_view, _instances, _stride)
	# Damage comes last, since its signals may fire more bolts or load a game.
	var loads := _world._loads
	for strike in strikes:
		if is_instance_valid(_world) and loads == _world._loads:
			strike.call()


# Moves each bolt a whole step, and gives those that met anything at all or ran out. This loop is
# most of the cost, so it is written out for 2D and for 3D, with types that the compiler knows.
func _fly_2d(delta: float) -> PackedInt32Array:
	var suspects := PackedInt32Array()
	var space := (_view as Node2D).get_world_2d().direct_space_state
	var ray := _world._gunnery._ray_2d
	ray.collision_mask = ~0
	for i in _lives.size():
		var from := _positions[i]
		var to := from + _velocities[i] * delta
		_positions[i] = to
		_lives[i] -= delta
		_instances[i * _STRIDE_2D + 3] = to.x
		_instances[i * _STRIDE_2D + 7] = to.y
		ray.from = Vector2(from.x, from.y)
		ray.to = Vector2(to.x, to.y)
		if _lives[i] <= 0 or space.intersect_ray(ray):
			suspects.append(i)
	return suspects


func _fly_3d(delta: float) -> PackedInt32Array:
	var suspects := PackedInt32Array()
	var space := (_view as Node3D).get_world_3d().direct_space_state
	var ray := _world._gunnery._ray_3d
	ray.collision_mask = ~0
	for i in _lives.size():
		var from := _positions[i]
		var to := from + _velocities[i] * delta
		_positions[i] = to
		_lives[i] -= delta
		_instances[i * _STRIDE_3D + 3] = to.x
		_instances[i * _STRIDE_3D + 7] = to.y
		_instances[i * _STRIDE_3D + 11] = to.z
		ray.from = from
		ray.to = to
		if _lives[i] <= 0 or space.intersect_ray(ray):
			suspects.append(i)
	return suspects


# Ends a bolt that has struck something or run out. The call that deals its damage joins `strikes`.
func _settle(i: int, delta: float, strikes: Array[Callable]) -> void:
	var gunnery := _world._gunnery
	var details := _details[i]
	var from := _positions[i] - _velocities[i] * delta
	var to := _positions[i] + _velocities[i] * minf(_lives[i], 0)
	var hit := gunnery.cast(_view, from, to, details.attacker, _masks[i])
	if hit:
		var victim := _world.get_id(hit.collider)
		var blow := {
			attacker = details.attacker, damage = _damages[i], direction = _velocities[i],
			weapon = details.weapon,
		}
		strikes.append(gunnery.strike.bind(victim, hit.position, blow, details.blast_radius))
		_end(i, Voidhelm.TRACE_SHOT_STRUCK, hit.position, victim)
	elif _lives[i] <= 0:
		_end(i, Voidhelm.TRACE_SHOT_EXPIRED, to, 0)


# The last bolt takes its place.
func _end(i: int, how: int, at: Vector3, other: int) -> void:
	if _world.is_recording():
		_world._record({
			kind = Voidhelm.TRACE_SHOT_ENDED, detail = how, shot = _details[i].key,
			ship = _details[i].attacker, other = other, weapon = _details[i].weapon, position = at,
		})
	var last := _lives.size() - 1
	for column in _arrays.size() - 1:
		var array: Variant = _arrays[column]
		array[i] = array[last]
		array.resize(last)
	for n in _stride:
		_instances[i * _stride + n] = _instances[last * _stride + n]
	_instances.resize(last * _stride)
