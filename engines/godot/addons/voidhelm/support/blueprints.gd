@tool
extends RefCounted
## Describes nodes in plain data, so that a saved game can make them again after they are freed.
##
## A blueprint has what a scene file would: classes, stored properties, groups and children. Scripts
## and scenes are only named, and only the classes below are made, so that it can hold no code.

const _NODES: Array[StringName] = [&"Node2D", &"Node3D", &"Control", &"Timer"]
const _RESOURCES: Array[StringName] = [
	&"Shape2D", &"Shape3D", &"PhysicsMaterial", &"Mesh", &"BaseMaterial3D", &"CanvasItemMaterial",
	&"ParticleProcessMaterial", &"Texture2D", &"Image", &"Gradient", &"Curve", &"SpriteFrames",
]
# An object in a property is stored as a dictionary with one of these keys.
const _FILE := &"_voidhelm_file"
const _RESOURCE := &"_voidhelm_resource"
const _NODE := &"_voidhelm_node"

## The blueprints of the resources that have no file. It is saved with those of the nodes.
var resources: Array
## The nodes that have been made, by their saved paths. A name such as "@Area2D@7" cannot be set.
var made: Dictionary[String, Node] = {}

# Paths lead from this node.
var _origin: Node
var _indices: Dictionary[Resource, int] = {}
var _made_resources: Dictionary[int, Resource] = {}
# The properties that hold nodes, which are set once those have been made too.
var _links: Array[Callable] = []


func _init(origin: Node, saved_resources := []) -> void:
	_origin = origin
	resources = saved_resources


## The blueprint of a node. Other ships and objects under it are left to blueprints of their own.
func describe(node: Node, with_children: bool) -> Dictionary:
	var children: Array[Dictionary] = []
	for child in node.get_children() if with_children else []:
		var is_in_scene: bool = node.scene_file_path and child.owner == node
		if not (is_in_scene or child.is_queued_for_deletion() or VoidhelmEntity._on_body(child)):
			children.append(describe(child, true))
	return _describe_object(node, node.scene_file_path).merged({
		path = str(_origin.get_path_to(node)), children = children, is_owned = node.owner != null,
		groups = node.get_groups().filter(func(group: String) -> bool: return group[0] != "_"),
	})


## Makes the node under [param parent], and gives it; or null, if it cannot be made.
func build(blueprint: Dictionary, parent: Node) -> Node:
	var late: Array[Callable] = []
	var node := _build(blueprint, late)
	if node:
		link()
		parent.add_child(node)
	while late:
		var add: Callable = late.pop_front()
		add.call()
	link()
	return node


## Sets the properties that hold nodes which have been made, or are still there.
func link() -> void:
	_links = _links.filter(func(attempt: Callable) -> bool: return not attempt.call())


## The node that had this path, or null.
func find(path: String) -> Node:
	var node: Variant = made.get(path)
	return node if is_instance_valid(node) else _origin.get_node_or_null(path)


func _describe_object(object: Object, scene := "") -> Dictionary:
	var type := object.get_class()
	var properties := {}
	for property in object.get_property_list():
		var name: String = property.name
		if property.usage & PROPERTY_USAGE_STORAGE and not name.begins_with("metadata/_"):
			var value: Variant = object.get(name)
			if name == "script" or _comes_with(value, scene):
				continue
			if scene or not is_same(value, ClassDB.class_get_property_default_value(type, name)):
				properties[name] = _encode(value)
	var script: Script = object.get_script()
	return {
		type = type, scene = scene, script_file = script.resource_path if script else "",
		properties = properties,
	}


static func _comes_with(value: Variant, scene: String) -> bool:
	return (scene and is_instance_valid(value) and value is Resource
			and value.resource_path.begins_with(scene))


func _encode(value: Variant) -> Variant:
	if typeof(value) == TYPE_OBJECT:
		return _encode_object(value) if is_instance_valid(value) else null
	return _map(value, _encode)


