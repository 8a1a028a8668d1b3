# Generated from the tables of fields and settings by `make api`. Do not edit.
@tool
class_name VoidhelmWeapon
extends VoidhelmDefinition
## A kind of weapon, for a hardpoint to fire.
##
## Units are pixels in 2D and metres in 3D.

## The choices for [member kind].
enum Kind { BEAM, PROJECTILE, GUIDED }

## A beam strikes at once, a projectile flies straight, a guided shot steers.
@export var kind: Kind = Kind.PROJECTILE:
	set(value):
		kind = value
		emit_changed()
## The damage of one shot.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:hit points") var damage: float = 5.0:
	set(value):
		damage = value
		emit_changed()
## The time between shots.
@export_range(0.001, 1000, 0.001, "or_greater", "hide_slider", "suffix:s") var reload: float = 0.25:
	set(value):
		reload = value
		emit_changed()
## How far a shot flies: from the muzzle to the target's surface. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units") var range: float = 0.0:
	set(value):
		range = value
		emit_changed()
## The speed of a projectile or a guided shot. At 0 it is fitted to the ship.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units/s") var speed: float = 0.0:
	set(value):
		speed = value
		emit_changed()
## The whole width of the cone in which shots scatter.
@export_range(0, 360, 0.001, "suffix:degrees") var spread: float = 0.0:
	set(value):
		spread = value
		emit_changed()
## Whether a projectile adds the shooter's velocity to its own.
@export var inherits_velocity: bool = true:
	set(value):
		inherits_velocity = value
		emit_changed()
## It damages every hull this near to where it strikes.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:units") var blast_radius: float = 0.0:
	set(value):
		blast_radius = value
		emit_changed()
## Whether it shoots guided shots down.
@export var point_defence: bool = false:
	set(value):
		point_defence = value
		emit_changed()

@export_group("Guided shots")
## How fast a guided shot turns.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:degrees/s") var turn_rate: float = 90.0:
	set(value):
		turn_rate = value
		emit_changed()
## How long a guided weapon must keep its target in arc and range before it fires.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:s") var lock_time: float = 0.0:
	set(value):
		lock_time = value
		emit_changed()
## What it takes to shoot a guided shot down; at 0 any hit does.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:hit points") var hull: float = 0.0:
	set(value):
		hull = value
		emit_changed()

@export_group("Ammunition")
## What each hardpoint carries. -1 is no limit.
@export_range(-1, 1000, 1, "or_greater", "hide_slider", "suffix:shots") var ammo: int = -1:
	set(value):
		ammo = value
		emit_changed()
## What a shot takes from the ship's [code]energy[/code].
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var energy: float = 0.0:
	set(value):
		energy = value
		emit_changed()
## What a shot adds to the heat of a ship that has a [code]heat_limit[/code].
@export_range(0, 1000, 0.001, "or_greater", "hide_slider") var heat: float = 0.0:
	set(value):
		heat = value
		emit_changed()
## After so many it pauses for [code]magazine_reload[/code]; 0 never pauses.
@export_range(0, 1000, 1, "or_greater", "hide_slider", "suffix:shots") var magazine: int = 0:
	set(value):
		magazine = value
		emit_changed()
## From the last shot of a magazine to the first of the next.
@export_range(0, 1000, 0.001, "or_greater", "hide_slider", "suffix:s") var magazine_reload: float = 0.0:
	set(value):
		magazine_reload = value
		emit_changed()

@export_group("Targets")
## Factors of its damage: to [code]shield[/code], to [code]hull[/code], and to whatever has a tag.
@export var versus: Dictionary[String, float] = {}:
	set(value):
		versus = value
		emit_changed()
## Weights by tag: a target counts as so many times as near to this weapon, and 0 spares it.
@export var priorities: Dictionary[String, float] = {}:
	set(value):
		priorities = value
		emit_changed()


func _get_unset_values() -> Dictionary[String, Variant]:
	return {
		"kind": null,
		"damage": null,
		"reload": null,
		"range": 0.0,
		"speed": 0.0,
		"spread": 0.0,
		"inherits_velocity": true,
		"blast_radius": 0.0,
		"point_defence": false,
		"turn_rate": 90.0,
		"lock_time": 0.0,
		"hull": 0.0,
		"ammo": -1,
		"energy": 0.0,
		"heat": 0.0,
		"magazine": 0,
		"magazine_reload": 0.0,
	}


func _get_choices() -> Dictionary[String, Dictionary]:
	return {"kind": Kind}
