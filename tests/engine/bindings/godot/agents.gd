extends "suite.gd"


func character_2d(radius):
	var body = CharacterBody2D.new()
	added(CollisionShape2D.new(), body).shape = CircleShape2D.new()
	body.get_child(0).shape.radius = radius
	return body


func test_units_swap_sides_through_a_door():
	tile_layer("....#....|....#....|.........|....#....|....#....")
	added(CairnMap2D.new())
	var agents = []
	for y in 5:
		for x in [0, 8]:
			agents.append(agent_on(character_2d(9) if y % 2 else Node2D.new(), at(x, y)))
			agents[-1].target_position = at(8 - x, y)
	var arrivals = agents.map(func(agent): return counted(agent.arrived))
	expect(await soon(func(): return agents.all(func(agent): return agent.is_navigation_finished()), 60))
	await frames(120)
	for index in agents.size():
		expect(arrivals[index].size() == 1, "%d arrived %d times" % [index, arrivals[index].size()])
		expect(agents[index].get_parent().position.distance_to(agents[index].target_position) < 2, index)


func test_speed_is_in_pixels_and_the_parent_turns():
	tile_layer("|".join(range(40).map(func(_y): return ".")))
	added(CairnMap2D.new())
	var agent = agent_on(Node2D.new(), at(0, 0))
	agent.speed = 200
	agent.turns_parent = true
	agent.target_position = at(0, 39)
	await frames(60)
	var before = agent.get_parent().position
	await frames(60)
	expect(absf(agent.get_parent().position.distance_to(before) - 200) < 1 and absf(agent.velocity.y - 200) < 1,
			agent.velocity)
	expect(is_equal_approx(agent.get_parent().rotation, PI / 2) and agent.state == CairnAgent.State.WALKING)
	expect(agent.get_path_ahead()[-1] == at(0, 39))
	agent.stop()
	await frames(60)
	expect(agent.velocity == Vector2.ZERO and agent.state == CairnAgent.State.RESTING)
	agent.steer(Vector2(0, -50))
	await frames(60)
	expect(agent.velocity.is_equal_approx(Vector2(0, -50)), agent.velocity)


func test_a_unit_goes_round_a_new_wall_and_on_across_a_map_that_grows():
	var layer = tile_layer(".........|.........|.........")
	added(CairnMap2D.new())
	var agent = agent_on(Node2D.new(), at(0, 0))
	var body = agent.get_parent()
	var arrivals = counted(agent.arrived)
	agent.target_position = at(8, 0)
	await frames(20)
	for cell in [Vector2i(5, 0), Vector2i(5, 1)]:
		set_tile(layer, cell, "#")
	await frames(20)
	set_tile(layer, Vector2i(-20, -9), ".")
	for frame in 400:
		var before = body.position
		await frames(1)
		expect(layer.get_cell_atlas_coords(layer.local_to_map(body.position)) == Vector2i.ZERO, body.position)
		expect(before.distance_to(body.position) < 3, "it jumps at %s" % before)
	expect(arrivals.size() == 1 and body.position.distance_to(at(8, 0)) < 1, body.position)


func test_a_shut_door_blocks_all_who_have_no_key():
	tile_layer("...g...|...g...")
	var map = added(CairnMap2D.new())
	map.closed = ["gate"]
	var guest = agent_on(Node2D.new(), at(0, 0))
	var warden = agent_on(Node2D.new(), at(0, 1))
	var blocks = counted(guest.blocked)
	warden.keys = ["gate"]
	guest.target_position = at(6, 0)
	warden.target_position = at(6, 1)
	await frames(300)
	expect(blocks.size() == 1 and guest.get_parent().position.x < at(3, 0).x
			and warden.get_parent().position.x > at(5, 0).x)
	map.set_closed("gate", false)
	expect(await soon(func(): return guest.get_parent().position.distance_to(at(6, 0)) < 1))


