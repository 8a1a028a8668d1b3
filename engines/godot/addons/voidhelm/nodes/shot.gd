@tool
@icon("../icons/shot.svg")
class_name VoidhelmShot
extends Node
## Makes its parent a shot, in 2D or 3D, which pilots dodge and point defence shoots at.
##
## By default it also flies the parent, homes if its weapon is guided, damages what it strikes, and
## frees the parent then or at the end of its range. Put it under the root of a hardpoint's
## [code]projectile[/code], which sets it up. A game that makes its own shots sets the properties
## before adding the shot to the tree.

## Emitted when it strikes something, before the parent is freed. The parent lies at that point.
signal struck(collider: Node)
## Emitted when it runs out of range or is shot down, before the parent is freed.
signal expired

const _Errors := preload("../support/errors.gd")
const _Space := preload("../support/space.gd")

## If off, the game moves the parent, and [member velocity] is measured. So it is for a rigid body.
@export var moves_body := true
## If off, it passes through everything, and the game deals the damage.
@export var deals_damage := true
## The physics layers that it strikes, of those that its hardpoint allows.
@export_flags_2d_physics var collision_mask := 0xffffffff

## The ship or station that fired it, which it cannot strike.
var shooter: VoidhelmEntity
## What a guided shot homes on.
var target: VoidhelmEntity
## Its global velocity: a [Vector2] or a [Vector3].
var velocity: Variant:
	get:
		return _Space.vector_for(get_parent(), _velocity)
	set(value):
		_velocity = _Space.lift(value)
## The hit points that it takes off.
var damage := 0.0
## The seconds for which it flies on.
var lifetime := 10.0
## How fast it turns toward its target, in degrees a second. Above 0 it is a guided shot.
var turn_rate := 0.0
## It also damages every hull this near to where it strikes.
var blast_radius := 0.0
## What it takes to shoot a guided shot down. At 0 any hit does.
var hull := 0.0

# What a saved game holds of it, beside its nodes, its shooter and its target.
const _SAVED: Array[StringName] = [
	&"collision_mask", &"damage", &"lifetime", &"turn_rate", &"blast_radius", &"hull", &"_key",
	&"_position", &"_velocity", &"_shooter_id", &"_faction_id", &"_weapon_id", &"_intercepts",
]

var _world: VoidhelmWorld
var _key := 0
var _position := Vector3.ZERO
var _velocity := Vector3.ZERO
var _shooter_id := 0
var _faction_id := 0
var _weapon_id := 0
# The key of the guided shot that it was fired at, or 0.
var _intercepts := 0


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_TREE and not _key:
		_join.call_deferred()
	elif what == NOTIFICATION_EXIT_TREE:
		_leave()


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _Space.is_spatial(get_parent()) else ["Its parent must be a Node2D or a Node3D."]


func _join(world: VoidhelmWorld = null) -> void:
	if _key or not is_inside_tree():
		return
	if not _Space.is_spatial(get_parent()):
		_Errors.report(self, "its parent must be a Node2D or a Node3D")
		return
	_world = world if world else VoidhelmWorld.find(self)
	if not _world:
		_Errors.report(self, "the scene has no world for it to join")
		return
	_world._start()
	if is_instance_valid(shooter) and shooter.id:
		_shooter_id = shooter.id
		_faction_id = shooter._get_faction_id()
	_position = _Space.position_of(get_parent())
	_key = _world._gunnery.add_shot(self)


func _leave() -> void:
	if _key and is_instance_valid(_world):
		_world._gunnery.shots.erase(_key)
	_key = 0


func _save() -> Dictionary:
	var state := {&"target": _get_target_id()}
	for property in _SAVED:
		state[property] = get(property)
	return state


func _restore(world: VoidhelmWorld, state: Dictionary) -> void:
	_leave()
	for property in _SAVED:
		set(property, state[property])
	_world = world
	shooter = world.get_member(_shooter_id)
	target = world.get_member(state.target)
	world._gunnery.shots[_key] = self


func _advance(delta: float) -> void:
	var body := get_parent()
	var from := _position
	var is_flown := moves_body and not (body is RigidBody2D or body is RigidBody3D)
	if moves_body and turn_rate > 0 and _get_target_id():
		_home(delta)
		if not is_flown:
			body.set(&"linear_velocity", velocity)
	if is_flown:
		_position += _velocity * minf(delta, lifetime)
	else:
		_position = _Space.position_of(body)
		if _position != from:
			_velocity = (_position - from) / delta
	lifetime -= delta
	if deals_damage and _strike(from):
		return
	if is_flown:
		_Space.place(body, _position, _velocity if turn_rate > 0 else Vector3.ZERO)
	if lifetime <= 0:
		_end(Voidhelm.TRACE_SHOT_EXPIRED, 0)
		expired.emit()


# Turns toward where the target will be when the shot has covered the present distance.
func _home(delta: float) -> void:
	var speed := _velocity.length()
	if speed == 0:
		return
	var state := _world.api.get_body(_get_target_id())
	var offset: Vector3 = state.position - _position
	var wanted: Vector3 = offset + state.velocity * offset.length() / speed
	var axis := _velocity.cross(wanted).normalized()
	if axis.is_normalized():
		var angle := minf(_velocity.angle_to(wanted), deg_to_rad(turn_rate) * delta)
		_velocity = _velocity.rotated(axis, angle)


func _strike(from: Vector3) -> bool:
	var gunnery := _world._gunnery
	if _intercepts and gunnery.intercept(_intercepts, from, _position, damage):
		_end(Voidhelm.TRACE_SHOT_STRUCK, 0)
		return true
	gunnery.rays.use_space_of(get_parent())
	var hit := gunnery.rays.cast(from, _position, _shooter_id, collision_mask)
	if not hit:
		return false
	_position = hit.position
	_Space.place(get_parent(), _position, Vector3.ZERO)
	var blow := {
		"attacker": _shooter_id, "damage": damage, "direction": _velocity, "weapon": _weapon_id,
	}
	_end(Voidhelm.TRACE_SHOT_STRUCK, hit.victim)
	struck.emit(hit.collider)
	gunnery.strike(hit.victim, hit.position, blow, blast_radius)
	return true


func _take_damage(amount: float) -> void:
	hull -= amount
	if hull <= 0:
		_end(Voidhelm.TRACE_SHOT_INTERCEPTED, 0)
		expired.emit()


func _end(how: int, other: int) -> void:
	_world._record({
		kind = Voidhelm.TRACE_SHOT_ENDED, detail = how, shot = _key, ship = _shooter_id,
		other = other, weapon = _weapon_id, position = _position,
	})
	_leave()
	get_parent().queue_free()


func _get_target_id() -> int:
	return target._id if is_instance_valid(target) else 0
