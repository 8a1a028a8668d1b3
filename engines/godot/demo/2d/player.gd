extends RigidBody2D
## Flies the player's ship by the keys, within the limits of its class.

## The share of top speed at which the ship cruises with no key held.
const CRUISE := 0.45

@onready var _pilot: VoidhelmPilot = $Pilot


func _physics_process(delta: float) -> void:
	if _pilot.mode != VoidhelmPilot.Mode.PLAYER:
		return
	var limits := _pilot.ship_class
	var spin := Input.get_axis(&"left", &"right") * deg_to_rad(limits.turn_rate)
	var spin_step := deg_to_rad(limits.turn_acceleration) * delta
	angular_velocity = move_toward(angular_velocity, spin, spin_step)

	var throttle := lerpf(CRUISE, 1.0, Input.get_action_strength(&"up"))
	throttle *= 1.0 - Input.get_action_strength(&"down")
	var wanted := global_transform.x * limits.max_speed * throttle
	linear_velocity = linear_velocity.move_toward(wanted, limits.acceleration * delta)
