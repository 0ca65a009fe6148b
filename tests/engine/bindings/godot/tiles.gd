extends "suite.gd"


# Godot's own neighbours, searched breadth first, are the oracle.
func test_every_tile_shape_and_layout_has_godots_neighbours():
	var random = RandomNumberGenerator.new()
	random.seed = 5
	for variety in 4 * 6 * 2:
		var layer = tile_layer("", tile_set(variety % 4, variety / 4 % 6, variety / 24, Vector2i(48, 28)))
		layer.transform = Transform2D(random.randf() * TAU, Vector2(1.5, -2 if variety % 3 == 0 else 2), 0,
				Vector2(-70, 300))
		var steps = {Vector2i.ZERO: 0}
		for index in 81:
			set_tile(layer, Vector2i(index % 9 - 4, index / 9 - 4), "." if index == 40
					else "......# /"[random.randi() % 9])
		var queue = [Vector2i.ZERO]
		for cell in queue:
			for next in layer.get_surrounding_cells(cell):
				if next not in steps and layer.get_cell_atlas_coords(next) == Vector2i.ZERO:
					steps[next] = steps[cell] + 1
					queue.append(next)
		var map = added(CairnMap2D.new())
		map.bake_from(layer)
		var centre = func(cell): return layer.to_global(layer.map_to_local(cell))
		for cell in layer.get_used_cells():
			var path = map.find_path(centre.call(Vector2i.ZERO), centre.call(cell), {"smooth": false})
			expect(path.is_empty() == (cell not in steps), "variety %d to %s" % [variety, cell])
			if path:
				expect(path[-1].distance_to(centre.call(cell)) < 0.01, "variety %d ends at %s" % [variety, path[-1]])
				expect(variety % 4 < 2 or path.size() == steps[cell] + 1, "variety %d takes %d steps"
						% [variety, path.size()])
			var somewhere = centre.call(cell) + Vector2(random.randf_range(-30, 30), random.randf_range(-30, 30))
			var under = layer.get_cell_atlas_coords(layer.local_to_map(layer.to_local(somewhere)))
			expect(map.is_walkable(somewhere) == (under == Vector2i.ZERO), "variety %d at %s" % [variety, somewhere])
		map.free()
		layer.free()


func test_a_map_with_nothing_set_bakes_its_parent():
	tile_layer("..#..|..#..|.....")
	var map = added(CairnMap2D.new())
	var path = map.find_path(at(0, 0), at(4, 0))
	expect(path.size() > 2 and path[0] == at(0, 0) and path[-1] == at(4, 0), path)
	expect(map.get_cell_width() == TILE)


func test_custom_data_gives_costs_walls_and_doors():
	tile_layer(".~.g./.")
	var map = added(CairnMap2D.new())
	expect(map.query_path(at(0, 0), at(2, 0)).cost == 50)
	expect(map.get_layers_at(at(3, 0)) == PackedStringArray(["gate"]))
	expect(map.query_path(at(0, 0), at(6, 0)).status == CairnAnswer.Status.UNREACHABLE)
	map.set_closed("gate")
	var shut = map.query_path(at(0, 0), at(4, 0))
	expect(shut.points.is_empty() and "gate" in shut.reason and "(4, 0)" in shut.reason, shut.reason)
	expect(map.find_path(at(0, 0), at(4, 0), {"closed": []}))
	map.set_closed("gate", false)
	expect(map.find_path(at(0, 0), at(4, 0)))
	map.set_closed("gait")
	expect_error("no layer \"gait\"")


func test_a_thin_shape_is_a_barrier_on_the_side_that_it_is_turned_to():
	var layer = tile_layer("...|.h.|...")
	var map = added(CairnMap2D.new())
	var turns = {0: Vector2i(0, 1), TileSetAtlasSource.TRANSFORM_FLIP_H: Vector2i(2, 1),
			TileSetAtlasSource.TRANSFORM_TRANSPOSE: Vector2i(1, 0),
			TileSetAtlasSource.TRANSFORM_TRANSPOSE | TileSetAtlasSource.TRANSFORM_FLIP_V: Vector2i(1, 2)}
	for alternative in turns:
		set_tile(layer, Vector2i(1, 1), "h", alternative)
		map.update_tiles()
		for side in turns.values():
			var cost = map.query_path(at(1, 1), at(side.x, side.y)).cost
			expect((cost > 10) == (side == turns[alternative]), "%d to %s costs %s" % [alternative, side, cost])


