@tool
extends RefCounted
## What a 2D and a 3D hardpoint share: mounting on a ship, and turning a trigger into shots.

const Errors := preload("errors.gd")
const Space := preload("space.gd")

# Positions are rounded to this share of the radius, and angles to so many degrees, so that ships of
# one scene share a class however they lie.
const _POSITION_STEP := 1.0 / 64
const _ANGLE_STEP := 0.125
const _MISFIT := "A 2D hardpoint fires only on a 2D body, and a 3D one on a 3D body."

## The VoidhelmHardpoint2D or VoidhelmHardpoint3D.
var node: Node
## The ship or station that it is mounted on, or null.
var entity: VoidhelmEntity
## Its number among the hardpoints of that.
var index := 0
## Whether it fires at the pilot's lock, and so with a player's trigger.
var is_main := true
## Its weapon, as the library has it.
var weapon := {}
## What each shot needs of that, in a form that is quick to read.
var weapon_id := 0
var kind := 0
var speed := 0.0
var lifetime := 0.0
var inherits_velocity := false

# Its pose in the ship frame. A hardpoint that turns with its turret keeps the first one.
var _pose := Transform3D.IDENTITY
var _has_pose := false
var _has_complained := false


func _init(hardpoint: Node) -> void:
	node = hardpoint


## Has the ship or station above it read its hardpoints again.
func refit() -> void:
	var carrier := VoidhelmEntity.of(node)
	if carrier:
		carrier._refit_later()
	if _is_misfit(carrier) and not (_has_complained or Engine.is_editor_hint()):
		_has_complained = true
		Errors.report(node, _MISFIT)


## Refits now, and whenever the new weapon is edited.
func swap_weapon(old: VoidhelmWeapon, new: VoidhelmWeapon) -> void:
	if old:
		old.changed.disconnect(refit)
	if new:
		new.changed.connect(refit)
	refit()


## The hardpoint as the library takes it, on a ship or station of that radius.
func to_def(carrier: VoidhelmEntity, radius: float) -> Dictionary:
	var turret := _get_turret()
	if not (_has_pose and turret and (turret == node or turret.is_ancestor_of(node))):
		_pose = Space.frame_of(carrier.body).inverse() * Space.frame_of(node)
		_has_pose = true
	var catalogue := carrier._world._catalogue
	var from_file: StringName = node.get(&"weapon_from_file")
	var id := (catalogue.find(node, "weapon", from_file) if from_file
			else catalogue.add_weapon(node, node.get(&"weapon"), carrier.body, radius))
	var bow := _pose.basis.x
	# Adding zero turns -0 into 0, which would otherwise make a second class.
	return {
		"weapon": id,
		"position": _pose.origin.snappedf(radius * _POSITION_STEP) + Vector3.ZERO,
		"facing": fposmod(snappedf(rad_to_deg(atan2(bow.y, bow.x)), _ANGLE_STEP), 360),
		"elevation": snappedf(rad_to_deg(asin(bow.z)), _ANGLE_STEP) + 0.0,
		"arc": node.get(&"arc"),
		"traverse_rate": node.get(&"traverse_rate"),
		"secondary": node.get(&"secondary"),
	}


## Makes it the hardpoint of that number, which the class of [param carrier] must have.
func mount(carrier: VoidhelmEntity, number: int) -> void:
	var world := carrier._world
	entity = carrier
	index = number
	var def: Dictionary = carrier._class.hardpoints[number]
	is_main = not def.secondary
	weapon = world.api.get_weapon(def.weapon)
	weapon_id = def.weapon
	kind = weapon.kind
	speed = weapon.speed
	lifetime = weapon.range / speed if speed else 0.0
	inherits_velocity = kind == Voidhelm.WEAPON_PROJECTILE and weapon.inherits_velocity
	world._bodies.attach_turret(carrier._id, number, _get_turret())


## Whether it is on a ship or station that is in a world, which joins now if it has yet to.
func is_mounted() -> bool:
	var carrier := VoidhelmEntity.of(node)
	if carrier and carrier.id:
		carrier._refit_if_due()
	return carrier != null and carrier._id != 0 and self in carrier._guns


## Pulls the trigger for a player.
func fire(target: Variant) -> bool:
	if not is_mounted():
		return false
	var pilot := entity as VoidhelmPilot
	if not pilot or pilot.mode != VoidhelmPilot.Mode.PLAYER:
		return Errors.report(node, "fire() needs a pilot whose mode is Player")
	var world := entity._world
	if world.paused:
		return false
	var aim := world.api.fire({ship = entity._id, hardpoint = index, target = world.get_id(target)})
	if aim.shots == 0:
		return false
	world._gunnery.discharge(self, aim)
	return true


## The direction in which it aims.
func get_aim() -> Vector3:
	var aims: Array = entity._world.api.read_ship_aims(entity._id) if is_mounted() else []
	return aims[index].direction if index < aims.size() else Space.frame_of(node).basis.x


## The point to aim at to hit a target; its own position if there is none.
func get_lead(target: Variant) -> Vector3:
	var id := entity._world._require_id(node, target) if is_mounted() else 0
	return entity._world.api.get_ship_lead(entity._id, index, id) if id else Space.position_of(node)


## The shots that are left, or -1.
func get_ammo() -> int:
	return entity._world.api.get_hardpoint(entity._id, index).ammo if is_mounted() else -1


## Sets the shots that are left.
func set_ammo(ammo: int) -> void:
	if is_mounted():
		var api := entity._world.api
		var state := api.get_hardpoint(entity._id, index)
		state.ammo = ammo
		Errors.attempt(node, api.set_hardpoints.bind([state]))
	else:
		Errors.report(node, "ammo can be set only on a ship or station that is in a world")


## What the editor should warn of.
func get_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	var carrier := VoidhelmEntity.of(node)
	if not (carrier is VoidhelmPilot or carrier is VoidhelmStation) and node.owner:
		warnings.append("A hardpoint fires only under a body that has a pilot or a station node.")
	if _is_misfit(carrier):
		warnings.append(_MISFIT)
	if node.get(&"weapon") and node.get(&"weapon_from_file"):
		warnings.append("Weapon is ignored, because Weapon From File is set.")
	if node.get(&"projectile") and not node.get(&"makes_shots"):
		warnings.append("Projectile is ignored, because Makes Shots is off.")
	return warnings


func _is_misfit(carrier: VoidhelmEntity) -> bool:
	return carrier != null and (carrier.body is Node3D if node is Node2D else carrier.body is Node2D)


func _get_turret() -> Node:
	var turret: Variant = node.get(&"turret")
	return turret if is_instance_valid(turret) else null
