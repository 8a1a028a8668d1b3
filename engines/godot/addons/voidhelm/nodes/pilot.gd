@tool
@icon("../icons/pilot.svg")
class_name VoidhelmPilot
extends VoidhelmEntity
## The base of [VoidhelmPilot2D] and [VoidhelmPilot3D], which make their parent a ship.
##
## A [i]target[/i] in these methods is a pilot, station, gate, obstacle or squad, or the body of
## one. A method that is refused prints why, and returns false. Its faction, hull and shield are
## those of [VoidhelmEntity].

## Emitted when it begins an order, such as [code]&"dock"[/code].
signal order_started(order: StringName)
## Emitted when an order ends as [code]&"done"[/code], [code]&"failed"[/code] or
## [code]&"cancelled"[/code].
signal order_finished(order: StringName, outcome: StringName)
## Emitted when it picks another enemy to fight, or null.
signal lock_changed(target: VoidhelmEntity)
## Emitted when it has docked. Its body then moves with the host's.
signal docked(host: VoidhelmEntity)
## Emitted when it has left a port. [param host] is null if that is gone.
signal undocked(host: VoidhelmEntity)
## Emitted when it has left the world by a gate. Its body is freed if
## [member VoidhelmEntity.free_when_destroyed] is on.
signal jumped(gate: VoidhelmEntity)
## Emitted when it asks to [code]&"dock"[/code], [code]&"undock"[/code], [code]&"jump"[/code],
## [code]&"take_cargo"[/code], [code]&"deliver_cargo"[/code], [code]&"ram"[/code] or
## [code]&"board"[/code]. Call [method answer] with false to refuse.
signal requested(request: StringName, other: VoidhelmEntity, amount: float)
## Emitted for each of its events, as [signal VoidhelmWorld.event_received] is.
signal event_received(event: Dictionary)

## Who flies the ship, and who fires.
enum Mode {
	AI, ## The AI flies and fires.
	PLAYER, ## The game moves the body or calls [code]steer()[/code], and calls [method fire].
	PLAYER_HELM, ## The game flies, and the AI fires.
	ADVISE, ## The AI decides and fires, and the game moves the body by [method get_command].
}

const _AppliedSettings := preload("../support/applied_settings.gd")
const _Orders := preload("../support/orders.gd")
const _Port := preload("../support/port.gd")
const _Sizes := preload("../support/sizes.gd")

## Who flies the ship, and who fires. Other ships hunt, escort and avoid it in every mode.
@export_custom(PROPERTY_HINT_ENUM, "AI,Player,Player Helm,Advise") var mode := Mode.AI:
	set(value):
		mode = value
		if _id:
			_world.api.set_ship_host_control(_id, _get_host_control())
			_attach()
## How it flies, and what it can take. Whatever is not set suits the size of the collision shapes.
@export var ship_class: VoidhelmShipClass:
	set(value):
		if ship_class:
			ship_class.changed.disconnect(_refit_later)
		ship_class = value
		if ship_class:
			ship_class.changed.connect(_refit_later)
		_refit_later()
## The name of a class in [member VoidhelmWorld.scenario], in place of [member ship_class].
## Hardpoint nodes under the body replace the hardpoints of that class.
@export var class_from_file := &"":
	set(value):
		class_from_file = value
		_refit_later()
## Its skill, stance and so on, over those of its class, its faction and the world.
@export var settings: VoidhelmSettings:
	set(value):
		settings = value
		if _applied:
			_applied.follow(settings)
## Its squad. If empty when it joins, the nearest [VoidhelmSquad] above it in the tree.
@export var squad: VoidhelmSquad:
	set(value):
		var old: VoidhelmSquad = squad if is_instance_valid(squad) else null
		squad = value
		if _id:
			_change_squad(old)
## If on, a request that [signal requested] leaves open is confirmed. If off, the ship waits for
## [method answer], for as long as the setting [code]request_timeout[/code] allows.
@export var answers_requests := true
## If on, a rigid body's gravity scale is set to 0 when the pilot joins, so that it does not fall.
@export var ignores_gravity := true