func test_lines_targets_and_chases():
	tile_layer("......|......|......|......")
	added(CairnMap2D.new())
	var agent = agent_on(Node2D.new(), at(0, 0))
	var body = agent.get_parent()
	expect(agent.follow_line([at(0, 0), at(0, 3), at(5, 3), at(5, 0)]).status == CairnAnswer.Status.OK)
	expect(await soon(func(): return body.position.distance_to(at(3, 3)) < 8))
	expect(await soon(agent.is_navigation_finished) and body.position.distance_to(at(5, 0)) < 1, body.position)
	var flag = added(Marker2D.new())
	agent.target = flag
	for place in [at(1, 1), at(4, 2)]:
		flag.position = place
		expect(await soon(func(): return body.position.distance_to(place) < 1), body.position)
	flag.free()
	var hunter = agent_on(Node2D.new(), at(0, 0))
	var catches = counted(hunter.arrived)
	hunter.chase(agent)
	expect(await soon(func(): return not catches.is_empty())
			and hunter.get_parent().position.distance_to(body.position) < 2 * TILE,
			hunter.get_parent().position)
	body.free()
	await frames(10)


func test_a_parent_that_is_moved_goes_on_from_there():
	tile_layer("..........")
	added(CairnMap2D.new())
	for parent in [Node2D.new(), character_2d(8)]:
		var agent = agent_on(parent, at(0, 0))
		agent.target_position = at(5, 0)
		await frames(10)
		parent.position = at(9, 0)
		await frames(10)
		expect(parent.position.x > at(8, 0).x, parent.position)
		expect(await soon(agent.is_navigation_finished) and parent.position.distance_to(at(5, 0)) < 2, parent.position)
		parent.free()


func test_a_script_may_move_the_body_itself():
	tile_layer("..#..|..#..|.....")
	added(CairnMap2D.new())
	var body = character_2d(10)
	var agent = agent_on(body, at(0, 0))
	agent.moves_parent = false
	agent.target_position = at(4, 0)
	await frames(30)
	expect(body.position == at(0, 0) and body.velocity != Vector2.ZERO)
	for frame in 400:
		body.move_and_slide()
		await frames(1)
	expect(agent.is_navigation_finished() and body.position.distance_to(at(4, 0)) < 1, body.position)


func test_handlers_may_free_units_and_maps_may_be_replaced():
	tile_layer("......|......")
	var map = added(CairnMap2D.new())
	var agents = [agent_on(Node2D.new(), at(0, 0)), agent_on(Node2D.new(), at(0, 1))]
	agents[0].target_position = at(2, 0)
	agents[1].target_position = at(5, 1)
	agents[0].arrived.connect(agents[0].get_parent().queue_free)
	await frames(20)
	map.free()
	await frames(5)
	added(CairnMap2D.new())
	expect(await soon(agents[1].is_navigation_finished) and not is_instance_valid(agents[0]))
	expect(agents[1].get_parent().position.distance_to(at(5, 1)) < 1)


func test_a_wide_body_takes_the_gap_that_it_fits():
	tile_layer("....#....|.........|....#....|....#....|.........|.........|....#....")
	var map = added(CairnMap2D.new())
	var agent = agent_on(character_2d(20), at(1, 1))
	expect(length_of(map.find_path(at(1, 1), at(7, 1), {"agent": agent})) > 1.3 * length_of(map.find_path(at(1, 1),
			at(7, 1))))
	var arrivals = counted(agent.arrived)
	for goal in [at(7, 1), at(8, 6) + Vector2(10, 10)]:
		agent.target_position = goal
		expect(await soon(agent.is_navigation_finished) and agent.get_parent().position.distance_to(goal) < TILE + 20)
	expect(arrivals.size() == 2, arrivals)


func test_a_body_goes_round_what_the_map_does_not_know_or_gives_up():
	for picture in [".........|.........|.........", "#########|.........|#########"]:
		var world = added(Node2D.new())
		tile_layer(picture, tile_set(), world)
		added(CairnMap2D.new(), world)
		var idler = added(CharacterBody2D.new(), world)
		added(CollisionShape2D.new(), idler).shape = RectangleShape2D.new()
		idler.position = at(4, 1)
		var agent = agent_on(character_2d(10), at(0, 1))
		var outcomes = [counted(agent.arrived), counted(agent.blocked)]
		agent.target_position = at(8, 1)
		expect(await soon(agent.is_navigation_finished, 10), agent.get_parent().position)
		expect(outcomes.map(func(times): return times.size()) == ([1, 0] if picture[0] == "." else [0, 1]), outcomes)
		idler.position = at(1, 1)
		agent.target = idler
		agent.get_parent().position = at(3, 1)
		expect(await soon(func(): return outcomes[0].size() == (2 if picture[0] == "." else 1), 5), outcomes)
		agent.get_parent().free()
		world.free()


