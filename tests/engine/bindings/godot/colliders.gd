extends "suite.gd"


func body_2d(shape, position, body = StaticBody2D.new()):
	added(CollisionShape2D.new(), added(body)).shape = shape
	body.position = position
	return body


func test_static_bodies_in_2d_are_walls():
	var circle = CircleShape2D.new()
	circle.radius = 50
	var segment = SegmentShape2D.new()
	segment.b = Vector2(0, 300)
	body_2d(circle, Vector2(200, 100))
	body_2d(segment, Vector2(401, 0))
	body_2d(circle, Vector2(600, 100), AnimatableBody2D.new())
	body_2d(circle, Vector2(800, 100)).collision_layer = 2
	body_2d(circle, Vector2(200, 400), Area2D.new()).set_meta("cairn_layer", "pond")
	var map = added(CairnMap2D.new())
	map.collision_mask = 1
	expect(not map.is_walkable(Vector2(230, 100)) and map.is_walkable(Vector2(270, 100)))
	expect(length_of(map.find_path(Vector2(380, 200), Vector2(420, 200))) > 180)
	expect(map.is_walkable(Vector2(600, 100)) and map.is_walkable(Vector2(800, 100)))
	expect(map.get_layers_at(Vector2(200, 400)) == PackedStringArray(["pond"]))


func test_every_3d_shape_is_solid_even_when_mirrored():
	var hull = ConvexPolygonShape3D.new()
	hull.points = BoxMesh.new().get_faces()
	var shapes = [BoxShape3D.new(), SphereShape3D.new(), CapsuleShape3D.new(), CylinderShape3D.new(), hull,
			BoxMesh.new().create_trimesh_shape()]
	added(CollisionShape3D.new(), added(StaticBody3D.new())).shape = WorldBoundaryShape3D.new()
	for index in 2 * shapes.size():
		var body = added(StaticBody3D.new())
		added(CollisionShape3D.new(), body).shape = shapes[index / 2]
		body.transform = Transform3D(Basis.from_scale(Vector3(-3 if index % 2 else 3, 3, 3)), Vector3(5 * index, 1, 0))
	var map = added(CairnMap3D.new())
	for index in 2 * shapes.size():
		var path = map.find_path(Vector3(5 * index, 0, -4), Vector3(5 * index, 0, 4))
		expect(length_of(path) > 8.3 and length_of(path) < 10.5, "shape %d: %s" % [index, path])
		expect(map.query_path(Vector3(5 * index, 0, -4), Vector3(5 * index, 0.1, 0)).status != CairnAnswer.Status.OK,
				index)


func test_endless_planes_are_floors_and_walls():
	for plane in [Plane(Vector3.UP, 0), Plane(Vector3.LEFT, -4), Plane(Vector3.BACK, -40)]:
		var collider = added(CollisionShape3D.new(), added(StaticBody3D.new()))
		collider.shape = WorldBoundaryShape3D.new()
		collider.shape.plane = plane
	var map = added(CairnMap3D.new())
	expect(map.find_path(Vector3.ZERO, Vector3(3, 0, -39)))
	expect(not map.find_path(Vector3.ZERO, Vector3(5, 0, 0)) and not map.find_path(Vector3.ZERO, Vector3(0, 0, -41)))


func test_a_scene_with_no_colliders_has_its_meshes_or_regions():
	added(MeshInstance3D.new()).mesh = PlaneMesh.new()
	expect(added(CairnMap3D.new()).find_path(Vector3.ZERO, Vector3(0.8, 0, 0.8)))
	var region = added(NavigationRegion2D.new())
	region.navigation_polygon = NavigationPolygon.new()
	region.navigation_polygon.vertices = [Vector2(0, 0), Vector2(200, 0), Vector2(0, 200)]
	region.navigation_polygon.add_polygon([0, 1, 2])
	var map = added(CairnMap2D.new())
	expect(map.is_walkable(Vector2(50, 50)) and not map.is_walkable(Vector2(150, 150)))


