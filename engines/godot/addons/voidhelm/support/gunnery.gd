@tool
extends RefCounted
## Makes the shots that hardpoints fire, deals their blows, and tells the AI where they are.

const Bolts := preload("bolts.gd")
const Errors := preload("errors.gd")
const Gun := preload("gun.gd")
const PlainShots := preload("plain_shots.gd")
const Rays := preload("rays.gd")
const Sizes := preload("sizes.gd")
const Space := preload("space.gd")

## The shots in flight, by their keys.
var shots: Dictionary[int, VoidhelmShot] = {}
## What finds the things that shots strike.
var rays: Rays

var _world: VoidhelmWorld
var _bolts: Bolts
var _plain := PlainShots.new()
var _random := RandomNumberGenerator.new()
var _last_key := 0
# Until a shot is made here, bodies need no hidden areas, and pilots dodge by who points at them.
var _has_shots := false
var _has_reported := false


func _init(world: VoidhelmWorld) -> void:
	_world = world
	_bolts = Bolts.new(world)
	_random.seed = world.random_seed
	rays = Rays.new(world)


## Fires the hardpoints whose triggers the AI has just pulled.
func fire_triggers() -> void:
	var loads := _world._loads
	var aims := _world._api.read_triggers()
	if aims:
		_world._api.report_triggers()
	for aim: Dictionary in aims:
		var entity: VoidhelmEntity = _world._members.get(aim.ship)
		if entity and loads == _world._loads and aim.hardpoint < entity._guns.size():
			discharge(entity._guns[aim.hardpoint], aim)


## Makes the shots of one aim, and emits the signals for them.
func discharge(gun: Gun, aim: Dictionary) -> void:
	var node := gun.node
	var entity := gun.entity
	var ship: int = aim.ship
	for i: int in aim.shots:
		if not _can_fire(gun, ship):
			return
		var direction: Vector3 = _scatter(aim.direction, aim.spread) if aim.spread else aim.direction
		var is_beam := gun.kind == Voidhelm.WEAPON_BEAM
		var vector := _fire_beam(gun, aim, direction) if is_beam else _launch(gun, aim, direction)
		if is_instance_valid(node) and node.has_connections(&"fired") and _can_fire(gun, ship):
			node.emit_signal(&"fired", Space.vector_for(node, aim.muzzle),
					Space.vector_for(node, vector), _world.get_member(aim.target))
		if is_instance_valid(entity) and entity.has_connections(&"fired") and _can_fire(gun, ship):
			entity.fired.emit(node)


## Takes in a shot, and gives its key.
func add_shot(shot: VoidhelmShot) -> int:
	_expect_hits()
	_last_key += 1
	shots[_last_key] = shot
	return _last_key


## Frees every shot in flight.
func clear() -> void:
	_bolts.restore([])
	for shot: VoidhelmShot in shots.values():
		shot._leave()
		shot.get_parent().queue_free()


## What a saved game holds of it, but for the shots that have nodes.
func save() -> Dictionary:
	return {
		bolts = _bolts.save(), random = _random.state, last_key = _last_key, has_shots = _has_shots,
	}


## Takes up what [method save] gave.
func restore(state: Dictionary) -> void:
	_bolts.restore(state.bolts)
	_random.state = state.random
	_last_key = maxi(_last_key, state.last_key)
	_has_reported = true
	_has_shots = false
	if state.has_shots:
		_expect_hits()


## Moves the shots on, and tells the AI where they are.
func advance(delta: float) -> void:
	for key: int in shots.keys():
		if shots.has(key):
			shots[key]._advance(delta)
	_bolts.advance(delta)
	var has_any := not (shots.is_empty() and _bolts.is_empty())
	if has_any or _has_reported:
		_report()
	_has_reported = has_any


## The guided shots, as a replay takes them.
func list_for_replay() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for shot: VoidhelmShot in shots.values():
		if shot.turn_rate > 0 and shot._faction_id:
			list.append(_describe_guided(shot).merged({"ship": shot._shooter_id}))
	return list


## Deals a blow to a victim, which may be 0, and to every hull within the blast.
func strike(victim: int, at: Vector3, blow: Dictionary, blast_radius: float) -> void:
	var victims: Array[int] = [victim]
	if blast_radius > 0:
		_world._record({
			kind = Voidhelm.TRACE_BLAST, ship = blow.attacker, position = at, amount = blast_radius,
		})
		victims.append_array(_find_within(at, blast_radius, _world.get_member(victim)))
	for id in victims:
		if _world._members.has(id):
			blow.victim = id
			blow.offset = at - _world._api.get_body(id).position
			_world._damage.deal(blow)