func test_an_agent_says_what_is_missing_and_takes_the_nearest_map():
	var warning = func(agent): return "".join(agent._get_configuration_warnings())
	expect("Node2D" in warning.call(added(CairnAgent2D.new())))
	get_child(0).free()
	var room = added(Node2D.new())
	var agent = added(CairnAgent2D.new(), added(Node2D.new(), room))
	expect("no CairnMap2D" in warning.call(agent))
	tile_layer("...", tile_set(), room)
	var maps = [added(CairnMap2D.new()), added(CairnMap2D.new(), room), added(CairnMap2D.new(), added(Node2D.new()))]
	maps[2].empty_cells = CairnMap2D.EmptyCells.GROUND
	await frames(3)
	expect(agent._map == maps[1] and warning.call(agent) == "")
	agent.route = "beat"
	expect("no route" in warning.call(agent))


func test_time_may_stand_still_and_a_map_may_move():
	var ship = added(Node2D.new())
	tile_layer("......|......", tile_set(), ship)
	added(CairnMap2D.new(), ship)
	var agents = [agent_on(Node2D.new(), at(0, 0)), agent_on(character_2d(8), at(0, 1))]
	for index in 2:
		agents[index].get_parent().reparent(ship)
		agents[index].target_position = at(5, index)
	await frames(10)
	Engine.time_scale = 0
	await frames(10)
	Engine.time_scale = 1
	for frame in 200:
		ship.position.y += 1
		await frames(1)
	for index in 2:
		expect(agents[index].get_parent().position.distance_to(at(5, index)) < 2, agents[index].get_parent().position)


func test_the_same_target_arrives_once_if_it_is_kept_set_and_again_if_it_is_given_again():
	tile_layer("......")
	added(CairnMap2D.new())
	var agent = agent_on(character_2d(8), at(0, 0))
	var arrivals = counted(agent.arrived)
	for frame in 200:
		agent.target_position = at(3, 0)
		await frames(1)
	expect(arrivals.size() == 1, arrivals)
	agent.get_parent().position = at(4, 0)
	await frames(30)
	expect(agent.get_parent().position == at(4, 0), agent.get_parent().position)
	agent.target_position = at(3, 0)
	expect(await soon(func(): return arrivals.size() == 2) and agent.get_parent().position.distance_to(at(3, 0)) < 1)


func test_a_chase_and_keys_outlast_changes_to_the_map():
	var layer = tile_layer("..........")
	var map = added(CairnMap2D.new())
	var quarry = agent_on(Node2D.new(), at(2, 0))
	var hunter = agent_on(Node2D.new(), at(0, 0))
	hunter.keys.append("gate")
	hunter.chase(quarry)
	await hunter.arrived
	map.bake()
	await frames(5)
	set_tile(layer, Vector2i(5, 0), "g")
	map.update_tiles()
	map.closed.append("gate")
	quarry.get_parent().position = at(9, 0)
	expect(map.find_path(at(0, 0), at(9, 0)).is_empty() and map.find_path(at(0, 0), at(9, 0), {"agent": hunter}))
	expect(await soon(func(): return hunter.get_parent().position.x > at(7, 0).x), hunter.get_parent().position)


func test_colliding_characters_all_get_through_a_door():
	block(AABB(Vector3(-10, -1, -10), Vector3(20, 1, 20)))
	for from in [-10, 0.8]:
		block(AABB(Vector3(0, 0, from), Vector3(0.5, 2, 9.2)))
	added(CairnMap3D.new())
	var agents = []
	for index in 12:
		var body = CharacterBody3D.new()
		added(CollisionShape3D.new(), body).shape = CapsuleShape3D.new()
		body.get_child(0).shape.radius = 0.4
		agents.append(agent_on(body, Vector3(6 if index % 2 else -6, 1, index / 2 * 1.5 - 4)))
		agents[-1].target_position = body.position * Vector3(-1, 0, 1)
	var is_there = func(agent): return agent.get_parent().position.distance_to(agent.target_position + Vector3.UP) < 0.3
	expect(await soon(func(): return agents.all(is_there), 60), agents.filter(is_there).size())


