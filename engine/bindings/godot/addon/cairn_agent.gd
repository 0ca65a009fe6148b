@tool
@abstract
class_name CairnAgent
extends Node
## Walks its parent across a [CairnMap], and gives way to the others there. Use a [CairnAgent2D] or a [CairnAgent3D].
##
## Give it a target position, a [member route] or any other order. Each replaces the one before, and starts in the next
## physics frame. A [CharacterBody2D] or [CharacterBody3D] is moved by its velocity, so it still collides; any other
## parent by its position. If something else moves the parent, the agent goes on from there.

## It has reached its target, the end of its line or route, or its quarry.
signal arrived
## It has no way or no room, and rests as near as it can get. It tries again when that may have changed.
signal blocked
## It has reached one of its route's stops, which are listed by [method CairnMap.get_route].
signal stop_reached(index: int)
## It has landed, or come through the barrier.
signal move_ended(move: CairnAnswer.Move)
## The map has no ground left for it. It joins again at its next order.
signal stranded

enum State {
	RESTING,
	WALKING,
	QUEUING, ## Others hold it up.
	GIVING_WAY, ## It steps aside, or waits for others to pass.
	AT_STOP, ## Of a route.
	MOVING, ## By a jump, drop, leap or link, or through a barrier.
	BLOCKED, ## It rests as near to its target as it can get.
}
enum _Event { ARRIVED, BLOCKED, AT_STOP, MOVE_BEGAN, MOVE_ENDED, REMOVED }

const _Drawing := preload("internal/drawing.gd")
const _Frame := preload("internal/frame.gd")
const _Mover := preload("internal/mover.gd")
const _Objects := preload("internal/objects.gd")
const _Placement := preload("internal/placement.gd")
const _Walker := preload("internal/walker.gd")

const _PATH_COLOR := Color(1.0, 0.25, 0.3)
# In cells: how far a target moves before it is asked for again.
const _TARGET_SLACK: float = 0.25
# In physics frames: a target that is set again so soon is being set all the time.
const _REPEAT_FRAMES: int = 10
const _FRAMES_WITHOUT_MAP: int = 120
const _MOST_HOLD_UPS: int = 12

## One of the level's agents. If empty it is the first, made as large as the parent's collision shapes.
@export var agent_type: String = "":
	set(value):
		agent_type = value
		_rejoin()

## One of the level's routes, to walk from the start. It waits at the stops, and a loop never ends.
@export var route: String = "":
	set(value):
		route = value
		if route:
			follow_route(route, patrol)
		update_configuration_warnings()

## Whether it walks the [member route] there and back, for ever.
@export var patrol: bool = false:
	set(value):
		patrol = value
		if route:
			follow_route(route, patrol)

## In pixels or metres a second, over plain ground. With 0 it is its type's, which starts as three cells or metres.
## To halt it, call [method stop].
@export_range(0, 500, 0.01, "or_greater") var speed: float = 0.0:
	set(value):
		speed = value
		_ask()

## The map's closed layers that are open to this unit.
@export var keys: PackedStringArray:
	set(value):
		keys = value
		_ask()

## While it is idle it steps aside for nobody. Others go round, or are blocked.
@export var holds_ground: bool = false:
	set(value):
		holds_ground = value
		_ask()

@export_group("Motion")
## Turn it off to move the parent yourself, as with gravity of your own. A CharacterBody is still given its velocity,
## and [code]velocity_computed[/code] is emitted. It is still lifted over steps, and carried through jumps, drops and
## links unless it [member plays_moves].
@export var moves_parent: bool = true

## Turns the parent's front, which is +X in 2D and -Z in 3D, to where it walks.
@export var turns_parent: bool = false

## It waits at each [code]move_began[/code], and leaves the parent alone, until [method finish_move].
@export var plays_moves: bool = false:
	set(value):
		plays_moves = value
		_ask()

@export_group("Debug")
## Draws the way ahead, as Debug > Visible Navigation does.
@export var debug_enabled: bool = false

## What it is doing, as for choosing an animation.
var state: State = State.RESTING

