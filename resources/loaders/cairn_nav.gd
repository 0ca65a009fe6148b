class_name CairnNav
## Loads Cairn's JSON navigation file and finds plain paths in it, in Godot 3 or 4. MIT licence.

const NO_NODE := -1  ## A place where the agent cannot stand.
const _SKY := 32767  # as a height, no limit
# Neither Godot compiles a script that names the other's classes, so that part is compiled as the game runs.
const _GODOT_3 := """extends AStar
func parse(text): return parse_json(text)
func read(path):
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else null"""
const _GODOT_4 := """extends AStar3D
func parse(text): return JSON.parse_string(text)
func read(path): return FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else null"""
# Godot's A* has weights only for points, so it asks the graph for each edge's cost. A closed one's is infinite.
const _BOTH := """
var errors = []
var graph
func _compute_cost(from, to):
	var edge = graph._cheapest_edge(from, to)
	return INF if edge < 0 else graph._edge_cost[edge]"""

var error := ""  ## Why the last load, or look-up by name, failed. A failed load changes nothing else.
var level_hash := ""
var cost_scale := 1000.0  ## Divide a cost by this for the figure that Cairn shows.
var properties := {}
var layers := []  ## Of String.
var graphs := []  ## Of CairnGraph.
var routes := []  ## Of CairnObject, as are the rest.
var markers := []
var links := []
var checks := []
var areas := []

## Reads the file that `cairn export` wrote. Returns OK, or else sets `error`.
func load_file(path: String) -> int:
	var text = _new_helper().read(path)
	var result := _fail(ERR_FILE_CANT_OPEN, "cannot be read") if text == null else load_text(text)
	return OK if result == OK else _fail(result, path + ": " + error)

func load_text(text: String) -> int:
	var helper = _new_helper()
	var root = helper.parse(text.trim_prefix(char(0xFEFF)))
	if root == null: return _fail(ERR_PARSE_ERROR, "not JSON: it is incomplete or garbled")
	if not root is Dictionary or str(root.get("format")) != "cairn-nav":
		return _fail(ERR_FILE_UNRECOGNIZED, "format: not a .json from cairn export")
	var file := CairnFields.new(root, "", helper)
	if file.needed("version", 0.0) > 2:
		return _fail(ERR_FILE_UNRECOGNIZED, "version: the file is newer than this loader")
	var grid := CairnGrid.new(file)
	var loaded := {"error": "", "level_hash": file.optional("levelHash", ""), "cost_scale": grid.cost_scale,
		"properties": file.properties(), "layers": grid.layers}
	for key in ["graphs", "routes", "markers", "links", "checks", "areas"]:
		loaded[key] = []
		for fields in file.objects(key):
			loaded[key].append((CairnGraph if key == "graphs" else CairnObject).new(fields, grid))
	if helper.errors.size() > 0: return _fail(ERR_INVALID_DATA, helper.errors[0])
	for key in loaded: set(key, loaded[key])
	return OK

## If there is none, gives null and sets `error`, as do the next five.
func graph(agent: String) -> CairnGraph: return _find(graphs, "agent", agent)
func route(name: String) -> CairnObject: return _find(routes, "route", name)
func marker(name: String) -> CairnObject: return _find(markers, "marker", name)
func link(name: String) -> CairnObject: return _find(links, "link", name)
func check(name: String) -> CairnObject: return _find(checks, "check", name)
func area(name: String) -> CairnObject: return _find(areas, "area", name)

## Searches the file's samples, and gives a line for each cost that is not Cairn's.
func self_test() -> Array:
	var failures := []
	for each in graphs:
		for sample in each._fields.objects("samples") if each.can_search else []:
			var facts := [each.agent, sample.needed("from", 0.0), sample.needed("to", 0.0), sample.needed("cost", 0.0)]
			var rounding: float = 0.0 if facts[3] < (1 << 24) else facts[3] * 1e-5  # AStar adds in 32-bit floats
			if abs(each.find_path(int(facts[1]), int(facts[2])).cost - facts[3]) > rounding:
				failures.append("%s: node %d to %d should cost %d" % facts)
	return failures

func _fail(code: int, message: String) -> int:
	error = message
	return code

