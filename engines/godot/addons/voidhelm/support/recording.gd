@tool
extends RefCounted
## Writes a trace to a file, which takes its name only when the trace is whole.

const AtomicFile := preload("atomic_file.gd")

var _api: VhWorld
var _trace: VhTrace
var _file: AtomicFile
# A replay starts at time 0, however long the game has run.
var _start: float


func _init(api: VhWorld, file: AtomicFile, name: String) -> void:
	_api = api
	_file = file
	_start = api.time()
	_trace = VhTrace.create(api, {"name": name})
	api.set_decision_events(true)


## Writes an event of the library's or the game's. One with no time has just happened.
func write_event(event: Dictionary) -> void:
	var time: float = event.get("time", _api.time())
	_trace.write_event(event.merged({"time": maxf(time - _start, 0)}, true))


## Writes a frame if one is due. [param list_shots] gives the guided shots in flight.
func write_frame(list_shots: Callable) -> void:
	var time := _api.time() - _start
	if _trace.frame_due(time):
		_trace.write_frame(time, list_shots.call())
		_file.write(_trace.take_bytes())


## Ends the trace, and gives the file its name.
func finish() -> Error:
	_api.set_decision_events(false)
	var error: Error = _trace.finish({"time": _api.time() - _start, "outcome": "stopped"})
	_file.write(_trace.take_bytes())
	return _file.close(error)
