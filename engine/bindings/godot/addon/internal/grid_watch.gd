@tool
extends "cell_watch.gd"
# A GridMap's items, by their collision shapes. If its library has none at all, the meshes serve.

const Scene := preload("scene.gd")
const Triangles := preload("triangles.gd")

var _grid: GridMap
var _library: MeshLibrary
var _triangles: Triangles
var _has_shapes: bool = false


func _init(grid: GridMap, placing: Transform3D, triangles: Triangles) -> void:
	_grid = grid
	_library = grid.mesh_library
	_triangles = triangles
	for item: int in _library.get_item_list():
		_has_shapes = _has_shapes or not _library.get_item_shapes(item).is_empty()
	super(grid, placing, 8)


func _records() -> PackedByteArray:
	return _grid.get(&"data").cells.to_byte_array()


# The item, and how it is turned.
func _kind_at(records: PackedByteArray, offset: int) -> int:
	return records.decode_u32(offset + 8) & 0x1fffff


func _position_at(records: PackedByteArray, offset: int) -> Vector3:
	return _grid.map_to_local(Vector3i(records.decode_s16(offset), records.decode_s16(offset + 2),
			records.decode_s16(offset + 4)))


func _parts_of(kind: int) -> Array[Dictionary]:
	var item: int = kind & 0xffff
	var found: Array[Dictionary] = []
	if not _library.get_item_list().has(item):
		return found
	var shapes: Array = _library.get_item_shapes(item)
	if not _has_shapes and _library.get_item_mesh(item):
		shapes = [_library.get_item_mesh(item).create_trimesh_shape(), _library.get_item_mesh_transform(item)]
	var turn := Transform3D(_placing.basis * _grid.get_basis_with_orthogonal_index(kind >> 16) * _grid.cell_scale)
	var name: String = _library.get_item_name(item)
	var own: Dictionary = _grid.get_meta(&"cairn_costs", {})
	var paint: Dictionary = Scene.terrain(name, own[name], own[name] < 0) if own.has(name) \
			else Scene.terrain_of_node(_grid)
	for index: int in range(0, shapes.size(), 2):
		if shapes[index]:
			found.append(_triangles.part_of(shapes[index], turn * shapes[index + 1]).merged(paint))
	return found
