@tool
extends "scene.gd"
# GridMaps, static bodies and CSG shapes with collision. In a scene with none of those, the meshes serve.

const GridWatch := preload("grid_watch.gd")
const Triangles := preload("triangles.gd")

# How far an endless plane reaches beyond all else.
const PLANE_MARGIN: float = 15.0

var _settings: Dictionary
var _triangles: Triangles
var _planes: Array[Plane] = []
var _meshes: Array[Node3D] = []


func _init(root: Node, space: Transform3D, map: CairnMap3D) -> void:
	_settings = {"shape": [1, 0, 2, 4][map.cell_shape], "cell": map.cell_size if map.cell_size > 0 else NAN,
			"slope": map.max_slope, "agent_height": map.agent_height, "agent_step": map.max_step,
			"agent_jump": map.max_jump, "height_unit": map.cell_height}
	_triangles = Triangles.new(map)
	_gather(root, space, map.collision_mask)
	if not (watches or _fixed or _planes):
		for node: Node3D in _meshes:
			_add_shape(node, _shape_of_mesh(node), Transform3D())
	if _planes:
		var box: AABB = _bounds().grow(PLANE_MARGIN)
		for plane: Plane in _planes:
			_fixed.append(_part_of_plane(plane, box))


func settings() -> Dictionary:
	return _settings


func _take(node: Node) -> void:
	if node is GridMap and node.mesh_library and node.collision_layer & _mask:
		watches.append(GridWatch.new(node, _placing_of(node), _triangles))
	if node is StaticBody3D and node.collision_layer & _mask:
		for held: Dictionary in shapes_of(node):
			_add_shape(node, held.shape, held.transform)
	elif node is CSGShape3D and node.is_root_shape() and node.use_collision:
		if node.collision_layer & _mask:
			_add_shape(node, _shape_of_mesh(node), Transform3D())
	elif (node is CSGShape3D and node.is_root_shape()) or (node is MeshInstance3D and node.mesh):
		if node.is_visible_in_tree():
			_meshes.append(node)


func _add_shape(node: Node, shape: Shape3D, within: Transform3D) -> void:
	var placing: Transform3D = _placing_of(node) * within
	if shape is WorldBoundaryShape3D:
		_planes.append(placing * shape.plane)
	elif shape:
		_fixed.append(_triangles.part_of(shape, placing).merged(terrain_of_node(node)))


static func _shape_of_mesh(node: Node) -> Shape3D:
	if node is MeshInstance3D:
		return node.mesh.create_trimesh_shape()
	# Godot otherwise builds it only at the end of the frame.
	node.call(&"_update_shape")
	return node.bake_collision_shape()


func _bounds() -> AABB:
	var box := AABB()
	for part: Dictionary in parts():
		for point: Vector3 in part.get("copies", part.points):
			box = box.expand(point)
	for plane: Plane in _planes:
		box = box.expand(plane.get_center())
	return box


# The face of the box that is most nearly parallel to the plane, moved on to it.
static func _part_of_plane(plane: Plane, box: AABB) -> Dictionary:
	var axis: int = plane.normal.abs().max_axis_index()
	var points := PackedVector3Array()
	for corner: Vector2 in [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]:
		var at: Vector3 = box.position
		at[(axis + 1) % 3] += corner.x * box.size[(axis + 1) % 3]
		at[(axis + 2) % 3] += corner.y * box.size[(axis + 2) % 3]
		at[axis] -= plane.distance_to(at) / plane.normal[axis]
		points.append(at)
	if plane.normal[axis] < 0:
		points.reverse()
	return {"kind": Kind.MESH, "points": points, "indices": PackedInt32Array([0, 1, 2, 0, 2, 3])}
