extends Node2D
## The player draws each unit's path. The map bakes itself from the tiles, and follows those that change.

const GRASS := Vector2i(0, 0)
const WALL := Vector2i(1, 0)
const REACH: float = 30.0
const COLORS: Dictionary[CairnAnswer.Status, Color] = {
	CairnAnswer.Status.OK: Color.WHITE,
	CairnAnswer.Status.DETOUR: Color.ORANGE,
	CairnAnswer.Status.BROKEN: Color.CRIMSON,
}

var _held: CairnAgent2D

@onready var _map: CairnMap2D = $Map
@onready var _ground: TileMapLayer = $Ground
@onready var _gate: Line2D = $Gate
@onready var _stroke: Line2D = $Stroke
@onready var _verdict: Label = %Verdict


func _unhandled_input(event: InputEvent) -> void:
	if event is not InputEventMouse:
		return
	var button := event as InputEventMouseButton
	var pointer: Vector2 = (make_input_local(event) as InputEventMouse).position
	if button and button.button_index == MOUSE_BUTTON_LEFT:
		if button.pressed:
			_pick_up(pointer)
		elif _held:
			_held.follow_line(_stroke.points)
			_held = null
			_stroke.clear_points()
	elif button and button.button_index == MOUSE_BUTTON_RIGHT and button.pressed:
		var cell: Vector2i = _ground.local_to_map(_ground.to_local(pointer))
		if _ground.get_cell_atlas_coords(cell) in [GRASS, WALL]:
			_ground.set_cell(cell, 0, GRASS if _ground.get_cell_atlas_coords(cell) == WALL else WALL)
	elif event is InputEventMouseMotion and _held:
		_stroke.add_point(pointer)
		var answer: CairnAnswer2D = _map.judge_line(_stroke.points)
		_stroke.default_color = COLORS.get(answer.status, Color.CRIMSON)
		_verdict.text = answer.reason if answer.reason else "cost %d" % answer.cost


func _pick_up(pointer: Vector2) -> void:
	for unit: Node2D in $Units.get_children():
		if unit.global_position.distance_to(pointer) < REACH:
			_held = unit.get_node("Agent")
			_held.stop()
			_stroke.points = [unit.global_position]


func _on_gate_toggled(is_shut: bool) -> void:
	_map.set_closed("gate", is_shut)
	_gate.visible = is_shut


func _on_next_pressed() -> void:
	get_tree().change_scene_to_file("res://hexes/hexes.tscn")
