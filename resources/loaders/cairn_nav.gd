class_name CairnNav
## Loads Cairn's JSON navigation file and finds paths in it, in Godot 3 or 4. MIT licence.
##
## [codeblock]
## var nav := CairnNav.new()
## if nav.load_file("res://level.json") != OK:
##     push_error(nav.error)
## var guard := nav.graph("guard")
## var path := guard.find_path(guard.node_at_world(here), guard.node_at_world(there), ["gate"])
## if path.status == "ok":
##     follow(path.points, path.moves)
## [/codeblock]

# Only what both versions spell alike is used here: hence plain arrays, and size() for emptiness.

## Stands for a place where the agent cannot stand.
const NO_NODE := -1

const _VERSION := 2
const _FIRST_KINDS := ["walk", "step", "jump", "drop", "link"]
const _SHAPES := ["square-4", "square-8", "hex-odd-r", "hex-even-r", "hex-odd-q", "hex-even-q"]
const _CORNERS := ["any", "one", "strict"]  # by the number of ways round that a diagonal needs
const _SKY := 32767  # as a height, no limit
const _MAX_INT := 2147483647
const _MAX_COST := 9007199254740991

## Why the last load, or look-up by name, failed. A failed load changes nothing else.
var error := ""
## Tells one state of the level from another; empty in older files.
var level_hash := ""
## Divide a cost by this for the figure that Cairn shows.
var cost_scale := 1000.0
## The level's: the game's own data, by name. Each value is a String, an int, a float or a bool.
var properties := {}
var layers := []  ## Of String.
var graphs := []  ## Of CairnGraph.
var routes := []  ## Of CairnRoute.
var markers := []  ## Of CairnMarker.
var links := []  ## Of CairnLink.
var checks := []  ## Of CairnCheck.
var areas := []  ## Of CairnArea.

var _layer_properties := {}
var _area_index: CairnAreaIndex


## Reads the file that `cairn export` wrote. Returns OK, or else sets `error`.
func load_file(path: String) -> int:
	var file = _open(path)
	var result: int
	if file == null:
		result = _failed(ERR_FILE_CANT_OPEN, "cannot be read")
	elif _is_binary(file):
		var cause := "not JSON: this is a .cairnnav, for the C++ runtime; export a .json"
		result = _failed(ERR_FILE_UNRECOGNIZED, cause)
	else:
		result = load_text(file.get_as_text())
	if result != OK:
		error = path + ": " + error
	return result


## The same for the file's text.
func load_text(text: String) -> int:
	var parsed := _parse_json(text.trim_prefix(char(0xFEFF)))
	if parsed.has("error"):
		return _failed(ERR_PARSE_ERROR, "not JSON: " + parsed["error"])
	var root = parsed["value"]
	if not root is Dictionary or str(root.get("format")) != "cairn-nav":
		var cause := 'format: expected "cairn-nav"; make the file with cairn export'
		return _failed(ERR_FILE_UNRECOGNIZED, cause)
	var errors := []
	var file := CairnFields.new(root, "", errors)
	var version := file.whole("version", 1, _MAX_INT)
	if version > _VERSION:
		var cause := "version: %d is newer than this loader, which reads %d" % [version, _VERSION]
		return _failed(ERR_FILE_UNRECOGNIZED, cause)

	var grid := CairnGrid.new(file)
	var kinds: Array = file.texts("kinds") if file.has("kinds") else _FIRST_KINDS
	var new_hash := file.text("levelHash") if file.has("levelHash") else ""
	var new_scale := float(file.whole("costScale", 1, _MAX_INT))
	var new_layers := file.texts("layers")
	var new_properties := file.properties()
	var new_layer_properties := _read_layer_properties(file, new_layers)
	var new_graphs := []
	for fields in file.objects("graphs"):
		var samples: Array = fields.objects("samples")
		new_graphs.append(CairnGraph.new(fields, samples, grid, new_layers, kinds, new_scale))
	var new_routes := []
	for fields in file.objects("routes"):
		new_routes.append(CairnRoute.new(fields, kinds))
	var new_markers := _read_all(file, "markers", CairnMarker)
	var new_links := _read_all(file, "links", CairnLink) if file.has("links") else []
	var new_checks := _read_all(file, "checks", CairnCheck) if file.has("checks") else []
	var new_index := CairnAreaIndex.new(grid)
	var new_areas := []
	for fields in file.objects("areas") if file.has("areas") else []:
		new_areas.append(CairnArea.new(fields))
		new_index.add(new_areas.back(), fields)
	if errors.size() > 0:
		return _failed(ERR_INVALID_DATA, errors[0])

	error = ""
	level_hash = new_hash
	cost_scale = new_scale
	properties = new_properties
	layers = new_layers
	_layer_properties = new_layer_properties
	graphs = new_graphs
	routes = new_routes
	markers = new_markers
	links = new_links
	checks = new_checks
	areas = new_areas
	_area_index = new_index
	return OK


## If there is none, gives null and sets `error`, as do the next six.
func graph(agent: String) -> CairnGraph:
	return _find(graphs, "agent", "agent", agent)


func route(name: String) -> CairnRoute:
	return _find(routes, "route", "name", name)


