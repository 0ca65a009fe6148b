@tool
@abstract
extends RefCounted
# An agent's parent, and how it is made to follow the agent's unit. All is global.

const Scene := preload("scene.gd")

# The parent, if it is a CharacterBody.
var character: Node
# Of its collision shapes, or 0.
var radius: float = 0.0
var height: float = 0.0
# The highest that its agent takes.
var step: float = 0.0
# Multiplying by it leaves what is seen from above.
var level_part: Vector3

var _passed: Array[Node] = []


# In 2D the height is the one that is given.
@abstract func feet(known: Vector3) -> Vector3
@abstract func put(at: Vector3) -> void
# `rise` is how far the unit is above the feet.
@abstract func drive(wanted: Vector3, rise: float, delta: float) -> void
@abstract func suggest(wanted: Vector3) -> void
@abstract func turn(towards: Vector3) -> void
# Just inside what a slide ran into.
@abstract func _point_of(collision: RefCounted, depth: float) -> Vector3


# The crowd keeps its own units apart, and lets them squeeze by where their shapes would jam.
func pass_through(fellows: Dictionary[Node, bool]) -> void:
	for index: int in character.get_slide_collision_count():
		var other := character.get_slide_collision(index).get_collider() as Node
		if fellows.has(other) and other not in _passed:
			character.add_collision_exception_with(other)
			_passed.append(other)
			other.tree_exiting.connect(_collide_with.bind(other))


func collide_again() -> void:
	for other: Node in _passed.duplicate():
		_collide_with(other)


func touches(node: Node) -> bool:
	for index: int in character.get_slide_collision_count():
		var other := character.get_slide_collision(index).get_collider() as Node
		if other and (other == node or other.is_ancestor_of(node)) and not other.is_ancestor_of(character):
			return true
	return false


func obstacles(depth: float) -> PackedVector3Array:
	var points := PackedVector3Array()
	for index: int in character.get_slide_collision_count():
		points.append(_point_of(character.get_slide_collision(index), depth))
	return points


func _collide_with(other: Node) -> void:
	other.tree_exiting.disconnect(_collide_with)
	character.remove_collision_exception_with(other)
	_passed.erase(other)
