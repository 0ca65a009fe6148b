@tool
class_name CairnAnswer2D
extends CairnAnswer
## An answer from a [CairnMap2D]. Its positions are global.

var points: PackedVector2Array
## What [member CairnAnswer.reason] is about, if [member CairnAnswer.has_obstacle].
var obstacle: Vector2
