@tool
extends RefCounted
# A map's agents, as the units of one crowd in the engine.

const Frame := preload("frame.gd")
const Ground := preload("ground.gd")

var native: CairnNative
var frame: Frame
# Those that have a unit, by its id.
var walkers: Dictionary[int, CairnAgent] = {}
# Those that wait to join, or have an order or a setting to give.
var waiting: Dictionary[CairnAgent, bool] = {}

var _anchor: Vector3
var _situation: Variant


func _init(shared_frame: Frame) -> void:
	frame = shared_frame


func remove(agent: CairnAgent, unit: int) -> void:
	waiting.erase(agent)
	if walkers.erase(unit) and CairnNative.crowd_contains(native, unit):
		CairnNative.crowd_remove(native, unit)


# All join again at the next step, and go on with their orders.
func disband() -> void:
	for agent: CairnAgent in walkers.values():
		agent._rejoin()
	native = null


func set_level(navigation: CairnNative) -> void:
	# The units' places count from the first cell.
	if native and (frame.anchor != _anchor or not CairnNative.crowd_set_level(native, navigation)):
		disband()


func set_situation(situation: Variant) -> void:
	_situation = situation
	if native:
		CairnNative.crowd_set_situation(native, situation)


func step(navigation: CairnNative, one_per_cell: bool, delta: float) -> void:
	if not native:
		native = CairnNative.crowd_new(navigation, {"one_per_cell": one_per_cell})
		_anchor = frame.anchor
		set_situation(_situation)
	var asking: Array[CairnAgent] = waiting.keys()
	waiting.clear()
	for agent: CairnAgent in asking:
		agent._join()
	for agent: CairnAgent in asking:
		agent._give_order()
	var events: Dictionary = CairnNative.crowd_step(native, delta)
	var poses: Dictionary = CairnNative.crowd_poses(native)
	var units: PackedInt32Array = poses.unit
	var states: PackedInt32Array = poses.state
	var turn := Transform3D(frame.to_global.basis)
	var positions: PackedVector3Array = frame.to_global * (poses.position as PackedVector3Array)
	var velocities: PackedVector3Array = turn * (poses.velocity as PackedVector3Array)
	var facings: PackedVector3Array = turn * (poses.facing as PackedVector3Array)
	# A signal's handler may free any agent.
	for index: int in units.size():
		var agent: CairnAgent = walkers.get(units[index])
		if agent:
			agent._take_pose(positions[index], velocities[index], facings[index], states[index] as CairnAgent.State,
					delta)
	for index: int in events.unit.size():
		var agent: CairnAgent = walkers.get(events.unit[index])
		if agent:
			agent._take_event(events.kind[index], events.move[index], events.stop[index], events.position[index])
