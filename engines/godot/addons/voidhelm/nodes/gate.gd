@tool
@icon("../icons/gate.svg")
class_name VoidhelmGate
extends VoidhelmStructure
## Makes its parent a gate, in 2D or 3D, through which ships leave the world.
##
## A ship uses it under the order [code]&"gate"[/code], or when it flees, and then emits
## [signal VoidhelmPilot.jumped]. A gate is not solid, so its body is an area or a plain node.


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if body is PhysicsBody2D or body is PhysicsBody3D:
		warnings.append("Ships fly into a gate, so its parent should not be a physics body.")
	return warnings


func _complete(def: Dictionary, _outline: _Outline) -> bool:
	def["kind"] = Voidhelm.OBJECT_GATE
	return true