func _find(items: Array, what: String, wanted: String):
	for item in items:
		if item.get("agent" if what == "agent" else "name") == wanted: return item
	error = 'there is no %s "%s"' % [what, wanted]
	return null

func _new_helper():
	var helper := GDScript.new()
	helper.source_code = (_GODOT_3 if Engine.get_version_info()["major"] < 4 else _GODOT_4) + _BOTH
	return helper.call("new") if helper.reload() == OK else null

class CairnPath:
	var status := ""  ## "ok", "unreachable", "start-blocked", "goal-blocked", "unknown-layer" or "not-supported".
	var cost := 0
	var nodes := []
	var points := []
	var moves := []  ## moves[i] leads from points[i] to points[i + 1].
	func _init(outcome: String, mistake: String = "") -> void:
		status = outcome
		if mistake != "": push_error(mistake)

## A route, stop, marker, link, check or area. The members that it has no use for are empty.
class CairnObject:
	var name := ""
	var id := ""  ## Stays the same through renames and moves.
	var kind := ""
	var properties := {}
	var spots := []  ## Of Vector3: a route's points, an area's surfaces or two ends, as cells with heights in steps.
	var points := []  ## The same in the world.
	var spot := Vector3()  ## The first of each, which is where a marker is.
	var position := Vector3()
	var facing = null  ## Degrees clockwise from the map's +x.
	var direction = null  ## The same in the game's axes.
	var opens := ""
	var agent := ""
	var agents := []
	var closed := []
	var one_way := false
	var cost := 0
	var status := ""  ## "ok", "detour" or "broken".
	var loop := false
	var moves := []  ## One for each segment.
	var curve := []  ## Empty unless the corners are rounded.
	var curve_moves := []
	var stops := []
	var point := 0  ## A stop's index into its route's points, and the next into its curve.
	var curve_point := 0
	var wait := 0.0  ## In seconds.
	func _init(fields: CairnFields, grid: CairnGrid) -> void:
		for key in ["name", "id", "kind", "opens", "agent", "agents", "closed", "oneWay", "status", "loop", "wait"]:
			set(key.replace("Way", "_way"), fields.optional(key, get(key.replace("Way", "_way"))))
		for key in ["cost", "point", "curvePoint"]: set(key.replace("Point", "_point"), int(fields.optional(key, 0.0)))
		properties = fields.properties()
		spots = fields.vectors("", "xyz")
		points = fields.vectors("world", "XYZ", spots.size())
		curve = fields.vectors("curve", "XYZ")
		moves = fields.moves("moves", grid.kinds, points.size() - 1 if status != "" else 0)
		curve_moves = fields.moves("curveMoves", grid.kinds, curve.size() - 1)
		spot = spots[0] if points.size() > 0 else spot
		position = points[0] if points.size() > 0 else position
		facing = fields.values.get("facing")
		direction = fields.vectors("direction", "XYZ").pop_back()
		for stop in fields.objects("stops"): stops.append(get_script().new(stop, grid))