func marker(name: String) -> CairnMarker:
	return _find(markers, "marker", "name", name)


func link(name: String) -> CairnLink:
	return _find(links, "link", "name", name)


func check(name: String) -> CairnCheck:
	return _find(checks, "check", "name", name)


func area(name: String) -> CairnArea:
	return _find(areas, "area", "name", name)


## A Dictionary.
func layer_properties(layer: String):
	if _layer_properties.has(layer):
		return _layer_properties[layer]
	return _missing("layer", layer, layers)


## The areas that hold a body whose feet are at a position: in the air, those of the floor below it.
func areas_at_world(feet: Vector3) -> Array:
	if _area_index == null:
		return []
	var cell := _area_index.grid.cell_at(feet)
	return _area_index.holding(cell[0], cell[1], _area_index.grid.height_at(feet))


## The same for a cell and a height in steps, or without z for its top floor.
func areas_at(x: int, y: int, z: int = _SKY) -> Array:
	return [] if _area_index == null else _area_index.holding(x, y, z)


## Searches the file's sample queries, and gives a line for each cost that differs from Cairn's.
func self_test() -> Array:
	var failures := []
	for each in graphs:
		failures += each.self_test()
	return failures


func _failed(code: int, message: String) -> int:
	error = message
	return code


func _find(items: Array, what: String, property: String, wanted: String):
	for item in items:
		if item.get(property) == wanted:
			return item
	var known := []
	for item in items:
		known.append(item.get(property))
	return _missing(what, wanted, known)


func _missing(what: String, wanted: String, known: Array):
	var names := ""
	for name in known:
		names += ("" if names == "" else ", ") + name
	error = 'there is no %s "%s"; the file has %s' % [what, wanted, "none" if names == "" else names]
	return null


func _read_layer_properties(file: CairnFields, names: Array) -> Dictionary:
	var entries := file.objects("layerProperties", names.size()) if file.has("layerProperties") else []
	var by_layer := {}
	for i in range(names.size()):
		by_layer[names[i]] = entries[i].properties() if i < entries.size() else {}
	return by_layer


func _read_all(parent: CairnFields, key: String, kind: GDScript) -> Array:
	var items := []
	for fields in parent.objects(key):
		items.append(kind.new(fields))
	return items


# A file, or null. Neither version compiles a script that names the other's class for files.
func _open(path: String):
	if Engine.get_version_info()["major"] < 4:
		var file = ClassDB.call("instance", "_File")
		return file if file.open(path, file.READ) == OK else null
	var opener := GDScript.new()
	opener.source_code = "static func open(path): return FileAccess.open(path, FileAccess.READ)"
	return opener.call("open", path) if opener.reload() == OK else null


# Asked before the text is, since Godot prints an error for each byte that is not UTF-8.
func _is_binary(file) -> bool:
	var start = Array(file.get_buffer(12))
	file.seek(0)
	return start.size() == 12 and [start[8], start[9], start[10], start[11]] == [67, 78, 65, 86]  # CNAV


# Gives a "value" or an "error". JSON is a singleton in Godot 3 and a class in 4.
func _parse_json(text: String) -> Dictionary:
	if Engine.get_version_info()["major"] < 4:
		var parsed = Engine.get_singleton("JSON").call("parse", text)
		if parsed.error == OK:
			return {"value": parsed.result}
		var cause: String = parsed.error_string if parsed.error_string != "" else "it ends early"
		return {"error": "line %d: %s" % [parsed.error_line + 1, cause]}
	var json = ClassDB.call("instantiate", "JSON")
	if json.parse(text) == OK:
		return {"value": json.get_data()}
	return {"error": "line %d: %s" % [json.get_error_line() + 1, json.get_error_message()]}


## What a search found. The arrays are empty unless the status is "ok".
class CairnPath:
	## "ok", "unreachable", "start-blocked", "goal-blocked", "unknown-layer" or "not-supported".
	var status := ""
	## Divide by `cost_scale` for the figure that Cairn shows.
	var cost := 0
	## From the start to the goal.
	var nodes := []
	## A Vector3 for each node.
	var points := []
	## moves[i] leads from points[i] to points[i + 1]: "walk", "step", "jump", "drop", "link",
	## "cross" or "leap".
	var moves := []

	func _init(outcome: String) -> void:
		status = outcome


## A line that the designer drew, smoothed.
class CairnRoute:
	var name := ""
	## Stays the same through renames and moves; empty in older files.
	var id := ""
	var properties := {}
	var agent := ""
	## "ok", "detour" or "broken". A broken route has no points.
	var status := ""
	var loop := false
	## As a path's.
	var cost := 0
	## Of Vector3: cells, with heights in steps.
	var spots := []
	## Of Vector3: the same in the world.
	var points := []
	## One for each segment; "walk" covers any stretch of walks and steps.
	var moves := []
	## Of Vector3. Empty unless the route's corners are rounded.
	var curve := []
	var curve_moves := []
	## Of CairnStop, in the order in which they are reached.
	var stops := []

	func _init(fields: CairnFields, kinds: Array) -> void:
		name = fields.text("name")
		id = fields.id()
		properties = fields.properties()
		agent = fields.text("agent")
		status = fields.choice("status", ["ok", "detour", "broken"])
		loop = fields.flag("loop")
		cost = fields.whole("cost", 0, _MAX_COST)
		spots = fields.vectors("x", "y", "z")
		points = fields.vectors("worldX", "worldY", "worldZ", spots.size())
		moves = fields.moves("moves", spots.size(), kinds)
		if fields.has("curveX"):
			curve = fields.vectors("curveX", "curveY", "curveZ")
			curve_moves = fields.moves("curveMoves", curve.size(), kinds)
		for stop in fields.objects("stops") if fields.has("stops") else []:
			stops.append(CairnStop.new(stop, spots.size(), curve.size()))


