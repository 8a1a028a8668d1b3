@tool
extends RefCounted
## Saves a world with its nodes, and matches the two up again on loading.
##
## A file is four letters that name the format, the SHA-256 of the rest, and one Dictionary as
## var_to_bytes() writes it. It holds no objects, so loading it runs no code from the file.

const AtomicFile := preload("atomic_file.gd")
const Blueprints := preload("blueprints.gd")
const Errors := preload("errors.gd")

const _FORMAT := "VHG1"
const _HEAD := 4 + 32
# A body with more nodes than this is a level, which would make each save slow and large.
const _MAX_NODES := 256

var _world: VoidhelmWorld
var _blueprints: Blueprints
# The blueprint of each member's body and of the nodes above it, by their paths from the world.
var _nodes := {}


func _init(world: VoidhelmWorld) -> void:
	_world = world


## Writes the file.
func save(path: String, extra: Dictionary) -> Error:
	_blueprints = Blueprints.new(_world)
	var members: Array[Dictionary] = []
	for member in _list_members():
		members.append(_describe(member))
	var shots := _world._gunnery.shots.values().map(_describe_shot)
	var contents := var_to_bytes({
		"snapshot": _world.api.save(), "catalogue": _world._catalogue.ids,
		"members": members, "nodes": _nodes, "resources": _blueprints.resources,
		"shots": shots, "gunnery": _world._gunnery.save(), "extra": extra,
	})
	var file := AtomicFile.new(path)
	file.write(_FORMAT.to_ascii_buffer() + _digest(contents) + contents)
	var error := file.close()
	return _refuse(error, "cannot write %s: %s" % [path, error_string(error)]) if error else OK


## Reads the file. One that is refused leaves the world and the scene as they were.
func load(path: String) -> Error:
	var scene := _world.get_parent()
	if scene != _world.get_tree().root and not scene.is_node_ready():
		return _refuse(ERR_BUSY, "the scene is not ready yet; use load_game.call_deferred()")
	var bytes := FileAccess.get_file_as_bytes(path)
	var error := FileAccess.get_open_error()
	if error:
		return _refuse(error, "cannot read %s: %s" % [path, error_string(error)])
	if bytes.slice(0, 4) != _FORMAT.to_ascii_buffer():
		return _refuse(ERR_FILE_UNRECOGNIZED, "%s is no saved game of this version" % path)
	if bytes.size() <= _HEAD or bytes.slice(4, _HEAD) != _digest(bytes.slice(_HEAD)):
		return _refuse(ERR_FILE_CORRUPT, "%s is damaged or cut short" % path)
	var saved: Dictionary = bytes_to_var(bytes.slice(_HEAD))
	var trial := VhWorld.create()
	if Errors.attempt(_world, trial.load.bind(saved.snapshot)) == null:
		return ERR_FILE_CORRUPT
	var dimensions: int = trial.get_def().dimensions
	if dimensions != _world._get_dimensions():
		return _refuse(ERR_INVALID_DATA, "%s is of a %dD world" % [path, dimensions])
	_apply(saved, trial)
	_world.loaded.emit(saved.extra)
	return OK


func _apply(saved: Dictionary, loaded: VhWorld) -> void:
	_nodes = saved.nodes
	_blueprints = Blueprints.new(_world, saved.resources)
	var before := _list_members()
	_world.stop_recording()
	_world._gunnery.clear()
	# Ships that are respawned join the world that is about to go, whatever their scripts do.
	var matched: Dictionary[VoidhelmMember, Dictionary] = {}
	var lost: Array[Dictionary] = []
	for record: Dictionary in saved.members:
		var member := _match(record)
		if member and not matched.has(member):
			matched[member] = record
		else:
			lost.append(record)
	_blueprints.link()
	var present := _list_members()
	for member in present:
		member._forget()
	_world._replace(loaded, saved.catalogue)
	for record in lost:
		_drop(record)
	_restore(matched)
	for member in present:
		if not matched.has(member):
			_dismiss(member, matched)
	_world._gunnery.restore(saved.gunnery)
	for shot: Dictionary in saved.shots:
		_restore_shot(shot)
	_announce(matched, before)


func _announce(matched: Dictionary[VoidhelmMember, Dictionary], before: Array) -> void:
	var fresh := matched.duplicate()
	for member: Variant in before:
		if is_instance_valid(member):
			fresh.erase(member)
	for member: Variant in fresh.keys():
		if is_instance_valid(member):
			_world.respawned.emit(member)


func _describe_shot(shot: VoidhelmShot) -> Dictionary:
	return {"nodes": _blueprints.describe(shot.get_parent(), true), "state": shot._save()}