## Where one agent can stand and move. Nodes are numbered from 0. It runs one search at a time.
class CairnGraph:
	var agent := ""
	var properties := {}
	var node_count := 0
	var can_search := true  ## False for an agent with a turning cost.
	var _grid: CairnGrid
	var _fields: CairnFields
	var _spots := []
	var _points := []
	var _cells := []  # a key for each node's cell, rising
	var _layer_start := []
	var _layer_index := []
	var _edge_start := []
	var _edge_to := []
	var _edge_cost := []
	var _moves := []
	var _stacked := {}  # for a node that shares its column, the heights [from, to] that belong to it
	var _doors := {"nodes": {}, "edges": {}}  # for each that doors close, the layers of each door, as bits
	var _shut := 0  # in this search, a bit for each closed layer, of which a level has at most 52
	var _astar
	func _init(fields: CairnFields, grid: CairnGrid) -> void:
		_grid = grid
		_fields = fields
		agent = fields.needed("agent", "")
		properties = fields.properties()
		can_search = fields.object("mobility").optional("turnCost", 0.0) == 0.0
		_spots = fields.vectors("", "xyz")
		node_count = _spots.size()
		_points = fields.vectors("world", "XYZ", node_count)
		for each in _spots: _cells.append((int(each.y) << 32) + int(each.x))
		_layer_index = fields.numbers("layerIndex", -1, grid.layers.size())
		_layer_start = fields.numbers("layerStart", node_count + 1, _layer_index.size() + 1)
		_edge_to = fields.numbers("edgeTo", -1, node_count)
		_edge_start = fields.numbers("edgeStart", node_count + 1, _edge_to.size() + 1)
		_edge_cost = fields.numbers("edgeCost", _edge_to.size(), 1 << 31)
		_moves = fields.moves("edgeKind", grid.kinds, _edge_to.size())
		var stacked := fields.numbers("stackedNode", -1, node_count)
		var from := fields.numbers("stackedFrom", stacked.size())
		var to := fields.numbers("stackedTo", from.size())
		for i in range(to.size()):
			_stacked[int(stacked[i])] = [-INF if from[i] == -_SKY else from[i], INF if to[i] == _SKY else to[i]]
		for door in fields.objects("doors"):
			var bits := 0
			for layer in door.numbers("layers", -1, grid.layers.size()): bits |= 1 << int(layer)
			for key in _doors:
				for item in door.numbers(key, -1, node_count if key == "nodes" else _edge_to.size()):
					_doors[key][int(item)] = _doors[key].get(int(item), []) + [bits]

	func spot(node: int) -> Vector3: return _spots[node] if node >= 0 else Vector3.INF
	func position(node: int) -> Vector3: return _points[node] if node >= 0 else Vector3.INF

	## The node for feet at a position: in the air, the floor below it.
	func node_at_world(feet: Vector3) -> int:
		return callv("_owner" if _fields.values.has("stackedNode") else "_nearest", _grid.locate(feet))

	## The node in a cell whose height is nearest z, or without z the top floor.
	func node_at(x: int, y: int, z: int = _SKY) -> int: return NO_NODE if _owner(x, y, z) < 0 else _nearest(x, y, z)

	## The cheapest path while the named layers are closed, like doors.
	func find_path(start: int, goal: int, closed: Array = []) -> CairnPath:
		_shut = 0
		for name in closed:
			if not str(name) in _grid.layers: return CairnPath.new("unknown-layer", 'there is no layer "%s"' % name)
			_shut |= 1 << _grid.layers.find(str(name))
		if not can_search: return CairnPath.new("not-supported", agent + ": a loader cannot count turning costs")
		if _shut != 0 and not _fields.values.has("doors"):
			return CairnPath.new("not-supported", "the file lists no doors; export it again")
		if not _is_open(start): return CairnPath.new("start-blocked")
		if not _is_open(goal): return CairnPath.new("goal-blocked")
		var path := CairnPath.new("ok")
		path.nodes = _search(start, goal)
		for i in range(1, path.nodes.size()):
			var edge := _cheapest_edge(path.nodes[i - 1], path.nodes[i])
			if edge < 0: return CairnPath.new("unreachable")
			path.cost += int(_edge_cost[edge])
			path.moves.append(_moves[edge])
		for node in path.nodes: path.points.append(_points[node])
		return path if path.nodes.size() > 0 else CairnPath.new("unreachable")

	func _edges(node: int) -> Array: return range(_edge_start[node], _edge_start[node + 1]) if node >= 0 else []
	func _column(cell: int) -> Array: return range(_cells.bsearch(cell, true), _cells.bsearch(cell, false))
	func _owner(x: int, y: int, z: float) -> int:
		for node in _column((y << 32) + x):
			if not _stacked.has(node) or (z >= _stacked[node][0] and z < _stacked[node][1]): return node
		return NO_NODE

	func _nearest(x: int, y: int, z: float) -> int:
		var nearest := NO_NODE
		for node in _column((y << 32) + x):
			if nearest == NO_NODE or 2.0 * z > _spots[nearest].z + _spots[node].z: nearest = node
		return nearest

	func _doors_close(key: String, item: int) -> bool:
		for bits in _doors[key].get(item, []):
			if (bits & _shut) == bits: return true
		return false

	func _is_open(node: int) -> bool:
		if node < 0 or node >= node_count: return false
		for i in range(_layer_start[node], _layer_start[node + 1]):
			if ((_shut >> int(_layer_index[i])) & 1) != 0: return false
		return not _doors_close("nodes", node)

	# The open node that a walk or a step into a cell leads to.
	func _on_foot(node: int, x: float, y: float) -> int:
		for edge in _edges(node):
			var to := int(_edge_to[edge])
			if _spots[to].x == x and _spots[to].y == y and _moves[edge] in ["walk", "step"]:
				return to if _is_open(to) else NO_NODE
		return NO_NODE

	# A closed door also shuts the diagonals that cut its corner.
	func _allows(from: int, edge: int, to: int) -> bool:
		if not _is_open(to) or _doors_close("edges", edge): return false
		var a: Vector3 = _spots[from]
		var b: Vector3 = _spots[to]
		if _grid.ways_needed == 0 or a.x == b.x or a.y == b.y or not _moves[edge] in ["walk", "step"]: return true
		var ends := [_on_foot(_on_foot(from, b.x, a.y), b.x, b.y), _on_foot(_on_foot(from, a.x, b.y), b.x, b.y)]
		return ends.count(to) >= _grid.ways_needed

	# A link may join two nodes that a walk joins too. Gives -1 if all are closed.
	func _cheapest_edge(from: int, to: int) -> int:
		var best := -1
		for edge in range(_edge_start[from], _edge_start[from + 1]):
			if _edge_to[edge] == to and (best < 0 or _edge_cost[edge] < _edge_cost[best]):
				if _shut == 0 or _allows(from, edge, to): best = edge
		return best

	func _search(start: int, goal: int) -> Array:
		if _astar == null:
			_astar = _fields.helper.get_script().new()
			# Its estimate is the distance between points, which must stay below every cost despite rounding.
			var spacing: float = 9.99 * _grid.cost_scale * _fields.needed("heuristicScale", 0.0)
			for node in range(node_count): _astar.add_point(node, _grid.centre(_spots[node]) * spacing)
			for node in range(node_count):
				for edge in _edges(node):
					if _edge_to[edge] != node: _astar.connect_points(node, _edge_to[edge], false)
		_astar.graph = self
		var nodes := Array(_astar.get_id_path(start, goal))
		_astar.graph = null  # or neither would ever be freed
		return nodes

