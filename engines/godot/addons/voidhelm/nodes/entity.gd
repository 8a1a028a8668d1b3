@tool
class_name VoidhelmEntity
extends VoidhelmMember
## The base of pilots, obstacles, stations and gates: members that have a body and can be hit.
##
## The body is the node's parent. A game reports damage with [method take_damage]:
## [codeblock]
## func _on_body_entered(body: Node) -> void:
##     var victim := VoidhelmEntity.of(body)
##     if victim:
##         victim.take_damage(10, shooter)
## [/codeblock]

## Emitted when it has lost shield or hull to a hit. [param attacker] may be null.
signal damaged(amount: float, attacker: VoidhelmEntity)
## Emitted when its hull has reached 0, and it has left the world. [param attacker] may be null.
signal destroyed(attacker: VoidhelmEntity)
## Emitted for each shot of any of its hardpoints.
signal fired(hardpoint: Node)

const _Gun := preload("../support/gun.gd")
const _Outline := preload("../shapes/outline.gd")

# The metadata in which a body keeps the instance id of its entity.
const _META := &"_voidhelm_entity"

## The name of its side. A faction is made when it is first named, and by default is hostile to all
## others. A pilot that has none joins [code]player[/code] if a player flies it, and else
## [code]enemy[/code].
@export var faction := &"":
	set(value):
		faction = value
		_faction_id = 0
		if _id:
			_apply_faction()
## Whether its body is freed when it is destroyed. If not, [method revive] brings it back.
@export var free_when_destroyed := true

## The node that it stands for, which is its parent.
var body: Node:
	get:
		return get_parent()

## The hit points that are left. Setting it to 0 destroys what can be destroyed.
var hull: float:
	get:
		return _get_condition("hull")
	set(value):
		_when_joined(_set_hull.bind(value))

## The hit points that are lost before the hull. They come back at its class's rate.
var shield: float:
	get:
		return _get_condition("shield")
	set(value):
		_when_joined(_set_condition.bind("shield", value))

## What it carries, or holds for miners and traders.
var cargo: float:
	get:
		return _get_condition("cargo")
	set(value):
		_when_joined(_set_condition.bind("cargo", value))

# Its class, or a station's armament: the id, and the definition as the library has it.
var _class_id := 0
var _class := {}
var _guns: Array[_Gun] = []
var _faction_id := 0
var _is_refit_due := false


## The pilot or object of a body, or of any node under one; else null.
static func of(node: Node) -> VoidhelmEntity:
	while node:
		var entity := node as VoidhelmEntity if node is VoidhelmEntity else _on_body(node)
		if entity:
			return entity
		node = node.get_parent()
	return null


static func _on_body(node: Node) -> VoidhelmEntity:
	if Engine.is_editor_hint():
		for child in node.get_children():
			if child is VoidhelmEntity:
				return child
		return null
	var entity := instance_from_id(node.get_meta(_META, 0)) as VoidhelmEntity
	return entity if entity and entity.get_parent() == node else null


func _notification(what: int) -> void:
	if what == NOTIFICATION_PARENTED and not Engine.is_editor_hint() and not _on_body(body):
		body.set_meta(_META, get_instance_id())


func _get_configuration_warnings() -> PackedStringArray:
	var fault := _find_fault()
	return [fault[0].to_upper() + fault.substr(1) + "."] if fault else []


## The hull that it has when whole; 0 if it cannot be destroyed.
func get_max_hull() -> float:
	return _world.api.get_object(_id).hull if id else 0.0


## The shield that it has when fully charged.
func get_max_shield() -> float:
	return _class.get("shield", 0.0) if id else 0.0


## The distance from its body to that of another, in 2D or 3D.
func distance_to(other: VoidhelmEntity) -> float:
	return _Space.position_of(body).distance_to(_Space.position_of(other.body))


## Takes [param amount] off the shield and then off the hull, and lets the AI react.
## [param attacker] is a member, its body, or null.
func take_damage(amount: float, attacker: Variant = null) -> void:
	if id:
		_world._damage.deal({victim = _id, attacker = _world.get_id(attacker), damage = amount})


## Lets the AI react to a hit, and takes nothing off. For a game that keeps its own count, and
## sets [member hull] and [member shield] itself.
func report_hit(amount: float, attacker: Variant = null) -> void:
	if id:
		_world._damage.report({victim = _id, attacker = _world.get_id(attacker), damage = amount})


## Makes it new again, whole and with no orders: after it was destroyed, or on leaving a pool.
func revive() -> void:
	_leave()
	_stays_out = false
	_join()


## Its [VoidhelmHardpoint2D] or [VoidhelmHardpoint3D] nodes, in the library's order.
func get_hardpoints() -> Array[Node]:
	var nodes: Array[Node] = []
	if id:
		_refit_if_due()
	for gun in _guns:
		nodes.append(gun.node)
	return nodes


