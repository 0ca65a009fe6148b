@tool
@icon("icons/agent_2d.svg")
class_name CairnAgent2D
extends CairnAgent
## Walks its parent across a [CairnMap2D], and gives way to the others there.
##
## [codeblock]
## $CairnAgent2D.target_position = where
## await $CairnAgent2D.arrived
## [/codeblock]
## All positions are global. [CairnAgent] has the settings, the signals and more orders.

## It starts a jump, drop, leap or link, or crosses a barrier.
signal move_began(move: CairnAnswer.Move, landing: Vector2)
## In each physics frame while [member CairnAgent.moves_parent] is off: how the parent should move.
signal velocity_computed(safe_velocity: Vector2)

## If not set, it is the nearest in the tree.
@export var map: CairnMap2D:
	set(value):
		map = value
		_rejoin()
		update_configuration_warnings()

## A node to walk to, and to follow when it moves.
@export var target: Node2D:
	get:
		return _target if is_instance_valid(_target) else null
	set(value):
		_follow_node(value)

## Set it to walk there. Units with one target gather round it. Setting it to the same again changes nothing.
var target_position: Vector2:
	set(value):
		target_position = value
		_go_to(_Frame.lift(value))

## How it moves now, a second.
var velocity: Vector2:
	get:
		return Vector2(_velocity.x, _velocity.y)

## Where it looks, of length 1.
var facing: Vector2:
	get:
		return Vector2(_facing.x, _facing.y).normalized()

var _parent: Node2D


## Walks as much of a drawn line as it can, and gives the verdict. The options are [code]tolerance[/code] and
## [code]loop[/code], as for [method CairnMap2D.judge_line].
func follow_line(line: PackedVector2Array, options: Dictionary = {}) -> CairnAnswer2D:
	return _follow_line(_Frame.lift_all(line), options, CairnAnswer2D.new())


## Walks that way at up to its speed, as a player would. It slides along walls, and gives way to nobody.
func steer(wanted_velocity: Vector2) -> void:
	_steer(Vector3(wanted_velocity.x, wanted_velocity.y, 0))


## The corners that it has yet to pass.
func get_path_ahead() -> PackedVector2Array:
	return _Frame.flatten(_ahead())


func _is_flat() -> bool:
	return true


func _chosen_map() -> CairnMap:
	return map if is_instance_valid(map) else null


func _position_of(node: Node) -> Vector3:
	return _Frame.lift((node as Node2D).global_position)


func _measure(parent: Node) -> void:
	_parent = parent
	_body = parent as CharacterBody2D
	var box := Rect2()
	if parent is PhysicsBody2D:
		for held: Dictionary in _Scene.shapes_of(parent):
			var own: Rect2 = Transform2D().scaled(_parent.global_scale) * held.transform * held.shape.get_rect()
			box = box.merge(own) if box.has_area() else own
	_radius = maxf(box.size.x, box.size.y) / 2
	_offset = Vector3.ZERO if turns_parent else Vector3(box.get_center().x, box.get_center().y, 0)
	if not _position:
		_position.z = _Frame.ABOVE_ALL


# It stays on its own floor.
func _feet() -> Vector3:
	var origin: Vector2 = _parent.global_position
	return Vector3(origin.x, origin.y, _position.z) + _offset


func _put(feet: Vector3) -> void:
	_parent.global_position = Vector2(feet.x - _offset.x, feet.y - _offset.y)
	_left_at = _feet()


func _drive(wanted: Vector3, _gap: Vector3, _delta: float) -> void:
	var body := _body as CharacterBody2D
	if body:
		body.velocity = Vector2(wanted.x, wanted.y)
	if not moves_parent:
		velocity_computed.emit(Vector2(wanted.x, wanted.y))
	elif not wanted.is_zero_approx():
		# The other mode is for platformers, and would stop it at any wall below.
		body.motion_mode = CharacterBody2D.MOTION_MODE_FLOATING
		body.move_and_slide()


func _turn(towards: Vector3) -> void:
	_parent.global_rotation = atan2(towards.y, towards.x)