## A point of a route where the agent halts.
class CairnStop:
	## An index into the route's points.
	var point := 0
	## The same into its curve, if it has one.
	var curve_point := 0
	## In seconds.
	var wait := 0.0
	## As a marker's.
	var facing = null
	var direction = null
	var properties := {}

	func _init(fields: CairnFields, point_count: int, curve_count: int) -> void:
		point = fields.whole("point", 0, point_count - 1)
		if curve_count > 0:
			curve_point = fields.whole("curvePoint", 0, curve_count - 1)
		wait = fields.number("wait", true)
		if fields.has("facing"):
			facing = fields.number("facing")
			direction = fields.facing_direction()
		properties = fields.properties()


## Ground that means something to the game, such as a trigger.
class CairnArea:
	var name := ""
	var id := ""  ## As a route's.
	var properties := {}
	var kind := ""
	## Of Vector3: its surfaces, as cells with heights in steps.
	var spots := []
	## Of Vector3: the same in the world.
	var points := []

	func _init(fields: CairnFields) -> void:
		name = fields.text("name")
		id = fields.id()
		properties = fields.properties()
		kind = fields.text("kind")
		spots = fields.vectors("x", "y", "z")
		points = fields.vectors("worldX", "worldY", "worldZ", spots.size())


## A named place.
class CairnMarker:
	var name := ""
	var id := ""  ## As a route's.
	var properties := {}
	var kind := ""
	## The cell, with the height in steps.
	var spot := Vector3()
	var position := Vector3()
	## Degrees clockwise from the map's +x, seen from above; or null.
	var facing = null
	## The same in the game's axes, as a Vector3 of length 1; or null.
	var direction = null
	## The layer that it is the key to, or empty.
	var opens := ""

	func _init(fields: CairnFields) -> void:
		name = fields.text("name")
		id = fields.id()
		properties = fields.properties()
		kind = fields.text("kind")
		spot = Vector3(fields.number("x"), fields.number("y"), fields.number("z"))
		position = Vector3(fields.number("worldX"), fields.number("worldY"), fields.number("worldZ"))
		if fields.has("facing"):
			facing = fields.number("facing")
			direction = fields.facing_direction()
		if fields.has("opens"):
			opens = fields.text("opens")


## A ladder, a teleporter or the like.
class CairnLink:
	var name := ""
	var id := ""  ## As a route's.
	var properties := {}
	## As a path's.
	var cost := 0
	var one_way := false
	## The names of those that can take it.
	var agents := []
	## Of Vector3: its start and its end, as cells with heights in steps.
	var spots := []
	## Of Vector3: the same in the world.
	var points := []

	func _init(fields: CairnFields) -> void:
		name = fields.text("name")
		id = fields.id()
		properties = fields.properties()
		cost = fields.whole("cost", 0, _MAX_COST)
		one_way = fields.flag("oneWay")
		agents = fields.texts("agents")
		spots = fields.vectors("x", "y", "z", 2)
		points = fields.vectors("worldX", "worldY", "worldZ", 2)


## Two places between which Cairn tests for a path.
class CairnCheck:
	var name := ""
	var id := ""  ## As a route's.
	var properties := {}
	var agent := ""
	## The names of the layers that are shut for it.
	var closed := []
	## Of Vector3: its start and its end, as cells with heights in steps.
	var spots := []
	## Of Vector3: the same in the world.
	var points := []

	func _init(fields: CairnFields) -> void:
		name = fields.text("name")
		id = fields.id()
		properties = fields.properties()
		agent = fields.text("agent")
		if fields.has("closed"):
			closed = fields.texts("closed")
		spots = fields.vectors("x", "y", "z", 2)
		points = fields.vectors("worldX", "worldY", "worldZ", 2)