var _map: CairnMap
# Null until it has joined.
var _walker: _Walker
var _joining: _Walker
var _last_position := Vector3(0, 0, _Frame.ABOVE_ALL)
var _facing := Vector3.ZERO
# It takes the crowd and the unit, and gives null if it fails.
var _order := Callable()
var _is_order_new: bool = false
var _are_settings_new: bool = false
var _is_finished: bool = true
var _is_on_line: bool = false
var _goal := Vector3.INF
var _goal_frame: int = 0
# A node to keep up with, and if it is an agent, the unit that it had.
var _target: Node
var _quarry: int = 0
var _given_keys := PackedStringArray()
var _frames_waited: int = 0
var _drawing: _Drawing


## Walks one of the level's routes, as [member route] does.
func follow_route(route_name: String, there_and_back: bool = false) -> void:
	_command(func(crowd: CairnNative, unit: int) -> Variant:
		return CairnNative.crowd_follow_route(crowd, unit, route_name, there_and_back))


## Follows another agent of the same map, and arrives each time that it catches up.
func chase(quarry: CairnAgent) -> void:
	stop()
	_follow_node(quarry)


## Comes to rest.
func stop() -> void:
	_command(func(crowd: CairnNative, unit: int) -> Variant: return CairnNative.crowd_stop(crowd, unit))
	_is_finished = true


## With [member plays_moves]: the jump, drop, leap or link has been played, and the unit is on its landing.
func finish_move() -> void:
	if _walker:
		CairnNative.crowd_finish_move(_map._crowd.native, _walker.unit)


## Whether it has arrived, is blocked, or has no order.
func is_navigation_finished() -> bool:
	return _is_finished


@abstract func _is_flat() -> bool
# The one that was set, if any.
@abstract func _chosen_map() -> CairnMap
@abstract func _new_mover() -> _Mover
@abstract func _position_of(node: Node) -> Vector3


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE, NOTIFICATION_ENABLED:
			_rejoin()
		NOTIFICATION_EXIT_TREE, NOTIFICATION_DISABLED:
			_leave()
		NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
			_look_for_map()


func _get_configuration_warnings() -> PackedStringArray:
	return _Placement.warnings(self)


func _validate_property(property: Dictionary) -> void:
	if Engine.is_editor_hint() and property.name in ["agent_type", "route"] and _Placement.map_of(self):
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_Objects.names(_Placement.map_of(self)._ground.navigation,
				_Objects.Holder.ROUTE if property.name == "route" else _Objects.Holder.AGENT))


func _look_for_map() -> void:
	_map = _Placement.map_of(self)
	if not _map or not get_parent().is_class("Node2D" if _is_flat() else "Node3D"):
		_map = null
		_frames_waited += 0 if _is_finished or Engine.is_editor_hint() else 1
		if _frames_waited == _FRAMES_WITHOUT_MAP:
			push_warning("%s has an order, but no map or no parent to move." % get_path())
			_frames_waited += 1
		return
	set_physics_process_internal(false)
	_map.tree_exiting.connect(_rejoin)
	if Engine.is_editor_hint():
		_map.changed.connect(update_configuration_warnings)
		update_configuration_warnings()
	_ask()


func _leave() -> void:
	set_physics_process_internal(false)
	if not is_instance_valid(_map):
		return
	if _walker and _is_on_line and not _is_finished and not _is_order_new:
		_walk_line(PackedVector3Array([_walker.position]) + _ahead(), {})
	_map.tree_exiting.disconnect(_rejoin)
	if _map.changed.is_connected(update_configuration_warnings):
		_map.changed.disconnect(update_configuration_warnings)
	_drop_unit()
	_map = null


func _drop_unit() -> void:
	_map._crowd.remove(self)
	if _walker:
		_last_position = _walker.position
		_walker.mover.collide_again()
	_walker = null
	_quarry = 0
	_goal_frame = -_REPEAT_FRAMES


func _rejoin() -> void:
	_leave()
	_is_order_new = _is_order_new or not _is_finished or state == State.BLOCKED
	set_physics_process_internal(true)