## Damages the guided shot with that key, if the line passes near it. Gives whether it does.
func intercept(key: int, from: Vector3, to: Vector3, damage: float) -> bool:
	var shot: VoidhelmShot = shots.get(key)
	if not shot:
		return false
	var nearest := Geometry3D.get_closest_point_to_segment(shot._position, from, to)
	if nearest.distance_to(shot._position) > Sizes.usual_radius(shot.get_parent()):
		return false
	shot._take_damage(damage)
	return true


## Lets shots strike a ship or a station, once any has been made.
func make_hittable(entity: VoidhelmEntity) -> void:
	if _has_shots and (entity is VoidhelmPilot or entity is VoidhelmStation):
		rays.add_hull(entity, _get_radius(entity._id))


func _can_fire(gun: Gun, ship: int) -> bool:
	return is_instance_valid(gun.node) and _world._members.has(ship) and gun.entity.is_inside_tree()


# A direction within the cone, evenly over its cross-section.
func _scatter(direction: Vector3, spread: float) -> Vector3:
	var widest := deg_to_rad(spread) / 2
	if _world._get_dimensions() == 2:
		return direction.rotated(Vector3.BACK, _random.randf_range(-widest, widest))
	var across := direction.cross(Basis.IDENTITY[direction.abs().min_axis_index()]).normalized()
	var tilted := direction.rotated(across, widest * sqrt(_random.randf()))
	return tilted.rotated(direction.normalized(), _random.randf() * TAU)


# Gives the line from the muzzle to where the beam ends.
func _fire_beam(gun: Gun, aim: Dictionary, direction: Vector3) -> Vector3:
	var body := gun.entity.body
	var muzzle: Vector3 = aim.muzzle
	var end: Vector3 = muzzle + direction * gun.weapon.range
	var quarry: VoidhelmShot = shots.get(aim.guided_shot)
	var makes_shots: bool = gun.node.get(&"makes_shots")
	if makes_shots:
		_expect_hits()
	if quarry:
		end = muzzle + direction * muzzle.distance_to(quarry._position)
	rays.use_space_of(body)
	var hit := rays.cast(muzzle, end, aim.ship, gun.node.get(&"collision_mask"))
	end = hit.get("position", end)
	_record_shot(aim, end, 0)
	if makes_shots:
		_plain.show_beam(_get_home(body), body is Node2D, muzzle, end, gun.node.get(&"color"))
		var blow := {
			"attacker": aim.ship, "damage": gun.weapon.damage, "direction": direction,
			"weapon": aim.weapon,
		}
		if hit:
			strike(hit.victim, end, blow, gun.weapon.blast_radius)
		elif quarry:
			intercept(aim.guided_shot, muzzle, end, blow.damage)
	return end - muzzle


# Gives the shot's velocity.
func _launch(gun: Gun, aim: Dictionary, direction: Vector3) -> Vector3:
	var velocity := direction * gun.speed
	if gun.inherits_velocity:
		velocity += _world._api.get_body(aim.ship).velocity
	if _fires_bolts(gun, aim):
		if not _has_shots:
			_expect_hits()
		_last_key += 1
		_bolts.add(_last_key, aim.muzzle, velocity, gun)
		if _world._recording:
			_record_shot(aim, velocity, _last_key)
		return velocity
	var root := _make_projectile(gun) if gun.node.get(&"makes_shots") else null
	var shot := find_shot(root) if root else null
	if shot:
		_load_shot(shot, gun, aim, velocity)
	if root:
		_put_in_flight(root, gun.entity.body, aim.muzzle, velocity)
	if shot:
		shot._join(_world)
	else:
		_last_key += 1
	_record_shot(aim, velocity, shot._key if shot else _last_key)
	return velocity


# Whether the shot is plain enough to do without a node of its own.
func _fires_bolts(gun: Gun, aim: Dictionary) -> bool:
	return (gun.node.get(&"makes_shots") and not gun.node.get(&"projectile")
			and gun.kind == Voidhelm.WEAPON_PROJECTILE and not aim.guided_shot
			and gun.node.get_viewport() == _world.get_viewport())


