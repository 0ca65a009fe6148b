@tool
@icon("icons/level.svg")
class_name CairnLevel
extends Resource
## A [code].cairn[/code] level or a [code].cairnnav[/code] export, for a [CairnMap].
##
## Put the file anywhere in the project. It is exported with the game. Until then, a map that uses it follows each save.

## What the file holds. A game may set it, as for a level that it has downloaded.
@export_storage var bytes: PackedByteArray:
	set(value):
		if bytes != value:
			bytes = value
			emit_changed()

var _settled_time: int = 0


## Whether it is a [code].cairnnav[/code], which is smaller, but cannot follow a scene.
func is_export() -> bool:
	return bytes.slice(8, 12).get_string_from_ascii() == "CNAV"


## Reads the file again if it has been saved since.
func refresh() -> void:
	if not FileAccess.file_exists(resource_path):
		return
	var time: int = FileAccess.get_modified_time(resource_path)
	if time != _settled_time:
		bytes = FileAccess.get_file_as_bytes(resource_path)
		# The time counts whole seconds, so it would not show another save within this one.
		if absf(Time.get_unix_time_from_system() - time) > 2:
			_settled_time = time
