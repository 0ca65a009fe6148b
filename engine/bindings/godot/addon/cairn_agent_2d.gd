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
## All positions are global, and those of the middle of the parent's collision shapes, if it has any.
## [CairnAgent] has the settings, the signals and more orders.

## It starts a jump, drop, leap or link, or crosses a barrier.
signal move_began(move: CairnAnswer.Move, landing: Vector2)
## In each physics frame while [member CairnAgent.moves_parent] is off: how the parent should move.
signal velocity_computed(safe_velocity: Vector2)

const _Mover2D := preload("internal/mover_2d.gd")

## If not set, it is the nearest in the tree.
@export var map: CairnMap2D:
	set(value):
		map = value
		_rejoin()
		update_configuration_warnings()

## A node to walk to, and to follow when it moves.
@export var target: Node2D:
	get:
		return _target as Node2D if is_instance_valid(_target) else null
	set(value):
		_follow_node(value)

## Set it to walk there. Units with one target gather round it. It may be set in every frame.
var target_position: Vector2:
	set(value):
		target_position = value
		_set_goal(_Frame.lift(value))

## How it moves now, a second.
var velocity: Vector2:
	get:
		return Vector2(_velocity().x, _velocity().y)

## Where it looks, of length 1.
var facing: Vector2:
	get:
		return Vector2(_facing.x, _facing.y).normalized()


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


func _new_mover() -> _Mover:
	return _Mover2D.new(get_parent() as Node2D, turns_parent)
