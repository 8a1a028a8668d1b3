@tool
class_name VoidhelmMember
extends Node
## The base of the nodes that belong to a [VoidhelmWorld].
##
## A member joins the nearest world at the end of the frame in which it enters the tree, or as soon
## as it is used. It leaves when it is freed, or is still outside the tree at the end of a frame.

const _Errors := preload("../support/errors.gd")
const _Space := preload("../support/space.gd")

const _ONLY_A_BASE := "it is only a base class; use one of the nodes that extend it"
const _GROUP := &"_voidhelm_members"
const _WAITING := &"_voidhelm_waiting"

## The world that it is in, or null.
var world: VoidhelmWorld:
	get:
		if not _world:
			_join()
		return _world

## Its id for [member VoidhelmWorld.api], or 0 while it is in no world.
var id: int:
	get:
		if not _world:
			_join()
		return _id

var _world: VoidhelmWorld
var _id := 0
# Set when it has been destroyed or refused, so that it does not join again by itself.
var _stays_out := false
var _has_missed_world := false
var _calls_on_joining: Array[Callable] = []


## The squad, pilot or object that a node stands for, or null.
static func of(node: Node) -> VoidhelmMember:
	return node if node is VoidhelmSquad else VoidhelmEntity.of(node)


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	match what:
		NOTIFICATION_ENTER_TREE:
			if _world and _world != _find_world():
				_leave()
			add_to_group(_GROUP)
			if not _world:
				add_to_group(_WAITING)
				_join.call_deferred()
		NOTIFICATION_EXIT_TREE:
			_leave_if_outside.call_deferred()
		NOTIFICATION_PREDELETE:
			_leave()


# Adds it to the library, and gives whether that worked.
func _add() -> bool:
	return _Errors.report(self, _ONLY_A_BASE)


func _remove() -> void:
	pass


# What a saved game must hold for it, beyond the library's snapshot.
func _save() -> Dictionary:
	return {}


# Takes up what _save() gave. It has its world and its id again by now.
func _restore(_state: Dictionary) -> void:
	pass


# Drops what it has made for its time in the world, and leaves the library alone.
func _release() -> void:
	pass


func _find_world() -> VoidhelmWorld:
	return VoidhelmWorld.find(self)


func _join() -> void:
	if _world or _stays_out or not is_inside_tree() or Engine.is_editor_hint():
		return
	_world = _find_world()
	if not _world:
		if not _has_missed_world:
			var kind := "VoidhelmWorld2D" if get_parent() is Node2D else "VoidhelmWorld3D"
			_Errors.report(self, "the scene has no %s for it to join" % kind)
		_has_missed_world = true
		return
	remove_from_group(_WAITING)
	_world._start()
	if not _add():
		_forget()
		_stays_out = true
		return
	while _calls_on_joining:
		var waiting: Callable = _calls_on_joining.pop_front()
		waiting.call()


func _leave() -> void:
	if _world:
		var left := _world
		_remove()
		_forget()
		# The shots of one scene must not fly on into the next, if the world is an autoload.
		if left._members.is_empty() and not is_inside_tree():
			left._gunnery.clear()


func _forget() -> void:
	if _world:
		_release()
		_world._members.erase(_id)
	_world = null
	_id = 0


func _leave_if_outside() -> void:
	if not is_inside_tree():
		_leave()
		_stays_out = false


# Takes the id that a call into the library gave, if it gave one.
func _take_id(new_id: Variant) -> bool:
	if new_id:
		_id = new_id
		_world._members[_id] = self
	return _id != 0


# Makes a call now, or on joining, so that a ship can be set up before it is added to the tree.
func _when_joined(action: Callable) -> bool:
	if world:
		return action.call() != false
	if _stays_out:
		return false
	_calls_on_joining.append(action)
	return true