func test_height_maps_and_csg_are_ground():
	var hills = HeightMapShape3D.new()
	hills.map_width = 11
	hills.map_depth = 11
	hills.map_data = range(121).map(func(index): return index % 11 * 0.3)
	added(CollisionShape3D.new(), added(StaticBody3D.new())).shape = hills
	var deck = added(CSGBox3D.new())
	deck.size = Vector3(6, 1, 4)
	deck.position = Vector3(8, 2.5, 0)
	deck.use_collision = true
	var map = added(CairnMap3D.new())
	var path = map.find_path(Vector3(-4, 0.3, 0), Vector3(10, 3, 0))
	expect(path and path[-1].is_equal_approx(Vector3(10, 3, 0)), path)


func test_a_grid_map_stacks_turns_and_follows_changes():
	var library = MeshLibrary.new()
	var slab = BoxShape3D.new()
	slab.size = Vector3(2, 0.2, 2)
	var fence = BoxShape3D.new()
	fence.size = Vector3(0.05, 2, 2)
	for item in 3:
		library.create_item(item)
		library.set_item_name(item, ["floor", "fence", "mud"][item])
		var under = [slab, Transform3D(Basis(), Vector3(0, -1.1, 0))]
		library.set_item_shapes(item, under + ([fence, Transform3D(Basis(), Vector3(0.9, 0, 0))] if item == 1 else []))
	var grid = added(GridMap.new())
	grid.mesh_library = library
	grid.position = Vector3(-10, 1, 0)
	grid.set_meta("cairn_costs", {"mud": 3})
	for x in 6:
		grid.set_cell_item(Vector3i(x, 0, 0), 0)
		grid.set_cell_item(Vector3i(x, 2, 0), 0)
	var map = added(CairnMap3D.new())
	var way = func(height): return map.query_path(Vector3(-9, height, 1), Vector3(1, height, 1))
	var plain = way.call(1).cost
	expect(plain > 0 and way.call(5).points[0].is_equal_approx(Vector3(-9, 5, 1)))
	grid.set_cell_item(Vector3i(3, 0, 0), 1)
	expect(await soon(func(): return way.call(1).status == CairnAnswer.Status.UNREACHABLE, 600))
	expect(way.call(5).cost == plain)
	grid.set_cell_item(Vector3i(3, 0, 0), 1, grid.get_orthogonal_index_from_basis(Basis(Vector3.UP, PI / 2)))
	grid.set_cell_item(Vector3i(2, 2, 0), 2)
	map.update_tiles()
	expect(way.call(1).cost == plain and way.call(5).cost == plain + 8 * 20, way.call(5).cost)


func test_hexes_and_a_parent_that_moves():
	var ship = added(Node3D.new())
	block(AABB(Vector3(0, -1, 0), Vector3(10, 1, 10)), ship)
	var map = added(CairnMap3D.new(), ship)
	map.cell_shape = CairnMap3D.CellShape.HEXES_IN_COLUMNS
	map.cell_size = 1
	expect(map.find_range(Vector3(5, 0, 5), 10).points.size() == 7)
	ship.transform = Transform3D(Basis(Vector3.UP, PI), Vector3(100, 7, 0))
	var path = map.find_path(Vector3(98, 7, -2), Vector3(92, 7, -8))
	expect(path and path[-1].is_equal_approx(Vector3(92, 7, -8)), path)


func test_what_cannot_be_baked_says_why():
	var map = added(CairnMap3D.new())
	expect(map.find_path(Vector3.ZERO, Vector3.ONE).is_empty())
	expect_error("nothing to bake")
	block(AABB(Vector3.ZERO, Vector3(5000, 1, 5)))
	map.cell_size = 0.1
	expect(map.query_path(Vector3.ZERO, Vector3.ONE).status == CairnAnswer.Status.BLOCKED)
	expect_error("choose a larger cell")
	expect("larger cell" in map._get_configuration_warnings()[0])
