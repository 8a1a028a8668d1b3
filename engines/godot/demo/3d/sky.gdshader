// The 3D background.
shader_type sky;

#include "res://common/space.gdshaderinc"

void sky() {
	COLOR = nebula(EYEDIR * 2.2) * 1.9;
	COLOR += stars(EYEDIR * 110.0, 1.0, 0.2) * 0.5 + stars(EYEDIR * 45.0, 1.0, 0.12);
}
