extends Logger
## Keeps the errors and warnings that the engine prints, for a test to take.

var _messages := PackedStringArray()
var _mutex := Mutex.new()


func take() -> PackedStringArray:
	_mutex.lock()
	var messages := _messages
	_messages = PackedStringArray()
	_mutex.unlock()
	return messages


func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String,
		_editor_notify: bool, error_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
	if code.begins_with("Jolt Physics job system"): # see run.sh
		return
	_mutex.lock()
	_messages.append(("SCRIPT ERROR: " if error_type == ERROR_TYPE_SCRIPT else "") + code + rationale)
	_mutex.unlock()