# What a file's graphs and objects share: its lists of names, its cells, and how those lie in the world.
class CairnGrid:
	const HEX_SPACING := 0.8660254037844386  # half the root of 3
	var layers := []
	var kinds := []
	var cost_scale := 0.0
	var ways_needed := 0  # of the two round a corner, for a diagonal
	var _shape := ""
	var _world := {}  # of arrays of three floats, which have 64 bits where a Vector3's have 32
	func _init(file: CairnFields) -> void:
		layers = file.needed("layers", [])
		kinds = file.needed("kinds", [])
		cost_scale = file.needed("costScale", 1.0)
		var grid = file.object("grid")
		_shape = grid.needed("shape", "")
		if not _shape in ["square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"]:
			grid.fail("shape", "not a known choice", null)
		if _shape == "square-8": ways_needed = ["any", "one", "strict"].find(grid.needed("corners", ""))
		if ways_needed < 0: grid.fail("corners", "not a known choice", null)
		var size := [grid.needed("cellSize", 1.0), grid.needed("heightUnit", 1.0)]
		_world = {"origin": [0, 0, 0], "right": [size[0], 0, 0], "down": [0, size[0], 0], "up": [0, 0, size[1]]}
		for key in _world.keys() if file.values.has("world") else []: _world[key] = file.object("world").numbers(key, 3)
		_world["hexSlope"] = file.object("world").optional("hexSlope", 1.0)

	func centre(spot: Vector3) -> Vector3:
		if _shape.ends_with("r"): return Vector3(spot.x + _shift(int(spot.y)), spot.y * HEX_SPACING, 0)
		if _shape.ends_with("q"): return Vector3(spot.x * HEX_SPACING, spot.y + _shift(int(spot.x)), 0)
		return Vector3(spot.x, spot.y, 0)

	func locate(point: Vector3) -> Array:  # [x, y, height]
		var offset := [point.x - _world["origin"][0], point.y - _world["origin"][1], point.z - _world["origin"][2]]
		# On an isometric map, a stride down also leads some way along the right, and the other way round.
		var u := _along(_world["right"], _world["down"])
		var v := _along(_world["down"], _world["right"])
		var east := (_along(_world["right"], offset) - u * _along(_world["down"], offset)) / (1.0 - u * v)
		var south := (_along(_world["down"], offset) - v * _along(_world["right"], offset)) / (1.0 - u * v)
		if not abs(east) + abs(south) < 1e6: return [-1, -1, 0.0]  # also NAN
		var cell := [int(floor(east + 0.5)), int(floor(south + 0.5))]
		if _shape.ends_with("r"): cell = _nearest_hex(east, south, true)
		if _shape.ends_with("q"): cell = _nearest_hex(south, east, false)
		return cell + [_along(_world["up"], offset)]

	# The nearest centre is on one of the two lines of hexes that enclose the point.
	func _nearest_hex(on: float, off: float, in_rows: bool) -> Array:
		var cells := {}
		for line in [int(floor(off / HEX_SPACING)) + 1, int(floor(off / HEX_SPACING))]:
			var index := int(floor(on - _shift(line) + 0.5))
			var away: float = _world["hexSlope"] * pow(on - _shift(line) - index, 2) + pow(off - line * HEX_SPACING, 2)
			cells[away] = [index, line] if in_rows else [line, index]
		return cells[cells.keys().min()]

	func _shift(line: int) -> float: return 0.5 if (line & 1) == int("odd" in _shape) else 0.0
	func _along(stride: Array, offset: Array) -> float: return _dot(stride, offset) / _dot(stride, stride)
	func _dot(a: Array, b: Array) -> float: return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]