var _applied: _AppliedSettings
var _port := _Port.new(self)
# Whether it is out of play because its process mode is disabled, as that of a pooled ship is.
var _is_benched := false


func _notification(what: int) -> void:
	if what == NOTIFICATION_DISABLED or what == NOTIFICATION_ENABLED:
		_follow_process_mode()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if warnings:
		return warnings
	if class_from_file and not _can_name_classes():
		warnings.append("Class From File needs a Scenario on the world.")
	if ship_class and class_from_file:
		warnings.append("Ship Class is ignored, because Class From File is set.")
	if mode == Mode.AI and (body is StaticBody2D or body is StaticBody3D):
		warnings.append("A static body passes through others. Use a rigid or a character body.")
	if mode == Mode.AI and (body.get(&"freeze") or body.get(&"lock_rotation")):
		warnings.append("The pilot cannot fly a body that has Freeze or Lock Rotation on.")
	return warnings


## Fights the target until it is gone.
func attack(target: Variant) -> bool:
	return order(&"attack", target)


## Flies to a target, a global position or any other node's position, and stops there.
func move_to(target: Variant) -> bool:
	return order(_Orders.kind_of_move(target), target)


## Flies along a [Path2D], a [Path3D], or an array of global positions and nodes.
func follow_path(path: Variant) -> bool:
	return order(&"nav_path", path)


## Keeps a place by another ship or a squad, and answers attacks on it.
func escort(target: Variant) -> bool:
	return order(&"escort", target)


## Circles the target, and chases enemies that come near. A [param radius] of 0 is the default.
func patrol(target: Variant, radius := 0.0) -> bool:
	return order(&"patrol", target, {"radius": radius} if radius else {})


## Flies to a station, a planet or a carrier, waits for a port, and docks. Any later order that
## takes it elsewhere undocks it.
func dock(target: Variant) -> bool:
	return order(&"dock", target)


## Leaves its port at once. A ship that the game flies needs this, since it follows no orders.
func undock() -> void:
	if get_dock():
		_world.api.set_ship_docked(_id, 0)
		_port.undock()


## Stops, and stands its ground.
func hold() -> bool:
	return order(&"hold")


## Replaces its orders by one of any kind. [param target] is the target, position or path that the
## kind takes, and [param options] holds its other parameters.
## [codeblock]
## pilot.order(&"orbit", $Planet, {radius = 300, duration = 20})
## [/codeblock]
func order(kind: StringName, target: Variant = null, options := {}) -> bool:
	return _when_joined(_give.bind(Voidhelm.QUEUE_REPLACE, kind, target, options))


## As [method order], but after the orders that it has.
func queue_order(kind: StringName, target: Variant = null, options := {}) -> bool:
	return _when_joined(_give.bind(Voidhelm.QUEUE_APPEND, kind, target, options))


## Drops its orders, so that it follows its squad or its stance.
func clear_orders() -> void:
	_when_joined(func() -> void: _world.api.give_orders(_id, Voidhelm.QUEUE_REPLACE, []))


## While on, an order that is done goes to the back of the queue.
func set_repeat(on: bool) -> void:
	_when_joined(func() -> void: _world.api.set_ship_repeat(_id, on))


## Sets one setting for this ship to a number, a bool or a word. Null makes it inherit again.
func set_setting(setting: StringName, value: Variant) -> bool:
	return _when_joined(func() -> bool:
		return _AppliedSettings.set_one(self, _world.api, _id, setting, value))


## Pulls the triggers of a player's main weapons: call it in each physics frame in which the button
## is down. They lead [param target] if that is within their arcs. Returns whether any fired.
func fire(target: Variant = null) -> bool:
	if mode != Mode.PLAYER:
		return _Errors.report(self, "fire() needs the mode Player")
	if not id:
		return false
	_refit_if_due()
	var has_fired := false
	for gun: _Gun in _guns.duplicate():
		if gun.is_main and is_instance_valid(gun.node) and gun.fire(target):
			has_fired = true
	return has_fired


