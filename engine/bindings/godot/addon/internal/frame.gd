@tool
extends RefCounted
# Where a baked level lies in the scene. In 2D too all is a Vector3, whose Z is the height.

const SMALLEST_2D_CELL: float = 4.0
const USUAL_2D_CELL: float = 32.0
const FIRST_HEX_SHAPE: int = 2
const FIRST_SHAPE_IN_COLUMNS: int = 4
const HEX_ROWS: float = 0.8660254
# A 2D position means what is seen from above.
const ABOVE_ALL: float = 1e12

var flat: bool
var to_global: Transform3D
var to_level: Transform3D
# Of the map's parent.
var space: Transform3D
var from_global: Transform3D
# How wide one is, in global units.
var cell: float = 1.0
# From the level's axes and units to the parent's.
var turn: Basis
# In the parent's space: a point that moves only if the grid does, and a cell's corners about its centre.
var anchor: Vector3
var corners: PackedVector3Array

var _followed: Variant
var _cell: float = 1.0
# In the level, one cell to the right and one down.
var _diagonal: Vector3
var _step_up: Vector3


static func lift(position: Vector2) -> Vector3:
	return Vector3(position.x, position.y, ABOVE_ALL)


static func lift_all(positions: PackedVector2Array, height: float = ABOVE_ALL) -> PackedVector3Array:
	var lifted := PackedVector3Array()
	for position: Vector2 in positions:
		lifted.append(Vector3(position.x, position.y, height))
	return lifted


static func flatten(positions: PackedVector3Array) -> PackedVector2Array:
	var flattened := PackedVector2Array()
	for position: Vector3 in positions:
		flattened.append(Vector2(position.x, position.y))
	return flattened


static func space_of(node: Node) -> Transform3D:
	if node is Node2D and node.is_inside_tree():
		var plane: Transform2D = (node as Node2D).global_transform
		return Transform3D(Vector3(plane.x.x, plane.x.y, 0), Vector3(plane.y.x, plane.y.y, 0), Vector3.BACK,
				Vector3(plane.origin.x, plane.origin.y, 0))
	return (node as Node3D).global_transform if node is Node3D and node.is_inside_tree() else Transform3D()


func _init(is_flat: bool) -> void:
	flat = is_flat


# Whatever axes the level was made for, it lies flat and is not mirrored. A negative size keeps its own.
func fit(navigation: CairnNative, cell_size: float) -> void:
	var shape: int = CairnNative.navigation_grid(navigation).shape
	# Off the map, where no surface changes the height.
	var origin: Vector3 = CairnNative.locate(navigation, Vector3i(-4, -4, 0)).position
	var right: Vector3 = (CairnNative.locate(navigation, Vector3i(-2, -4, 0)).position - origin) / 2
	var down: Vector3 = (CairnNative.locate(navigation, Vector3i(-4, -2, 0)).position - origin) / 2
	_step_up = (CairnNative.locate(navigation, Vector3i(-4, -4, 100)).position - origin) / 100
	var up: Vector3 = _step_up.normalized().round()
	var has_blenders_axes: bool = cell_size >= 0 and down.x == 0 and down.y < 0
	var south := Vector3(0, -1.0 if has_blenders_axes else up.z, signf(down.z) * absf(up.y))
	turn = (Basis(Vector3.RIGHT, south, up) if flat else Basis(Vector3.RIGHT, up, south)).transposed()
	_diagonal = right + down
	var is_hex: bool = shape >= FIRST_HEX_SHAPE
	var own: float = sqrt(right.cross(down).length() / (HEX_ROWS if is_hex else 1.0))
	_cell = cell_size if cell_size > 0 else own
	if flat and cell_size == 0 and own < SMALLEST_2D_CELL:
		_cell = USUAL_2D_CELL
	turn *= _cell / own
	anchor = turn * origin
	var outline: PackedVector2Array = [Vector2(-3, -3), Vector2(3, -3), Vector2(3, 3), Vector2(-3, 3)]
	if is_hex:
		outline = [Vector2(0, -4), Vector2(3, -2), Vector2(3, 2), Vector2(0, 4), Vector2(-3, 2), Vector2(-3, -2)]
	corners.clear()
	for corner: Vector2 in outline:
		var along := Vector2(corner.y, corner.x) if shape >= FIRST_SHAPE_IN_COLUMNS else corner
		corners.append(turn * (right * along.x + down * along.y) / 6)
	_place()


func follow(parent: Node) -> void:
	var now: Variant = parent.get(&"global_transform") if parent and parent.is_inside_tree() else null
	if not is_same(now, _followed):
		_followed = now
		space = space_of(parent)
		_place()


func height_of(steps: int) -> float:
	return (to_global.basis * _step_up).length() * steps


# From the middle of a large agent to its top left cell, in the level.
func to_corner(size: int) -> Vector3:
	return _diagonal * (1 - size) / 2


# These give Vector2s in 2D.
func position_of(in_level: Vector3) -> Variant:
	return shown(to_global * in_level)


func positions_of(in_level: PackedVector3Array) -> Variant:
	if flat:
		return flatten(to_global * in_level)
	return to_global * in_level


func direction_of(in_level: Vector3) -> Variant:
	return shown((to_global.basis * in_level).normalized())


func shown(vector: Vector3) -> Variant:
	if flat:
		return Vector2(vector.x, vector.y)
	return vector


func _place() -> void:
	to_global = space * Transform3D(turn)
	to_level = to_global.affine_inverse()
	from_global = space.affine_inverse()
	cell = _cell * sqrt(space.basis.x.cross(space.basis.y if flat else space.basis.z).length())
