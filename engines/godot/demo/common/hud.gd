extends CanvasLayer
## The text on the screen: the player's state, news, and why the nearest pirate acts as it does.

## Seconds for which a line of news stays, and then takes to fade.
const NEWS_TIME := 2.5
const FADE_TIME := 0.5
## The most lines of an explanation that are shown.
const MAX_REASONS := 5

## The lines of help that differ between the 2D and the 3D game.
@export_multiline var flight_help := ""

var _fade: Tween

@onready var _news: Label = %News
@onready var _hull: ProgressBar = %Hull
@onready var _shield: ProgressBar = %Shield
@onready var _status: Label = %Status
@onready var _target: Label = %Target
@onready var _reasons: Label = %Reasons


func _ready() -> void:
	(%FlightHelp as Label).text = flight_help


func announce(text: String) -> void:
	if _fade:
		_fade.kill()
	_news.text = text
	_news.modulate.a = 1.0
	_fade = create_tween()
	_fade.tween_property(_news, ^"modulate:a", 0.0, FADE_TIME).set_delay(NEWS_TIME)


## Unlike other news, this does not fade.
func show_result(result: String) -> void:
	announce("%s\nEsc for the menu, F9 to load" % result)
	_fade.kill()


## A timer calls this, since text that changed in every frame could not be read.
func _refresh() -> void:
	var player := Player.find(self)
	_hull.value = player.hull / player.get_max_hull() if player else 0.0
	_shield.value = player.shield / player.get_max_shield() if player else 0.0
	var on_autopilot := player != null and player.mode == VoidhelmPilot.Mode.AI
	_status.text = "Autopilot: steer to take over" if on_autopilot else ""

	var pirate := Player.nearest_pirate(player) if player else null
	_target.text = "%s, %s" % [pirate.body.name, Battle.pirate_pilot] if pirate else ""
	var reasons := pirate.explain() if pirate else ""
	_reasons.text = "\n".join(reasons.split("\n").slice(0, MAX_REASONS))