## Confirms and carries out its open request, or refuses it, which fails the order that asked.
func answer(confirmed: bool) -> void:
	if id:
		_port.answer(confirmed)


## Says in plain English what it is doing, and why.
func explain() -> String:
	return _world.api.explain(_id) if id else ""


## The ship or object that it is fighting, or null.
func get_lock() -> VoidhelmEntity:
	return _world.get_member(_get_status("lock")) if id else null


## The station or carrier with which it is docked, or null.
func get_dock() -> VoidhelmEntity:
	return _world.get_member(_get_status("docked")) if id else null


## What it is doing, such as [code]&"dogfight"[/code] or [code]&"travel"[/code].
func get_activity() -> StringName:
	return Voidhelm.activity_name(_get_status("activity"))


## The order that it is carrying out, or an empty name.
func get_order() -> StringName:
	return Voidhelm.order_name(_get_status("order"))


## How it wants to move: [code]throttle[/code], [code]acceleration[/code], [code]spin[/code],
## [code]velocity[/code], [code]forward[/code] and so on. Vectors are [Vector3], in 2D too.
## Empty before its first frame, and for a ship that the game flies.
func get_command() -> Dictionary:
	if not id:
		return {}
	var index := Voidhelm.id_index(_id)
	var commands := _world.api.read_command_range(index, index + 1)
	return commands[0] if commands else {}


## Its main engine's output, up to 1: for a glow or a sound.
func get_throttle() -> float:
	return get_command().get("throttle", 0.0)


## The hull that it has when whole.
func get_max_hull() -> float:
	return _class.hull if id else 0.0


func _find_fault() -> String:
	return super() if _get_body_class() else _ONLY_A_BASE


# A ship in a scene of its own has no world to ask yet.
func _can_name_classes() -> bool:
	for node in owner.get_children() if owner else []:
		if node is VoidhelmWorld:
			return node.scenario != null
	return true


# A level that is disabled with its world is only paused.
func _follow_process_mode() -> void:
	var is_benched := _id != 0 and _is_disabled(self) and not _is_disabled(_world)
	if _id and is_benched != _is_benched:
		_world.api.set_ship_in_play(_id, not is_benched)
	_is_benched = is_benched


static func _is_disabled(node: Node) -> bool:
	while node and node.process_mode == PROCESS_MODE_INHERIT:
		node = node.get_parent()
	return node != null and node.process_mode == PROCESS_MODE_DISABLED


func _add() -> bool:
	if not faction:
		faction = &"player" if _get_host_control() else &"enemy"
	var class_id := _find_class()
	var frame := _Space.frame_of(body)
	var def := {
		ship_class = class_id, faction = _get_faction_id(), name = _get_label(),
		position = frame.origin, forward = frame.basis.x, up = frame.basis.z,
		host_control = _get_host_control(),
	}
	if not (class_id and def.faction):
		return false
	if not _take_id(_Errors.attempt(self, _world.api.add_ship.bind(def))):
		return false
	_board(class_id, false)
	var above := body
	while above and above is not VoidhelmSquad:
		above = above.get_parent()
	squad = squad if is_instance_valid(squad) else above
	return true


func _remove() -> void:
	if _world.api.has(_id):
		_world.api.remove_ship(_id)


func _release() -> void:
	super()
	_port.let_go()
	_applied = null
	_is_benched = false


func _refit() -> void:
	var class_id := _find_class()
	if not class_id:
		class_id = _class_id
	_Errors.attempt(self, _world.api.set_ship_class.bind(_id, class_id))
	_take_class(class_id)
	_world._damage.recharge_later(self)


func _save() -> Dictionary:
	return super().merged({
		"mode": mode, "process_mode": body.process_mode, "is_benched": _is_benched,
		"is_frozen_by_port": _port.has_frozen_body(),
	})


