# What the tests share. Any error that a test does not take with `expect_error` fails it.
extends Node

const TILE = 32
# In the atlas, from the left.
const TILES = ".#~gh/x"

var faults = []
var errors = []


func expect(condition, what = ""):
	if not condition:
		faults.append("%s, at line %s" % [what, get_stack()[1].line if get_stack().size() > 1 else "?"])


func expect_error(words):
	expect(errors.any(func(error): return words in error), "no error says '%s' in %s" % [words, errors])
	errors.clear()


func added(node, parent = self):
	parent.add_child(node)
	return node


func frames(count):
	for frame in count:
		await get_tree().physics_frame


# Whether it came true in time.
func soon(condition, seconds = 30):
	for frame in seconds * 60:
		await get_tree().physics_frame
		if condition.call():
			return true
	return false


func counted(what: Signal):
	var times = []
	what.connect(func(...arguments): times.append(arguments))
	return times


# Floor, a wall, mud, a gate, a wall that fills the left quarter, a wall by custom data, and a tile of no meaning.
func tile_set(shape = TileSet.TILE_SHAPE_SQUARE, layout = 0, axis = 0, size = Vector2i(TILE, TILE)):
	var tiles = TileSet.new()
	tiles.tile_size = size
	tiles.tile_shape = shape
	tiles.tile_layout = layout
	tiles.tile_offset_axis = axis
	tiles.add_physics_layer()
	for field in [["Cost", TYPE_FLOAT], ["layer", TYPE_STRING], ["solid", TYPE_BOOL]]:
		tiles.add_custom_data_layer()
		tiles.set_custom_data_layer_name(tiles.get_custom_data_layers_count() - 1, field[0])
		tiles.set_custom_data_layer_type(tiles.get_custom_data_layers_count() - 1, field[1])
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(16 * TILES.length(), 16, false, Image.FORMAT_RGB8))
	tiles.add_source(atlas, 0)
	for index in TILES.length():
		atlas.create_tile(Vector2i(index, 0))
	var data = func(letter): return atlas.get_tile_data(Vector2i(TILES.find(letter), 0), 0)
	var full = shape == TileSet.TILE_SHAPE_SQUARE
	for wall in [["#", Rect2(-0.5, -0.5, 1, 1) if full else Rect2(-0.2, -0.2, 0.4, 0.4)],
			["h", Rect2(-0.5, -0.5, 0.25, 1)]]:
		var box = Transform2D().scaled(size) * wall[1]
		data.call(wall[0]).add_collision_polygon(0)
		data.call(wall[0]).set_collision_polygon_points(0, 0,
				[box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)])
	data.call("~").set_custom_data("Cost", 4.0)
	data.call("g").set_custom_data("layer", "gate")
	data.call("/").set_custom_data("solid", true)
	return tiles


func set_tile(layer, cell, letter, alternative = 0):
	if letter == " ":
		layer.erase_cell(cell)
	else:
		layer.set_cell(cell, 0, Vector2i(TILES.find(letter), 0), alternative)


# The rows are parted by bars.
func tile_layer(picture, tiles = tile_set(), parent = self):
	var layer = added(TileMapLayer.new(), parent)
	layer.tile_set = tiles
	var rows = picture.split("|")
	for y in rows.size():
		for x in rows[y].length():
			set_tile(layer, Vector2i(x, y), rows[y][x])
	return layer


func at(x, y):
	return Vector2(x + 0.5, y + 0.5) * TILE


func block(box: AABB, parent = self):
	var body = added(StaticBody3D.new(), parent)
	var collider = added(CollisionShape3D.new(), body)
	collider.shape = BoxShape3D.new()
	collider.shape.size = box.size
	body.position = box.get_center()
	return body


func agent_on(parent, position):
	parent.position = position
	return added(CairnAgent2D.new() if parent is Node2D else CairnAgent3D.new(), added(parent))


func length_of(points):
	var length = 0.0
	for index in range(1, points.size()):
		length += points[index - 1].distance_to(points[index])
	return length
