@tool
extends Node
# Starts Cairn's editor, and asks where that is if need be.

const SETTING: String = "cairn/editor_program"

var _running: Dictionary[String, int] = {}


func _enter_tree() -> void:
	var settings: EditorSettings = EditorInterface.get_editor_settings()
	if not settings.has_setting(SETTING):
		settings.set_setting(SETTING, "")
	settings.add_property_info({"name": SETTING, "type": TYPE_STRING, "hint": PROPERTY_HINT_GLOBAL_FILE})


func open(path: String) -> void:
	if _running.has(path) and OS.is_process_running(_running[path]):
		EditorInterface.get_editor_toaster().push_toast("%s is up to date, and already open in Cairn."
				% path.get_file())
		return
	var program: String = _program()
	if program:
		_running[path] = OS.create_process(program, [ProjectSettings.globalize_path(path)])
		return
	var chooser := EditorFileDialog.new()
	chooser.access = EditorFileDialog.ACCESS_FILESYSTEM
	chooser.file_mode = EditorFileDialog.FILE_MODE_OPEN_FILE
	chooser.title = "Where Is cairn-editor?"
	chooser.file_selected.connect(_remember.bind(path))
	chooser.canceled.connect(chooser.queue_free)
	add_child(chooser)
	chooser.popup_file_dialog()


func explain(trouble: String) -> void:
	var dialog := AcceptDialog.new()
	dialog.title = "Cairn"
	dialog.dialog_text = trouble
	dialog.dialog_autowrap = true
	dialog.confirmed.connect(dialog.queue_free)
	dialog.canceled.connect(dialog.queue_free)
	EditorInterface.popup_dialog_centered(dialog, Vector2i(int(480 * EditorInterface.get_editor_scale()), 0))


func _remember(program: String, path: String) -> void:
	EditorInterface.get_editor_settings().set_setting(SETTING, program)
	open(path)


static func _program() -> String:
	var candidates: PackedStringArray = [EditorInterface.get_editor_settings().get_setting(SETTING)]
	var is_windows: bool = OS.has_feature("windows")
	for folder: String in OS.get_environment("PATH").split(";" if is_windows else ":"):
		candidates.append(folder.path_join("cairn-editor.exe" if is_windows else "cairn-editor"))
	for candidate: String in candidates:
		if candidate and FileAccess.file_exists(candidate):
			return candidate
	return ""
