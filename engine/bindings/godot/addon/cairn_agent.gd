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
const _Objects := preload("internal/objects.gd")
const _Scene := preload("internal/scene.gd")

const _PATH_COLOR := Color(1.0, 0.25, 0.3)
# In cells: how far a body may lag before the unit comes back to it, and a target move before it is asked for again.
const _MOST_LAG: float = 1.0
const _TARGET_SLACK: float = 0.25

## One of the level's agents. If empty it is the first, made as wide as the parent's collision shape.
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
## and [code]velocity_computed[/code] is emitted. Jumps, drops and links still carry it, unless it [member plays_moves].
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
var _unit: int = 0
var _type: String = ""
var _body: Node
var _radius: float = 0.0
# From the parent's origin to its feet.
var _offset := Vector3.ZERO
var _position := Vector3.ZERO
var _left_at := Vector3.ZERO
var _velocity := Vector3.ZERO
var _facing := Vector3.ZERO
var _order := Callable()
var _is_order_new: bool = false
var _are_settings_new: bool = false
var _is_finished: bool = true
var _is_on_line: bool = false
var _goal := Vector3.INF
var _target: Node
var _drawing: _Drawing


## Walks one of the level's routes, as [member route] does.
func follow_route(route_name: String, there_and_back: bool = false) -> void:
	_command(func() -> Variant: return CairnNative.crowd_follow_route(_crowd(), _unit, route_name, there_and_back))


## Follows another agent of the same map, and arrives each time that it catches up.
func chase(quarry: CairnAgent) -> void:
	var id: int = quarry.get_instance_id()
	_command(func() -> Variant:
		var other := instance_from_id(id) as CairnAgent
		var is_here: bool = other and other._map == _map and other._unit
		return CairnNative.crowd_chase(_crowd(), _unit, other._unit) if is_here else null)


## Comes to rest.
func stop() -> void:
	_command(func() -> Variant: return CairnNative.crowd_stop(_crowd(), _unit))
	_is_finished = true


## With [member plays_moves]: the jump, drop, leap or link has been played, and the unit is on its landing.
func finish_move() -> void:
	if _unit:
		CairnNative.crowd_finish_move(_crowd(), _unit)


## Whether it has arrived, is blocked, or has no order.
func is_navigation_finished() -> bool:
	return _is_finished


@abstract func _is_flat() -> bool
# The one that was set, if any.
@abstract func _chosen_map() -> CairnMap
# Gives `_body`, `_radius` and `_offset` their values.
@abstract func _measure(parent: Node) -> void
@abstract func _feet() -> Vector3
@abstract func _put(feet: Vector3) -> void
# With the velocity that closes the gap to the unit.
@abstract func _drive(wanted: Vector3, gap: Vector3, delta: float) -> void
@abstract func _turn(facing: Vector3) -> void
@abstract func _position_of(node: Node) -> Vector3


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_ENABLED:
		_rejoin()
	elif what == NOTIFICATION_EXIT_TREE or what == NOTIFICATION_DISABLED:
		_leave()
	elif what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		_look_for_map()


func _get_configuration_warnings() -> PackedStringArray:
	var kind: String = "2D" if _is_flat() else "3D"
	if not get_parent() or not get_parent().is_class("Node" + kind):
		return ["It moves its parent, which must be a Node%s." % kind]
	if get_parent().is_class("RigidBody" + kind) and moves_parent:
		return ["A rigid body should not be placed. Turn Moves Parent off, and push it in velocity_computed."]
	var map: CairnMap = _find_map()
	# A unit's own scene finds its map once it is in a level.
	if not map:
		return [] if get_parent() == owner else ["The scene has no CairnMap%s. Add one, or set Map." % kind]
	var navigation: CairnNative = map._ground.navigation
	if navigation and agent_type and agent_type not in _Objects.names(navigation, _Objects.Holder.AGENT):
		return ["The map's level has no agent \"%s\"." % agent_type]
	if navigation and route and route not in _Objects.names(navigation, _Objects.Holder.ROUTE):
		return ["The map's level has no route \"%s\"." % route]
	return []


func _validate_property(property: Dictionary) -> void:
	if Engine.is_editor_hint() and property.name in ["agent_type", "route"] and _find_map():
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_Objects.names(_find_map()._ground.navigation,
				_Objects.Holder.ROUTE if property.name == "route" else _Objects.Holder.AGENT))