func _ask() -> void:
	_are_settings_new = true
	_wait_for_map()


func _wait_for_map() -> void:
	if _map and not Engine.is_editor_hint():
		_map._crowd.waiting[self] = true


func _command(order: Callable, target: Node = null) -> void:
	_order = order
	_is_order_new = true
	_is_finished = false
	_is_on_line = false
	_goal = Vector3.INF
	_target = target
	_quarry = 0
	_wait_for_map()


func _set_goal(goal: Vector3) -> void:
	var frame: int = Engine.get_physics_frames()
	if goal != _goal or _target or (_is_finished and frame - _goal_frame >= _REPEAT_FRAMES):
		_go_to(goal)
	_goal_frame = frame


func _go_to(goal: Vector3, target: Node = null) -> void:
	_command(func(crowd: CairnNative, unit: int) -> Variant:
		return CairnNative.crowd_move_to(crowd, unit, _walker.in_level(goal)), target)
	_goal = goal


func _follow_node(node: Node) -> void:
	if node:
		_command(Callable(), node)
	elif _target:
		stop()


func _steer(wanted: Vector3) -> void:
	_command(func(crowd: CairnNative, unit: int) -> Variant:
		return CairnNative.crowd_set_velocity(crowd, unit, _map._frame.to_level.basis * wanted))


func _walk_line(line: PackedVector3Array, options: Dictionary) -> void:
	_command(func(crowd: CairnNative, unit: int) -> Variant:
		return CairnNative.crowd_follow_line(crowd, unit, _walker.line_in_level(line), options))
	_is_on_line = true


func _follow_line(line: PackedVector3Array, options: Dictionary, answer: CairnAnswer) -> CairnAnswer:
	var map: CairnMap = _map if _map else _Placement.map_of(self)
	if not map or line.is_empty():
		answer.reason = "the line is empty" if map else "the agent has no map"
		return answer
	_walk_line(line, options)
	return map._ask.filled(answer, map._ask.verdict(line, options.merged({"agent": self})))


func _ahead() -> PackedVector3Array:
	return _walker.path_ahead() if _walker else PackedVector3Array()


func _velocity() -> Vector3:
	return _walker.velocity if _walker else Vector3.ZERO


# The name of the level's agent that it is, or would be.
func _type_on(map: CairnMap, mover: _Mover = null) -> String:
	if _walker and map == _map:
		return _walker.type
	if agent_type or not get_parent() or not is_inside_tree():
		return agent_type
	var body: _Mover = mover if mover else _new_mover()
	return map._ground.agent_of_size(body.radius / map._frame.cell, body.height / map._frame.cell)


# The map calls these five, in this order, in each physics frame.

func _choose_type() -> void:
	if not _walker:
		var mover: _Mover = _new_mover()
		_joining = _Walker.new(_map._crowd, mover, _type_on(_map, mover))


func _join() -> void:
	if _walker and not _are_settings_new:
		return
	var navigator: CairnNative = _map._ground.navigator((_walker if _walker else _joining).type)
	var mobility: Dictionary = CairnNative.navigator_mobility(navigator) if navigator else {}
	if not _walker:
		if not navigator or not _joining.join(_last_position, mobility):
			_strand()
			return
		_walker = _joining
		_map._crowd.add(self)
	_are_settings_new = false
	_given_keys = keys.duplicate()
	var crowd: CairnNative = _map._crowd.native
	var cells_a_second: float = clampf(speed / _map._frame.cell, 0.01, 100) if speed > 0 else mobility.speed
	CairnNative.crowd_set_speed(crowd, _walker.unit, cells_a_second)
	CairnNative.crowd_set_keys(crowd, _walker.unit, _map._known_layers(keys))
	CairnNative.crowd_hold_ground(crowd, _walker.unit, holds_ground)
	CairnNative.crowd_play_moves(crowd, _walker.unit, plays_moves)


func _give_order() -> void:
	if _walker and _is_order_new:
		_is_order_new = false
		_walker.hold_ups = 0
		if _order.is_valid() and _order.call(_map._crowd.native, _walker.unit) == null:
			_halt(blocked)


