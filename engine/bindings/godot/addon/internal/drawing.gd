@tool
extends Node
# Debug cells and lines, in 2D or 3D.

const Frame := preload("frame.gd")

const PLAIN := Color(0.15, 0.5, 1.0, 0.35)
const DEAR := Color(1.0, 0.55, 0.1, 0.5)
const DEAREST_PENALTY: float = 40.0
const LIFT := Vector3(0, 0.06, 0)

var _flat: bool
var _cells := MultiMesh.new()
var _lines := ImmediateMesh.new()


func _init(flat: bool) -> void:
	_flat = flat
	_cells.transform_format = MultiMesh.TRANSFORM_2D if flat else MultiMesh.TRANSFORM_3D
	_cells.use_colors = true
	_cells.mesh = ArrayMesh.new()
	_add_view(MultiMeshInstance2D.new() as Node if flat else MultiMeshInstance3D.new(), &"multimesh", _cells)
	_add_view(MeshInstance2D.new() as Node if flat else MeshInstance3D.new(), &"mesh", _lines)


func place(space: Transform3D) -> void:
	for view: Node in get_children():
		if _flat:
			var axes: PackedVector2Array = Frame.flatten([space.basis.x, space.basis.y, space.origin])
			view.transform = Transform2D(axes[0], axes[1], axes[2])
		else:
			view.transform = space.translated(LIFT)


func show_cells(centres: PackedVector3Array, penalties: PackedFloat64Array, corners: PackedVector3Array) -> void:
	var outline := SurfaceTool.new()
	outline.begin(Mesh.PRIMITIVE_TRIANGLES)
	outline.add_triangle_fan(Transform3D().scaled(Vector3.ONE * 0.9) * corners)
	_cells.mesh = outline.commit()
	_cells.instance_count = centres.size()
	for index: int in centres.size():
		if _flat:
			_cells.set_instance_transform_2d(index, Transform2D(0, Vector2(centres[index].x, centres[index].y)))
		else:
			_cells.set_instance_transform(index, Transform3D(Basis(), centres[index]))
		_cells.set_instance_color(index, PLAIN.lerp(DEAR, clampf(penalties[index] / DEAREST_PENALTY, 0, 1)))


func show_lines(lines: Array[PackedVector3Array], color: Color) -> void:
	_lines.clear_surfaces()
	if lines.all(func(line: PackedVector3Array) -> bool: return line.size() < 2):
		return
	_lines.surface_begin(Mesh.PRIMITIVE_LINES)
	_lines.surface_set_color(color)
	for line: PackedVector3Array in lines:
		for index: int in range(1, line.size()):
			_lines.surface_add_vertex(line[index - 1])
			_lines.surface_add_vertex(line[index])
	_lines.surface_end()


func _add_view(view: Node, property: StringName, content: Resource) -> void:
	view.set(property, content)
	if _flat:
		view.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	else:
		var material := StandardMaterial3D.new()
		material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
		material.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material.cull_mode = BaseMaterial3D.CULL_DISABLED
		material.vertex_color_use_as_albedo = true
		material.vertex_color_is_srgb = true
		material.no_depth_test = content is ImmediateMesh
		view.material_override = material
		view.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	add_child(view)