# The nearest in the tree: one whose parent holds this agent, or else any in the same viewport.
func _find_map() -> CairnMap:
	if is_instance_valid(_chosen_map()) or not is_inside_tree():
		return _chosen_map() if is_instance_valid(_chosen_map()) else null
	var found: CairnMap = null
	for map: CairnMap in get_tree().get_nodes_in_group(&"_cairn_maps"):
		if map._is_flat() == _is_flat() and map.get_viewport() == get_viewport() and not map.is_queued_for_deletion():
			var holds: bool = map.get_parent().is_ancestor_of(self)
			if not found or (holds and (not found.get_parent().is_ancestor_of(self)
					or found.get_parent().is_ancestor_of(map.get_parent()))):
				found = map
	return found


func _look_for_map() -> void:
	_map = _find_map()
	if not _map or not get_parent().is_class("Node2D" if _is_flat() else "Node3D"):
		_map = null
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
	if _unit and _is_on_line and not _is_finished and not _is_order_new:
		_walk_line(PackedVector3Array([_position]) + _ahead(), {})
	_map.tree_exiting.disconnect(_rejoin)
	if _map.changed.is_connected(update_configuration_warnings):
		_map.changed.disconnect(update_configuration_warnings)
	_map._crowd.remove(self, _unit)
	_map = null
	_unit = 0


func _rejoin() -> void:
	_leave()
	_is_order_new = _is_order_new or not _is_finished or state == State.BLOCKED
	set_physics_process_internal(true)


func _ask() -> void:
	_are_settings_new = true
	if _map and not Engine.is_editor_hint():
		_map._crowd.waiting[self] = true


func _command(order: Callable) -> void:
	_order = order
	_is_order_new = true
	_is_finished = false
	_is_on_line = false
	_goal = Vector3.INF
	_target = null
	if _map and not Engine.is_editor_hint():
		_map._crowd.waiting[self] = true


func _go_to(goal: Vector3) -> void:
	if goal != _goal:
		_command(func() -> Variant:
			return CairnNative.crowd_move_to(_crowd(), _unit, _in_level(goal + _offset if _is_flat() else goal)))
		_goal = goal


func _follow_node(node: Node) -> void:
	if not node:
		if _target:
			stop()
		return
	_command(Callable())
	_target = node


func _steer(wanted: Vector3) -> void:
	_command(func() -> Variant:
		return CairnNative.crowd_set_velocity(_crowd(), _unit, _map._frame.to_level.basis * wanted))


func _walk_line(line: PackedVector3Array, options: Dictionary) -> void:
	_command(func() -> Variant:
		return CairnNative.crowd_follow_line(_crowd(), _unit, _map._frame.to_level * line, options))
	_is_on_line = true


func _follow_line(line: PackedVector3Array, options: Dictionary, answer: CairnAnswer) -> CairnAnswer:
	var map: CairnMap = _map if _map else _find_map()
	if not map or line.is_empty():
		answer.reason = "the line is empty" if map else "the agent has no map"
		return answer
	_walk_line(line, options)
	map._prepare()
	var shut: Array = Array(map._known_layers(map.closed)).filter(func(layer: String) -> bool: return layer not in keys)
	var own: Dictionary = options.merged({"agent": _type if _unit else agent_type, "closed": shut})
	return map._filled(answer, map._line(line, own))


func _ahead() -> PackedVector3Array:
	if not _unit:
		return PackedVector3Array()
	return _map._frame.to_global * _Objects.points_in(CairnNative.crowd_path_ahead(_crowd(), _unit))


func _crowd() -> CairnNative:
	return _map._crowd.native


func _in_level(position: Vector3) -> Vector3:
	return _map._frame.to_level * position


# The map calls the rest, in this order, in each physics frame.

func _choose_type() -> void:
	if not _unit:
		_measure(get_parent())
		_type = agent_type if agent_type else _map._ground.agent_of_size(_radius / _map._frame.cell())


func _join() -> void:
	if not _unit:
		_left_at = _feet()
		var unit: Variant = CairnNative.crowd_add(_crowd(), _type, _in_level(_left_at))
		if unit == null:
			_strand()
			return
		_unit = unit
		_map._crowd.walkers[_unit] = self
		_are_settings_new = true
	if _are_settings_new:
		_are_settings_new = false
		var cells_a_second: float = clampf(speed / _map._frame.cell(), 0.01, 100)
		if speed <= 0:
			cells_a_second = CairnNative.navigator_mobility(_map._ground.navigator(_type)).speed
		CairnNative.crowd_set_speed(_crowd(), _unit, cells_a_second)
		CairnNative.crowd_set_keys(_crowd(), _unit, _map._known_layers(keys))
		CairnNative.crowd_hold_ground(_crowd(), _unit, holds_ground)
		CairnNative.crowd_play_moves(_crowd(), _unit, plays_moves)