func _encode_object(object: Object) -> Variant:
	if object is Node and (object as Node).is_inside_tree():
		return {_NODE: str(_origin.get_path_to(object))}
	var resource := object as Resource
	if resource and not resource.is_built_in():
		return {_FILE: resource.resource_path}
	if not (resource and _is_among(resource.get_class(), &"Resource", _RESOURCES)):
		return null
	if not _indices.has(resource):
		var blueprint := {}
		_indices[resource] = resources.size()
		resources.append(blueprint)
		blueprint.merge(_describe_object(resource))
	return {_RESOURCE: _indices[resource]}


func _decode(value: Variant) -> Variant:
	if value is Dictionary and value.has(_FILE):
		return _load(value[_FILE])
	if value is Dictionary and value.has(_NODE):
		return find(value[_NODE])
	if value is Dictionary and value.has(_RESOURCE):
		var index: int = value[_RESOURCE]
		if not _made_resources.has(index):
			_made_resources[index] = _instantiate(resources[index], &"Resource", _RESOURCES)
			if _made_resources[index]:
				_fill(_made_resources[index], resources[index].properties)
		return _made_resources[index]
	return _map(value, _decode)


# A script may add children in _ready(). So those that a script added wait in `late` until it has.
func _build(blueprint: Dictionary, late: Array[Callable]) -> Node:
	var scene := _load(blueprint.scene) as PackedScene
	if blueprint.scene and not scene:
		return null
	var node: Node = scene.instantiate() if scene else _instantiate(blueprint, &"Node", _NODES)
	if not node:
		return null
	made[blueprint.path] = node
	var name: String = blueprint.path.get_file()
	if name == name.validate_node_name():
		node.name = name
	_fill(node, blueprint.properties)
	for group: StringName in blueprint.groups:
		node.add_to_group(group)
	for child: Dictionary in blueprint.children:
		if node.get_script() and not child.is_owned:
			late.append(_add_unless_there.bind(child, node))
			continue
		var built := _build(child, late)
		if built:
			node.add_child(built)
	return node


func _add_unless_there(blueprint: Dictionary, parent: Node) -> void:
	for child in parent.get_children():
		var script: Script = child.get_script()
		var is_alike: bool = (child.get_class() == blueprint.type
				and (script.resource_path if script else "") == blueprint.script_file)
		if is_alike and not child.owner and made.find_key(child) == null:
			made[blueprint.path] = child
			return
	build(blueprint, parent)


func _fill(object: Object, properties: Dictionary) -> void:
	for name: String in properties:
		var saved: Variant = properties[name]
		if saved is Dictionary and saved.has(_NODE):
			_links.append(_link.bind(object, name, saved[_NODE]))
			continue
		var value: Variant = _decode(saved)
		var present: Variant = object.get(name)
		if typeof(value) == typeof(present) and (value is Array or value is Dictionary):
			# A typed property takes only a container of its own type.
			present = present.duplicate()
			present.assign(value)
			value = present
		if value != null:
			object.set(name, value)


func _link(object: Variant, property: String, path: String) -> bool:
	var node := find(path)
	if node and is_instance_valid(object):
		object.set(property, node)
	return node != null


static func _instantiate(blueprint: Dictionary, base: StringName, kinds: Array) -> Object:
	if not _is_among(blueprint.type, base, kinds):
		return null
	var object: Object = ClassDB.instantiate(blueprint.type)
	if object:
		object.set_script(_load(blueprint.script_file) as Script)
	return object


static func _is_among(type: StringName, base: StringName, kinds: Array) -> bool:
	return type == base or kinds.any(func(kind: StringName) -> bool:
		return ClassDB.is_parent_class(type, kind))


static func _load(file: String) -> Resource:
	var is_in_project := file.begins_with("res://") and ".." not in file and "::" not in file
	return load(file) if is_in_project and ResourceLoader.exists(file) else null


# A container with each of its values converted, or any other value as it is.
static func _map(value: Variant, convert: Callable) -> Variant:
	if value is Array:
		return value.map(convert)
	if value is not Dictionary:
		return value
	var converted := {}
	for key: Variant in value:
		converted[key] = convert.call(value[key])
	return converted
