extends RigidBody3D
## Flies the player's ship by the keys, within the limits of its class.

## The share of top speed at which the ship cruises with no key held.
const CRUISE := 0.55
## The share of the class's turn rate that a key gives: at the whole rate it is hard to aim.
const STEERING := 0.5
## Radians a second at which the ship rolls upright when it is on its side.
const LEVELLING := 1.5

@onready var _pilot: VoidhelmPilot = $Pilot


func _physics_process(delta: float) -> void:
	if _pilot.mode != VoidhelmPilot.Mode.PLAYER:
		return
	var limits := _pilot.ship_class
	var stick := Input.get_vector(&"down", &"up", &"right", &"left")
	stick *= deg_to_rad(limits.turn_rate) * STEERING
	var spin := global_basis * Vector3(stick.x, stick.y, -global_basis.x.y * LEVELLING)
	var spin_step := deg_to_rad(limits.turn_acceleration) * STEERING * delta
	angular_velocity = angular_velocity.move_toward(spin, spin_step)

	var throttle := lerpf(CRUISE, 1.0, Input.get_action_strength(&"faster"))
	throttle *= 1.0 - Input.get_action_strength(&"slower")
	var wanted := -global_basis.z * limits.max_speed * throttle
	linear_velocity = linear_velocity.move_toward(wanted, limits.acceleration * delta)