func test_walls_alone_stand_on_open_ground():
	tile_layer("  #|  #")
	var map = added(CairnMap2D.new())
	expect(map.find_path(at(0, 0), at(20, 1)).size() > 2)
	expect(not map.is_walkable(at(2, -1)) and not map.is_walkable(at(50, 0)))
	set_tile(get_child(0), Vector2i(60, 0), "#")
	map.update_tiles()
	expect(map.is_walkable(at(50, 0)) and not map.is_walkable(at(61, 0)))
	map.empty_cells = CairnMap2D.EmptyCells.NOTHING
	expect(not map.is_walkable(at(0, 0)))


func test_navigation_polygons_say_which_tiles_are_ground():
	var tiles = tile_set()
	var polygon = NavigationPolygon.new()
	polygon.vertices = [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]
	polygon.add_polygon([0, 1, 2, 3])
	tiles.add_navigation_layer()
	tiles.get_source(0).get_tile_data(Vector2i.ZERO, 0).set_navigation_polygon(0, polygon)
	tile_layer("..x", tiles)
	tile_layer("x", tiles)
	var map = added(CairnMap2D.new())
	expect(map.is_walkable(at(0, 0)) and map.is_walkable(at(1, 0)) and not map.is_walkable(at(2, 0)))


func test_tiles_can_be_divided():
	tile_layer("...|.h.|...")
	var map = added(CairnMap2D.new())
	map.cell_size = 8
	expect(map.get_cell_width() == 8)
	expect(not map.is_walkable(Vector2(36, 48)) and map.is_walkable(Vector2(44, 48)) and map.is_walkable(Vector2(1, 1)))


func test_changed_tiles_give_what_a_fresh_bake_would():
	var random = RandomNumberGenerator.new()
	random.seed = 9
	for shape in [TileSet.TILE_SHAPE_SQUARE, TileSet.TILE_SHAPE_HEXAGON]:
		var layer = tile_layer("|".join(range(14).map(func(_y): return ".".repeat(14))), tile_set(shape))
		var map = added(CairnMap2D.new())
		map.bake_from(layer)
		var changes = counted(map.changed)
		for turn in 40:
			for edit in random.randi_range(1, 4):
				var reach = 3 if turn < 30 else 9
				set_tile(layer, Vector2i(7 + random.randi_range(-reach, reach + 2),
						7 + random.randi_range(-reach, reach)),
						".#~h /"[random.randi() % 6])
			set_tile(layer, Vector2i.ZERO, "~."[turn % 2])
			expect(await soon(func(): return changes.size() > turn, 600), "no change was seen")
			var fresh = added(CairnMap2D.new())
			fresh.bake_from(layer)
			var ranges = [map, fresh].map(func(each):
				var found = each.find_range(layer.map_to_local(Vector2i(1, 1)), 9999)
				var costs = {}
				for index in found.points.size():
					costs[layer.local_to_map(found.points[index])] = found.costs[index]
				return costs)
			expect(ranges[0].size() > 100 and ranges[0] == ranges[1], "shape %d, turn %d" % [shape, turn])
			fresh.free()
		layer.clear()
		set_tile(layer, Vector2i(40, 40), ".")
		map.update_tiles()
		expect(map.is_walkable(layer.map_to_local(Vector2i(40, 40)))
				and not map.is_walkable(layer.map_to_local(Vector2i.ONE)))
		map.free()
		layer.free()


func test_layers_may_come_and_go():
	var first = tile_layer("..")
	var map = added(CairnMap2D.new())
	expect(not map.is_walkable(at(3, 0)))
	tile_layer("  ..")
	for is_on in [false, true]:
		first.enabled = is_on
		await frames(2)
		expect(map.is_walkable(at(3, 0)) and map.is_walkable(at(0, 0)) == is_on)


func test_lines_ranges_and_sight():
	tile_layer(".....|..#..|.....|#####|.....")
	var map = added(CairnMap2D.new())
	expect(map.judge_line([at(0, 0), at(4, 0)]).status == CairnAnswer.Status.OK)
	expect(map.judge_line([at(0, 1), at(4, 1)], {"tolerance": 0.1}).status == CairnAnswer.Status.DETOUR)
	var broken = map.judge_line([at(0, 0), at(0, 4)])
	expect(broken.status == CairnAnswer.Status.BROKEN and broken.has_obstacle and broken.obstacle == at(0, 3),
			broken.reason)
	expect(map.find_range(at(0, 0), 10).points.size() == 3)
	expect(map.can_see(at(0, 0), at(4, 0)) and not map.can_see(at(0, 1), at(4, 1)))
	expect(at(1, 0) in map.find_seen(at(0, 0), 40) and at(2, 0) not in map.find_seen(at(0, 0), 40))
	expect(map.get_closest_point(at(2, 3) + Vector2(0, 5)) == at(2, 4))
	map.find_path(at(0, 0), at(4, 0), {"smoth": false})
	expect_error("has a key that is none of")
	map.find_path(at(0, 0), at(4, 0), {"agent": "nobody"})
	expect_error("nobody")
