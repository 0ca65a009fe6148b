@tool
@abstract
class_name CairnMap
extends Node
## Where units can walk. Use a [CairnMap2D] or a [CairnMap3D].
##
## With nothing set, a map bakes the tiles and static colliders of its parent and all under it. Or give it a
## [member level] that was made in Cairn. It lies in its parent's space, and all positions in and out are global.
## [br][br]
## Questions take a dictionary of options, all of which may be left out:[br]
## - [code]agent[/code]: a [CairnAgent], for its body and keys; or the name of one of the level's agents. Otherwise it
## is the level's first.[br]
## - [code]closed[/code]: the layers that are shut, in place of [member closed].[br]
## - [code]smooth[/code]: [code]false[/code] for every cell of a path.[br]
## - [code]partial[/code]: [code]true[/code] to go as near as possible to a goal that cannot be reached.[br]
## - [code]within[/code]: a path may end this many cells from its goal, in sight of it.[br]
## - [code]max_cost[/code]: what costs more is unreachable. A plain cell costs 10.[br]
## - [code]tolerance[/code]: how many cells a path may stray from a drawn line.[br]
## - [code]loop[/code]: a drawn line goes on to its first point again.

## The ground is new: it was baked or loaded, or a tile has changed.
signal changed

const _Crowd := preload("internal/crowd.gd")
const _Drawing := preload("internal/drawing.gd")
const _Frame := preload("internal/frame.gd")
const _Ground := preload("internal/ground.gd")
const _Objects := preload("internal/objects.gd")
const _Questions := preload("internal/questions.gd")
const _Scene := preload("internal/scene.gd")

const _ROUTE_COLOR := Color(1.0, 0.85, 0.2)
const _FILE_LOOK_MSEC: int = 500

## A level from Cairn. If Open in Cairn made it, and there is a [member source], it follows that scene too.
@export var level: CairnLevel:
	set(value):
		if level:
			level.changed.disconnect(_outdate)
		level = value
		if level:
			level.changed.connect(_outdate)
		_outdate()

## The node whose tiles and colliders, and all under it, are baked. With no [member level], it is the parent if not set.
## A node that moves, holds an agent, or is in the group [code]cairn_ignore[/code] is left out, with all under it.
@export var source: Node:
	set(value):
		source = value
		_outdate()

## How wide a cell is, or 0 for the usual: the level's own, a tile, or in 3D a quarter or half of a metre. Square and
## isometric tiles are divided to suit. A level from Cairn is scaled.
@export_range(0, 64, 0.01, "or_greater") var cell_size: float = 0.0:
	set(value):
		cell_size = value
		_outdate()

## The layers that are shut, such as doors. An agent's [member CairnAgent.keys] open them.
@export var closed: PackedStringArray:
	set(value):
		closed = value
		_shut_doors()

## Units move from centre to centre and never share a cell, as in a tactics game.
@export var one_unit_per_cell: bool = false:
	set(value):
		one_unit_per_cell = value
		_crowd.disband()

## Whether a tile or a GridMap's cell that changes during play updates the map by itself.
@export var follows_tiles: bool = true

## Draws the walkable cells and the routes in the game, as Debug > Visible Navigation does. The editor draws them while
## the map is selected, or has only a level to show.
@export var debug_enabled: bool = false

var _frame := _Frame.new(_is_flat())
var _ground := _Ground.new()
var _crowd := _Crowd.new(_frame)
var _ask := _Questions.new(self, _frame)
var _drawing: _Drawing
var _is_outdated: bool = true
var _is_drawn: bool = false
var _is_debugging: bool = false
var _is_selected: bool = false
var _situation: Variant = null
var _given_closed := PackedStringArray()
var _layers := PackedStringArray()
var _next_file_look: int = 0