# Godot's usual capsule is a metre wide, with its origin at the middle.
func test_a_character_in_3d_takes_the_door_that_it_fits_and_the_stairs():
	block(AABB(Vector3(0, -1, 0), Vector3(20, 1, 14)))
	for wall in [[0, 2], [2.6, 9], [11, 14]]:
		block(AABB(Vector3(6, 0, wall[0]), Vector3(0.3, 3, wall[1] - wall[0])))
	for step in 8:
		block(AABB(Vector3(10 + 0.4 * step, 0, 0), Vector3(10 - 0.4 * step, 0.27 * (step + 1), 5)))
	added(CairnMap3D.new()).max_jump = 0
	for shape in [CapsuleShape3D.new(), CylinderShape3D.new()]:
		var body = CharacterBody3D.new()
		added(CollisionShape3D.new(), body).shape = shape
		var agent = agent_on(body, Vector3(2, 1, 2.3))
		agent.target_position = Vector3(17, 2.16, 2.3)
		expect(await soon(agent.is_navigation_finished, 15), "%s is at %s" % [shape, body.position])
		await frames(20)
		expect(body.position.distance_to(Vector3(17, 3.16, 2.3)) < 0.05, body.position)
		body.free()


func test_a_character_with_its_own_gravity_takes_a_step():
	block(AABB(Vector3(0, -1, 0), Vector3(10, 1, 3)))
	block(AABB(Vector3(5, 0, 0), Vector3(5, 0.3, 3)))
	added(CairnMap3D.new())
	var body = CharacterBody3D.new()
	added(CollisionShape3D.new(), body).shape = CapsuleShape3D.new()
	var agent = agent_on(body, Vector3(1, 1, 1.5))
	agent.moves_parent = false
	agent.target_position = Vector3(9, 0.3, 1.5)
	for frame in 300:
		body.velocity.y -= 9.8 / 60
		body.move_and_slide()
		await frames(1)
	expect(body.position.distance_to(Vector3(9, 1.3, 1.5)) < 0.05, body.position)


func test_a_character_that_a_floor_keeps_from_its_way_is_blocked():
	for stair in 10:
		block(AABB(Vector3(stair, -5, 0), Vector3(1, 5 - 0.35 * stair, 2)))
	block(AABB(Vector3(0, -0.1, 0), Vector3(12, 0.1, 2))).add_to_group("cairn_ignore")
	added(CairnMap3D.new())
	var body = CharacterBody3D.new()
	added(CollisionShape3D.new(), body).shape = SphereShape3D.new()
	var agent = agent_on(body, Vector3(0.5, 0.5, 1))
	var blocks = counted(agent.blocked)
	agent.target_position = Vector3(9.5, -3.15, 1)
	expect(await soon(agent.is_navigation_finished, 20) and blocks.size() == 1, body.position)


func test_a_jump_can_be_played_by_the_game():
	block(AABB(Vector3(0, -1, 0), Vector3(10, 1, 3)))
	block(AABB(Vector3(5, 0, 0), Vector3(5, 0.9, 3)))
	added(CairnMap3D.new())
	var agent = agent_on(Node3D.new(), Vector3(1, 0, 1.5))
	var moves = counted(agent.move_began)
	agent.plays_moves = true
	agent.target_position = Vector3(9, 0.9, 1.5)
	await frames(300)
	expect(moves.size() == 1 and moves[0][0] == CairnAnswer.Move.JUMP and is_equal_approx(moves[0][1].y, 0.9), moves)
	expect(agent.state == CairnAgent.State.MOVING and agent.get_parent().position.x < 5)
	agent.finish_move()
	expect(await soon(agent.is_navigation_finished)
			and agent.get_parent().position.distance_to(agent.target_position) < 0.01)
