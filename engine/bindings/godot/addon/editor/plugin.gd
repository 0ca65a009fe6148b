@tool
extends EditorPlugin
# Adds Bake and Open in Cairn to the inspector, and draws the selected map.

const Buttons := preload("buttons.gd")
const Launcher := preload("launcher.gd")

var _buttons := Buttons.new()
var _launcher: Launcher
var _selected: CairnMap


func _enter_tree() -> void:
	_launcher = Launcher.new()
	add_child(_launcher)
	_buttons.open_wanted.connect(_open)
	add_inspector_plugin(_buttons)


func _exit_tree() -> void:
	_edit(null)
	remove_inspector_plugin(_buttons)
	_launcher.queue_free()


func _handles(object: Object) -> bool:
	return object is CairnMap


func _edit(object: Object) -> void:
	if is_instance_valid(_selected):
		_selected._is_selected = false
	_selected = object as CairnMap
	if _selected:
		_selected._is_selected = true
		# Colliders may have moved since it was last shown.
		_selected._outdate()


func _open(object: Object) -> void:
	var map := object as CairnMap
	var level: CairnLevel = map.level if map else object
	if map and (not level or (is_instance_valid(map.source) and map._is_level_from_scene())):
		_write_and_open(map)
	elif level.is_export():
		_launcher.explain("%s is an export. Open the level that it was made from." % level.resource_path)
	else:
		_launcher.open(level.resource_path)


func _write_and_open(map: CairnMap) -> void:
	var scene: String = EditorInterface.get_edited_scene_root().scene_file_path
	if not map.level and scene.is_empty():
		_launcher.explain("Save the scene first. The level is written beside it.")
		return
	var path: String = map.level.resource_path if map.level else _free_path(scene)
	var trouble: String = map.save_level(path)
	if trouble:
		_launcher.explain(trouble)
		return
	EditorInterface.get_resource_filesystem().update_file(path)
	if not map.level:
		var history: EditorUndoRedoManager = get_undo_redo()
		history.create_action("Use the Level from Cairn")
		history.add_do_property(map, &"level", load(path))
		history.add_do_property(map, &"source", map.source if is_instance_valid(map.source) else map.get_parent())
		history.add_undo_property(map, &"level", null)
		history.add_undo_property(map, &"source", map.source)
		history.commit_action()
	_launcher.open(path)


# A file that is there may be another map's, or hold work for a scene that looked quite different.
static func _free_path(scene: String) -> String:
	var path: String = scene.get_basename() + ".cairn"
	var number: int = 1
	while FileAccess.file_exists(path):
		number += 1
		path = "%s_%d.cairn" % [scene.get_basename(), number]
	return path
