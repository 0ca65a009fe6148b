@tool
extends RefCounted
# A map's level in the engine: read from a file, baked from a scene, or both.

const Scene := preload("scene.gd")

# The share of the game's time that looking for changed tiles may take.
const WATCHING_SHARE: float = 0.02
const TABLE_BYTES: int = 1 << 30
# For more cells, finishing the search tables would hold the game up for too long.
const MOST_CELLS_WITH_TABLES: int = 400_000

# Null if there is nothing to walk on.
var navigation: CairnNative
var scene: Scene
var is_from_scene: bool = false
# For people. There may be a navigation all the same.
var trouble: String = ""
# There is an agent that has not been baked.
var has_new_body: bool = false

var _level: CairnNative
var _navigators: Dictionary[String, CairnNative] = {}
var _sizes: Dictionary[String, int] = {}
var _bodies: Dictionary[String, bool] = {}
var _next_look: int = 0
var _background := Rect2()


func read(file: CairnLevel) -> void:
	if file.is_export():
		navigation = _checked(CairnNative.navigation_load(file.bytes, file.resource_path))
	else:
		_level = _checked(CairnNative.level_load(file.bytes, file.resource_path))
		is_from_scene = _level and CairnNative.level_is_from_scene(_level)


# The level, if there is one, must be from a scene.
func follow(gathered: Scene) -> void:
	scene = gathered
	is_from_scene = true
	if scene.parts().is_empty():
		trouble = "There is nothing to bake: no tiles, GridMap or static colliders. Add some, or set a Level."
	else:
		_take_scene(null)


func bake(with_tables: bool) -> void:
	if _level:
		navigation = _checked(CairnNative.level_bake(_level))
	# Searches would otherwise build these as they go, and the first few would be slow.
	var grid: Dictionary = CairnNative.navigation_grid(navigation) if navigation and with_tables else {}
	if grid and grid.width * grid.height <= MOST_CELLS_WITH_TABLES:
		navigation = CairnNative.navigation_with_tables(navigation, TABLE_BYTES)
	_navigators.clear()
	_sizes.clear()
	has_new_body = false


func navigator(agent: String) -> CairnNative:
	if navigation and not _navigators.has(agent):
		_navigators[agent] = CairnNative.navigator_new(navigation, agent)
	return _navigators.get(agent)


# How many cells each way an agent covers.
func size_of(agent: String) -> int:
	if not _sizes.has(agent):
		_sizes[agent] = CairnNative.navigator_mobility(navigator(agent)).size if navigator(agent) else 1
	return _sizes[agent]


# Like the first agent, but with a body of so many cells.
func agent_of_size(radius: float, height: float) -> String:
	if not _level or radius <= 0:
		return ""
	var most: float = 0.5 if scene and scene.has_regions else 64.0
	var size := Vector2(clampf(snappedf(radius, 0.05), 0.05, most), snappedf(height, 0.1))
	var agent: String = "body %.2f" % size.x + (" by %.1f" % size.y if size.y > 0 else "")
	if not _bodies.has(agent):
		_bodies[agent] = CairnNative.level_set_body(_level, agent, null, size.x, size.y) != null
		has_new_body = true
	return agent if _bodies[agent] else ""


func is_time_to_look() -> bool:
	return scene and Time.get_ticks_usec() >= _next_look


# Whether any tile has changed. The level must then be baked again.
func take_changed_cells() -> bool:
	var began: int = Time.get_ticks_usec()
	var boxes: Array[AABB] = []
	for watch: Scene.CellWatch in scene.watches:
		boxes.append_array(watch.changes())
	# A small map is looked at in every frame.
	var spent: int = Time.get_ticks_usec() - began
	_next_look = began + int(spent / WATCHING_SHARE) if spent > 300 and boxes.is_empty() else 0
	if boxes.is_empty() or is_outdated():
		return false
	var box: AABB = boxes.reduce(func(all: AABB, one: AABB) -> AABB: return all.merge(one))
	if scene.parts().is_empty():
		scene.watches[0].is_outdated = true
		return false
	_take_scene({"from": box.position, "to": box.end})
	return true


func is_outdated() -> bool:
	return scene.watches.any(func(watch: Scene.CellWatch) -> bool: return watch.is_outdated)


# Gives what went wrong, or nothing. It never replaces a level that was made in another way.
static func save(gathered: Scene, path: String) -> String:
	var file: String = ProjectSettings.globalize_path(path)
	var level: CairnNative
	if not FileAccess.file_exists(path):
		level = CairnNative.level_from_scene(gathered.parts(), gathered.settings())
	else:
		level = CairnNative.level_open(file)
		if level and not CairnNative.level_is_from_scene(level):
			return "%s was not made from a scene, so it is left as it is." % path
		var before: String = CairnNative.level_text(level).text if level else ""
		if level and CairnNative.level_update_scene(level, gathered.parts(), gathered.settings(), null) == null:
			level = null
		if level and CairnNative.level_text(level).text == before:
			return ""
	return "" if level and CairnNative.level_save(level, file) else CairnNative.error_message()


func _take_scene(changed: Variant) -> void:
	var settings: Dictionary = scene.settings()
	var background: Rect2 = scene.background()
	var box: Variant = changed if background == _background else null
	trouble = ""
	if not _level:
		_level = _checked(CairnNative.level_from_scene(scene.parts(), settings))
	elif _checked(CairnNative.level_update_scene(_level, scene.parts(), settings, box)):
		trouble = "The scene and the level have both changed some cells. The level's stay; Open in Cairn lists them."
	_background = background


func _checked(answer: Variant) -> Variant:
	if answer == null:
		trouble = CairnNative.error_message()
	return answer
