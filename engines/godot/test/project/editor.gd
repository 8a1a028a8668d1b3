@tool
extends Node
## When the editor opens this scene, it inspects each of the add-on's nodes and resources, and quits.


func _ready() -> void:
	await _settle()
	var count := 0
	for type in ProjectSettings.get_global_class_list():
		var script: GDScript = load(type.path)
		if not script.is_abstract() and script.get_instance_base_type() != &"ResourceFormatLoader":
			await _inspect(script.new(), RigidBody2D.new() if type["class"].ends_with("2D") else RigidBody3D.new())
			count += 1
	print("Inspected %d classes." % count)
	get_tree().quit()


func _inspect(object: Object, body: Node) -> void:
	add_child(body)
	body.owner = self
	if object is Node:
		body.add_child(object)
		object.owner = self
	EditorInterface.inspect_object(object)
	await _settle()
	EditorInterface.inspect_object(null)
	body.queue_free()


func _settle() -> void:
	for frame in 3:
		await get_tree().process_frame
