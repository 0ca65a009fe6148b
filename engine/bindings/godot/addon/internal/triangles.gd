@tool
extends RefCounted
# Any 3D collision shape as a mesh for the engine. Godot's own navigation parser makes the triangles.

const Scene := preload("scene.gd")

var _host: Node
var _known: Dictionary[Resource, Dictionary] = {}


# The parser needs a body in the tree, which is put under the host for a moment.
func _init(host: Node) -> void:
	_host = host


func part_of(shape: Shape3D, placing: Transform3D) -> Dictionary:
	if not _known.has(shape):
		_known[shape] = _parsed(shape)
	var indices: PackedInt32Array = _known[shape].indices
	if placing.basis.determinant() < 0:
		indices = indices.duplicate()
		indices.reverse()
	return {"kind": Scene.Kind.MESH, "points": placing * _known[shape].points, "indices": indices}


func _parsed(shape: Shape3D) -> Dictionary:
	var body := StaticBody3D.new()
	body.shape_owner_add_shape(body.create_shape_owner(body), shape)
	_host.add_child(body, false, Node.INTERNAL_MODE_BACK)
	var wanted := NavigationMesh.new()
	wanted.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	var parsed := NavigationMeshSourceGeometryData3D.new()
	NavigationServer3D.parse_source_geometry_data(wanted, parsed, body)
	body.free()
	var indices: PackedInt32Array = parsed.get_indices()
	if shape is ConcavePolygonShape3D and shape.backface_collision:
		var backs: PackedInt32Array = indices.duplicate()
		backs.reverse()
		indices += backs
	return {"points": parsed.get_vertices().to_byte_array().to_vector3_array(), "indices": indices}
