# The main scene of an exported game. In both scenes of the demo a unit must walk, and a bake must work.
extends "suite.gd"


func _ready():
	var drawing = added(load("res://drawing/drawing.tscn").instantiate())
	var agent = drawing.get_node("Units/Red/Agent")
	agent.target_position = Vector2(900, 560)
	expect(await soon(func(): return agent.get_parent().position.distance_to(agent.target_position) < 1), "2D")
	drawing.free()
	var hexes = added(load("res://hexes/hexes.tscn").instantiate())
	expect(await soon(func(): return hexes.get_node("Rig").position.x > 80, 120), "3D")
	hexes.free()
	var map = added(CairnMap2D.new())
	map.level = load("res://tests/godot-2d.cairnnav")
	expect(map.get_markers(), "an export")
	map.free()
	block(AABB(Vector3(0, -1, 0), Vector3(9, 1, 9)))
	added(CairnMap3D.new())
	var body = CharacterBody3D.new()
	added(CollisionShape3D.new(), body).shape = CapsuleShape3D.new()
	agent_on(body, Vector3(2, 1, 2)).target_position = Vector3(7, 0, 7)
	expect(await soon(func(): return body.position.distance_to(Vector3(7, 1, 7)) < 0.1), "colliders")
	print(faults)
	get_tree().quit(faults.size())
