@tool
@abstract
class_name CairnAnswer
extends RefCounted
## What a [CairnMap] says about a path, a drawn line, a range or a line of sight.

enum Status {
	OK,
	UNREACHABLE, ## No path leads there.
	START_BLOCKED, ## The agent cannot stand at the start.
	GOAL_BLOCKED, ## The agent cannot stand at the goal.
	PARTIAL, ## The path goes only as near as it can.
	DETOUR, ## The line can be followed, but only by leaving it.
	BROKEN, ## The line cannot be followed. Its points go as far as it can.
	BLOCKED, ## Something is in the way of the sight, or the question had an error.
}

## How a point is reached from the one before.
enum Move {
	WALK, ## On level ground.
	STEP, ## A small rise or fall.
	JUMP, ## Up a ledge.
	DROP, ## Down a ledge.
	LINK, ## By a link, such as a ladder.
	CROSS, ## Through a barrier.
	LEAP, ## Over a gap.
}

var status: Status = Status.BLOCKED
## Crossing a plain cell costs 10.
var cost: float = 0.0
## For people, such as "wall at (4, 7) blocks guard". Empty if all is well.
var reason: String = ""
## Whether the reason is about a place.
var has_obstacle: bool = false
## A [enum Move] for each point.
var moves: PackedInt32Array
## What it costs to reach each point of a range, or of a path that is not smoothed.
var costs: PackedFloat64Array
