@tool
extends RefCounted
## Reports mistakes with the path of the node that they concern.


## Prints the error. Returns false, so that a caller can return it in turn.
static func report(node: Node, cause: String) -> bool:
	push_error("%s: %s" % [describe(node), cause])
	return false


## Makes a call into the library for a node. Returns its result, or null if it was refused.
static func attempt(node: Node, library_call: Callable) -> Variant:
	Voidhelm.set_printing_errors(false)
	var result: Variant = library_call.call()
	var cause := Voidhelm.last_error()
	Voidhelm.set_printing_errors(true)
	if cause:
		report(node, cause)
		return null
	return result


## A node's path, or any other value as text.
static func describe(value: Variant) -> String:
	if typeof(value) == TYPE_OBJECT and not is_instance_valid(value):
		return "a freed node"
	if value is Node:
		var node: Node = value
		return str(node.get_path()) if node.is_inside_tree() else str(node.name)
	return str(value)
