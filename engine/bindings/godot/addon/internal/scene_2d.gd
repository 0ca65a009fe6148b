@tool
extends "scene.gd"
# TileMapLayers, static bodies and navigation regions.

const TileWatch := preload("tile_watch.gd")

const CELL_WITHOUT_TILES: float = 16.0
const ROUND_CORNERS: int = 16

var _cell_size: float
var _empty_cells: CairnMap2D.EmptyCells
var _fixed_bounds := Rect2()


func _init(root: Node, space: Transform3D, map: CairnMap2D) -> void:
	_cell_size = map.cell_size
	_empty_cells = map.empty_cells
	_gather(root, space, map.collision_mask)


func settings() -> Dictionary:
	var finest: TileWatch = null
	for watch: TileWatch in watches:
		if not finest or watch.tile_area() < finest.tile_area() * 0.99:
			finest = watch
	var cell: float = _cell_size if _cell_size > 0 else CELL_WITHOUT_TILES
	var layout: Dictionary = {"centre": Vector3(cell, cell, 0) / 2, "right": Vector3(cell, 0, 0),
			"down": Vector3(0, cell, 0)}
	return (finest.layout(_cell_size) if finest else layout).merged({"flat": true})


func parts() -> Array[Dictionary]:
	var all: Array[Dictionary] = super()
	if _is_open() and (all or _empty_cells == CairnMap2D.EmptyCells.GROUND):
		all.append({"kind": Kind.FLOOR, "points": Frame.lift_all(_corners_of(background()), 0)})
	return all


# A few obstacles stand on a whole screen of ground.
func background() -> Rect2:
	if not _is_open():
		return Rect2()
	var box: Rect2 = _fixed_bounds.merge(Rect2(0, 0, ProjectSettings.get_setting("display/window/size/viewport_width"),
			ProjectSettings.get_setting("display/window/size/viewport_height")))
	for watch: TileWatch in watches:
		box = box.merge(watch.bounds())
	return box


func _is_open() -> bool:
	if _empty_cells != CairnMap2D.EmptyCells.AUTOMATIC:
		return _empty_cells == CairnMap2D.EmptyCells.GROUND
	return not has_regions and not watches.any(func(watch: TileWatch) -> bool: return watch.has_floor())


func _take(node: Node) -> void:
	var layer := node as TileMapLayer
	if layer and layer.tile_set and not layer.use_kinematic_bodies:
		watches.append(TileWatch.new(layer, _placing_of(layer), _mask))
	if node is NavigationRegion2D and node.enabled and node.navigation_polygon:
		_take_region(node as NavigationRegion2D)
	var body := node as CollisionObject2D
	if not body:
		return
	var paint: Dictionary = terrain_of_node(body)
	if not paint.layer:
		if not (body is StaticBody2D and body.collision_layer & _mask):
			return
		paint = terrain("", 0, true)
	for held: Dictionary in shapes_of(body):
		var is_line: bool = held.shape is SegmentShape2D or held.shape is ConcavePolygonShape2D
		for outline: PackedVector2Array in _outlines_of(held.shape):
			var points: PackedVector3Array = _placing_of(body) * Frame.lift_all(held.transform * outline, 0)
			_fixed.append(paint.merged({"kind": Kind.LINE if is_line else Kind.POLYGON, "points": points}))
			for point: Vector2 in Frame.flatten(points):
				_fixed_bounds = _fixed_bounds.expand(point)


func _take_region(region: NavigationRegion2D) -> void:
	var mesh: NavigationPolygon = region.navigation_polygon
	var vertices: PackedVector3Array = _placing_of(region) * Frame.lift_all(mesh.vertices, 0)
	for polygon: int in mesh.get_polygon_count():
		var points := PackedVector3Array()
		for corner: int in mesh.get_polygon(polygon):
			points.append(vertices[corner])
		_fixed.append(terrain_of_node(region).merged({"kind": Kind.FLOOR, "points": points}))
		has_regions = true


static func _outlines_of(shape: Shape2D) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	if shape is RectangleShape2D:
		outlines.append(_corners_of(shape.get_rect()))
	elif shape is ConvexPolygonShape2D:
		outlines.append(shape.points)
	elif shape is SegmentShape2D:
		outlines.append(PackedVector2Array([shape.a, shape.b]))
	elif shape is ConcavePolygonShape2D:
		var ends: PackedVector2Array = shape.segments
		for index: int in range(0, ends.size(), 2):
			outlines.append(ends.slice(index, index + 2))
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var rim := PackedVector2Array()
		var straight: float = shape.get_rect().end.y - shape.radius
		for corner: int in ROUND_CORNERS:
			var outwards := Vector2.from_angle(TAU * (corner + 0.5) / ROUND_CORNERS)
			rim.append(outwards * shape.radius / cos(PI / ROUND_CORNERS) + Vector2(0, signf(outwards.y) * straight))
		outlines.append(rim)
	return outlines


static func _corners_of(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