## Reads its collision shapes and hardpoints again, after the game has moved or resized them.
func rebuild() -> void:
	_is_refit_due = false
	if _world and is_inside_tree():
		_refit()


# Brings the library's definition of it up to date.
func _refit() -> void:
	pass


func _apply_faction() -> void:
	rebuild()


# The class that its body must be of; "" for either Node2D or Node3D.
func _get_body_class() -> String:
	return ""


# What is wrong with its place in the tree, or "".
func _find_fault() -> String:
	var wanted := _get_body_class()
	if not body or not (body.is_class(wanted) if wanted else _Space.is_spatial(body)):
		return "its parent must be a %s" % (wanted if wanted else "Node2D or a Node3D")
	if _on_body(body) not in [self, null]:
		return "its parent has %s already, and can be only one ship or object" % _on_body(body).name
	return ""


func _join() -> void:
	if _world or _stays_out or not is_inside_tree() or Engine.is_editor_hint():
		return
	var fault := _find_fault()
	if fault:
		_stays_out = true
		_Errors.report(self, fault)
		return
	body.set_meta(_META, get_instance_id())
	super()
	if _id:
		_world._gunnery.make_hittable(self)


func _release() -> void:
	_guns.clear()
	_faction_id = 0
	_world._gunnery.rays.remove_hull(_id)


func _save() -> Dictionary:
	var poses := {}
	for node in _get_moving_nodes():
		var pose := {}
		for property: String in ["transform", "linear_velocity", "angular_velocity", "velocity"]:
			if ClassDB.class_get_property_getter(node.get_class(), property):
				pose[property] = node.get(property)
		poses[get_path_to(node)] = pose
	return {"faction": faction, "poses": poses}


# Runs before it has its id again, so that setting properties does not touch the loaded world.
func _restore_nodes(state: Dictionary) -> void:
	faction = state.faction
	for path: NodePath in state.poses:
		var node := get_node_or_null(path)
		if node:
			for property: String in state.poses[path]:
				node.set(property, state.poses[path][property])
			_Space.finish_teleport(node)


func _get_moving_nodes() -> Array[Node]:
	return [body]


func _refit_later() -> void:
	update_configuration_warnings()
	if _world and not _is_refit_due:
		_is_refit_due = true
		_refit_if_due.call_deferred()


func _refit_if_due() -> void:
	if _is_refit_due:
		rebuild()


func _get_condition(field: String) -> float:
	return _world.api.get_condition(_id)[field] if id else 0.0


func _set_condition(field: String, value: float) -> void:
	if _id:
		var condition := _world.api.get_condition(_id)
		condition[field] = maxf(value, 0)
		_Errors.attempt(self, _world.api.set_conditions.bind([condition]))
		_world._damage.recharge_later(self)


func _set_hull(value: float) -> void:
	if value <= 0 and get_max_hull() > 0:
		_world._damage.destroy(self, 0)
	else:
		_set_condition("hull", value)


# The name by which explanations and replays know it.
func _get_label() -> String:
	return String(body.name).replace("@", "").left(Voidhelm.MAX_NAME >> 2)


# The hardpoints that the game has put under a node, but for those of other ships.
func _find_guns(under: Node) -> Array[_Gun]:
	var guns: Array[_Gun] = []
	for child in under.get_children():
		if _on_body(child) or child.is_queued_for_deletion():
			continue
		if child is VoidhelmHardpoint2D if body is Node2D else child is VoidhelmHardpoint3D:
			guns.append(child.get(&"_gun"))
		guns.append_array(_find_guns(child))
	return guns


func _describe_guns(radius: float) -> Array[Dictionary]:
	var defs: Array[Dictionary] = []
	for gun in _find_guns(body):
		defs.append(gun.to_def(self, radius))
	return defs


# Matches the hardpoints of a class with nodes. A class that brings its own gets hidden ones.
func _take_class(class_id: int) -> void:
	var old_count := _guns.size()
	_class_id = class_id
	_class = _world.api.get_ship_class_def(class_id) if class_id else {}
	var hardpoints: Array = _class.get("hardpoints", [])
	_guns = _find_guns(body).slice(0, hardpoints.size())
	while _guns.size() < hardpoints.size():
		_guns.append(_get_hidden_gun(_guns.size()))
	for index in range(_guns.size(), old_count):
		_world._bodies.attach_turret(_id, index, null)
	for index in _guns.size():
		_guns[index].mount(self, index)


func _get_hidden_gun(index: int) -> _Gun:
	var label := "Hardpoint%d" % index
	var node := get_node_or_null(label)
	if not node:
		node = VoidhelmHardpoint2D.new() if body is Node2D else VoidhelmHardpoint3D.new()
		node.name = label
		var was_due := _is_refit_due
		add_child(node, false, INTERNAL_MODE_BACK)
		_is_refit_due = was_due
	return node.get(&"_gun")


func _get_faction_id() -> int:
	if not _faction_id:
		_faction_id = _world.get_faction_id(faction)
	return _faction_id
