@tool
class_name CairnLevelLoader
extends ResourceFormatLoader
## Makes Cairn's files load as a [CairnLevel]. Godot finds it by itself.

const _EXTENSIONS: PackedStringArray = ["cairn", "cairnnav"]


func _get_recognized_extensions() -> PackedStringArray:
	return _EXTENSIONS


func _handles_type(type: StringName) -> bool:
	return type == &"Resource" or type == &"CairnLevel"


func _get_resource_type(path: String) -> String:
	return "Resource" if path.get_extension().to_lower() in _EXTENSIONS else ""


func _get_resource_script_class(path: String) -> String:
	return "CairnLevel" if path.get_extension().to_lower() in _EXTENSIONS else ""


func _load(path: String, _original_path: String, _use_sub_threads: bool, _cache_mode: int) -> Variant:
	var level := CairnLevel.new()
	level.bytes = FileAccess.get_file_as_bytes(path)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	return level