func _restore_shot(saved: Dictionary) -> void:
	var home := _blueprints.find(saved.nodes.path.get_base_dir())
	var root := _blueprints.build(saved.nodes, home if home and home.is_node_ready() else _world)
	var shot := _world._gunnery.find_shot(root) if root else null
	if shot:
		shot._restore(_world, saved.state)
	else:
		push_warning("%s: the shot %s is left out, because it cannot be made again"
				% [Errors.describe(_world), saved.nodes.path])


func _restore(matched: Dictionary[VoidhelmMember, Dictionary]) -> void:
	for member in matched:
		var record := matched[member]
		if member is VoidhelmEntity:
			(member as VoidhelmEntity)._restore_nodes(record.state)
		member._stays_out = record.stays_out
		if not record.stays_out:
			member._world = _world
			member._take_id(record.id)
	for member in matched:
		if member._world:
			member._restore(matched[member].state)


# The members of this world that are in the tree and stay there, with those that were destroyed.
func _list_members() -> Array[VoidhelmMember]:
	var members: Array[VoidhelmMember] = []
	for member: VoidhelmMember in _world.get_tree().get_nodes_in_group(VoidhelmMember._GROUP):
		if _is_being_freed(member):
			member._leave()
			member._stays_out = true
		elif member.world == _world or (member._stays_out and member._find_world() == _world):
			members.append(member)
	return members


func _describe(member: VoidhelmMember) -> Dictionary:
	var body := member.get_parent() if member is VoidhelmEntity else null
	var node: Node = member
	while node != _world and not node.is_ancestor_of(_world):
		var path := str(_world.get_path_to(node))
		if node == body and _is_too_large(body):
			_nodes.erase(path)
		elif node == body or not _nodes.has(path):
			_nodes[path] = _blueprints.describe(node, node == body)
		node = node.get_parent()
	return {
		"path": str(_world.get_path_to(member)), "id": member._id, "state": member._save(),
		"kind": _kind_of(member), "stays_out": member._stays_out,
	}


func _match(record: Dictionary) -> VoidhelmMember:
	var node: Node = _world
	var path := ""
	for name: String in record.path.split("/"):
		path = path.path_join(name)
		var next: Node = _blueprints.made.get(path, node.get_node_or_null(name))
		if next and _nodes.has(path) and next.scene_file_path != _nodes[path].scene:
			next = null
		if not next or next.is_queued_for_deletion():
			next = _respawn(node, path)
		if not next:
			return null
		node = next
	return node if _kind_of(node) == record.kind else null


func _respawn(parent: Node, path: String) -> Node:
	if not (parent.is_node_ready() and _nodes.has(path)):
		return null
	var dying := parent.get_node_or_null(path.get_file())
	if dying and dying.is_queued_for_deletion():
		dying.name += "Freed"
	return _blueprints.build(_nodes[path], parent)


func _drop(record: Dictionary) -> void:
	if record.stays_out:
		return
	push_warning("%s: %s is left out, because it is gone and cannot be made again"
			% [Errors.describe(_world), record.path])
	for id: int in record.state.get("ids", [record.id]):
		match Voidhelm.id_kind(id):
			Voidhelm.ID_SHIP:
				_world.api.remove_ship(id)
			Voidhelm.ID_OBJECT:
				_world.api.remove_object(id)
			Voidhelm.ID_SQUAD:
				_world.api.remove_squad(id)


# What the saved game lacks is freed, unless that would take something else with it.
func _dismiss(member: VoidhelmMember, matched: Dictionary[VoidhelmMember, Dictionary]) -> void:
	var body := member.get_parent()
	if (member is VoidhelmEntity and not body.is_ancestor_of(_world)
			and not matched.keys().any(body.is_ancestor_of)):
		member._stays_out = true
		body.queue_free()
	else:
		member._join()


func _refuse(error: Error, cause: String) -> Error:
	Errors.report(_world, cause)
	return error


static func _kind_of(node: Node) -> String:
	var kinds := {
		"pilot": VoidhelmPilot, "squad": VoidhelmSquad, "obstacle": VoidhelmObstacle,
		"station": VoidhelmStation, "gate": VoidhelmGate,
	}
	for kind: String in kinds:
		if is_instance_of(node, kinds[kind]):
			return kind
	return ""


static func _is_too_large(body: Node) -> bool:
	return not body.scene_file_path and body.find_children("*", "", true, false).size() > _MAX_NODES


static func _is_being_freed(node: Node) -> bool:
	return node != null and (node.is_queued_for_deletion() or _is_being_freed(node.get_parent()))


static func _digest(bytes: PackedByteArray) -> PackedByteArray:
	var hashing := HashingContext.new()
	hashing.start(HashingContext.HASH_SHA256)
	hashing.update(bytes)
	return hashing.finish()