## Where one agent can stand and move. Nodes are numbered from 0. It runs one search at a time.
class CairnGraph:
	var agent := ""
	var properties := {}  ## The agent's.
	var node_count := 0
	## False for an agent with a turning cost, whose paths only the C++ runtime finds.
	var can_search := true

	var _grid: CairnGrid
	var _layers := []
	var _x := []
	var _y := []
	var _z := []
	var _layer_start := []
	var _layer_index := []
	var _edge_start := []
	var _edge_to := []
	var _edge_cost := []
	var _edge_kind := []
	var _kinds := []
	var _kind_is_on_foot := []
	# For a node or an edge that doors close, the layers of each door, as bits.
	var _node_doors := {}
	var _edge_doors := {}
	var _samples := []  # of [from, to, cost]
	var _least_cost_per_cell := 0.0
	var _knows_stacks := false
	var _stacked := {}  # for a node that shares its column, the heights [from, to] that belong to it

	# What searches reuse. Marks only rise, so nothing is cleared between them.
	var _heap := CairnHeap.new()
	var _cost := []
	var _previous := []
	var _arrival := []
	var _mark := []
	var _last_mark := 0
	var _centre_x := []
	var _centre_y := []

	func _init(
		fields: CairnFields,
		samples: Array,
		grid: CairnGrid,
		layer_names: Array,
		kinds: Array,
		scale: float
	) -> void:
		_grid = grid
		_layers = layer_names
		_kinds = kinds
		for kind in kinds:
			_kind_is_on_foot.append(kind == "walk" or kind == "step")
		agent = fields.text("agent")
		properties = fields.properties()
		if fields.has("mobility"):
			var mobility := CairnFields.new(fields.value("mobility"), fields.prefix + "mobility", fields.errors)
			can_search = not mobility.has("turnCost") or mobility.number("turnCost", true) == 0.0
		_least_cost_per_cell = 10.0 * scale * fields.number("heuristicScale", true)
		_x = fields.wholes("x", 0, grid.width - 1)
		node_count = _x.size()
		_y = fields.wholes("y", 0, grid.height - 1, node_count)
		_z = fields.wholes("z", -_SKY, _SKY, node_count)
		if fields.is_sound():
			_check_order(fields)
		_layer_index = fields.wholes("layerIndex", 0, _layers.size() - 1)
		_layer_start = fields.starts("layerStart", node_count, _layer_index.size())
		_edge_to = fields.wholes("edgeTo", 0, node_count - 1)
		_edge_start = fields.starts("edgeStart", node_count, _edge_to.size())
		_edge_cost = fields.wholes("edgeCost", 0, _MAX_INT, _edge_to.size())
		_edge_kind = fields.wholes("edgeKind", 0, kinds.size() - 1, _edge_to.size())
		if fields.has("doors"):
			_read_doors(fields.objects("doors"))
		for sample in samples:
			var from: int = sample.whole("from", 0, node_count - 1)
			var to: int = sample.whole("to", 0, node_count - 1)
			_samples.append([from, to, sample.whole("cost", 0, _MAX_COST)])
		_knows_stacks = fields.has("stackedNode")
		if _knows_stacks:
			_read_stacks(fields)

	## The node for a body whose feet are at a position: in the air, the floor below it.
	## NO_NODE if the agent cannot stand on that floor.
	func node_at_world(feet: Vector3) -> int:
		var cell := _grid.cell_at(feet)
		var column := _column(cell[0], cell[1])
		var height := _grid.height_at(feet)
		return _owner(column, height) if _knows_stacks else _nearest(column, height)

	## The node in a cell whose height is nearest z, or without z the top floor.
	## NO_NODE if the agent cannot stand on that floor.
	func node_at(x: int, y: int, z: int = _SKY) -> int:
		var column := _column(x, y)
		return NO_NODE if _owner(column, z) == NO_NODE else _nearest(column, z)

	## A node's cell, with its height in steps.
	func spot(node: int) -> Vector3:
		return Vector3(_x[node], _y[node], _z[node]) if _require(node) else Vector3.INF

	## The middle of a node's floor.
	func position(node: int) -> Vector3:
		return _grid.to_world(_x[node], _y[node], _z[node]) if _require(node) else Vector3.INF

	## The names of a node's layers. The last is its terrain.
	func layers_at(node: int) -> Array:
		var names := []
		if _require(node):
			for i in range(_layer_start[node], _layer_start[node + 1]):
				names.append(_layers[_layer_index[i]])
		return names

	## The cheapest path between two nodes, either of which may be NO_NODE.
	## `closed` names the layers that are shut, like doors.
	func find_path(start: int, goal: int, closed: Array = []) -> CairnPath:
		if not can_search:
			push_error('agent "%s" has a turning cost, which only the C++ runtime counts' % agent)
			return CairnPath.new("not-supported")
		var shut := 0  # a bit for each layer, of which a level has at most 52
		for name in closed:
			var index := _layers.find(str(name))
			if index < 0:
				push_error('there is no layer "%s"' % str(name))
				return CairnPath.new("unknown-layer")
			shut |= 1 << index
		if not _has(start) or not _is_open(start, shut):
			return CairnPath.new("start-blocked")
		if not _has(goal) or not _is_open(goal, shut):
			return CairnPath.new("goal-blocked")
		return _trace(start, goal) if _search(start, goal, shut) else CairnPath.new("unreachable")

	## As the file's self_test, for this agent.
	func self_test() -> Array:
		var failures := []
		if not can_search:
			return failures
		for sample in _samples:
			var path := find_path(sample[0], sample[1])
			if path.status != "ok" or path.cost != sample[2]:
				var found := str(path.cost) if path.status == "ok" else "no path"
				var facts := [agent, sample[0], sample[1], sample[2], found]
				failures.append("%s: node %d to %d should cost %d, found %s" % facts)
		return failures

	func _check_order(fields: CairnFields) -> void:
		var last := -_MAX_INT
		for node in range(node_count):
			var key: int = (_y[node] * _grid.width + _x[node]) * 65536 + _z[node]
			if key <= last:
				fields.fail("x[%d]" % node, "the nodes are not sorted by y, x and z")
				return
			last = key

	func _read_stacks(fields: CairnFields) -> void:
		var nodes := fields.wholes("stackedNode", 0, node_count - 1)
		var from := fields.wholes("stackedFrom", -_SKY, _SKY, nodes.size())
		var to := fields.wholes("stackedTo", -_SKY, _SKY, nodes.size())
		for i in range(nodes.size() if fields.is_sound() else 0):
			_stacked[nodes[i]] = [from[i], to[i]]

	func _read_doors(doors: Array) -> void:
		for door in doors:
			var bits := 0
			for layer in door.wholes("layers", 0, _layers.size() - 1):
				bits |= 1 << layer
			for node in door.wholes("nodes", 0, node_count - 1):
				_node_doors[node] = _node_doors.get(node, []) + [bits]
			for edge in door.wholes("edges", 0, _edge_to.size() - 1):
				_edge_doors[edge] = _edge_doors.get(edge, []) + [bits]

	# A door is closed once all its layers are.
	func _any_closed(doors: Array, shut: int) -> bool:
		for bits in doors:
			if (bits & shut) == bits:
				return true
		return false

	func _has(node: int) -> bool:
		return node >= 0 and node < node_count

	func _require(node: int) -> bool:
		if not _has(node):
			push_error("there is no node %d" % node)
		return _has(node)

	# The nodes of a cell, from the lowest.
	func _column(x: int, y: int) -> Array:
		var node := 0
		var end := node_count
		while node < end:
			var middle := (node + end) >> 1
			if _y[middle] < y or (_y[middle] == y and _x[middle] < x):
				node = middle + 1
			else:
				end = middle
		var nodes := []
		while node < node_count and _x[node] == x and _y[node] == y:
			nodes.append(node)
			node += 1
		return nodes

	func _owner(column: Array, height: float) -> int:
		for node in column:
			var owned: Array = _stacked.get(node, [-_SKY, _SKY])
			var above: bool = owned[0] == -_SKY or height >= owned[0]
			if above and (owned[1] == _SKY or height < owned[1]):
				return node
		return NO_NODE

	func _nearest(column: Array, height: float) -> int:
		var nearest := NO_NODE
		for node in column:
			if nearest == NO_NODE or 2.0 * height > _z[nearest] + _z[node]:
				nearest = node
		return nearest

	func _is_open(node: int, shut: int) -> bool:
		for i in range(_layer_start[node], _layer_start[node + 1]):
			if ((shut >> _layer_index[i]) & 1) != 0:
				return false
		return not (_node_doors.has(node) and _any_closed(_node_doors[node], shut))

	# Where a walk or step into a cell leads.
	func _on_foot(node: int, x: int, y: int) -> int:
		for edge in range(_edge_start[node], _edge_start[node + 1]):
			var to: int = _edge_to[edge]
			if _x[to] == x and _y[to] == y and _kind_is_on_foot[_edge_kind[edge]]:
				return to
		return NO_NODE

	# 1 if two walks or steps lead from one node to another by an open node in the cell (x, y).
	func _way_round(from: int, x: int, y: int, to: int, shut: int) -> int:
		var via := _on_foot(from, x, y)
		return int(via != NO_NODE and _is_open(via, shut) and _on_foot(via, _x[to], _y[to]) == to)

	# A closed door also shuts the diagonals that cut its corner.
	func _allows(from: int, edge: int, shut: int) -> bool:
		var to: int = _edge_to[edge]
		if not _is_open(to, shut) or (_edge_doors.has(edge) and _any_closed(_edge_doors[edge], shut)):
			return false
		var needed := _grid.ways_needed
		if needed == 0 or _x[from] == _x[to] or _y[from] == _y[to]:
			return true
		if not _kind_is_on_foot[_edge_kind[edge]]:
			return true
		var ways := _way_round(from, _x[to], _y[from], to, shut)
		return ways + _way_round(from, _x[from], _y[to], to, shut) >= needed

	# Gives the first of two marks that no node has yet.
	func _begin_search() -> int:
		for node in range(_mark.size(), node_count):
			_cost.append(0)
			_previous.append(0)
			_arrival.append(0)
			_mark.append(0)
			_centre_x.append(_grid.centre_x(_x[node], _y[node]))
			_centre_y.append(_grid.centre_y(_x[node], _y[node]))
		_heap.size = 0
		_last_mark += 2
		return _last_mark - 1

	# A*.
	func _search(start: int, goal: int, shut: int) -> bool:
		var queued := _begin_search()
		var expanded := queued + 1
		var goal_x: float = _centre_x[goal]
		var goal_y: float = _centre_y[goal]
		_cost[start] = 0
		_mark[start] = queued
		_heap.push(start, 0)
		while _heap.size > 0:
			var node := _heap.pop()
			if node == goal:
				return true
			if _mark[node] == expanded:
				continue
			_mark[node] = expanded
			var so_far: int = _cost[node]
			for edge in range(_edge_start[node], _edge_start[node + 1]):
				var to: int = _edge_to[edge]
				var total: int = so_far + _edge_cost[edge]
				if _mark[to] >= queued and total >= _cost[to]:
					continue
				if shut != 0 and not _allows(node, edge, shut):
					continue
				_cost[to] = total
				_previous[to] = node
				_arrival[to] = _edge_kind[edge]
				_mark[to] = queued
				var dx: float = _centre_x[to] - goal_x
				var dy: float = _centre_y[to] - goal_y
				_heap.push(to, total + int(sqrt(dx * dx + dy * dy) * _least_cost_per_cell))
		return false

	func _trace(start: int, goal: int) -> CairnPath:
		var backwards := [goal]
		while backwards.back() != start:
			backwards.append(_previous[backwards.back()])
		var path := CairnPath.new("ok")
		path.cost = _cost[goal]
		while backwards.size() > 0:
			var node: int = backwards.pop_back()
			path.nodes.append(node)
			path.points.append(position(node))
			if node != start:
				path.moves.append(_kinds[_arrival[node]])
		return path


