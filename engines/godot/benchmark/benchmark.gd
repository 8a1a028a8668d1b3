extends SceneTree
## Times a melee through the nodes, and the same ships in the library's simulator, which is all C.
##
## The two take turns, frame by frame, and each figure is the median frame's.

const Melee := preload("melee.gd")

const BODIES: PackedStringArray = [
	"Node2D", "RigidBody2D", "CharacterBody2D", "Node3D", "RigidBody3D", "CharacterBody3D",
]
const WARM_UP_FRAMES := 120
const TIMED_FRAMES := 180
# After those, character bodies slide on with no AI, to show what move_and_slide() alone costs.
const SLIDING_FRAMES := 30
const ROW := "%-16s %6s %6s %6s %15s %8s"

var _queue: Array = Array(OS.get_cmdline_user_args())
var _makes_shots := "--shots" in _queue
var _melee: Melee
var _simulator: VhSimulator
var _frame := 0
var _times: Dictionary[StringName, Array] = {}
var _lap_start := 0


# Its physics frame comes after that of every other node.
class Last extends Node:
	signal reached

	func _physics_process(_delta: float) -> void:
		reached.emit()


func _initialize() -> void:
	_queue.erase("--shots")
	if _queue.is_empty():
		_queue = Array(BODIES)
	for body_class: String in _queue:
		if body_class not in BODIES:
			printerr("%s is none of %s." % [body_class, ", ".join(BODIES)])
			quit(2)
			return
	var last := Last.new()
	last.process_physics_priority = 1 << 30
	last.reached.connect(_end_frame)
	root.add_child(last)
	physics_frame.connect(_lap.bind(&"physics"))
	print("Microseconds a frame, for %d ships" % Melee.SHIPS)
	print(ROW % ["Body", "C", "Nodes", "Ratio", "move_and_slide", "Physics"])


# Counts the time since the lap before toward this part of the frame.
func _lap(part: StringName) -> void:
	var now := _processor_time()
	if _frame > WARM_UP_FRAMES:
		_times.get_or_add(part, []).append(now - _lap_start)
	_lap_start = now


# In microseconds. GDScript has only a wall clock, but Linux says for how long a thread has had to
# wait for a processor. Elsewhere, run this on an idle machine.
static func _processor_time() -> int:
	var file := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	var waited := file.get_line().get_slice(" ", 1).to_float() / 1000 if file else 0.0
	return Time.get_ticks_usec() - int(waited)


func _end_frame() -> void:
	if not _melee:
		_melee = Melee.new(_queue[0], _makes_shots)
		root.add_child(_melee)
		return
	_frame += 1
	if _frame <= WARM_UP_FRAMES + TIMED_FRAMES:
		_lap(&"nodes")
		_step_simulator()
		_lap(&"c")
	elif _frame <= WARM_UP_FRAMES + TIMED_FRAMES + SLIDING_FRAMES and "Character" in _queue[0]:
		_melee.world.paused = true
		_lap(&"idle")
		for body in _melee.bodies:
			body.call(&"move_and_slide")
		_lap(&"sliding")
	else:
		_report()


func _step_simulator() -> void:
	if not _simulator:
		var world := VhWorld.create()
		world.copy_from(_melee.world.api)
		_simulator = VhSimulator.create(world, {until = "duration", report = 0})
	_simulator.step()


func _median(part: StringName) -> int:
	var times: Array = _times.get(part, [0])
	times.sort()
	return times[times.size() >> 1]


func _report() -> void:
	var own := _median(&"nodes") - _median(&"sliding")
	var ratio := "%.1f" % (float(own) / _median(&"c"))
	print(ROW % [_queue.pop_front(), _median(&"c"), own, ratio, _median(&"sliding"), _median(&"physics")])
	_melee.free()
	_melee = null
	_simulator = null
	_frame = 0
	_times.clear()
	if _queue.is_empty():
		quit()
