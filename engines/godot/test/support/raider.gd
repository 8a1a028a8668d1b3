extends CharacterBody2D
## A ship that builds its own nodes, as many games' do.

@export var bounty := 0

var pilot := VoidhelmPilot2D.new()


func _ready() -> void:
	var collider := CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	add_child(collider)
	add_child(pilot)
