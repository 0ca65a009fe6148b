# The add-on beside Godot's own navigation. Copy this folder into a project that has the add-on, as `tests`, and run:
# godot --headless --fixed-fps 60 -s tests/bench.gd
extends SceneTree

var suite = load("res://tests/suite.gd").new()
var random = RandomNumberGenerator.new()


func _initialize():
	root.add_child(suite)
	await process_frame
	for side in [32, 128, 512]:
		paths(side)
	for count in [100, 1000]:
		var ours = await frame_time(count, true)
		var theirs = await frame_time(count, false)
		print("%d units: %.2f ms a frame, %.1f times as fast as NavigationAgent2D" % [count, ours, theirs / ours])
	quit()


func timed(work):
	var began = Time.get_ticks_usec()
	work.call()
	return (Time.get_ticks_usec() - began) / 1000.0


# Rooms of 16 tiles, with a door of three in each wall.
func rooms(side, tiles = suite.tile_set()):
	var layer = suite.tile_layer("", tiles)
	random.seed = side
	for index in side * side:
		suite.set_tile(layer, Vector2i(index % side, index / side), "#" if index % 16 == 0 or index / side % 16 == 0
				else ".")
	for y in range(0, side, 16):
		for x in range(0, side, 16):
			var door = random.randi_range(1, 13)
			for along in range(door, door + 3):
				suite.set_tile(layer, Vector2i(x + along, y), ".")
				suite.set_tile(layer, Vector2i(x, y + along), ".")
	return layer


func any_of(cells):
	return cells[random.randi() % cells.size()]


func paths(side):
	var layer = rooms(side)
	var map = suite.added(CairnMap2D.new())
	var bake = timed(map.bake)
	var grid = AStarGrid2D.new()
	grid.region = layer.get_used_rect()
	grid.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	grid.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	grid.update()
	for cell in layer.get_used_cells_by_id(0, Vector2i(1, 0)):
		grid.set_point_solid(cell)
	var floors = layer.get_used_cells_by_id(0, Vector2i.ZERO)
	var trips = range(500).map(func(_index): return [any_of(floors), any_of(floors)])
	var theirs = timed(func(): for trip in trips: grid.get_point_path(trip[0], trip[1]))
	trips = trips.map(func(trip): return trip.map(layer.map_to_local))
	var ours = timed(func(): for trip in trips: map.find_path(trip[0], trip[1]))
	suite.set_tile(layer, Vector2i(5, 5), "#")
	print("%d tiles across: bake %.0f ms, a changed tile %.1f ms, a path %.3f ms, %.1f times as fast as AStarGrid2D"
			% [side, bake, timed(map.update_tiles), ours / trips.size(), theirs / ours])
	map.free()
	layer.free()


func frame_time(count, is_ours):
	var tiles = suite.tile_set()
	if not is_ours:
		var square = NavigationPolygon.new()
		square.vertices = [Vector2(-16, -16), Vector2(16, -16), Vector2(16, 16), Vector2(-16, 16)]
		square.add_polygon([0, 1, 2, 3])
		tiles.add_navigation_layer()
		tiles.get_source(0).get_tile_data(Vector2i.ZERO, 0).set_navigation_polygon(0, square)
	var layer = rooms(64, tiles)
	var floors = layer.get_used_cells_by_id(0, Vector2i.ZERO)
	if is_ours:
		suite.added(CairnMap2D.new())
	var agents = []
	for index in count:
		var unit = suite.added(Node2D.new())
		unit.position = layer.map_to_local(any_of(floors))
		agents.append(suite.added(CairnAgent2D.new() if is_ours else NavigationAgent2D.new(), unit))
		if not is_ours:
			agents[-1].avoidance_enabled = true
			agents[-1].radius = 8
			agents[-1].velocity_computed.connect(func(velocity): unit.position += velocity / 60)
	# Godot builds its map on another thread.
	for frame in 60:
		OS.delay_msec(5)
		await physics_frame
	var began = Time.get_ticks_usec()
	for agent in agents:
		agent.target_position = layer.map_to_local(any_of(floors))
	for frame in 600:
		for agent in [] if is_ours else agents:
			agent.velocity = agent.get_parent().position.direction_to(agent.get_next_path_position()) * 96
		await physics_frame
	var spent = (Time.get_ticks_usec() - began) / 600_000.0
	for child in suite.get_children():
		child.free()
	return spent
