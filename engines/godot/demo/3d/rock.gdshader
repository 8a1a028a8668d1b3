// Dents a sphere into a rock with flat faces. Each rock's dents follow from where it lies.
shader_type spatial;

void vertex() {
	vec3 point = normalize(VERTEX) * 3.0 + MODEL_MATRIX[3].xyz;
	vec3 waves = sin(point + 1.8 * sin(point.yzx * 1.9));
	VERTEX *= 0.93 + 0.055 * (waves.x + waves.y + waves.z);
}

void fragment() {
	vec3 face = normalize(cross(dFdx(VERTEX), dFdy(VERTEX)));
	NORMAL = faceforward(face, VERTEX, face);
	ALBEDO = vec3(0.42, 0.38, 0.36);
	ROUGHNESS = 1.0;
}
