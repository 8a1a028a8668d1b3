// Stars and nebulae, for the backgrounds of both games.

vec3 random3(vec3 cell) {
	vec3 p = fract(cell * vec3(0.1371, 0.2913, 0.1757) + 0.31);
	p += dot(p, p.zxy + 27.7);
	return fract(p * p.yzx * 13.1);
}

// One star in a few of the cells of a unit grid. With `depth` 0 the grid is flat.
vec3 stars(vec3 point, float depth, float size) {
	vec3 chance = random3(floor(point));
	vec3 offset = (fract(point) - 0.2 - 0.6 * chance) * vec3(1.0, 1.0, depth);
	float brightness = pow(random3(floor(point) + 5.0).x, 5.0);
	vec3 tint = mix(vec3(0.65, 0.8, 1.0), vec3(1.0, 0.88, 0.7), chance.y);
	return tint * brightness * (1.0 - smoothstep(0.0, size, length(offset))) * 1.6;
}

// Waves that bend each other look like gas, and cost less than noise.
vec3 nebula(vec3 point) {
	point += 0.6 * sin(point.yzx * 1.7 + 1.0);
	point += 0.3 * sin(point.zxy * 3.7 + 2.0);
	point += 0.12 * sin(point.yzx * 8.3);
	vec3 gas = 0.5 + 0.5 * sin(point + point.yzx * 0.6);
	return vec3(0.015, 0.02, 0.045)
			+ vec3(0.11, 0.03, 0.14) * gas.x * gas.x * gas.z
			+ vec3(0.0, 0.07, 0.11) * gas.y * gas.y * gas.y;
}
