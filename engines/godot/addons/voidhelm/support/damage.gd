@tool
extends RefCounted
## Takes hit points off ships and objects, destroys them, and recharges their shields.

const Errors := preload("errors.gd")

# Shields that are down recharge in steps of so many seconds, so that it costs little.
const _RECHARGE_STEP := 0.2

var _world: VoidhelmWorld
var _recharging: Dictionary[int, bool] = {}
var _since_recharge := 0.0


func _init(world: VoidhelmWorld) -> void:
	_world = world


## Tells the AI and the replay of a hit, as the library takes it. Returns whether it was valid.
func report(hit: Dictionary) -> bool:
	var victim: VoidhelmMember = _world._members.get(hit.victim)
	if not victim or Errors.attempt(victim, _world._api.report_hit.bind(hit)) == null:
		return false
	if _world.is_recording():
		_world._record({
			kind = Voidhelm.TRACE_HIT, ship = hit.victim, other = hit.attacker, amount = hit.damage,
			weapon = hit.get("weapon", 0), vector = hit.get("direction", Vector3.ZERO),
			position = _world._api.get_body(hit.victim).position + hit.get("offset", Vector3.ZERO),
		})
	return true


## Reports a hit, and takes it off the victim.
func deal(hit: Dictionary) -> void:
	var victim := _world.get_member(hit.victim) as VoidhelmEntity
	if not report(hit) or victim.get_max_hull() == 0:
		return
	var api := _world._api
	var id := victim._id
	var condition := api.get_condition(id)
	var amount: float = hit.damage
	if hit.get("weapon", 0):
		amount = api.get_weapon_damage(hit.weapon, id, amount, condition.shield)
	var absorbed := minf(amount, condition.shield)
	condition.shield -= absorbed
	condition.hull = maxf(condition.hull - (amount - absorbed), 0)
	api.set_conditions([condition])
	recharge_later(victim)
	if victim.damaged.has_connections():
		victim.damaged.emit(amount, _world.get_member(hit.attacker))
		# The game may have healed, freed or destroyed it meanwhile.
		condition = api.get_condition(id) if _world.get_member(id) else {}
	if condition and condition.hull == 0:
		destroy(victim, hit.attacker)


## Damages the target, and destroys the ship that rammed it.
func ram(ship: int, target: int, amount: float) -> void:
	deal({victim = target, attacker = ship, damage = amount})
	if _world.get_member(ship):
		destroy(_world.get_member(ship), 0)


## Takes the victim out of the world, and tells the game.
func destroy(victim: VoidhelmEntity, attacker: int) -> void:
	take_out(victim, Voidhelm.TRACE_DESTROYED, attacker)
	_world.member_destroyed.emit(victim, _world.get_member(attacker))
	if is_instance_valid(victim):
		victim.destroyed.emit(_world.get_member(attacker))


## Takes an entity out of the world for good. [param how] is the kind of event for the replay.
func take_out(entity: VoidhelmEntity, how: int, other: int) -> void:
	var state := _world.api.get_body(entity._id)
	_world._record({
		kind = how, ship = entity._id, other = other, position = state.position,
		vector = state.velocity, amount = entity._class.get("radius", 0.0),
	})
	entity._leave()
	entity._stays_out = true
	if entity.free_when_destroyed:
		entity.body.queue_free()


## Has the shield of an entity recharged, if it can be.
func recharge_later(entity: VoidhelmEntity) -> void:
	if entity._class.get("shield_regen", 0.0) > 0:
		_recharging[entity._id] = true


## Recharges the shields that are down.
func advance(delta: float) -> void:
	_since_recharge += delta
	if _since_recharge < _RECHARGE_STEP:
		return
	var conditions: Array[Dictionary] = []
	for id: int in _recharging.keys():
		var pilot := _world.get_member(id) as VoidhelmPilot
		var condition := _world.api.get_condition(id) if pilot else {}
		if not pilot or condition.shield >= pilot._class.shield:
			_recharging.erase(id)
			continue
		var gain: float = pilot._class.shield_regen * _since_recharge
		condition.shield = minf(condition.shield + gain, pilot._class.shield)
		conditions.append(condition)
	if conditions:
		_world.api.set_conditions(conditions)
	_since_recharge = 0