# The classes below are the loader's own.


# A binary heap of nodes, with the least key first. Its arrays never shrink.
class CairnHeap:
	var size := 0

	var _keys := []
	var _nodes := []

	func push(node: int, key: int) -> void:
		if size == _keys.size():
			_keys.append(0)
			_nodes.append(0)
		var at := size
		size += 1
		while at > 0:
			var parent := (at - 1) >> 1
			if _keys[parent] <= key:
				break
			_keys[at] = _keys[parent]
			_nodes[at] = _nodes[parent]
			at = parent
		_keys[at] = key
		_nodes[at] = node

	func pop() -> int:
		var first: int = _nodes[0]
		size -= 1
		var key: int = _keys[size]
		var at := 0
		var child := 1
		while child < size:
			if child + 1 < size and _keys[child + 1] < _keys[child]:
				child += 1
			if _keys[child] >= key:
				break
			_keys[at] = _keys[child]
			_nodes[at] = _nodes[child]
			at = child
			child = 2 * at + 1
		_keys[at] = key
		_nodes[at] = _nodes[size]
		return first


# For each cell, the areas' surfaces in it.
class CairnAreaIndex:
	var grid: CairnGrid

	var _by_cell := {}  # of an array of [area, from, to]

	func _init(cells: CairnGrid) -> void:
		grid = cells

	func add(area: CairnArea, fields: CairnFields) -> void:
		var stacked := fields.wholes("stackedSurface", 0, area.spots.size() - 1)
		var from := fields.wholes("stackedFrom", -_SKY, _SKY, stacked.size())
		var to := fields.wholes("stackedTo", -_SKY, _SKY, stacked.size())
		if not fields.is_sound():
			return
		var whole_column := [area, -_SKY, _SKY]
		var entries := {}
		for i in range(stacked.size()):
			entries[stacked[i]] = [area, from[i], to[i]]
		for i in range(area.spots.size()):
			var key := _key_of(int(area.spots[i].x), int(area.spots[i].y))
			if key < 0:
				fields.fail("x[%d]" % i, "the surface is off the map")
				return
			if not _by_cell.has(key):
				_by_cell[key] = []
			_by_cell[key].append(entries.get(i, whole_column))

	func holding(x: int, y: int, height: float) -> Array:
		var found := []
		for entry in _by_cell.get(_key_of(x, y), []):
			if (entry[1] == -_SKY or height >= entry[1]) and (entry[2] == _SKY or height < entry[2]):
				found.append(entry[0])
		return found

	# -1 off the map.
	func _key_of(x: int, y: int) -> int:
		return y * grid.width + x if x >= 0 and x < grid.width and y >= 0 and y < grid.height else -1


