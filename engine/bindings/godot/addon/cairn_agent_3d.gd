@tool
@icon("icons/agent_3d.svg")
class_name CairnAgent3D
extends CairnAgent
## Walks its parent across a [CairnMap3D], and gives way to the others there.
##
## [codeblock]
## $CairnAgent3D.target_position = where
## await $CairnAgent3D.arrived
## [/codeblock]
## All positions are global. [CairnAgent] has the settings, the signals and more orders.

## It starts a jump, drop, leap or link, or crosses a barrier.
signal move_began(move: CairnAnswer.Move, landing: Vector3)
## In each physics frame while [member CairnAgent.moves_parent] is off: how the parent should move.
signal velocity_computed(safe_velocity: Vector3)

# In metres, and metres a second.
const _HEIGHT_SLACK: float = 0.06
const _CLIMBING_SPEED: float = 6.0

## If not set, it is the nearest in the tree.
@export var map: CairnMap3D:
	set(value):
		map = value
		_rejoin()
		update_configuration_warnings()

## A node to walk to, and to follow when it moves.
@export var target: Node3D:
	get:
		return _target if is_instance_valid(_target) else null
	set(value):
		_follow_node(value)

## Set it to walk there. Units with one target gather round it. Setting it to the same again changes nothing.
var target_position: Vector3:
	set(value):
		target_position = value
		_go_to(value)

## How it moves now, a second.
var velocity: Vector3:
	get:
		return _velocity

## Where it looks, of length 1.
var facing: Vector3:
	get:
		return _facing.normalized()

var _parent: Node3D


## Walks as much of a drawn line as it can, and gives the verdict. The options are [code]tolerance[/code] and
## [code]loop[/code], as for [method CairnMap3D.judge_line].
func follow_line(line: PackedVector3Array, options: Dictionary = {}) -> CairnAnswer3D:
	return _follow_line(line, options, CairnAnswer3D.new())


## Walks that way at up to its speed, as a player would. It slides along walls, and gives way to nobody.
func steer(wanted_velocity: Vector3) -> void:
	_steer(wanted_velocity)


## The corners that it has yet to pass.
func get_path_ahead() -> PackedVector3Array:
	return _ahead()


func _is_flat() -> bool:
	return false


func _chosen_map() -> CairnMap:
	return map if is_instance_valid(map) else null


func _position_of(node: Node) -> Vector3:
	return (node as Node3D).global_position


func _measure(parent: Node) -> void:
	_parent = parent
	_body = parent as CharacterBody3D
	var box := AABB()
	if parent is PhysicsBody3D:
		for held: Dictionary in _Scene.shapes_of(parent):
			var scaled := Transform3D().scaled(_parent.global_basis.get_scale())
			var own: AABB = scaled * held.transform * held.shape.get_debug_mesh().get_aabb()
			box = box.merge(own) if box.has_volume() else own
	_radius = maxf(box.size.x, box.size.z) / 2
	_offset = Vector3(0, box.position.y, 0)


func _feet() -> Vector3:
	return _parent.global_position + _offset


func _put(feet: Vector3) -> void:
	_parent.global_position = feet - _offset
	_left_at = _feet()


func _drive(wanted: Vector3, gap: Vector3, delta: float) -> void:
	var body := _body as CharacterBody3D
	if not moves_parent:
		if body:
			body.velocity = Vector3(wanted.x, body.velocity.y, wanted.z)
		velocity_computed.emit(wanted)
		return
	# A body cannot take a step by itself, so it is lifted to the unit. Otherwise it keeps to the real floor.
	var lift: float = gap.y + _HEIGHT_SLACK
	var is_held_up: bool = body.is_on_wall() and not wanted.is_zero_approx()
	if gap.y > 2 * _HEIGHT_SLACK or (is_held_up and lift > 0):
		wanted.y = minf(lift / delta, _CLIMBING_SPEED)
	elif not body.is_on_floor():
		wanted.y = maxf(minf(gap.y - 2 * _HEIGHT_SLACK, 0) / delta, -_CLIMBING_SPEED)
	body.velocity = wanted
	if not wanted.is_zero_approx():
		body.move_and_slide()


func _turn(towards: Vector3) -> void:
	_parent.global_rotation.y = atan2(-towards.x, -towards.z)
