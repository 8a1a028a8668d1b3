@tool
extends RefCounted
## Turns the library's events into signals.
##
## The game may free any node inside a signal, so each is looked up by its id just before its use.

var _world: VoidhelmWorld
var _kinds: Dictionary[int, StringName] = {}


func _init(world: VoidhelmWorld) -> void:
	_world = world
	var words := Voidhelm.words("EventKind")
	for word: String in words:
		_kinds[words[word]] = word


## Acts on one event, and emits its signals.
func dispatch(event: Dictionary) -> void:
	# Decisions are switched on only so that a replay can say why.
	if event.kind == Voidhelm.EVENT_DECISION and _world.is_recording():
		return
	var member := _world.get_member(event.ship)
	if member is VoidhelmPilot or member is VoidhelmSquad:
		_tell_of_orders(member, event)
	if _world.get_member(event.ship) is VoidhelmPilot:
		_tell_pilot(member, event)
	_tell_of_mission(event)
	var pilot := _world.get_member(event.ship) as VoidhelmPilot
	if pilot and pilot.event_received.has_connections():
		pilot.event_received.emit(_describe(event))
	if _world.event_received.has_connections():
		_world.event_received.emit(_describe(event))


func _tell_of_orders(member: VoidhelmMember, event: Dictionary) -> void:
	if event.kind == Voidhelm.EVENT_ORDER_STARTED:
		member.emit_signal(&"order_started", StringName(Voidhelm.order_name(event.detail)))
	elif event.kind == Voidhelm.EVENT_ORDER_ENDED:
		var order := StringName(Voidhelm.order_name(event.detail))
		var outcome := StringName(Voidhelm.outcome_name(event.outcome))
		member.emit_signal(&"order_finished", order, outcome)


func _tell_pilot(pilot: VoidhelmPilot, event: Dictionary) -> void:
	var other := _world.get_member(event.other) as VoidhelmEntity
	match event.kind:
		Voidhelm.EVENT_LOCK_CHANGED:
			pilot.lock_changed.emit(other)
		Voidhelm.EVENT_DOCKED:
			pilot._port.hold_at(pilot.get_dock())
			pilot.docked.emit(other)
		Voidhelm.EVENT_UNDOCKED:
			pilot._port.undock()
			pilot.undocked.emit(other)
		Voidhelm.EVENT_REQUEST:
			var request := StringName(Voidhelm.request_name(event.detail))
			pilot.requested.emit(request, other, event.amount)
			if _world.get_member(event.ship) and pilot.answers_requests:
				var open: int = _world.api.get_ship_request(event.ship).kind
				# Only the game can build a part into a ship.
				if open != Voidhelm.REQUEST_NONE:
					pilot.answer(open != Voidhelm.REQUEST_FIT_PART)


func _tell_of_mission(event: Dictionary) -> void:
	var api := _world.api
	var entity := _world.get_member(event.ship) as VoidhelmEntity
	match event.kind:
		Voidhelm.EVENT_SAID:
			_world.said.emit(entity, api.mission_step_text(event.detail))
		Voidhelm.EVENT_OBJECTIVE:
			var name: String = api.get_mission_objective(event.detail).get("name", "")
			var is_met: bool = event.outcome == Voidhelm.OUTCOME_DONE
			_world.objective_ended.emit(StringName(name), StringName(api.name(event.other)), is_met)
		Voidhelm.EVENT_ARRIVAL_DUE when entity:
			api.set_ship_in_play(event.ship, true)
		Voidhelm.EVENT_HIT_DUE when entity:
			entity.take_damage(event.amount, event.other)
		Voidhelm.EVENT_DESTRUCTION_DUE when entity:
			_world._damage.destroy(entity, 0)


func _describe(event: Dictionary) -> Dictionary:
	return event.merged({
		"name": _kinds.get(event.kind, &""),
		"why": StringName(Voidhelm.reason_name(event.reason)),
		"member": _world.get_member(event.ship),
		"other_member": _world.get_member(event.other),
	})
