@tool
@icon("icons/map_2d.svg")
class_name CairnMap2D
extends CairnMap
## Where units can walk in a 2D scene, from its [TileMapLayer]s and [StaticBody2D]s or from a Cairn level.
##
## Tiles and [NavigationRegion2D]s are ground, and collision shapes are walls. If the [TileSet] has navigation
## polygons, only those tiles are ground. Custom data can say more:[br]
## - [code]cost[/code]: how many times as slow and dear as plain ground.[br]
## - [code]wall[/code], [code]solid[/code] or [code]blocked[/code], or [code]walkable[/code] turned off.[br]
## - [code]layer[/code]: a name, by which [method CairnMap.set_closed] shuts it.[br]
## A body or an area with the metadata [code]cairn_layer[/code] or [code]cairn_cost[/code] is such ground, and no wall.
## [br][br]
## Where a level has floors above each other, a position means the highest, but a drawn line stays on its floor.

## What lies where there is no tile.
enum EmptyCells {
	AUTOMATIC, ## Ground if all the tiles are walls, or there are none; otherwise nothing.
	NOTHING, ## Nobody can walk there.
	GROUND, ## As far as the tiles, the colliders and the first screen reach.
}

const _Scene2D := preload("internal/scene_2d.gd")

@export_group("Baking")

## The physics layers whose shapes are walls.
@export_flags_2d_physics var collision_mask: int = 0xffffffff:
	set(value):
		collision_mask = value
		_outdate()

## What lies where there is no tile.
@export var empty_cells: EmptyCells = EmptyCells.AUTOMATIC:
	set(value):
		empty_cells = value
		_outdate()


## The cheapest path, smoothed, or none if there is no way. See [CairnMap] for the options.
func find_path(from: Vector2, to: Vector2, options: Dictionary = {}) -> PackedVector2Array:
	return _ask.path_points(_Frame.lift(from), _Frame.lift(to), options)


## The same with its cost, its moves, and the reason if there is no way.
func query_path(from: Vector2, to: Vector2, options: Dictionary = {}) -> CairnAnswer2D:
	return _ask.filled(CairnAnswer2D.new(), _ask.path(_Frame.lift(from), _Frame.lift(to), options))


## Judges and smooths a drawn line: it is OK, a DETOUR or BROKEN. Pass the pointer's positions as they came.
func judge_line(line: PackedVector2Array, options: Dictionary = {}) -> CairnAnswer2D:
	return _ask.filled(CairnAnswer2D.new(), _ask.verdict(_Frame.lift_all(line), options))


## Every cell that costs at most the budget to reach, the cheapest first. A plain cell costs 10.
func find_range(from: Vector2, budget: float, options: Dictionary = {}) -> CairnAnswer2D:
	return _ask.filled(CairnAnswer2D.new(), _ask.reach(_Frame.lift(from), budget, options))


## Whether two agents that stood there would see each other.
func can_see(from: Vector2, to: Vector2, options: Dictionary = {}) -> bool:
	return query_sight(from, to, options).status == CairnAnswer.Status.OK


## The same, with what is in the way.
func query_sight(from: Vector2, to: Vector2, options: Dictionary = {}) -> CairnAnswer2D:
	return _ask.filled(CairnAnswer2D.new(), _ask.sight(_Frame.lift(from), _Frame.lift(to), options))


## The centres of the cells that are seen within a distance.
func find_seen(from: Vector2, distance: float, options: Dictionary = {}) -> PackedVector2Array:
	return _ask.seen(_Frame.lift(from), distance, options)


## Whether the agent could stand there, with every door open.
func is_walkable(at: Vector2, options: Dictionary = {}) -> bool:
	return _ask.surface(_Frame.lift(at), options).get(&"status") == CairnAnswer.Status.OK


## The centre of the nearest cell where the agent can stand. If there is none within the distance, the position itself.
func get_closest_point(to: Vector2, distance: float = INF, options: Dictionary = {}) -> Vector2:
	var under: PackedVector3Array = _Objects.points_in(_ask.surface(_Frame.lift(to), options))
	var height: float = (_frame.to_global * under[0]).z if under else 0.0
	var found: PackedVector3Array = _ask.nearest(Vector3(to.x, to.y, height), distance, options)
	return _frame.position_of(found[0]) if found else to


func get_layers_at(at: Vector2) -> PackedStringArray:
	return _ask.surface(_Frame.lift(at), {}).get(&"layers", [])


## The names of the level's areas that hold the ground there.
func get_areas_at(at: Vector2) -> PackedStringArray:
	return _ask.areas_at(_Frame.lift(at))


## The centres of an area's cells.
func get_area_points(area: String) -> PackedVector2Array:
	return _ask.points_of(_ask.area_cells(area))


func _is_flat() -> bool:
	return true


func _gather(root: Node) -> _Scene:
	return _Scene2D.new(root, _Frame.space_of(get_parent()), self)
