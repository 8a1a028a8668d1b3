@tool
@icon("../icons/hardpoint_3d.svg")
class_name VoidhelmHardpoint3D
extends Node3D
## A weapon on a 3D ship or station.
##
## Put it anywhere under the body, with its origin at the muzzle and its -z axis along the middle
## of its arc. With nothing set it is a gun that suits the ship, and fires plain bolts.

## Emitted for each shot. [param velocity] includes the scatter; that of a beam leads from
## [param muzzle] to where the beam ends. [param target] may be null.
signal fired(muzzle: Vector3, velocity: Vector3, target: VoidhelmEntity)

const _Gun := preload("../support/gun.gd")

## The weapon. If empty, a gun that suits the size of the ship.
@export var weapon: VoidhelmWeapon:
	set(value):
		_gun.swap_weapon(weapon, value)
		weapon = value
		update_configuration_warnings()
## The name of a weapon in [member VoidhelmWorld.scenario], in place of [member weapon].
@export var weapon_from_file := &"":
	set(value):
		weapon_from_file = value
		_changed()
## The whole width of its cone of fire. 360 is a turret.
@export_range(0, 360, 0.1, "degrees") var arc := 30.0:
	set(value):
		arc = value
		_changed()
## How fast its aim moves. At 0 it aims at once.
@export_range(0, 720, 0.1, "or_greater", "suffix:°/s") var traverse_rate := 0.0:
	set(value):
		traverse_rate = value
		_changed()
## If on, it picks its own targets. If off, it fires at the one that the pilot has locked.
@export var secondary := false:
	set(value):
		secondary = value
		_changed()
## A node whose -z axis is kept turned along the aim. It may be the hardpoint itself.
@export var turret: Node3D:
	set(value):
		turret = value
		_changed()

@export_group("Shots")
## If off, it only emits [signal fired], and the game makes the shot and deals its damage.
@export var makes_shots := true:
	set(value):
		makes_shots = value
		update_configuration_warnings()
## The scene of one shot, which is put at the muzzle. A [VoidhelmShot] under its root flies it, and
## a root with no script is given one. If empty, a plain bolt. A beam does not use it.
@export var projectile: PackedScene:
	set(value):
		projectile = value
		update_configuration_warnings()
## The physics layers that its shots and beams strike. The ships that they should hit must be on one.
@export_flags_3d_physics var collision_mask := 0xffffffff
## The colour of the plain bolt or beam.
@export var color := Color(1.0, 0.8, 0.35)

## The shots that are left, or -1 if there is no limit. Set it to rearm.
var ammo: int:
	get:
		return _gun.get_ammo()
	set(value):
		_gun.set_ammo(value)

var _gun := _Gun.new(self)


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_EXIT_TREE:
		_gun.refit()


func _get_configuration_warnings() -> PackedStringArray:
	return _gun.get_warnings()


## Pulls the trigger of a player's ship: call it in each physics frame in which the button is down.
## It leads [param target] if that is within its arc. Returns whether it fired.
func fire(target: Variant = null) -> bool:
	return _gun.fire(target)


## The global direction in which it aims.
func get_aim() -> Vector3:
	return _gun.get_aim()


## The global point at which to aim to hit [param target]: the place for a lead marker.
func get_lead(target: Variant) -> Vector3:
	return _gun.get_lead(target)


## Its weapon's damage, speed, range and so on, with the defaults filled in.
func get_weapon_def() -> Dictionary:
	return _gun.weapon if _gun.is_mounted() else {}


func _changed() -> void:
	_gun.refit()
	update_configuration_warnings()