# A JSON object, whose values are checked as they are read. A bad one is noted, and is read as nothing.
class CairnFields:
	var values := {}
	var prefix := ""
	var helper
	func _init(members: Dictionary, place: String, shared_helper) -> void:
		values = members
		prefix = place
		helper = shared_helper

	func fail(key: String, cause: String, nothing):
		helper.errors.append(prefix + key + ": " + cause)
		return nothing

	func optional(key: String, fallback): return needed(key, fallback) if values.has(key) else fallback
	func needed(key: String, like):
		if typeof(values.get(key)) == typeof(like): return values[key]
		return fail(key, "of the wrong type" if values.has(key) else "missing", like)

	func object(key: String): return get_script().new(optional(key, {}), prefix + key + ".", helper)
	func objects(key: String) -> Array:
		var items := []
		for item in optional(key, []):
			if not item is Dictionary: return fail(key, "of the wrong type", [])
			items.append(get_script().new(item, "%s%s[%d]." % [prefix, key, items.size()], helper))
		return items

	# With an end, they lie from 0 to below it. A single number counts as a list of one.
	func numbers(key: String, count: int = -1, end: int = -1) -> Array:
		var items: Array = [values[key]] if values.get(key) is float else optional(key, [])
		if count >= 0 and items.size() != count: return fail(key, "expected %d entries" % count, [])
		if items.size() > 0 and not items.min() is float: return fail(key, "of the wrong type", [])
		var fits: bool = end < 0 or items.size() == 0 or (items.min() >= 0 and items.max() < end)
		return items if fits else fail(key, "out of range", [])

	func moves(key: String, kinds: Array, count: int) -> Array:
		var names := []
		for kind in numbers(key, count, kinds.size()): names.append(kinds[kind])
		return names

	func vectors(stem: String, axes: String, count: int = -1) -> Array:
		var x := numbers(stem + axes[0], count)
		var y := numbers(stem + axes[1], x.size())
		var result := numbers(stem + axes[2], y.size()).duplicate()
		for i in range(result.size()): result[i] = Vector3(x[i], y[i], result[i])
		return result

	func properties() -> Dictionary:
		var by_name := {}
		for entry in objects("properties"):
			var value = entry.needed("value", "")
			if entry.needed("type", "") in ["float", "bool"]: value = helper.parse(value)
			by_name[entry.needed("name", "")] = int(value) if entry.needed("type", "") == "int" else value
		return by_name
