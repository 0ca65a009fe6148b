extends Node3D
## A level from Cairn, with hills, bridges and a cave. Its blockout mesh stands in for the art.

const UNIT: PackedScene = preload("unit.tscn")
const SQUAD: int = 12
const COLORS: Dictionary[String, Color] = {
	"grass": Color("86b565"), "forest": Color("4a7c4e"), "rock": Color("9a978f"), "snow": Color("eef2f5"),
	"mud": Color("8a6b4a"), "road": Color("dbc9a0"), "bridge": Color("a9794b"), "shallows": Color("7db8d9"),
	"water": Color("4f93c9"),
}

var _squad: Array[CairnAgent3D] = []

@onready var _map: CairnMap3D = $Map
@onready var _land: MeshInstance3D = $Land
@onready var _rig: Node3D = $Rig
@onready var _camera: Camera3D = $Rig/Camera


func _ready() -> void:
	_land.create_trimesh_collision()
	for surface: int in _land.mesh.get_surface_count():
		var paint := StandardMaterial3D.new()
		paint.albedo_color = COLORS.get((_land.mesh as ArrayMesh).surface_get_name(surface), Color.GRAY)
		_land.set_surface_override_material(surface, paint)
	var camp: Vector3 = _map.get_marker("west camp").position
	_rig.position = camp
	for index: int in SQUAD:
		_squad.append(_add_unit(camp))
	_add_unit(camp).follow_route("caravan", true)
	_send_to(_map.get_marker("east camp").position)


func _process(delta: float) -> void:
	_rig.position = _rig.position.lerp((_squad[0].get_parent() as Node3D).position, 1 - exp(-2 * delta))


func _unhandled_input(event: InputEvent) -> void:
	var button := event as InputEventMouseButton
	if button and button.pressed and button.button_index == MOUSE_BUTTON_LEFT:
		var eye: Vector3 = _camera.project_ray_origin(button.position)
		var ray := PhysicsRayQueryParameters3D.create(eye, eye + _camera.project_ray_normal(button.position) * 500)
		var hit: Dictionary = get_world_3d().direct_space_state.intersect_ray(ray)
		if hit:
			_send_to(_map.get_closest_point(hit.position))


func _add_unit(at: Vector3) -> CairnAgent3D:
	var unit: Node3D = UNIT.instantiate()
	unit.position = at
	add_child(unit)
	return unit.get_node("Agent")


func _send_to(goal: Vector3) -> void:
	for agent: CairnAgent3D in _squad:
		agent.target_position = goal
	_squad[0].debug_enabled = true


func _on_next_pressed() -> void:
	get_tree().change_scene_to_file("res://drawing/drawing.tscn")
