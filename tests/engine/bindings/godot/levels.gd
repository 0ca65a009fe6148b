extends "suite.gd"


func map_of(path, map = CairnMap2D.new()):
	map.level = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	return added(map)


func write(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func edit(path, change):
	var level = JSON.parse_string(FileAccess.get_file_as_string(path))
	change.call(level)
	write(path, JSON.stringify(level, "", false, true))


func test_a_level_lies_flat_and_unmirrored_whatever_its_axes():
	for file in ["river.cairn", "godot.cairnnav", "unity.cairnnav", "unreal.cairnnav", "blender.cairnnav",
			"godot-2d.cairnnav",
			"unity-2d.cairnnav"]:
		for map in [CairnMap2D.new(), CairnMap3D.new()]:
			map_of("res://tests/" + file, map).cell_size = 20
			var from = map.get_marker("watch post").position
			var to = map.get_marker("east road").position
			var bend = map.get_routes()[0].points[1]
			var seen_from_above = Vector2(bend.x - from.x, bend.y - from.y if map is CairnMap2D else bend.z - from.z)
			expect(seen_from_above.distance_to(Vector2(13.5, -sqrt(0.75)) * 20) < 0.01, "%s: %s"
					% [file, seen_from_above / 20])
			expect(map.find_path(from, to)[-1].distance_to(to) < 0.01, file)
			map.free()
	expect(map_of("res://tests/river.cairn").get_cell_width() == 32)


func test_routes_markers_and_areas_can_be_read():
	write("user://yard.cairn", JSON.stringify({"format": "cairn-level", "version": 3,
			"grid": {"shape": "square-8", "width": 5, "height": 2}, "rows": ["5*0", "5*0"],
			"exportOptions": {"axes": "godot-2d", "scale": TILE},
			"routes": [{"name": "beat", "points": [[0, 0], [4, 0], [4, 1]], "stops": [{"point": 1, "wait": 2}]}],
			"markers": [{"name": "Tür", "kind": "spawn", "place": [1, 1], "facing": 90,
					"properties": {"gold": 3, "shy": true}},
					{"name": "chest", "place": [2, 1]}],
			"areas": [{"name": "trap", "kind": "trigger", "cells": [[3, 1], [4, 1]]}]}))
	var map = map_of("user://yard.cairn")
	var spawns = map.get_markers("spawn")
	expect(map.get_markers().size() == 2 and spawns.size() == 1 and spawns[0].name == "Tür", spawns)
	expect(spawns[0].position == at(1, 1) and spawns[0].direction.is_equal_approx(Vector2.DOWN), spawns)
	expect(spawns[0].properties == {"gold": 3, "shy": true}, spawns)
	var beat = map.get_routes()[0]
	expect(beat.points == PackedVector2Array([at(0, 0), at(4, 0), at(4, 1)]) and beat.stops[0].wait == 2, beat)
	expect(map.get_areas("trigger")[0].name == "trap" and map.get_area_points("trap").size() == 2)
	expect(map.get_areas_at(at(3, 1)) == PackedStringArray(["trap"]) and map.get_areas_at(at(0, 0)).is_empty())
	expect(map.get_marker("nowhere").is_empty())
	expect_error("nowhere")
	var agent = agent_on(Node2D.new(), at(0, 0))
	var stops = counted(agent.stop_reached)
	agent.route = "beat"
	expect(await soon(agent.is_navigation_finished) and stops == [[0]], stops)
	expect(agent.get_parent().position.distance_to(at(4, 1)) < 1)


func test_a_line_in_2d_stays_on_its_floor():
	write("user://arch.cairn", JSON.stringify({"format": "cairn-level", "version": 3,
			"grid": {"shape": "square-8", "width": 6, "height": 3},
					"rows": ["0 0 0|8..9 0 9 0", "0 0 0|8..9 0 0 0", "0 1 2 3 4 5"],
			"exportOptions": {"axes": "godot-2d", "scale": TILE}}))
	var map = map_of("user://arch.cairn")
	var under = map.judge_line(range(6).map(func(x): return at(x, 0.4)))
	expect(under.status == CairnAnswer.Status.OK and under.cost < 70, under.reason)
	expect(map.judge_line([at(0, 2), at(5, 2)]).status == CairnAnswer.Status.OK)
	expect(map.find_path(at(0, 0), at(2, 0)).is_empty())


func test_a_save_reloads_and_a_broken_one_keeps_the_ground():
	var level = {"format": "cairn-level", "version": 3, "grid": {"shape": "square-8", "width": 3, "height": 1},
			"rows": ["3*0"]}
	write("user://saved.cairn", JSON.stringify(level))
	var map = added(CairnMap2D.new())
	map.level = load("user://saved.cairn")
	expect(map.find_path(Vector2.ZERO, Vector2(64, 0)))
	write("user://saved.cairn", "<<<<<<< ours")
	map.level.refresh()
	expect(map.find_path(Vector2.ZERO, Vector2(64, 0)))
	expect_error("saved.cairn")
	write("user://saved.cairn", JSON.stringify(level.merged({"rows": ["0 _ 0"]}, true)))
	map.level.refresh()
	expect(map.query_path(Vector2.ZERO, Vector2(64, 0)).status == CairnAnswer.Status.UNREACHABLE)


func test_writing_the_scene_again_keeps_the_work_in_the_level():
	var path = "user://kept.cairn"
	DirAccess.remove_absolute(path)
	var layer = tile_layer(".....|.....|.....")
	var map = added(CairnMap2D.new())
	expect(map.save_level(path) == "")
	edit(path, func(level): level["markers"] = [{"name": "well", "place": [3, 1]}])
	var well = map_of(path).get_marker("well").position
	for x in range(-7, 0):
		set_tile(layer, Vector2i(x, 0), ".")
	set_tile(layer, Vector2i(2, 1), "#")
	layer.position = Vector2(-11, 0)
	expect(map.save_level(path) == "")
	var saved = map_of(path)
	expect(saved.get_marker("well").position == well + layer.position, saved.get_marker("well"))
	expect(saved.is_walkable(at(-7, 0) + layer.position) and not saved.is_walkable(at(2, 1) + layer.position))
	saved.source = layer
	saved.bake()
	set_tile(layer, Vector2i(0, 2), "#")
	saved.update_tiles()
	expect(not saved.is_walkable(at(0, 2) + layer.position)
			and saved.get_marker("well").position == well + layer.position)


func test_a_level_that_was_painted_is_never_written_over():
	var text = FileAccess.get_file_as_string("res://tests/river.cairn")
	write("user://painted.cairn", text)
	tile_layer("...")
	expect("left as it is" in added(CairnMap2D.new()).save_level("user://painted.cairn"))
	expect(FileAccess.get_file_as_string("user://painted.cairn") == text)
