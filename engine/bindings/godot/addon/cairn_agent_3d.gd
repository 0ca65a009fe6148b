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

const _Mover3D := preload("internal/mover_3d.gd")

## If not set, it is the nearest in the tree.
@export var map: CairnMap3D:
	set(value):
		map = value
		_rejoin()
		update_configuration_warnings()

## A node to walk to, and to follow when it moves.
@export var target: Node3D:
	get:
		return _target as Node3D if is_instance_valid(_target) else null
	set(value):
		_follow_node(value)

## How far above the ground the parent is held. Without it, the parent's collision shapes or own mesh stand on the
## ground, or else its origin.
@export_range(-2, 2, 0.01, "or_greater", "or_less", "suffix:m") var base_offset: float = 0.0:
	set(value):
		base_offset = value
		_rejoin()

## Set it to walk there. Units with one target gather round it. It may be set in every frame.
var target_position: Vector3:
	set(value):
		target_position = value
		_set_goal(value)

## How it moves now, a second.
var velocity: Vector3:
	get:
		return _velocity()

## Where it looks, of length 1.
var facing: Vector3:
	get:
		return _facing.normalized()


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


func _new_mover() -> _Mover:
	return _Mover3D.new(get_parent() as Node3D, base_offset)
