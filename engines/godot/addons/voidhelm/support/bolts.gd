@tool
extends RefCounted
## Flies the unguided shots of hardpoints that have no projectile scene. A large battle has hundreds
## in flight, so they lie in packed arrays, and one node draws them all.

const Gun := preload("gun.gd")
const PlainShots := preload("plain_shots.gd")

# The numbers that a MultiMesh takes for a bolt: the rows of a transform, and a colour.
const _STRIDE_2D := 12
const _STRIDE_3D := 16
# Rays are most of the cost, so for each so many bolts in flight, a ray covers one frame more.
# Bolts still pass through no wall, but may strike that much early.
const _CROWD := 128.0
const _MAX_FRAMES_A_RAY := 3

var _world: VoidhelmWorld
var _is_flat: bool
var _stride: int
var _view: Node
var _positions := PackedVector3Array()
var _velocities := PackedVector3Array()
var _lives := PackedFloat64Array()
# The frames ahead that each one's last ray has covered.
var _cleared := PackedByteArray()
var _masks := PackedInt64Array()
var _attackers := PackedInt64Array()
var _factions := PackedInt64Array()
var _damages := PackedFloat64Array()
var _keys := PackedInt64Array()
var _weapons := PackedInt64Array()
var _blast_radii := PackedFloat64Array()
var _instances := PackedFloat32Array()
# The arrays with one entry a bolt. An array is shared, so a change here is a change there.
var _columns: Array = [
	_positions, _velocities, _lives, _cleared, _masks, _attackers, _factions, _damages, _keys,
	_weapons, _blast_radii,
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


## Puts a bolt in flight.
func add(key: int, muzzle: Vector3, velocity: Vector3, gun: Gun) -> void:
	_positions.append(muzzle)
	_velocities.append(velocity)
	_lives.append(gun.lifetime)
	_cleared.append(0)
	_masks.append(gun.node.get(&"collision_mask"))
	_keys.append(key)
	_attackers.append(gun.entity._id)
	_factions.append(gun.entity._get_faction_id())
	_weapons.append(gun.weapon_id)
	_damages.append(gun.weapon.damage)
	_blast_radii.append(gun.weapon.blast_radius)
	_instances.append_array(PlainShots.make_instance(_is_flat, velocity, gun.node.get(&"color")))


## What a saved game holds of them.
func save() -> Array:
	return _columns + [_instances]


## Replaces them by those that [method save] gave, or by none.
func restore(saved: Array) -> void:
	var arrays := save()
	for i in arrays.size():
		arrays[i].clear()
		if saved:
			arrays[i].append_array(saved[i])
	if is_instance_valid(_view):
		PlainShots.show_bolts(_view, _instances, _stride)


## Moves them on, and deals the damage of those that strike something.
func advance(delta: float) -> void:
	if is_empty() or not _world.is_inside_tree():
		return
	if not is_instance_valid(_view):
		_view = PlainShots.make_bolt_view(_is_flat)
		_world.add_child(_view, false, Node.INTERNAL_MODE_BACK)
	var rays := _world._gunnery.rays
	rays.use_space_of(_view)
	var strikes: Array[Callable] = []
	var frames := mini(ceili(_lives.size() / _CROWD), _MAX_FRAMES_A_RAY)
	for i in range(_lives.size() - 1, -1, -1):
		var from := _positions[i]
		var life := _lives[i]
		if _cleared[i]:
			_cleared[i] -= 1
		else:
			_cleared[i] = frames - 1
			var end := from + _velocities[i] * minf(delta * frames, life)
			var hit := rays.cast(from, end, _attackers[i], _masks[i])
			if hit:
				strikes.append(_strike(i, hit))
				continue
		if life <= delta:
			_end(i, Voidhelm.TRACE_SHOT_EXPIRED, from + _velocities[i] * life, 0)
			continue
		var to := from + _velocities[i] * delta
		_positions[i] = to
		_lives[i] = life - delta
		# The last column of the transform.
		var first := i * _stride
		_instances[first + 3] = to.x
		_instances[first + 7] = to.y
		if not _is_flat:
			_instances[first + 11] = to.z
	PlainShots.show_bolts(_view, _instances, _stride)
	# Damage comes last, since its signals may fire more bolts or load a game.
	var loads := _world._loads
	for strike in strikes:
		if is_instance_valid(_world) and loads == _world._loads:
			strike.call()


# Ends the bolt, and gives the call that deals its damage.
func _strike(i: int, hit: Dictionary) -> Callable:
	var blow := {
		attacker = _attackers[i], damage = _damages[i], direction = _velocities[i],
		weapon = _weapons[i],
	}
	var strike := _world._gunnery.strike.bind(hit.victim, hit.position, blow, _blast_radii[i])
	_end(i, Voidhelm.TRACE_SHOT_STRUCK, hit.position, hit.victim)
	return strike


func _end(i: int, how: int, at: Vector3, other: int) -> void:
	if _world._recording:
		_world._record({
			kind = Voidhelm.TRACE_SHOT_ENDED, detail = how, shot = _keys[i],
			ship = _attackers[i], other = other, weapon = _weapons[i], position = at,
		})
	for array: Variant in _columns:
		array.remove_at(i)
	_instances = _instances.slice(0, i * _stride) + _instances.slice((i + 1) * _stride)
