@tool
extends "mover.gd"

var _parent: Node2D
var _body: CharacterBody2D
# From the parent's origin to the middle of its shapes, as if it were not turned.
var _middle := Vector2.ZERO


func _init(parent: Node2D, turns: bool) -> void:
	_parent = parent
	_body = parent as CharacterBody2D
	character = _body
	level_part = Vector3(1, 1, 0)
	var box := Rect2()
	for held: Dictionary in Scene.shapes_of(parent) if parent is PhysicsBody2D else []:
		var placing: Transform2D = Transform2D().scaled(parent.global_scale) * held.transform
		box = box.merge(placing * held.shape.get_rect()) if box.has_area() else placing * held.shape.get_rect()
	if turns:
		radius = maxf(box.size.x, box.size.y) / 2 + box.get_center().length()
	else:
		# A tall shape fits a narrow door the one way. Where it does not, it finds that out.
		radius = minf(box.size.x, box.size.y) / 2
		_middle = box.get_center().rotated(parent.global_rotation)


func feet(known: Vector3) -> Vector3:
	var at: Vector2 = _parent.global_position + _middle
	return Vector3(at.x, at.y, known.z)


func put(at: Vector3) -> void:
	_parent.global_position = Vector2(at.x, at.y) - _middle


func drive(wanted: Vector3, _rise: float, _delta: float) -> void:
	suggest(wanted)
	if not wanted.is_zero_approx():
		# Otherwise it would take a wall below for a floor, and stop at one that it meets nearly head on.
		_body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
		_body.wall_min_slide_angle = 0
		_body.move_and_slide()


func suggest(wanted: Vector3) -> void:
	_body.velocity = Vector2(wanted.x, wanted.y)


func turn(towards: Vector3) -> void:
	_parent.global_rotation = atan2(towards.y, towards.x)


func _point_of(collision: RefCounted, depth: float) -> Vector3:
	var at: Vector2 = collision.get_position() - collision.get_normal() * depth
	return Vector3(at.x, at.y, 0)
