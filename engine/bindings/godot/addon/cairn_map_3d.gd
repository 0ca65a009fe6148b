@tool
@icon("icons/map_3d.svg")
class_name CairnMap3D
extends CairnMap
## Where units can walk in a 3D scene, from its [GridMap]s, [StaticBody3D]s and CSG collision, or from a Cairn level.
##
## A scene with none of those is baked from its meshes. Bridges, floors and caves stack.
## A position is that of the feet, and means the ground below it.
## [br][br]
## The metadata [code]cairn_layer[/code] names a body's floors, so that [method CairnMap.set_closed] can shut them, and
## [code]cairn_cost[/code] says how many times as slow and dear they are as plain ground. A [GridMap] may also have
## [code]cairn_costs[/code], a dictionary from its items' names to their costs, or to -1 for no footing. Each of those
## items is a layer.

enum CellShape {
	SQUARES,
	SQUARES_WITHOUT_DIAGONALS,
	HEXES_IN_ROWS,
	HEXES_IN_COLUMNS,
}

const _Scene3D := preload("internal/scene_3d.gd")

@export_group("Baking")

## The physics layers that are baked.
@export_flags_3d_physics var collision_mask: int = 0xffffffff:
	set(value):
		collision_mask = value
		_outdate()

## Seen from above.
@export var cell_shape: CellShape = CellShape.SQUARES:
	set(value):
		cell_shape = value
		_outdate()

## Heights are rounded to this.
@export_range(0.01, 1, 0.01, "or_greater", "suffix:m") var cell_height: float = 0.1:
	set(value):
		cell_height = value
		_outdate()

## The headroom that units need.
@export_range(0.1, 4, 0.01, "or_greater", "suffix:m") var agent_height: float = 1.8:
	set(value):
		agent_height = value
		_outdate()

## The highest ledge that units step up.
@export_range(0, 2, 0.01, "or_greater", "suffix:m") var max_step: float = 0.4:
	set(value):
		max_step = value
		_outdate()

## The highest that they jump up or drop down.
@export_range(0, 4, 0.01, "or_greater", "suffix:m") var max_jump: float = 1.0:
	set(value):
		max_jump = value
		_outdate()

## The steepest ground that they stand on.
@export_range(0, 89, 0.1, "degrees") var max_slope: float = 45.0:
	set(value):
		max_slope = value
		_outdate()


## The cheapest path, smoothed, or none if there is no way. See [CairnMap] for the options.
func find_path(from: Vector3, to: Vector3, options: Dictionary = {}) -> PackedVector3Array:
	return _ask.path_points(from, to, options)


## The same with its cost, its moves, and the reason if there is no way.
func query_path(from: Vector3, to: Vector3, options: Dictionary = {}) -> CairnAnswer3D:
	return _ask.filled(CairnAnswer3D.new(), _ask.path(from, to, options))


## Judges and smooths a drawn line: it is OK, a DETOUR or BROKEN. Pass the pointer's positions as they came.
func judge_line(line: PackedVector3Array, options: Dictionary = {}) -> CairnAnswer3D:
	return _ask.filled(CairnAnswer3D.new(), _ask.verdict(line, options))


## Every cell that costs at most the budget to reach, the cheapest first. A plain cell costs 10.
func find_range(from: Vector3, budget: float, options: Dictionary = {}) -> CairnAnswer3D:
	return _ask.filled(CairnAnswer3D.new(), _ask.reach(from, budget, options))


## Whether two agents that stood there would see each other.
func can_see(from: Vector3, to: Vector3, options: Dictionary = {}) -> bool:
	return query_sight(from, to, options).status == CairnAnswer.Status.OK


## The same, with what is in the way.
func query_sight(from: Vector3, to: Vector3, options: Dictionary = {}) -> CairnAnswer3D:
	return _ask.filled(CairnAnswer3D.new(), _ask.sight(from, to, options))


## The centres of the cells that are seen within a distance.
func find_seen(from: Vector3, distance: float, options: Dictionary = {}) -> PackedVector3Array:
	return _ask.seen(from, distance, options)


## Whether the agent could stand there, with every door open.
func is_walkable(at: Vector3, options: Dictionary = {}) -> bool:
	return _ask.surface(at, options).get(&"status") == CairnAnswer.Status.OK


## The centre of the nearest cell where the agent can stand. If there is none within the distance, the position itself.
func get_closest_point(to: Vector3, distance: float = INF, options: Dictionary = {}) -> Vector3:
	var found: PackedVector3Array = _ask.nearest(to, distance, options)
	return _frame.position_of(found[0]) if found else to


func get_layers_at(at: Vector3) -> PackedStringArray:
	return _ask.surface(at, {}).get(&"layers", [])


## The names of the level's areas that hold the ground there.
func get_areas_at(at: Vector3) -> PackedStringArray:
	return _ask.areas_at(at)


## The centres of an area's cells.
func get_area_points(area: String) -> PackedVector3Array:
	return _ask.points_of(_ask.area_cells(area))


func _is_flat() -> bool:
	return false


func _gather(root: Node) -> _Scene:
	return _Scene3D.new(root, _Frame.space_of(get_parent()), self)
