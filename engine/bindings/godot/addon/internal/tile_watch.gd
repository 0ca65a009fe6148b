@tool
extends "cell_watch.gd"
# A TileMapLayer's floors, collision shapes and custom data.

const Scene := preload("scene.gd")
const Frame := preload("frame.gd")

const TURNS: int = (TileSetAtlasSource.TRANSFORM_FLIP_H | TileSetAtlasSource.TRANSFORM_FLIP_V
		| TileSetAtlasSource.TRANSFORM_TRANSPOSE)

var _layer: TileMapLayer
var _tiles: TileSet
var _mask: int
var _uses_navigation: bool


func _init(layer: TileMapLayer, placing: Transform3D, mask: int) -> void:
	_layer = layer
	_tiles = layer.tile_set
	_mask = mask if layer.collision_enabled else 0
	_uses_navigation = layer.navigation_enabled and _has_navigation_polygons()
	super(layer, placing, 4)


# Whether any of its tiles is just ground.
func has_floor() -> bool:
	for kind: int in _copies:
		if _shapes[kind].size() == 1 and _shapes[kind][0].kind == Scene.Kind.FLOOR and not _copies[kind].is_empty():
			if not _shapes[kind][0].get("blocked"):
				return true
	return false


func bounds() -> Rect2:
	var used: Rect2i = _layer.get_used_rect()
	var box := Rect2()
	for x: int in [used.position.x, used.end.x - 1] if used.has_area() else []:
		for y: int in [used.position.y, used.end.y - 1]:
			var corners: PackedVector2Array = Transform2D(0, _layer.map_to_local(Vector2i(x, y))) * _outline()
			for corner: Vector2 in Frame.flatten(_placing * Frame.lift_all(corners, 0)):
				box = box.expand(corner)
	return box


func tile_area() -> float:
	return absf(_placing.basis.determinant()) * _tiles.tile_size.x * _tiles.tile_size.y


# Every layout of one shape has its tiles in the same places, under other coordinates.
func layout(cell_size: float) -> Dictionary:
	var size := Vector3(_tiles.tile_size.x, _tiles.tile_size.y, 0)
	var right := Vector3(size.x, 0, 0)
	var down := Vector3(0, size.y, 0)
	var centre: Vector3 = _position_at(PackedByteArray([0, 0, 0, 0]), 0)
	var settings: Dictionary = {}
	if _tiles.tile_shape in [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_ISOMETRIC]:
		if _tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
			right = size / 2
			down = Vector3(-size.x, size.y, 0) / 2
		var side: float = sqrt((_placing.basis * right).cross(_placing.basis * down).length())
		var parts_a_side: int = maxi(1, roundi(side / cell_size)) if cell_size > 0 else 1
		right /= parts_a_side
		down /= parts_a_side
		centre -= (right + down) * (parts_a_side - 1) / 2
	else:
		var is_hex: bool = _tiles.tile_shape == TileSet.TILE_SHAPE_HEXAGON
		var in_rows: bool = _tiles.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_HORIZONTAL
		settings = {"shape": 2 if in_rows else 4, "hex_slope": 1 if is_hex else 0}
		right *= 0.75 if is_hex and not in_rows else 1.0
		down *= 0.75 if is_hex and in_rows else 1.0
	return settings.merged({"centre": _placing * centre, "right": _placing.basis * right,
			"down": _placing.basis * down})


func _records() -> PackedByteArray:
	return _layer.tile_map_data.slice(2) if _layer.enabled else PackedByteArray()


# Its source, its place in the atlas and its alternative. The last bit is free, so only an erased tile is negative.
func _kind_at(records: PackedByteArray, offset: int) -> int:
	return records.decode_s64(offset + 4)


func _position_at(records: PackedByteArray, offset: int) -> Vector3:
	var centre: Vector2 = _layer.map_to_local(Vector2i(records.decode_s16(offset), records.decode_s16(offset + 2)))
	return Vector3(centre.x, centre.y, 0)