func _give_order() -> void:
	if _unit and _is_order_new:
		_is_order_new = false
		if _order.is_valid() and _order.call() == null:
			CairnNative.crowd_stop(_crowd(), _unit)
			_is_finished = true
			blocked.emit()


func _take_pose(at: Vector3, velocity: Vector3, facing: Vector3, now: State, delta: float) -> void:
	var has_landed: bool = state == State.MOVING and now != State.MOVING
	state = now
	_position = at
	_velocity = velocity
	_facing = facing
	if _target:
		_keep_up_with_target()
	if debug_enabled or _drawing or _map._is_debugging:
		_draw_debug()
	if now == State.MOVING and plays_moves:
		return
	if turns_parent and now != State.RESTING:
		_turn(facing)
	if now == State.MOVING or has_landed:
		_put(at)
	elif _body or not moves_parent:
		_lead_parent(delta)
	elif _feet_have_moved():
		_come_back(_feet())
	else:
		_put(at)


func _take_event(event: _Event, move: CairnAnswer.Move, stop_index: int, where: Vector3) -> void:
	if event == _Event.ARRIVED or event == _Event.BLOCKED:
		# A handler of this frame may already have given the next order.
		_is_finished = not _is_order_new
	match event:
		_Event.ARRIVED:
			arrived.emit()
		_Event.BLOCKED:
			blocked.emit()
		_Event.AT_STOP:
			stop_reached.emit(stop_index)
		_Event.MOVE_BEGAN:
			emit_signal(&"move_began", move, _map._frame.position_of(where))
		_Event.MOVE_ENDED:
			move_ended.emit(move)
		_Event.REMOVED:
			_strand()


func _strand() -> void:
	_map._crowd.remove(self, _unit)
	_unit = 0
	_goal = Vector3.INF
	_is_finished = true
	state = State.BLOCKED
	_velocity = Vector3.ZERO
	stranded.emit()


func _keep_up_with_target() -> void:
	var node: Node = _target
	if not is_instance_valid(node) or not node.is_inside_tree():
		return
	var goal: Vector3 = _position_of(node)
	if not goal.distance_to(_goal) < _TARGET_SLACK * _map._frame.cell():
		_go_to(goal)
		_target = node


func _feet_have_moved() -> bool:
	var feet: Vector3 = _feet()
	return feet.x != _left_at.x or feet.y != _left_at.y or (feet.z != _left_at.z and not _is_flat())


func _lead_parent(delta: float) -> void:
	var feet: Vector3 = _feet()
	var most_lag: float = _MOST_LAG * _map._frame.cell() + _radius + 2 * _velocity.length() * delta
	# Heights are rounded, and on stairs the unit is a little ahead.
	if ((_position - feet) * (Vector3.ONE if _is_flat() else Vector3(1, 0.5, 1))).length() > most_lag:
		_come_back(feet)
	var gap: Vector3 = _position - feet
	var level_gap: Vector3 = gap * (Vector3(1, 1, 0) if _is_flat() else Vector3(1, 0, 1))
	# A script moves the parent a frame later, so closing the whole gap at once would overshoot.
	var wanted: Vector3 = level_gap / delta if moves_parent \
			else _velocity + (level_gap - _velocity * delta) * 0.25 / delta
	_drive(wanted.limit_length(maxf(1.5 * _velocity.length(), 3 * _map._frame.cell())), gap, delta)


func _come_back(feet: Vector3) -> void:
	_left_at = feet
	if CairnNative.crowd_place(_crowd(), _unit, _in_level(feet)):
		_position = _map._frame.to_global * CairnNative.crowd_pose(_crowd(), _unit).position


func _draw_debug() -> void:
	if not debug_enabled and not _map._is_debugging:
		_drawing.free()
		_drawing = null
		return
	if not _drawing:
		_drawing = _Drawing.new(_is_flat())
		add_child(_drawing, false, INTERNAL_MODE_BACK)
		_drawing.place(Transform3D())
	_drawing.show_lines([PackedVector3Array([_position]) + _ahead()], _PATH_COLOR)
