@tool
extends "scene.gd"
# GridMaps, static bodies and CSG shapes with collision.

const GridWatch := preload("grid_watch.gd")
const Triangles := preload("triangles.gd")

# How far an endless plane reaches beyond all else.
const PLANE_MARGIN: float = 15.0

var _settings: Dictionary
var _triangles: Triangles
var _planes: Array[Plane] = []


func _init(root: Node, space: Transform3D, map: CairnMap3D) -> void:
	_settings = {"shape": [1, 0, 2, 4][map.cell_shape], "cell": map.cell_size if map.cell_size > 0 else NAN,
			"slope": map.max_slope, "agent_height": map.agent_height, "agent_step": map.max_step,
			"agent_jump": map.max_jump, "height_unit": map.cell_height}
	_triangles = Triangles.new(map)
	_gather(root, space, map.collision_mask)
	if _planes:
		var box: AABB = _bounds().grow(PLANE_MARGIN)
		for plane: Plane in _planes:
			_fixed.append(_part_of_plane(plane, box))


func settings() -> Dictionary:
	return _settings


func _take(node: Node) -> void:
	if node is GridMap and node.mesh_library and node.collision_layer & _mask:
		watches.append(GridWatch.new(node, _placing_of(node), _triangles))
	var shapes: Array[Dictionary] = []
	if node is StaticBody3D and node.collision_layer & _mask:
		shapes = shapes_of(node)
	elif node is CSGShape3D and node.is_root_shape() and node.use_collision and node.collision_layer & _mask:
		# Godot otherwise builds it only at the end of the frame.
		node.call(&"_update_shape")
		shapes = [{"shape": node.bake_collision_shape(), "transform": Transform3D()}]
	for held: Dictionary in shapes:
		var placing: Transform3D = _placing_of(node) * held.transform
		if held.shape is WorldBoundaryShape3D:
			if (placing * held.shape.plane).normal.y > 0.5:
				_planes.append(placing * held.shape.plane)
		elif held.shape:
			_fixed.append(_triangles.part_of(held.shape, placing).merged(terrain_of_node(node)))


func _bounds() -> AABB:
	var box := AABB()
	for part: Dictionary in parts():
		for point: Vector3 in part.get("copies", part.points):
			box = box.expand(point)
	return box


static func _part_of_plane(plane: Plane, box: AABB) -> Dictionary:
	var points := PackedVector3Array()
	for corner: int in [0, 1, 5, 4]:
		var at: Vector3 = box.get_endpoint(corner)
		points.append(at - Vector3.UP * plane.distance_to(at) / plane.normal.y)
	return {"kind": Kind.MESH, "points": points, "indices": PackedInt32Array([0, 1, 2, 0, 2, 3])}
