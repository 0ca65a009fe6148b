@tool
extends RefCounted
# What the two kinds of map share of their questions. Positions come in as global Vector3s.

const Frame := preload("frame.gd")
const Objects := preload("objects.gd")

var _map: CairnMap
var _frame: Frame


func _init(map: CairnMap, frame: Frame) -> void:
	_map = map
	_frame = frame


func _navigator(options: Dictionary) -> CairnNative:
	return _map._ground.navigator(_type_in(options)) if _map._prepare() else null


func _type_in(options: Dictionary) -> String:
	var agent: Variant = options.get("agent", "")
	if agent is not CairnAgent:
		return str(agent)
	var type: String = agent._type_on(_map)
	_map._bake_new_bodies()
	return type


func _options(options: Dictionary) -> Variant:
	if options.is_empty():
		return _map._situation
	var all: Dictionary = options.duplicate()
	var keys: PackedStringArray = all["agent"].keys if all.get("agent") is CairnAgent else PackedStringArray()
	all.erase("agent")
	var shut: Array = Array(_map._known_layers(_map.closed)).filter(func(door: String) -> bool: return door not in keys)
	return all.merged({"closed": shut})


# The engine places a large agent by its top left cell, and a script by its middle.
func _to_corner(options: Dictionary) -> Vector3:
	return _frame.to_corner(_map._ground.size_of(_type_in(options)))


func _centred(found: Variant, corner: Vector3) -> Variant:
	if corner and found and found.has(&"points"):
		found.points.position = Transform3D(Basis(), -corner) * (found.points.position as PackedVector3Array)
	return found


func path(from: Vector3, to: Vector3, options: Dictionary) -> Variant:
	var navigator: CairnNative = _navigator(options)
	if not navigator:
		return null
	var corner: Vector3 = _to_corner(options)
	var into: Transform3D = _frame.to_level.translated(corner)
	return _centred(CairnNative.find_path(navigator, into * from, into * to, _options(options)), corner)


# Games ask this the most, so with no options it makes as few calls as it can.
func path_points(from: Vector3, to: Vector3, options: Dictionary) -> Variant:
	if options or not _map._prepare() or _map._ground.size_of("") > 1:
		return points_of(path(from, to, options))
	var into: Transform3D = _frame.to_level
	var found: Variant = CairnNative.find_path_positions(
			_map._ground.navigator(""), into * from, into * to, _map._situation, _frame.to_global, _frame.flat)
	return points_of(null) if found == null else found


func verdict(line: PackedVector3Array, options: Dictionary) -> Variant:
	var navigator: CairnNative = _navigator(options)
	if not navigator or line.is_empty():
		return null
	var corner: Vector3 = _to_corner(options)
	return _centred(CairnNative.validate(navigator, _frame.to_level.translated(corner) * line, _options(options)),
			corner)


func reach(from: Vector3, budget: float, options: Dictionary) -> Variant:
	var navigator: CairnNative = _navigator(options)
	if not navigator:
		return null
	var corner: Vector3 = _to_corner(options)
	return _centred(CairnNative.find_range(navigator, _frame.to_level * from + corner, budget, _options(options)),
			corner)


func sight(from: Vector3, to: Vector3, options: Dictionary) -> Variant:
	var navigator: CairnNative = _navigator(options)
	if not navigator:
		return null
	return CairnNative.sight(navigator, _frame.to_level * from, _frame.to_level * to, _options(options))


func seen(from: Vector3, distance: float, options: Dictionary) -> Variant:
	var navigator: CairnNative = _navigator(options)
	var found: Variant = null
	if navigator:
		found = CairnNative.seen_from_positions(navigator, _frame.to_level * from, distance / _frame.cell,
				_options(options), _frame.to_global, _frame.flat)
	return points_of(null) if found == null else found


func surface(at: Vector3, options: Dictionary) -> Dictionary:
	var navigator: CairnNative = _navigator(options)
	if not navigator or not at.is_finite():
		return {}
	return CairnNative.surface_at(navigator, _frame.to_level * at + _to_corner(options))


func nearest(to: Vector3, distance: float, options: Dictionary) -> PackedVector3Array:
	var navigator: CairnNative = _navigator(options)
	if not navigator:
		return PackedVector3Array()
	var corner: Vector3 = _to_corner(options)
	return Objects.points_in(_centred(CairnNative.nearest_standing_place(
			navigator, _frame.to_level * to + corner, distance / _frame.cell, _options(options)), corner))


func areas_at(at: Vector3) -> PackedStringArray:
	var names := PackedStringArray()
	if _map._prepare() and at.is_finite():
		for index: int in CairnNative.areas_at(_map._ground.navigation, _frame.to_level * at).get(&"indices", []):
			names.append(CairnNative.object_at(_map._ground.navigation, Objects.Holder.AREA, index).name)
	return names


func area_cells(area: String) -> Variant:
	return CairnNative.area_surfaces(_map._ground.navigation, area) if _map._prepare() else null


func points_of(found: Variant) -> Variant:
	return _frame.positions_of(Objects.points_in(found))


func filled(answer: CairnAnswer, found: Variant) -> CairnAnswer:
	if found == null:
		answer.reason = CairnNative.error_message() if _map._ground.navigation else "the map has no ground"
		return answer
	answer.status = found.status
	answer.cost = found.cost
	answer.reason = found.reason
	answer.has_obstacle = found.has_obstacle
	answer.set(&"obstacle", _frame.position_of(found.obstacle.position))
	answer.set(&"points", points_of(found))
	if found.has(&"points"):
		answer.moves = found.points.move
		answer.costs = found.points.cost
	return answer