# The cells, and how they lie in the world.
class CairnGrid:
	var width := 0
	var height := 0
	var ways_needed := 0  # of the two round a corner, for a diagonal

	var _hex_spacing := sqrt(3.0) / 2.0
	var _shifts_rows := false
	var _shifts_columns := false
	var _shifted_parity := 0
	# Arrays of three floats, which have 64 bits where a Vector3's have 32.
	var _origin := [0.0, 0.0, 0.0]
	var _right := []
	var _down := []
	var _up := []
	var _hex_slope := 1.0

	func _init(file: CairnFields) -> void:
		var grid := CairnFields.new(file.value("grid"), "grid", file.errors)
		var shape := grid.choice("shape", _SHAPES)
		width = grid.whole("width", 1, _SKY)
		height = grid.whole("height", 1, _SKY)
		if shape == "square-8":
			ways_needed = _CORNERS.find(grid.choice("corners", _CORNERS))
		_shifts_rows = shape.ends_with("-r")
		_shifts_columns = shape.ends_with("-q")
		_shifted_parity = int("odd" in shape)
		if file.has("world"):
			var world := CairnFields.new(file.value("world"), "world", file.errors)
			_origin = world.numbers("origin", 3)
			_right = world.direction("right")
			_down = world.direction("down")
			_up = world.direction("up")
			if world.has("hexSlope"):
				_hex_slope = world.number("hexSlope", true)
		else:
			var cell_size := grid.number("cellSize", true)
			_right = [cell_size, 0.0, 0.0]
			_down = [0.0, cell_size, 0.0]
			_up = [0.0, 0.0, grid.number("heightUnit", true)]

	# In cells.
	func centre_x(x: int, y: int) -> float:
		return x + _shift(y) if _shifts_rows else x * (_hex_spacing if _shifts_columns else 1.0)

	func centre_y(x: int, y: int) -> float:
		return y + _shift(x) if _shifts_columns else y * (_hex_spacing if _shifts_rows else 1.0)

	func to_world(x: int, y: int, z: int) -> Vector3:
		var across := centre_x(x, y)
		var down := centre_y(x, y)
		var point := Vector3()
		for axis in range(3):
			point[axis] = _origin[axis] + _right[axis] * across + _down[axis] * down + _up[axis] * z
		return point

	# In steps, unrounded.
	func height_at(point: Vector3) -> float:
		return _along(_up, _offset_of(point))

	# The [x, y] whose outline holds a point, which may be off the map.
	func cell_at(point: Vector3) -> Array:
		var a := _along(_right, _offset_of(point))
		var b := _along(_down, _offset_of(point))
		# On an isometric map, a stride down also leads some way along the right, and vice versa.
		var u := _along(_right, _down)
		var v := _along(_down, _right)
		if u * v == 1.0:
			return [-1, -1]
		var across := (a - u * b) / (1.0 - u * v)
		var down := (b - v * a) / (1.0 - u * v)
		if not abs(across) + abs(down) < _MAX_INT:  # also NAN
			return [-1, -1]
		if _shifts_rows:
			return _nearest_hex(across, down)
		if _shifts_columns:
			var hex := _nearest_hex(down, across)
			return [hex[1], hex[0]]
		return [int(floor(across + 0.5)), int(floor(down + 0.5))]

	# [index, line]. The nearest centre lies on one of the two lines of hexes that enclose the point.
	func _nearest_hex(on_line: float, off_line: float) -> Array:
		var first := int(floor(off_line / _hex_spacing))
		var nearest := []
		var least := INF
		for line in range(first, first + 2):
			var index := int(floor(on_line - _shift(line) + 0.5))
			var a: float = on_line - _shift(line) - index
			var b: float = off_line - line * _hex_spacing
			if _hex_slope * a * a + b * b < least:
				least = _hex_slope * a * a + b * b
				nearest = [index, line]
		return nearest

	func _shift(line: int) -> float:
		return 0.5 if (line & 1) == _shifted_parity else 0.0

	func _offset_of(point: Vector3) -> Array:
		return [point.x - _origin[0], point.y - _origin[1], point.z - _origin[2]]

	# How many strides an offset is long.
	func _along(stride: Array, offset: Array) -> float:
		var product := 0.0
		var square := 0.0
		for axis in range(3):
			product += stride[axis] * offset[axis]
			square += stride[axis] * stride[axis]
		return product / square