## Bakes or loads the map now. That otherwise happens at its first question or physics frame. Call it again when static
## colliders have come, gone or moved. Units keep their orders.
func bake() -> void:
	_is_outdated = false
	var ground := _Ground.new()
	if level:
		ground.read(level)
	var root: Node = source if is_instance_valid(source) else null if level else get_parent()
	if root and (not level or ground.is_from_scene):
		if not is_inside_tree() or not root.is_inside_tree():
			_is_outdated = true
			return
		ground.follow(_gather(root))
	ground.bake(not Engine.is_editor_hint())
	if level and not ground.navigation and _ground.navigation:
		# A file that is half written must not take the ground away.
		_ground.trouble = ground.trouble
		update_configuration_warnings()
		return
	if ground.trouble and not Engine.is_editor_hint() and not ground.navigation:
		push_warning("%s: %s" % [name, ground.trouble])
	_crowd.disband()
	_ground = ground
	_take_bake()


## Makes the node the [member source], and bakes it now. Both must be in the tree.
func bake_from(node: Node) -> void:
	if level and not _is_level_from_scene():
		level = null
	source = node
	bake()


## Takes in the tiles that have changed now, in place of at some later physics frame.
func update_tiles() -> void:
	if _ground.scene and not _is_outdated:
		if _ground.take_changed_cells():
			_ground.bake(false)
			_take_bake()
		_is_outdated = _ground.is_outdated()
	if _is_outdated:
		bake()


## Writes the scene as a [code].cairn[/code] file, as Open in Cairn does. If the file is there, it keeps the work that
## was done in it. Gives what went wrong, or an empty string.
func save_level(path: String) -> String:
	return _Ground.save(_gather(source if is_instance_valid(source) else get_parent()), path)


## Shuts or opens a layer, such as a door, for all questions and units.
func set_closed(layer: String, is_closed: bool = true) -> void:
	var layers: PackedStringArray = closed.duplicate()
	layers.erase(layer)
	if is_closed:
		layers.append(layer)
	closed = layers


## How wide a cell is in the end, in global units.
func get_cell_width() -> float:
	_prepare()
	return _frame.cell


func get_layer_names() -> PackedStringArray:
	_prepare()
	return _layers.duplicate()


func get_agent_types() -> PackedStringArray:
	return _Objects.names(_prepare(), _Objects.Holder.AGENT)


## Each has a [code]name[/code], [code]id[/code], [code]agent[/code], [code]status[/code], [code]cost[/code],
## [code]loop[/code], [code]points[/code], [code]properties[/code] and [code]stops[/code]. A stop has a
## [code]point[/code], which is an index, and a [code]wait[/code], [code]direction[/code] and [code]properties[/code].
func get_routes() -> Array[Dictionary]:
	return _Objects.all(_prepare(), _Objects.Holder.ROUTE, _frame)


## As in [method get_routes]. An unknown name is an error, and gives an empty one.
func get_route(route: String) -> Dictionary:
	return _Objects.named(_prepare(), _Objects.Holder.ROUTE, _frame, route)


## All, or those of one kind, such as "spawn". Each has a [code]name[/code], [code]id[/code], [code]kind[/code],
## [code]position[/code], [code]direction[/code], [code]properties[/code], and the layer that it [code]opens[/code].
func get_markers(kind: String = "") -> Array[Dictionary]:
	return _Objects.all(_prepare(), _Objects.Holder.MARKER, _frame, kind)


## As in [method get_markers]. An unknown name is an error, and gives an empty one.
func get_marker(marker: String) -> Dictionary:
	return _Objects.named(_prepare(), _Objects.Holder.MARKER, _frame, marker)


## All, or those of one kind. Each has a [code]name[/code], [code]id[/code], [code]kind[/code] and
## [code]properties[/code].
func get_areas(kind: String = "") -> Array[Dictionary]:
	return _Objects.all(_prepare(), _Objects.Holder.AREA, _frame, kind)


@abstract func _is_flat() -> bool
@abstract func _gather(root: Node) -> _Scene


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_is_debugging = get_tree().debug_navigation_hint
		add_to_group(&"_cairn_maps")
		set_physics_process_internal(true)
		get_tree().node_added.connect(_notice)
	elif what == NOTIFICATION_EXIT_TREE:
		get_tree().node_added.disconnect(_notice)
	elif what == NOTIFICATION_INTERNAL_PHYSICS_PROCESS:
		_advance(get_physics_process_delta_time())


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if _ground.trouble:
		warnings.append(_ground.trouble)
	if level and source and _ground.navigation and not _ground.is_from_scene:
		warnings.append("The Level was not made from a scene, so the Source is not used. Clear one of the two.")
	return warnings + _unknown_doors()


