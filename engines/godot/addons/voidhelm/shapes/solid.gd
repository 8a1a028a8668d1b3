@tool
extends RefCounted
## A sphere or a box, which are the only shapes that the library knows.
##
## Collision shapes are turned into lists of these. A 2D solid lies in the XY plane.

## Its centre and its axes, without scale.
var transform := Transform3D.IDENTITY
## The full edges of a box along those axes. Zero for a sphere.
var size := Vector3.ZERO
## The radius of a sphere.
var radius := 0.0


func _init(where: Transform3D, edges: Vector3, sphere_radius := 0.0) -> void:
	transform = where
	size = edges
	radius = sphere_radius
