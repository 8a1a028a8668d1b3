@tool
extends RefCounted
## A file that is written under another name, and replaces the old one only when it is whole.

## The first thing that went wrong, or OK.
var error := OK
## Where the file will be.
var path: String

var _file: FileAccess
var _draft: String


func _init(final_path: String) -> void:
	path = final_path
	_draft = "%s.%d.part" % [path, get_instance_id() & 0xffffffff]
	if path.is_empty() or DirAccess.dir_exists_absolute(path):
		error = ERR_FILE_BAD_PATH
		return
	_file = FileAccess.open(_draft, FileAccess.WRITE)
	if not _file:
		error = FileAccess.get_open_error()


## Appends bytes.
func write(bytes: PackedByteArray) -> void:
	if error == OK and not _file.store_buffer(bytes):
		error = ERR_FILE_CANT_WRITE


## Gives the file its name; or removes it, if writing failed or [param other_error] is one.
func close(other_error := OK) -> Error:
	if not _file:
		return error
	var length := _file.get_position()
	_file.close()
	if error == OK:
		error = other_error
	# A full disk shows only in the length, because closing reports nothing.
	if error == OK and FileAccess.get_size(_draft) != length:
		error = ERR_FILE_CANT_WRITE
	if error == OK:
		error = DirAccess.rename_absolute(_draft, path)
	if error != OK:
		DirAccess.remove_absolute(_draft)
	return error
