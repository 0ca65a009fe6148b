@tool
extends EditorInspectorPlugin

signal open_wanted(object: Object)


func _can_handle(object: Object) -> bool:
	return object is CairnMap or object is CairnLevel


func _parse_begin(object: Object) -> void:
	var row := HBoxContainer.new()
	if object is CairnMap:
		row.add_child(_button("Bake", "Reads the scene and the level again.", object.bake))
	var tip: String = "Draw routes and place markers there. It brings the scene's changes in, and keeps your work."
	row.add_child(_button("Open in Cairn", tip, open_wanted.emit.bind(object)))
	add_custom_control(row)


static func _button(text: String, tip: String, action: Callable) -> Button:
	var button := Button.new()
	button.text = text
	button.tooltip_text = tip
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(action, CONNECT_DEFERRED)
	return button
