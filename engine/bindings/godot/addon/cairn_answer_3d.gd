@tool
class_name CairnAnswer3D
extends CairnAnswer
## An answer from a [CairnMap3D]. Its positions are global.

var points: PackedVector3Array
## What [member CairnAnswer.reason] is about, if [member CairnAnswer.has_obstacle].
var obstacle: Vector3