func _parts_of(kind: int) -> Array[Dictionary]:
	var alternative: int = kind >> 48
	var in_atlas := Vector2i(kind >> 16 & 0xffff, kind >> 32 & 0xffff)
	var data: TileData = _data_of(kind & 0xffff, in_atlas, alternative & ~TURNS)
	var found: Array[Dictionary] = []
	if not data:
		return [_part(Scene.Kind.FLOOR, _outline())]
	var custom: Dictionary = {}
	for index: int in _tiles.get_custom_data_layers_count():
		if data.get_custom_data_by_layer_id(index) != null:
			custom[_tiles.get_custom_data_layer_name(index).to_lower()] = data.get_custom_data_by_layer_id(index)
	var is_wall: bool = custom.get("wall") or custom.get("solid") or custom.get("blocked") \
			or not custom.get("walkable", true)
	var cost: float = str(custom.get("cost", 0)).to_float()
	var terrain: Dictionary = Scene.terrain(str(custom.get("layer", "")), cost, is_wall)
	if not _uses_navigation or _is_navigable(data):
		found.append(_part(Scene.Kind.FLOOR, _outline()).merged(terrain))
	elif terrain.layer:
		found.append(_part(Scene.Kind.POLYGON, _outline()).merged(terrain))
	var flip := Vector2(-1 if alternative & TileSetAtlasSource.TRANSFORM_FLIP_H else 1,
			-1 if alternative & TileSetAtlasSource.TRANSFORM_FLIP_V else 1)
	var turn := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	turn = (turn if alternative & TileSetAtlasSource.TRANSFORM_TRANSPOSE else Transform2D()).scaled(flip)
	for physics: int in _tiles.get_physics_layers_count():
		if _tiles.get_physics_layer_collision_layer(physics) & _mask:
			for index: int in data.get_collision_polygons_count(physics):
				var polygon: PackedVector2Array = turn * data.get_collision_polygon_points(physics, index)
				found.append(_part(Scene.Kind.POLYGON, polygon).merged(Scene.terrain("", 0, true)))
	return found


func _data_of(source_id: int, coordinates: Vector2i, alternative: int) -> TileData:
	var atlas := (_tiles.get_source(source_id) if _tiles.has_source(source_id) else null) as TileSetAtlasSource
	if atlas and atlas.has_tile(coordinates) and atlas.has_alternative_tile(coordinates, alternative):
		return atlas.get_tile_data(coordinates, alternative)
	return null


func _part(kind: Scene.Kind, polygon: PackedVector2Array) -> Dictionary:
	return {"kind": kind, "points": Transform3D(_placing.basis) * Frame.lift_all(polygon, 0)}


func _outline() -> PackedVector2Array:
	var corners: PackedVector2Array = [Vector2(-2, -2), Vector2(2, -2), Vector2(2, 2), Vector2(-2, 2)]
	if _tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		corners = [Vector2(0, -2), Vector2(2, 0), Vector2(0, 2), Vector2(-2, 0)]
	elif _tiles.tile_shape == TileSet.TILE_SHAPE_HEXAGON:
		corners = [Vector2(0, -2), Vector2(2, -1), Vector2(2, 1), Vector2(0, 2), Vector2(-2, 1), Vector2(-2, -1)]
		if _tiles.tile_offset_axis == TileSet.TILE_OFFSET_AXIS_VERTICAL:
			corners = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) * corners
	return Transform2D().scaled(Vector2(_tiles.tile_size) / 4) * corners


func _is_navigable(data: TileData) -> bool:
	for index: int in _tiles.get_navigation_layers_count():
		if data.get_navigation_polygon(index) and data.get_navigation_polygon(index).get_polygon_count() > 0:
			return true
	return false


func _has_navigation_polygons() -> bool:
	for source: int in _tiles.get_source_count() if _tiles.get_navigation_layers_count() > 0 else 0:
		var atlas := _tiles.get_source(_tiles.get_source_id(source)) as TileSetAtlasSource
		for tile: int in atlas.get_tiles_count() if atlas else 0:
			if _is_navigable(atlas.get_tile_data(atlas.get_tile_id(tile), 0)):
				return true
	return false
