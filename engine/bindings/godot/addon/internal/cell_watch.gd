@tool
@abstract
extends RefCounted
# The cells of a TileMapLayer or a GridMap, as parts of a scene. Neither node says when a cell changes, so this compares
# the records that they save, of which they keep the order.

const RECORD: int = 12
const MOST_SINGLE_CHANGES: int = 500

# It has gone, or more than a few cells have changed.
var is_outdated: bool = false

var _node: Node
# From the node's space to the map's.
var _placing: Transform3D
var _key_size: int
var _known := PackedByteArray()
var _copies: Dictionary[int, PackedVector3Array] = {}
var _shapes: Dictionary[int, Array] = {}


@abstract func _records() -> PackedByteArray
# Negative for none.
@abstract func _kind_at(records: PackedByteArray, offset: int) -> int
@abstract func _position_at(records: PackedByteArray, offset: int) -> Vector3
# About the cell's centre.
@abstract func _parts_of(kind: int) -> Array[Dictionary]


func _init(node: Node, placing: Transform3D, key_size: int) -> void:
	_node = node
	_placing = placing
	_key_size = key_size
	node.tree_exiting.connect(_outdate)
	node.connect(&"changed", _outdate)
	_known = _records()
	for offset: int in range(0, _known.size(), RECORD):
		_add(_known, offset)


func parts() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	var kinds: Array[int] = _copies.keys()
	kinds.sort()
	for kind: int in kinds:
		if not _copies[kind].is_empty():
			for part: Dictionary in _shapes[kind]:
				all.append(part.merged({"copies": _copies[kind]}))
	return all


# Takes in what has changed, and gives a box round each such cell's parts.
func changes() -> Array[AABB]:
	var boxes: Array[AABB] = []
	var now: PackedByteArray = _known if is_outdated else _records()
	if now == _known:
		return boxes
	var old: int = 0
	var new: int = 0
	while (old < _known.size() or new < now.size()) and not is_outdated:
		var same: int = _same_run(now, old, new)
		old += same
		new += same
		var in_place: bool = _known.slice(old, old + _key_size) == now.slice(new, new + _key_size)
		if new < now.size() and (in_place or old == _known.size()):
			_add(now, new)
			_note(now, new, boxes)
			new += RECORD
		if old < _known.size():
			_remove(_known, old)
			_note(_known, old, boxes)
			old += RECORD
		is_outdated = boxes.size() > MOST_SINGLE_CHANGES
	_known = now
	return boxes


func _outdate() -> void:
	is_outdated = true


# In bytes. It gallops, so that the engine does nearly all the comparing.
func _same_run(now: PackedByteArray, old: int, new: int) -> int:
	var run: int = 0
	var stride: int = RECORD
	var most: int = mini(_known.size() - old, now.size() - new)
	while stride >= RECORD:
		var end: int = run + stride
		if end <= most and _known.slice(old + run, old + end) == now.slice(new + run, new + end):
			run = end
			stride *= 2
		else:
			stride >>= 1
	return run


func _add(records: PackedByteArray, offset: int) -> void:
	var kind: int = _kind_at(records, offset)
	if kind < 0:
		return
	if not _copies.has(kind):
		_copies[kind] = PackedVector3Array()
		_shapes[kind] = _parts_of(kind)
	_copies[kind].append(_placing * _position_at(records, offset))


func _remove(records: PackedByteArray, offset: int) -> void:
	var kind: int = _kind_at(records, offset)
	if kind >= 0:
		_copies[kind].erase(_placing * _position_at(records, offset))


func _note(records: PackedByteArray, offset: int, boxes: Array[AABB]) -> void:
	var centre: Vector3 = _placing * _position_at(records, offset)
	var box := AABB(centre, Vector3.ZERO)
	for part: Dictionary in _shapes.get(_kind_at(records, offset), []):
		for point: Vector3 in part.points:
			box = box.expand(centre + point)
	boxes.append(box)
