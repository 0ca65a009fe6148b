@tool
@abstract
extends RefCounted
# A node and all under it, as the parts from which the engine makes a level.

const CellWatch := preload("cell_watch.gd")
const Frame := preload("frame.gd")

enum Kind { MESH, FLOOR, POLYGON, LINE }

const WALL: String = "wall"

var watches: Array[CellWatch] = []
# They leave room for a body already.
var has_regions: bool = false

var _fixed: Array[Dictionary] = []
var _to_map: Transform3D
var _mask: int
var _root: Node


# `cost` is how many times as dear as plain ground, or 0 if it is not given.
static func terrain(layer: String, cost: float, is_wall: bool) -> Dictionary:
	if is_wall:
		return {"layer": layer if layer else WALL, "blocked": true}
	if cost <= 0 or cost == 1:
		return {"layer": layer}
	return {"layer": layer if layer else "cost " + String.num(cost, 2), "penalty": clampf(10 * cost - 10, -9, 100000)}


static func terrain_of_node(node: Node) -> Dictionary:
	return terrain(str(node.get_meta(&"cairn_layer", "")), float(node.get_meta(&"cairn_cost", 0)), false)


# Each enabled one, with its transform in the body.
static func shapes_of(body: Object) -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	for holder: int in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		for index: int in body.shape_owner_get_shape_count(holder):
			shapes.append({"shape": body.shape_owner_get_shape(holder, index),
					"transform": body.shape_owner_get_transform(holder)})
	return shapes


@abstract func settings() -> Dictionary
@abstract func _take(node: Node) -> void


func parts() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for watch: CellWatch in watches:
		all.append_array(watch.parts())
	return all + _fixed


# The ground that depends on all the cells, and not on those near it.
func background() -> Rect2:
	return Rect2()


func holds(node: Node) -> bool:
	return is_instance_valid(_root) and _root.is_ancestor_of(node)


func _gather(root: Node, space: Transform3D, mask: int) -> void:
	_to_map = space.affine_inverse()
	_mask = mask
	_root = root
	var left: Array[Node] = [root]
	while left:
		var node: Node = left.pop_back()
		var children: Array[Node] = node.get_children(true)
		if node == root or not (_is_apart(node) or children.any(_is_agent)):
			_take(node)
			children.reverse()
			left.append_array(children)


func _placing_of(node: Node) -> Transform3D:
	return _to_map * Frame.space_of(node)


# It moves, or is not in the world.
static func _is_apart(node: Node) -> bool:
	return (node is Viewport or node is CanvasLayer or node is Parallax2D or node is AnimatableBody2D
			or node is AnimatableBody3D or node is CharacterBody3D or node is RigidBody3D
			or node.is_in_group(&"cairn_ignore") or node.is_queued_for_deletion())


static func _is_agent(node: Node) -> bool:
	return node is CairnAgent