func _restore_nodes(state: Dictionary) -> void:
	super(state)
	mode = state.mode
	body.process_mode = state.process_mode
	_is_benched = state.is_benched
	if state.is_frozen_by_port:
		body.set(&"freeze", false)
	squad = null


func _restore(_state: Dictionary) -> void:
	var ship := _world.api.get_ship(_id)
	_board(ship.ship_class, true)
	_world._bodies.set_velocity(_id, ship.velocity)
	_world._damage.recharge_later(self)
	squad = _world.get_member(_world.api.get_ship_squad(_id))
	_port.hold_at(get_dock())


# Takes over the body and the hardpoints of a ship that the library has.
func _board(class_id: int, is_loaded: bool) -> void:
	if ignores_gravity and (body is RigidBody2D or body is RigidBody3D):
		body.set(&"gravity_scale", 0.0)
	_attach()
	_take_class(class_id)
	_applied = _AppliedSettings.new(self, _world.api, _id)
	_applied.follow(settings, is_loaded)
	_follow_process_mode()


func _attach() -> void:
	if mode == Mode.AI and (body is CharacterBody2D or body is CharacterBody3D):
		body.set(&"motion_mode", CharacterBody2D.MOTION_MODE_FLOATING)
	_world._bodies.attach(_id, body, mode != Mode.ADVISE and not _port.is_held())


func _find_class() -> int:
	var catalogue := _world._catalogue
	if class_from_file:
		var original := catalogue.find(self, "class", class_from_file)
		if not original or _find_guns(body).is_empty():
			return original
		var size: float = _world.api.get_ship_class_def(original).radius
		return catalogue.add_variant(self, original, _describe_guns(size))
	var def := ship_class.to_def() if ship_class else {}
	if not def.has("radius"):
		def.merge(_Outline.new(body).to_hull())
	_Sizes.complete_class(def, body)
	var radius: float = def.radius
	var hardpoints := _describe_guns(radius)
	if hardpoints.any(func(mount: Dictionary) -> bool: return mount.weapon == 0):
		return 0
	def["hardpoints"] = hardpoints
	def["name"] = ship_class.get_label() if ship_class and ship_class.get_label() else "ship"
	return catalogue.add_class(self, def, ship_class)


func _apply_faction() -> void:
	_Errors.attempt(self, _world.api.set_ship_faction.bind(_id, _get_faction_id()))
	if not _world.api.get_ship_squad(_id):
		squad = null


func _get_host_control() -> int:
	if mode == Mode.PLAYER:
		return Voidhelm.HOST_HELM | Voidhelm.HOST_TRIGGERS
	return Voidhelm.HOST_HELM if mode == Mode.PLAYER_HELM else 0


func _change_squad(old: VoidhelmSquad) -> void:
	var api := _world.api
	var present := api.get_ship_squad(_id)
	if squad and squad.id != present:
		_Errors.attempt(self, api.add_squad_member.bind(squad.id, _id))
	elif not squad and old and present:
		api.remove_squad_member(present, _id)


func _give(how: int, kind: StringName, target: Variant, options: Dictionary) -> bool:
	return _Orders.give(self, how, kind, target, options)


func _get_status(field: String) -> int:
	return _world.api.get_ship_status(_id)[field] if id else 0


func _get_velocity() -> Vector3:
	return _world.api.get_body(_id).velocity if id else Vector3.ZERO


func _steer(direction: Vector3, thrust: Vector3) -> void:
	if not id or _world.paused:
		return
	if mode != Mode.PLAYER and mode != Mode.PLAYER_HELM:
		_Errors.report(self, "steer() needs the mode Player or Player Helm")
		return
	var delta := get_physics_process_delta_time()
	if delta <= 0:
		return
	var velocity := _get_velocity()
	var wanted: Vector3 = velocity + thrust.limit_length() * _class.acceleration * delta
	var command := _world.api.turn_toward(_id, direction, minf(delta, 1))
	command.acceleration = (wanted.limit_length(_class.max_speed) - velocity) / delta
	_world._bodies.apply_command(command, delta)
