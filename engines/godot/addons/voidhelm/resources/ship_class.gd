# Generated from the tables of fields and settings by `make api`. Do not edit.
@tool
class_name VoidhelmShipClass
extends VoidhelmDefinition
## A class of ship: its hull, and what its engines can do.
##
## Its weapons are the hardpoint nodes of each ship. Units are pixels in 2D and metres in 3D.

## The choices for [member pursuit_class].
enum PursuitClass { FIGHTER, BOMBER, CAPITAL, UTILITY }
## The choices for [member flight].
enum Flight { INERTIAL, NAVAL }

## What it locks on its own.
@export var pursuit_class: PursuitClass = PursuitClass.FIGHTER:
	set(value):
		pursuit_class = value
		emit_changed()
## An inertial ship keeps its velocity; a naval one moves along its bow.
@export var flight: Flight = Flight.INERTIAL:
	set(value):
		flight = value
		emit_changed()
## What it takes to destroy.
@export_range(0.001, 1000, 0.001, "or_greater", "hide_slider", "suffix:hit points") var hull: float = 100.0:
	set(value):
		hull = value
		emit_changed()
## Its top speed. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s") var max_speed: float = 0.0:
	set(value):
		max_speed = value
		emit_changed()
## What its main engine gives. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s²") var acceleration: float = 0.0:
	set(value):
		acceleration = value
		emit_changed()
## How fast its bow turns. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:degrees/s") var turn_rate: float = 0.0:
	set(value):
		turn_rate = value
		emit_changed()
## How far it sees, from its centre to the other's surface. At -1 it is worked out from the rest.
@export_range(-1, 1000, 0.001, "or_greater", "hide_slider", "suffix:units") var sensor_range: float = -1.0:
	set(value):
		sensor_range = value
		emit_changed()
## What one ship is worth, for balancing; 0 is unpriced. It changes no battle.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var cost: float = 0.0:
	set(value):
		cost = value
		emit_changed()

@export_group("Size")
## The radius of its hull. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units") var radius: float = 0.0:
	set(value):
		radius = value
		emit_changed()
## Above 0, the hull is a capsule with a spine this long.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units") var length: float = 0.0:
	set(value):
		length = value
		emit_changed()
## For collisions; 0 goes by its volume.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var mass: float = 0.0:
	set(value):
		mass = value
		emit_changed()

@export_group("Handling")
## A naval ship never flies slower.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s") var min_speed: float = 0.0:
	set(value):
		min_speed = value
		emit_changed()
## What a boost multiplies acceleration and top speed by.
@export_range(1, 1000, 0.001) var boost_factor: float = 1.0:
	set(value):
		boost_factor = value
		emit_changed()
## How long a full reserve of boost lasts.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:s") var boost_duration: float = 0.0:
	set(value):
		boost_duration = value
		emit_changed()
## The rest in which the boost refills from empty.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:s") var boost_recharge: float = 0.0:
	set(value):
		boost_recharge = value
		emit_changed()
## Acceleration of an inertial ship in any direction.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s²") var strafe: float = 0.0:
	set(value):
		strafe = value
		emit_changed()
## Acceleration of an inertial ship astern. At -1 it is its [code]strafe[/code].
@export_range(-1, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s²") var reverse: float = -1.0:
	set(value):
		reverse = value
		emit_changed()
## Acceleration of an inertial ship sideways or vertically. At -1 it is its [code]strafe[/code].
@export_range(-1, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s²") var lateral: float = -1.0:
	set(value):
		lateral = value
		emit_changed()
## The share of its velocity that an inertial or built ship loses each second.
@export_range(0, 1000, 0.001, "suffix:1/s") var drag: float = 0.0:
	set(value):
		drag = value
		emit_changed()
## How fast it rolls. At -1 it is its [code]turn_rate[/code].
@export_range(-1, 1000, 0.001, "or_greater", "hide_slider", "suffix:degrees/s") var roll_rate: float = -1.0:
	set(value):
		roll_rate = value
		emit_changed()
## How fast a turn builds up; 0 is unlimited.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:degrees/s²") var turn_acceleration: float = 0.0:
	set(value):
		turn_acceleration = value
		emit_changed()

@export_group("Damage")
## Lost before the hull.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:hit points") var shield: float = 0.0:
	set(value):
		shield = value
		emit_changed()
## How fast the shield comes back.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:hit points/s") var shield_regen: float = 0.0:
	set(value):
		shield_regen = value
		emit_changed()
## 2 splits the shield and its regeneration between port and starboard; 4 adds fore and aft.
@export_range(1, 4, 1) var shield_sides: int = 1:
	set(value):
		shield_sides = value
		emit_changed()
## Under this, it drifts, and neither thrusts nor fires.
@export_range(0, 0.999, 0.001, "suffix:of its hull") var disabled_below: float = 0.0:
	set(value):
		disabled_below = value
		emit_changed()

@export_group("Energy and heat")
## The store from which its weapons draw; at 0 their shots are free.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var energy: float = 0.0:
	set(value):
		energy = value
		emit_changed()
## How fast its energy comes back.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:1/s") var energy_regen: float = 0.0:
	set(value):
		energy_regen = value
		emit_changed()
## Past this heat its weapons are dead, until it is at half; 0 is no limit.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var heat_limit: float = 0.0:
	set(value):
		heat_limit = value
		emit_changed()
## How fast it sheds heat.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:1/s") var cooling: float = 0.0:
	set(value):
		cooling = value
		emit_changed()

@export_group("Other")
## Whether it rams a capital when out of ammunition.
@export var drone: bool = false:
	set(value):
		drone = value
		emit_changed()
## The cargo that it can hold.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var cargo_space: float = 0.0:
	set(value):
		cargo_space = value
		emit_changed()
## Ships that can dock with it at once.
@export_range(0, 1000, 1, "or_greater", "hide_slider") var ports: int = 0:
	set(value):
		ports = value
		emit_changed()

@export_group("AI")
## Settings for its ships. They override those of the world and the faction.
@export var settings: VoidhelmSettings:
	set(value):
		if settings:
			settings.changed.disconnect(emit_changed)
		settings = value
		if settings:
			settings.changed.connect(emit_changed)
		emit_changed()
## Words by which [member VoidhelmSettings.priorities] and [member VoidhelmWeapon.versus] name its ships.
@export var tags: PackedStringArray = []:
	set(value):
		tags = value
		emit_changed()


func _get_unset_values() -> Dictionary[String, Variant]:
	return {
		"pursuit_class": PursuitClass.FIGHTER,
		"flight": Flight.INERTIAL,
		"hull": 100.0,
		"max_speed": 0.0,
		"acceleration": 0.0,
		"turn_rate": 0.0,
		"sensor_range": -1.0,
		"cost": 0.0,
		"radius": 0.0,
		"length": 0.0,
		"mass": 0.0,
		"min_speed": 0.0,
		"boost_factor": 1.0,
		"boost_duration": 0.0,
		"boost_recharge": 0.0,
		"strafe": 0.0,
		"reverse": -1.0,
		"lateral": -1.0,
		"drag": 0.0,
		"roll_rate": -1.0,
		"turn_acceleration": 0.0,
		"shield": 0.0,
		"shield_regen": 0.0,
		"shield_sides": 1,
		"disabled_below": 0.0,
		"energy": 0.0,
		"energy_regen": 0.0,
		"heat_limit": 0.0,
		"cooling": 0.0,
		"drone": false,
		"cargo_space": 0.0,
		"ports": 0,
	}


func _get_choices() -> Dictionary[String, Dictionary]:
	return {"pursuit_class": PursuitClass, "flight": Flight}
