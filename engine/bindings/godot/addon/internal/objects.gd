@tool
# A level's routes, markers and areas as dictionaries.

const Frame := preload("frame.gd")

enum Holder { LEVEL, LAYER, AGENT, ROUTE, MARKER, LINK, CHECK, AREA }


static func names(navigation: CairnNative, holder: Holder) -> PackedStringArray:
	var found := PackedStringArray()
	for index: int in CairnNative.object_count(navigation, holder) if navigation else 0:
		found.append(CairnNative.object_at(navigation, holder, index).name)
	return found


static func all(navigation: CairnNative, holder: Holder, frame: Frame, kind: String = "") -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	for index: int in CairnNative.object_count(navigation, holder) if navigation else 0:
		var object: Dictionary = CairnNative.object_at(navigation, holder, index)
		if kind.is_empty() or object.kind == kind:
			found.append(_described(object, holder, frame))
	return found


static func named(navigation: CairnNative, holder: Holder, frame: Frame, name: String) -> Dictionary:
	var object: Variant = CairnNative.object_named(navigation, holder, name) if navigation else null
	return _described(object, holder, frame) if object else {}


static func points_in(answer: Variant) -> PackedVector3Array:
	return answer.points.position if answer and answer.has(&"points") else PackedVector3Array()


static func _described(object: Dictionary, holder: Holder, frame: Frame) -> Dictionary:
	var described: Dictionary = {"name": object.name, "id": object.id, "properties": _properties_of(object)}
	var points: PackedVector3Array = points_in(object)
	if holder == Holder.ROUTE:
		var stops: Array[Dictionary] = []
		for stop: Dictionary in object.get(&"stops", []):
			stops.append({"point": stop.point, "wait": stop.wait, "direction": frame.direction_of(stop.direction),
					"properties": _properties_of(stop)})
		described.merge({"agent": object.agent, "status": object.status, "cost": object.cost, "loop": object.loop != 0,
				"points": frame.positions_of(points), "stops": stops})
	else:
		described["kind"] = object.kind
	if holder == Holder.MARKER:
		described.merge({"position": frame.position_of(points[0]), "direction": frame.direction_of(object.direction),
				"opens": object.opens})
	return described


static func _properties_of(holder: Dictionary) -> Dictionary:
	var values: Dictionary = {}
	for property: Dictionary in holder.get(&"properties", []):
		values[property.name] = [property.text, property.integer, property.number, property.integer != 0][property.type]
	return values
