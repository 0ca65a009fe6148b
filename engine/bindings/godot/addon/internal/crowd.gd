@tool
extends RefCounted
# A map's agents, as the units of one crowd in the engine.

const Frame := preload("frame.gd")
const Ground := preload("ground.gd")
const Objects := preload("objects.gd")

# For so long, all go round a cell where physics has stopped one of them.
const AVOIDED_SECONDS: float = 10.0

var native: CairnNative
var frame: Frame
# Those that have a unit, by its id, and their parents.
var walkers: Dictionary[int, CairnAgent] = {}
var bodies: Dictionary[Node, bool] = {}
# Those that wait to join, or have an order or a setting to give.
var waiting: Dictionary[CairnAgent, bool] = {}

var _ground: Ground
var _anchor: Vector3
var _closed := PackedStringArray()
var _seconds: float = 0.0
# Until when, by the centre in the level. The oldest is first.
var _avoided: Dictionary[Vector3, float] = {}


func _init(shared_frame: Frame) -> void:
	frame = shared_frame


func add(agent: CairnAgent) -> void:
	walkers[agent._walker.unit] = agent
	if agent._walker.mover.character:
		bodies[agent._walker.mover.character] = true


func remove(agent: CairnAgent) -> void:
	waiting.erase(agent)
	if agent._walker:
		walkers.erase(agent._walker.unit)
		bodies.erase(agent._walker.mover.character)
		if CairnNative.crowd_contains(native, agent._walker.unit):
			CairnNative.crowd_remove(native, agent._walker.unit)


# All join again at the next step, and go on with their orders.
func disband() -> void:
	for agent: CairnAgent in walkers.values():
		agent._rejoin()
	native = null
	_avoided.clear()


func set_ground(ground: Ground) -> void:
	_ground = ground
	# The units' places count from the first cell.
	if native and (frame.anchor != _anchor or not CairnNative.crowd_set_level(native, ground.navigation)):
		disband()


func set_closed(layers: PackedStringArray) -> void:
	_closed = layers
	_set_situation()


# Its centre, or none.
func surface_at(in_level: Vector3) -> PackedVector3Array:
	return Objects.points_in(CairnNative.surface_at(_ground.navigator(""), in_level))


# False if nobody goes there anyway.
func avoid(in_level: Vector3) -> bool:
	var surface: Dictionary = CairnNative.surface_at(_ground.navigator(""), in_level)
	if surface.status != CairnAnswer.Status.OK or _avoided.has(surface.points.position[0]):
		return false
	_avoided[surface.points.position[0]] = _seconds + AVOIDED_SECONDS
	_set_situation()
	return true


func step(one_per_cell: bool, delta: float) -> void:
	if not native:
		native = CairnNative.crowd_new(_ground.navigation, {"one_per_cell": one_per_cell})
		_anchor = frame.anchor
		_set_situation()
	_seconds += delta
	if _avoided and _avoided.values()[0] < _seconds:
		_avoided.erase(_avoided.keys()[0])
		_set_situation()
	var asking: Array[CairnAgent] = waiting.keys()
	waiting.clear()
	# A signal's handler may free any agent, or take it away.
	for stage: StringName in [&"_join", &"_give_order"]:
		for agent: Variant in asking:
			if is_instance_valid(agent) and agent._map and agent._map._crowd == self and native:
				agent.call(stage)
	if native:
		_hand_out(CairnNative.crowd_step(native, delta), CairnNative.crowd_poses(native), delta)


func _hand_out(events: Dictionary, poses: Dictionary, delta: float) -> void:
	var units: PackedInt32Array = poses.unit
	var states: PackedInt32Array = poses.state
	var corners: PackedVector3Array = poses.position
	var turn := Transform3D(frame.to_global.basis)
	var velocities: PackedVector3Array = turn * (poses.velocity as PackedVector3Array)
	var facings: PackedVector3Array = turn * (poses.facing as PackedVector3Array)
	for at: int in units.size():
		var agent: CairnAgent = walkers.get(units[at])
		if agent:
			agent._take_pose(corners[at], velocities[at], facings[at], states[at] as CairnAgent.State, delta)
	for at: int in events.unit.size():
		var agent: CairnAgent = walkers.get(events.unit[at])
		if agent:
			agent._take_event(events.kind[at], events.move[at], events.stop[at], events.position[at])


func _set_situation() -> void:
	if not native:
		return
	var conditions: CairnNative = CairnNative.conditions_new(_ground.navigation) if _avoided else null
	for centre: Vector3 in _avoided:
		if surface_at(centre):
			CairnNative.conditions_set_closed(conditions, centre, true)
	CairnNative.crowd_set_situation(native, {"closed": _closed, "conditions": conditions})