func _take_pose(corner: Vector3, velocity: Vector3, facing: Vector3, now: State, delta: float) -> void:
	if not can_process():
		_rejoin()
		return
	var walker: _Walker = _walker
	var before: State = state
	state = now
	walker.take_pose(corner, velocity)
	_facing = facing
	if before == State.BLOCKED and now == State.WALKING:
		_is_finished = false
	if keys != _given_keys:
		_ask()
	if _target:
		_keep_up_with_target()
	if debug_enabled or _drawing or _map._is_debugging:
		_draw_debug()
	if now == State.MOVING and plays_moves:
		return
	if turns_parent and now != State.RESTING:
		walker.mover.turn(facing)
	if now == State.MOVING or before == State.MOVING:
		walker.carry_parent()
	elif not moves_parent:
		emit_signal(&"velocity_computed", _map._frame.shown(walker.velocity_for_parent(delta)))
	elif walker.move_parent(delta):
		_goal_frame = -_REPEAT_FRAMES
	if walker.mover.character and not _is_finished and walker == _walker:
		if walker.hold_ups > _MOST_HOLD_UPS:
			_halt(blocked)
		elif is_instance_valid(_target) and _goal.is_finite() and walker.mover.touches(_target):
			_halt(arrived)


func _take_event(event: _Event, move: CairnAnswer.Move, stop_index: int, where: Vector3) -> void:
	match event:
		_Event.ARRIVED, _Event.BLOCKED:
			# A handler of this frame may already have given the next order.
			_is_finished = not _is_order_new
			(arrived if event == _Event.ARRIVED or _covers_goal() else blocked).emit()
		_Event.AT_STOP:
			stop_reached.emit(stop_index)
		_Event.MOVE_BEGAN:
			emit_signal(&"move_began", move, _map._frame.shown(_walker.in_scene(where)))
		_Event.MOVE_ENDED:
			move_ended.emit(move)
		_Event.REMOVED:
			_strand()


# A body cannot put its middle right beside a wall.
func _covers_goal() -> bool:
	var gap: Vector3 = _goal - _walker.position
	var reach: float = _walker.mover.radius * sqrt(2) + _map._frame.cell
	return _walker.mover.radius > 0 and (gap * _walker.mover.level_part).length() <= reach \
			and (_is_flat() or absf(gap.y) <= reach) \
					and _map._ask.surface(_goal, {}).get(&"status") == CairnAnswer.Status.OK


# It keeps its target, and sets out again if that moves.
func _halt(outcome: Signal) -> void:
	CairnNative.crowd_stop(_map._crowd.native, _walker.unit)
	_walker.hold_ups = 0
	_is_finished = not _is_order_new
	outcome.emit()


func _strand() -> void:
	_drop_unit()
	_goal = Vector3.INF
	_is_finished = true
	state = State.BLOCKED
	stranded.emit()


func _keep_up_with_target() -> void:
	if not is_instance_valid(_target) or not _target.is_inside_tree():
		return
	var quarry := _target as CairnAgent
	if not quarry:
		var goal: Vector3 = _position_of(_target)
		if not goal.distance_to(_goal) < _TARGET_SLACK * _map._frame.cell:
			_go_to(goal, _target)
	elif quarry._map == _map and quarry._walker and quarry._walker.unit != _quarry:
		var other: int = quarry._walker.unit
		_command(func(crowd: CairnNative, unit: int) -> Variant:
			# If that has gone meanwhile, the order is given anew.
			return other != _quarry or not CairnNative.crowd_contains(crowd, other) \
					or CairnNative.crowd_chase(crowd, unit, other), quarry)
		_quarry = other


func _draw_debug() -> void:
	if not debug_enabled and not _map._is_debugging:
		_drawing.free()
		_drawing = null
		return
	if not _drawing:
		_drawing = _Drawing.new(_is_flat())
		add_child(_drawing, false, INTERNAL_MODE_BACK)
		_drawing.place(Transform3D())
	_drawing.show_lines([PackedVector3Array([_walker.position]) + _ahead()], _PATH_COLOR)
