extends Node
## The base of a file of tests. Each method named test_* runs in a new node. One that takes an Arena
## runs twice, in 2D and in 3D.

const Arena := preload("arena.gd")
const Errors := preload("errors.gd")

var errors: Errors
var failures := PackedStringArray()
var checks := 0


func check(holds: bool, what: String) -> bool:
	checks += 1
	if not holds:
		failures.append(what)
	return holds


func check_equal(actual: Variant, expected: Variant, what: String) -> bool:
	return check(actual == expected, "%s is %s, not %s" % [what, actual, expected])


func check_near(actual: float, expected: float, tolerance: float, what: String) -> bool:
	return check(absf(actual - expected) <= tolerance, "%s is %s, not %s ± %s" % [what, actual, expected, tolerance])


## Runs [param action], which must print an error that has all these words, and break no script.
func check_error(action: Callable, words: Array[String]) -> void:
	failures.append_array(errors.take())
	printerr("BEGIN EXPECTED ERRORS") # run.sh passes over what stands between these two lines
	await action.call()
	printerr("END EXPECTED ERRORS")
	var said := "\n".join(errors.take())
	check(words.all(func(word: String) -> bool: return word in said) and "SCRIPT ERROR" not in said,
			"expected an error with %s, but got '%s'" % [words, said])


func wait(seconds: float) -> void:
	await until(func() -> bool: return false, seconds)


## Runs the game until the condition holds, and says whether it did so in time.
func until(condition: Callable, seconds: float) -> bool:
	for frame in ceili(seconds * Engine.physics_ticks_per_second):
		if condition.call():
			return true
		await get_tree().physics_frame
	return condition.call()


## A list that gains the arguments of each emission of the signal.
func record(source: Signal) -> Array[Array]:
	var emissions: Array[Array] = []
	source.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


func write_file(path: String, text: String) -> String:
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	return path