func _advance(delta: float) -> void:
	if level and OS.has_feature("editor") and Time.get_ticks_msec() >= _next_file_look:
		_next_file_look = Time.get_ticks_msec() + _FILE_LOOK_MSEC
		level.refresh()
	if follows_tiles and _ground.is_time_to_look():
		update_tiles()
	_prepare()
	_draw_debug()
	if Engine.is_editor_hint() or not _ground.navigation or delta <= 0 or not (_crowd.walkers or _crowd.waiting):
		return
	for agent: CairnAgent in _crowd.waiting:
		agent._choose_type()
	_bake_new_bodies()
	_crowd.step(one_unit_per_cell, delta)


func _bake_new_bodies() -> void:
	if _ground.has_new_body:
		_ground.bake(false)
		_crowd.set_ground(_ground)


func _notice(node: Node) -> void:
	if (node is TileMapLayer or node is GridMap) and follows_tiles and _ground.scene and _ground.scene.holds(node):
		_outdate()


func _outdate() -> void:
	_is_outdated = true


func _is_level_from_scene() -> bool:
	var ground := _Ground.new()
	ground.read(level)
	return ground.is_from_scene


func _prepare() -> CairnNative:
	if _is_outdated:
		bake()
	if closed != _given_closed:
		_shut_doors()
	_frame.follow(get_parent())
	return _ground.navigation


func _take_bake() -> void:
	var layers: PackedStringArray = _Objects.names(_ground.navigation, _Objects.Holder.LAYER)
	if layers != _layers:
		_layers = layers
		for agent: CairnAgent in _crowd.walkers.values():
			agent._ask()
	if _ground.navigation:
		_frame.fit(_ground.navigation, -1.0 if _ground.is_from_scene else cell_size)
		_crowd.set_ground(_ground)
	_shut_doors()
	changed.emit()


func _shut_doors() -> void:
	var shut: PackedStringArray = _known_layers(closed)
	_given_closed = closed.duplicate()
	_situation = null
	if shut:
		_situation = {"closed": shut}
	_crowd.set_closed(shut)
	_is_drawn = false
	update_configuration_warnings()
	if not Engine.is_editor_hint():
		for warning: String in _unknown_doors():
			push_warning(warning)


# A scene's layers come and go with its tiles.
func _known_layers(names: PackedStringArray) -> PackedStringArray:
	return PackedStringArray(Array(names).filter(func(layer: String) -> bool: return layer in _layers))


func _unknown_doors() -> PackedStringArray:
	var warnings := PackedStringArray()
	for layer: String in closed:
		if _ground.navigation and not _is_outdated and layer not in _layers:
			warnings.append("There is no layer \"%s\" to close. The layers are: %s." % [layer, ", ".join(_layers)])
	return warnings


func _draw_debug() -> void:
	var is_wanted: bool = debug_enabled or _is_debugging
	if Engine.is_editor_hint():
		is_wanted = is_wanted or _is_selected or not _ground.scene
	if not is_wanted or not _ground.navigation:
		if _drawing:
			_drawing.free()
			_drawing = null
		return
	if not _drawing:
		_drawing = _Drawing.new(_frame.flat)
		add_child(_drawing, false, INTERNAL_MODE_BACK)
		_is_drawn = false
	_drawing.place(_frame.space)
	if _is_drawn:
		return
	_is_drawn = true
	var turn := Transform3D(_frame.turn)
	var places: Dictionary = CairnNative.standing_places(_ground.navigator(""), _situation)
	_drawing.show_cells(turn * _Objects.points_in(places), places.get(&"points", {}).get(&"cost", []), _frame.corners)
	var routes: Array[PackedVector3Array] = []
	for index: int in CairnNative.object_count(_ground.navigation, _Objects.Holder.ROUTE):
		var route: Dictionary = CairnNative.object_at(_ground.navigation, _Objects.Holder.ROUTE, index)
		routes.append(turn * _Objects.points_in(route))
	_drawing.show_lines(routes, _ROUTE_COLOR)
