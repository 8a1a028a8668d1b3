// The farthest layer of the 2D background, and the menu's.
shader_type canvas_item;

#include "res://common/space.gdshaderinc"

varying vec2 point;

void vertex() {
	point = VERTEX;
}

void fragment() {
	vec3 color = nebula(vec3(point / 420.0, 1.0)) + stars(vec3(point / 26.0, 0.0), 0.0, 0.05) * 0.6;
	COLOR = vec4(color, 1.0);
}
