extends Camera3D
## Follows the player from behind, and swings round a little late so that turns can be felt.

## Where the camera sits, in the ship's frame.
const OFFSET := Vector3(0.0, 16.0, 54.0)
## How quickly it catches up with a turn, in 1/s.
const STIFFNESS := 7.0


func _physics_process(delta: float) -> void:
	var player := Player.find(self)
	if player:
		var ship := player.body as Node3D
		quaternion = quaternion.slerp(ship.quaternion, 1.0 - exp(-STIFFNESS * delta))
		global_position = ship.global_position + global_basis * OFFSET
