@tool
extends RefCounted
## Carries out a pilot's requests, and holds its body while it is docked.

const Errors := preload("errors.gd")
const Space := preload("space.gd")

# A boarded ship gets this share of its hull above the one at which it is disabled, so it can fly.
const _PRIZE_REPAIR := 0.01

var _pilot: VoidhelmPilot
# The RemoteTransform under the host's body, which carries the ship along.
var _clamp: Node
var _is_held := false
var _was_frozen := false


func _init(pilot: VoidhelmPilot) -> void:
	_pilot = pilot


## Whether the body is held at a port.
func is_held() -> bool:
	return _is_held


## Whether the body is frozen only because it is held.
func has_frozen_body() -> bool:
	return _is_held and not _was_frozen


## Answers the open request.
func answer(confirmed: bool) -> void:
	var world := _pilot._world
	var request := world.api.get_ship_request(_pilot._id)
	if Errors.attempt(_pilot, world.api.answer.bind(_pilot._id, confirmed)) == null:
		return
	var other := world.get_member(request.other) as VoidhelmEntity
	if not (confirmed and other):
		return
	match request.kind:
		Voidhelm.REQUEST_DOCK:
			hold_at(other)
			_service(other)
		Voidhelm.REQUEST_JUMP:
			_jump(other)
		Voidhelm.REQUEST_TAKE_CARGO:
			_move_cargo(request.other, _pilot._id, request.amount)
		Voidhelm.REQUEST_DELIVER_CARGO:
			_move_cargo(_pilot._id, request.other, request.amount)
		Voidhelm.REQUEST_RAM:
			world._damage.ram(_pilot._id, request.other, request.amount)
		Voidhelm.REQUEST_BOARD:
			var share: float = other._class.disabled_below + _PRIZE_REPAIR
			other.faction = _pilot.faction
			other.hull = maxf(other.hull, other.get_max_hull() * minf(share, 1))


## Makes the body move with that of the host. A body that the game moves is left alone.
func hold_at(host: VoidhelmEntity) -> void:
	if not host or _is_held or _pilot.mode != VoidhelmPilot.Mode.AI:
		return
	var body := _pilot.body
	_is_held = true
	_pilot._attach()
	_pilot._world._bodies.set_velocity(_pilot._id, Vector3.ZERO)
	if body is RigidBody2D or body is RigidBody3D:
		_was_frozen = body.get(&"freeze")
		body.set(&"freeze", true)
	_clamp = RemoteTransform2D.new() if body is Node2D else RemoteTransform3D.new()
	_clamp.set(&"update_scale", false)
	host.body.add_child(_clamp, false, Node.INTERNAL_MODE_BACK)
	_clamp.set(&"global_transform", body.get(&"global_transform"))
	_clamp.set(&"remote_path", _clamp.get_path_to(body))


## Lets the ship fly again, with the velocity of its place at the port.
func undock() -> void:
	if _is_held:
		var velocity := _pilot._get_velocity()
		let_go()
		_pilot._attach()
		_pilot._world._bodies.set_velocity(_pilot._id, velocity)


## Frees the body from the port.
func let_go() -> void:
	if is_instance_valid(_clamp):
		_clamp.set(&"remote_path", NodePath())
		_clamp.queue_free()
	if _is_held and (_pilot.body is RigidBody2D or _pilot.body is RigidBody3D):
		_pilot.body.set(&"freeze", _was_frozen)
	_clamp = null
	_is_held = false


# A friend's port, or a station or planet of no faction, repairs and rearms the ship.
func _service(host: VoidhelmEntity) -> void:
	var world := _pilot._world
	if host is VoidhelmObstacle and (host as VoidhelmObstacle).kind == VoidhelmObstacle.Kind.WRECK:
		return
	if host.faction:
		var owner := world.get_faction_id(host.faction)
		if world.api.get_faction_relation(owner, _pilot._get_faction_id()) != Voidhelm.FRIEND:
			return
	_pilot.hull = _pilot.get_max_hull()
	_pilot.shield = _pilot.get_max_shield()
	for gun in _pilot._guns:
		gun.set_ammo(gun.weapon.ammo)


func _jump(gate: VoidhelmEntity) -> void:
	_pilot._world._damage.take_out(_pilot, Voidhelm.TRACE_GATED, gate._id)
	_pilot.jumped.emit(gate)


func _move_cargo(from: int, to: int, amount: float) -> void:
	var world := _pilot._world
	var source := world.api.get_condition(from)
	var sink := world.api.get_condition(to)
	var receiver := world.get_member(to) as VoidhelmPilot
	var room: float = receiver._class.cargo_space - sink.cargo if receiver else INF
	var moved := clampf(minf(amount, room), 0, source.cargo)
	source.cargo -= moved
	sink.cargo += moved
	world.api.set_conditions([source, sink])
