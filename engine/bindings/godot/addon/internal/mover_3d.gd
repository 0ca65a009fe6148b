@tool
extends "mover.gd"

# In metres, and metres a second.
const HEIGHT_SLACK: float = 0.06
const CLIMBING_SPEED: float = 6.0

var _parent: Node3D
var _body: CharacterBody3D
# From the parent's origin.
var _sole := Vector3.ZERO


func _init(parent: Node3D, base_offset: float) -> void:
	_parent = parent
	_body = parent as CharacterBody3D
	character = _body
	level_part = Vector3(1, 0, 1)
	var scaled := Transform3D().scaled(parent.global_basis.get_scale())
	var box := AABB()
	for held: Dictionary in Scene.shapes_of(parent) if parent is PhysicsBody3D else []:
		var own: AABB = scaled * held.transform * held.shape.get_debug_mesh().get_aabb()
		box = box.merge(own) if box.has_volume() else own
	radius = maxf(box.size.x, box.size.z) / 2
	height = box.size.y
	if parent is GeometryInstance3D:
		box = scaled * (parent as GeometryInstance3D).get_aabb()
	_sole.y = box.position.y - base_offset


func feet(_known: Vector3) -> Vector3:
	return _parent.global_position + _sole


func put(at: Vector3) -> void:
	_parent.global_position = at - _sole


# A body cannot take a step by itself, so it is lifted. Otherwise it keeps to the real floor, if there is one.
func drive(wanted: Vector3, rise: float, delta: float) -> void:
	_body.wall_min_slide_angle = 0
	if rise <= 2 * HEIGHT_SLACK and _take_step(wanted, delta):
		# This only finds out what it touches now.
		_slide(wanted.normalized() * HEIGHT_SLACK)
		_body.velocity = wanted
		return
	if rise > 2 * HEIGHT_SLACK:
		wanted.y = minf((rise + HEIGHT_SLACK) / delta, CLIMBING_SPEED)
	elif not _body.is_on_floor():
		wanted.y = maxf(minf(rise - 2 * HEIGHT_SLACK, 0) / delta, -CLIMBING_SPEED)
	_slide(wanted)


func suggest(wanted: Vector3) -> void:
	_take_step(wanted, _body.get_physics_process_delta_time())
	_body.velocity = Vector3(wanted.x, _body.velocity.y, wanted.z)


func turn(towards: Vector3) -> void:
	_parent.global_rotation.y = atan2(-towards.x, -towards.z)


func _slide(wanted: Vector3) -> void:
	_body.velocity = wanted
	if not wanted.is_zero_approx():
		_body.move_and_slide()


func _take_step(wanted: Vector3, delta: float) -> bool:
	if wanted.is_zero_approx() or not _body.is_on_wall():
		return false
	var lift := Vector3.UP * (step + HEIGHT_SLACK)
	var onward: Vector3 = wanted.normalized() * 2 * HEIGHT_SLACK
	var here: Transform3D = _body.global_transform
	if not _body.test_move(here, onward) or _body.test_move(here.translated(lift), onward):
		return false
	for motion: Vector3 in [lift, wanted * delta, -lift]:
		_body.move_and_collide(motion)
	return true


func _point_of(collision: RefCounted, depth: float) -> Vector3:
	var steepest: int = 0
	for index: int in collision.get_collision_count():
		if collision.get_normal(index).y < collision.get_normal(steepest).y:
			steepest = index
	var is_floor: bool = collision.get_angle(steepest) <= _body.floor_max_angle
	return Vector3.INF if is_floor else collision.get_position(steepest) - collision.get_normal(steepest) * depth
