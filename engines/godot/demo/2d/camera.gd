extends Camera2D
## Follows the player, and looks a little ahead.

## Seconds of flight by which the view leads the ship.
const LEAD_TIME := 0.6


func _physics_process(_delta: float) -> void:
	var player := Player.find(self)
	if player:
		var ship := player.body as RigidBody2D
		global_position = ship.global_position + ship.linear_velocity * LEAD_TIME