# A JSON object, whose values are checked as they are read. A bad one adds to `errors`, and is
# read as nothing.
class CairnFields:
	var errors := []
	var prefix := ""

	var _values := {}

	func _init(object, place: String, shared_errors: Array) -> void:
		errors = shared_errors
		prefix = place + "." if place != "" else ""
		if object is Dictionary:
			_values = object
		else:
			errors.append(place + ": expected an object")

	func fail(key: String, cause: String) -> void:
		errors.append(prefix + key + ": " + cause)

	func is_sound() -> bool:
		return errors.size() == 0

	func has(key: String) -> bool:
		return _values.has(key)

	func value(key: String):
		return _values.get(key)

	func text(key: String) -> String:
		if value(key) is String:
			return value(key)
		fail(key, "expected text")
		return ""

	func choice(key: String, names: Array) -> String:
		if value(key) is String and names.has(value(key)):
			return value(key)
		fail(key, "expected one of " + str(names).lstrip("[").rstrip("]").replace('"', ""))
		return ""

	func flag(key: String) -> bool:
		if value(key) is bool:
			return value(key)
		fail(key, "expected true or false")
		return false

	func number(key: String, unsigned: bool = false) -> float:
		if not _is_number(value(key)):
			fail(key, "expected a number")
		elif unsigned and value(key) < 0:
			fail(key, "expected at least 0")
		else:
			return float(value(key))
		return 0.0

	func whole(key: String, least: int, most: int) -> int:
		var item = value(key)
		if _is_number(item) and item >= least and item <= most and item == int(item):
			return int(item)
		_not_whole(key, least, most)
		return least

	func array(key: String, count: int = -1) -> Array:
		var items = value(key)
		if not items is Array:
			fail(key, "expected an array")
		elif count >= 0 and items.size() != count:
			fail(key, "expected %d entries, found %d" % [count, items.size()])
		else:
			return items
		return []

	func objects(key: String, count: int = -1) -> Array:
		var items := []
		for item in array(key, count):
			items.append(get_script().new(item, "%s%s[%d]" % [prefix, key, items.size()], errors))
		return items

	func id() -> String:
		return text("id") if has("id") else ""

	func properties() -> Dictionary:
		var by_name := {}
		for property in objects("properties") if has("properties") else []:
			var name: String = property.text("name")
			by_name[name] = property.typed_value()
		return by_name

	# A property's value. One of an unknown type stays a text.
	func typed_value():
		var type := text("type")
		var written := text("value")
		if type == "int":
			return _parse_int(written)
		if type == "float":
			return _parse_float(written)
		if type == "bool":
			return choice("value", ["true", "false"]) == "true"
		return written

	func texts(key: String) -> Array:
		var items := array(key)
		for i in range(items.size()):
			if not items[i] is String:
				fail("%s[%d]" % [key, i], "expected text")
				return []
		return items

	func numbers(key: String, count: int = -1) -> Array:
		var items := array(key, count)
		for i in range(items.size()):
			if not _is_number(items[i]):
				fail("%s[%d]" % [key, i], "expected a number")
				return []
		return items

	func facing_direction() -> Vector3:
		return Vector3(number("directionX"), number("directionY"), number("directionZ"))

	func direction(key: String) -> Array:
		var stride := numbers(key, 3)
		if is_sound() and stride[0] == 0 and stride[1] == 0 and stride[2] == 0:
			fail(key, "expected a direction")
		return stride

	# Godot reads every JSON number as a float. This turns an array's into ints, in place.
	func wholes(key: String, least: int, most: int, count: int = -1) -> Array:
		var items := array(key, count)
		for i in range(items.size()):
			var item = items[i]
			if not (item is float or item is int) or item < least or item > most or item != int(item):
				_not_whole("%s[%d]" % [key, i], least, most)
				return []
			items[i] = int(item)
		return items

	# Where each node's share of `total` entries begins.
	func starts(key: String, nodes: int, total: int) -> Array:
		var items := wholes(key, 0, total, nodes + 1)
		if not is_sound():
			return []
		var rises: bool = items[0] == 0 and items[nodes] == total
		for i in range(nodes):
			rises = rises and items[i] <= items[i + 1]
		if not rises:
			fail(key, "expected numbers that rise from 0 to %d" % total)
		return items

	func vectors(x_key: String, y_key: String, z_key: String, count: int = -1) -> Array:
		var x := numbers(x_key, count)
		var y := numbers(y_key, x.size())
		var z := numbers(z_key, x.size())
		var result := []
		for i in range(x.size() if is_sound() else 0):
			result.append(Vector3(x[i], y[i], z[i]))
		return result

	func moves(key: String, point_count: int, kinds: Array) -> Array:
		var names := []
		for kind in wholes(key, 0, kinds.size() - 1, point_count - 1 if point_count > 0 else 0):
			names.append(kinds[kind])
		return names

	# Godot's own conversion passes over stray letters and overflow.
	func _parse_int(written: String) -> int:
		var negative := written.begins_with("-")
		var digits := written.trim_prefix("-").lstrip("0")
		var most := "9223372036854775808" if negative else "9223372036854775807"
		var fits := digits.length() < 19 or (digits.length() == 19 and digits <= most)
		if not fits or not _is_digits(written.trim_prefix("-")):
			fail("value", "expected a 64-bit whole number")
			return 0
		var total := 0
		for digit in digits:
			total = 10 * total + (-int(digit) if negative else int(digit))
		return total

	# Godot 3's own conversion keeps only 32 bits.
	func _parse_float(written: String) -> float:
		var halves := Array(written.trim_prefix("-").to_lower().split("e", true, 1))
		var parts := Array(halves[0].split(".", true, 1))
		var power: String = halves[1] if halves.size() > 1 else "0"
		var size := power.trim_prefix("-" if power.begins_with("-") else "+")
		if not (_is_digits(parts[0]) and _is_digits(parts.back()) and _is_digits(size)):
			fail("value", "expected a number")
			return 0.0
		var fraction: String = parts[1] if parts.size() > 1 else ""
		var digits: String = (parts[0] + fraction).lstrip("0")
		var exponent := int(size) if size.lstrip("0").length() < 9 else _MAX_INT
		exponent = (-exponent if power.begins_with("-") else exponent) - fraction.length()
		var magnitude := digits.length() + exponent
		if digits == "" or magnitude < -324:
			return 0.0
		if magnitude > 309 or (magnitude == 309 and digits > "17976931348623158"):
			fail("value", "expected a number")
			return 0.0
		digits = digits.substr(0, 18)
		var result := _scaled(_parse_int(digits), magnitude - digits.length())
		return -result if written.begins_with("-") else result

	# mantissa × 10 ^ exponent, for a result that is known to be finite.
	func _scaled(mantissa: int, exponent: int) -> float:
		if exponent < -300:
			return _scaled(mantissa, -300) / pow(10.0, -300 - exponent)
		var result := mantissa * pow(10.0, exponent) if exponent >= 0 else mantissa / pow(10.0, -exponent)
		return (2.0 - pow(2.0, -52.0)) * pow(2.0, 1023.0) if is_inf(result) else result

	func _is_digits(written: String) -> bool:
		return written != "" and written.lstrip("0123456789") == ""

	func _is_number(item) -> bool:
		return item is int or (item is float and not is_inf(item))

	func _not_whole(key: String, least: int, most: int) -> void:
		fail(key, "expected a whole number from %d to %d" % [least, most])
