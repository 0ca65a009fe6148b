@tool
extends RefCounted
# An agent's unit in a crowd, and its parent, which it keeps together. Positions are global, and those of the middle.

const Crowd := preload("crowd.gd")
const Frame := preload("frame.gd")
const Mover := preload("mover.gd")
const Objects := preload("objects.gd")

# In cells: how far a parent may lag before the unit comes back to it, and be pushed in one frame before the unit
# follows.
const MOST_LAG: float = 1.0
const MOST_PUSH: float = 0.5
const MOST_PUSH_AT_REST: float = 0.01

var unit: int = 0
var type: String
var mover: Mover
var position := Vector3(0, 0, Frame.ABOVE_ALL)
var velocity := Vector3.ZERO
# How often physics has stopped the parent where the map said that it could pass.
var hold_ups: int = 0

var _crowd: Crowd
var _frame: Frame
# In the level, from the middle to the cell by which the engine places a large agent.
var _to_corner: Vector3
# In the map's space.
var _left_at: Vector3
var _came_back_to := Vector3.INF


func _init(crowd: Crowd, parent: Mover, agent_type: String) -> void:
	_crowd = crowd
	_frame = crowd.frame
	mover = parent
	type = agent_type


# `known` is where it last was, which in 2D says on which floor.
func join(known: Vector3, mobility: Dictionary) -> bool:
	_to_corner = _frame.to_corner(mobility.size)
	mover.step = _frame.height_of(mobility.step)
	position = mover.feet(known)
	var added: Variant = CairnNative.crowd_add(_crowd.native, type, in_level(position))
	unit = added if added else 0
	_left_at = _frame.from_global * position
	return unit != 0


func in_level(global: Vector3) -> Vector3:
	return _frame.to_level * global + _to_corner


func line_in_level(line: PackedVector3Array) -> PackedVector3Array:
	return _frame.to_level.translated(_to_corner) * line


func in_scene(corner: Vector3) -> Vector3:
	return _frame.to_global * (corner - _to_corner)


func take_pose(corner: Vector3, now: Vector3) -> void:
	position = _frame.to_global * (corner - _to_corner)
	velocity = now
	# On a slope, a large agent's middle is not as high as its corner.
	if _to_corner and mover.character and not _frame.flat:
		var under: PackedVector3Array = _crowd.surface_at(corner - _to_corner)
		position.y = (_frame.to_global * under[0]).y if under else position.y


func path_ahead() -> PackedVector3Array:
	var corners: PackedVector3Array = Objects.points_in(CairnNative.crowd_path_ahead(_crowd.native, unit))
	return _frame.to_global.translated_local(-_to_corner) * corners


func carry_parent() -> void:
	mover.put(position)
	_left_at = _frame.from_global * position


# Gives whether something else had moved it.
func move_parent(delta: float) -> bool:
	var feet: Vector3 = mover.feet(position)
	var push: Vector3 = feet - _frame.space * _left_at
	if mover.character or _frame.flat:
		push *= mover.level_part
	var was_moved: bool = push.length() > (MOST_PUSH if velocity else MOST_PUSH_AT_REST) * _frame.cell
	if was_moved:
		_come_back(feet)
	if mover.character:
		var wanted: Vector3 = _limited(_gap_from(feet, delta, true) / delta)
		mover.drive(wanted, position.y - feet.y, delta)
		_left_at = _frame.from_global * mover.feet(position)
	elif was_moved or feet != position:
		mover.put(position)
		_left_at = _frame.from_global * position
	return was_moved


# For a parent that a script moves. It does that a frame later, so closing the whole gap at once would overshoot.
func velocity_for_parent(delta: float) -> Vector3:
	var feet: Vector3 = mover.feet(position)
	var gap: Vector3 = _gap_from(feet, delta, false)
	var wanted: Vector3 = _limited(velocity + (gap - velocity * delta) * 0.25 / delta)
	if mover.character:
		mover.suggest(wanted)
	_left_at = _frame.from_global * feet
	return wanted


func _limited(wanted: Vector3) -> Vector3:
	return wanted.limit_length(maxf(1.5 * velocity.length(), maxf(3 * _frame.cell, 4 * mover.radius)))


func _gap_from(feet: Vector3, delta: float, is_driven: bool) -> Vector3:
	if mover.character:
		mover.pass_through(_crowd.bodies)
	var gap: Vector3 = position - feet
	# Heights are rounded, and on stairs the unit is a little ahead, so they count half.
	var lag: float = ((gap + gap * mover.level_part) / 2).length()
	if lag > MOST_LAG * _frame.cell + mover.radius + 2 * velocity.length() * delta:
		if mover.character and feet.distance_to(_came_back_to) < _frame.cell / 2:
			_avoid_what_holds_it(feet, is_driven)
		_come_back(feet)
		_came_back_to = feet
	return (position - feet) * mover.level_part


func _avoid_what_holds_it(feet: Vector3, is_driven: bool) -> void:
	var points := Array(mover.obstacles(_frame.cell / 8)).filter(func(point: Vector3) -> bool: return point.is_finite())
	# A script may simply not be moving it.
	if points.is_empty() and not is_driven:
		return
	hold_ups += 1
	for point: Vector3 in points:
		if _crowd.avoid(_frame.to_level * (feet + (point - feet) * mover.level_part)):
			return
	# The map knows of that already, so the way beside it is too tight, or leads through a floor.
	_crowd.avoid(_frame.to_level * position)


func _come_back(feet: Vector3) -> void:
	if CairnNative.crowd_place(_crowd.native, unit, in_level(feet)):
		take_pose(CairnNative.crowd_pose(_crowd.native, unit).position, velocity)
