class_name Battle
extends Node
## The rules of both games: waves of pirates, winning and losing, saving and recording.

## Something that the player should be told.
signal announced(text: String)
## The game is won or lost.
signal ended(result: String)

const PILOTS: Array[String] = ["rookie", "regular", "veteran", "ace"]
const PIRATES := &"pirates"
const SAVE_FILE := "user://%s.save"
const REPLAY_FILE := "user://%s.jsonl"
## Seconds of quiet before each wave.
const WAVE_DELAY := 4.0

## How well the pirates fly: one of [constant PILOTS]. The menu sets it.
static var pirate_pilot := "regular"

## Each is a scene whose children are ships, placed where they arrive.
@export var waves: Array[PackedScene] = []

var waves_sent := 0
var _quiet_time := 0.0
var _is_over := false

@onready var _world: VoidhelmWorld = %World


func _ready() -> void:
	_world.set_faction_setting(PIRATES, &"pilot", pirate_pilot)
	announced.emit("Pirates are coming")


func _physics_process(delta: float) -> void:
	if _is_over or not _world.get_pilots(PIRATES).is_empty():
		return
	if waves_sent == waves.size():
		_end("The station is safe")
		return
	_quiet_time += delta
	if _quiet_time >= WAVE_DELAY:
		_send_wave()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"save"):
		_save()
	elif event.is_action_pressed(&"load"):
		_load()
	elif event.is_action_pressed(&"record"):
		_toggle_recording()
	elif event.is_action_pressed(&"debug_draw"):
		%DebugDraw.visible = not %DebugDraw.visible
	elif event.is_action_pressed(&"ui_cancel"):
		get_tree().change_scene_to_file("res://common/menu.tscn")


## The ships move out of the wave's scene, so that a saved game can bring each back by itself.
func _send_wave() -> void:
	var wave := waves[waves_sent].instantiate()
	for ship: Node in wave.get_children():
		ship.owner = null
		wave.remove_child(ship)
		%Pirates.add_child(ship)
	wave.free()
	waves_sent += 1
	_quiet_time = 0.0
	announced.emit("Wave %d of %d" % [waves_sent, waves.size()])


func _end(result: String) -> void:
	_is_over = true
	ended.emit(result)


func _save() -> void:
	var extra := {"waves_sent": waves_sent, "pirate_pilot": pirate_pilot, "is_over": _is_over}
	var error := _world.save_game(SAVE_FILE % name, extra)
	announced.emit("Saved" if error == OK else "Not saved: %s" % error_string(error))


func _load() -> void:
	var error := _world.load_game(SAVE_FILE % name)
	announced.emit("Loaded" if error == OK else "Not loaded: %s" % error_string(error))


func _toggle_recording() -> void:
	var path := REPLAY_FILE % name
	var error := _world.stop_recording() if _world.is_recording() else _world.start_recording(path)
	if error != OK:
		announced.emit("Not recorded: %s" % error_string(error))
	elif _world.is_recording():
		announced.emit("Recording")
	else:
		announced.emit("Recorded in %s" % ProjectSettings.globalize_path(path))


func _on_world_loaded(extra: Dictionary) -> void:
	waves_sent = extra["waves_sent"]
	pirate_pilot = extra["pirate_pilot"]
	_is_over = extra["is_over"]
	_quiet_time = 0.0


func _on_world_member_destroyed(member: VoidhelmEntity, _attacker: VoidhelmEntity) -> void:
	if member.is_in_group(&"player"):
		_end("You were shot down")