func _make_projectile(gun: Gun) -> Node:
	var scene: PackedScene = gun.node.get(&"projectile")
	var is_flat := gun.node is Node2D
	var root := scene.instantiate() if scene else _plain.make_bolt(is_flat, gun.node.get(&"color"))
	var wanted := "Node2D" if is_flat else "Node3D"
	if not root.is_class(wanted):
		Errors.report(gun.node, "the root of its projectile must be a %s" % wanted)
		root.free()
		return null
	if not root.get_script() and not find_shot(root):
		root.add_child(VoidhelmShot.new())
	return root


func _load_shot(shot: VoidhelmShot, gun: Gun, aim: Dictionary, velocity: Vector3) -> void:
	var weapon := gun.weapon
	shot.shooter = gun.entity
	shot.target = _world.get_member(aim.target)
	shot.damage = weapon.damage
	shot.lifetime = gun.lifetime
	shot.turn_rate = weapon.turn_rate if weapon.kind == Voidhelm.WEAPON_GUIDED else 0.0
	shot.blast_radius = weapon.blast_radius
	shot.hull = weapon.hull
	shot.collision_mask &= gun.node.get(&"collision_mask")
	shot._velocity = velocity
	shot._weapon_id = aim.weapon
	shot._intercepts = aim.guided_shot


# The pose is set first, so that the projectile's script finds it in _ready().
func _put_in_flight(root: Node, shooter: Node, muzzle: Vector3, velocity: Vector3) -> void:
	root.set(&"top_level", true)
	root.set(&"position", Space.vector_for(root, muzzle))
	if root is Node2D:
		root.set(&"rotation", Space.flatten(velocity).angle())
	elif not velocity.is_zero_approx():
		root.set(&"quaternion", Quaternion(Vector3.FORWARD, velocity.normalized()))
	if root is RigidBody2D or root is RigidBody3D:
		root.set(&"linear_velocity", Space.vector_for(root, velocity))
		if shooter is PhysicsBody2D or shooter is PhysicsBody3D:
			root.call(&"add_collision_exception_with", shooter)
	_get_home(shooter).add_child(root)


# Shots go under the world, unless the shooter is drawn in another viewport.
func _get_home(shooter: Node) -> Node:
	return _world if _world.get_viewport() == shooter.get_viewport() else shooter.get_viewport()


func _record_shot(aim: Dictionary, vector: Vector3, key: int) -> void:
	if _world.is_recording():
		_world._record({
			kind = Voidhelm.TRACE_FIRED, ship = aim.ship, detail = aim.hardpoint, shot = key,
			other = aim.target, weapon = aim.weapon, position = aim.muzzle, vector = vector,
		})


func _report() -> void:
	var guided: Array[Dictionary] = []
	var wants_unguided := _world.api.wants_unguided_shots()
	var unguided := _bolts.to_columns() if wants_unguided else {}
	for shot: VoidhelmShot in shots.values():
		if not shot._faction_id:
			continue
		if shot.turn_rate > 0:
			guided.append(_describe_guided(shot).merged({"damage": shot.damage, "hull": shot.hull}))
		elif wants_unguided:
			unguided.faction.append(shot._faction_id)
			unguided.position.append(shot._position)
			unguided.velocity.append(shot._velocity)
			unguided.damage.append(shot.damage)
			unguided.life.append(shot.lifetime)
	_world.api.set_guided_shots(guided)
	_world.api.set_unguided_shots(unguided)


func _expect_hits() -> void:
	if not _has_shots:
		_has_shots = true
		for member: VoidhelmMember in _world._members.values():
			if member is VoidhelmEntity and member.is_inside_tree():
				make_hittable(member)


func _find_within(at: Vector3, reach: float, but_for: VoidhelmMember) -> Array[int]:
	var found: Array[int] = []
	for id in _world._members:
		var entity := _world._members[id] as VoidhelmEntity
		if entity and entity != but_for and id == entity._id and entity.get_max_hull() > 0:
			if at.distance_to(_world.api.get_body(id).position) <= reach + _get_radius(id):
				found.append(id)
	return found


func _get_radius(id: int) -> float:
	var pilot := _world.get_member(id) as VoidhelmPilot
	return pilot._class.radius if pilot else _world.api.get_object(id).radius


## The shot that flies a node, or null.
static func find_shot(root: Node) -> VoidhelmShot:
	for child in root.get_children():
		if child is VoidhelmShot:
			return child
	return null


static func _describe_guided(shot: VoidhelmShot) -> Dictionary:
	return {
		"key": shot._key, "faction": shot._faction_id, "target": shot._get_target_id(),
		"position": shot._position, "velocity": shot._velocity, "weapon": shot._weapon_id,
	}
