@tool
extends RefCounted
## The figures that a class or a weapon gets where the game gives none.
##
## Lengths are multiples of a unit that grows with the square root of the ship's radius, so a large
## ship is a little faster and reaches further, and is much less nimble for its size.

# A small fighter's radius, in pixels and in metres.
const _RADIUS_2D := 16.0
const _RADIUS_3D := 2.0

# In 2D a dogfight must fit on a screen, so speeds and ranges are shorter than in 3D.
const _SHIP_2D := {"max_speed": 15.0, "acceleration": 22.0}
const _SHIP_3D := {"max_speed": 22.0, "acceleration": 20.0}
const _GUN_2D := {"range": 22.0, "speed": 55.0}
const _GUN_3D := {"range": 50.0, "speed": 150.0}

# Side thrust as a share of the main engine's, so that a ship can circle with its guns on the foe.
const _STRAFE := 0.35
# Degrees a second for a ship of the usual radius, and the most for a smaller one.
const _TURN_RATE := 180.0
const _MAX_TURN_RATE := 270.0
# A guided shot is slow enough to be shot down or outturned, and makes up for that in range.
const _GUIDED := {"range": 2.0, "speed": 0.5}


## The radius of a small fighter, in the units of a 2D or 3D node.
static func usual_radius(node: Node) -> float:
	return _RADIUS_2D if node is Node2D else _RADIUS_3D


## Fills in how a class flies. It must have its radius.
static func complete_class(def: Dictionary, body: Node) -> void:
	var radius: float = def.radius
	var unit := sqrt(radius * usual_radius(body))
	var usual := _SHIP_2D if body is Node2D else _SHIP_3D
	def.get_or_add("max_speed", usual.max_speed * unit)
	def.get_or_add("turn_rate", minf(_TURN_RATE * unit / radius, _MAX_TURN_RATE))
	if not def.has("acceleration"):
		def["acceleration"] = def.max_speed * usual.acceleration / usual.max_speed
		if def.get("flight") != "naval":
			def.get_or_add("strafe", def.acceleration * _STRAFE)


## Fills in a weapon for a ship or a station of that radius.
static func complete_weapon(def: Dictionary, body: Node, radius: float) -> void:
	var unit := sqrt(radius * usual_radius(body))
	var usual := _GUN_2D if body is Node2D else _GUN_3D
	for key: String in usual:
		var factor: float = _GUIDED[key] if def.kind == "guided" else 1.0
		def.get_or_add(key, usual[key] * unit * factor)


## Rounds a length to three digits, so that ships of one scene share a class however they lie.
static func round_off(length: float) -> float:
	if length <= 0:
		return 0
	return snappedf(length, 10 ** (floorf(log(length * 1.001) / log(10)) - 2))
