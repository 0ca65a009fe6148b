# Answers LoaderTest's questions with cairn_nav.gd.
extends SceneTree

var nav := CairnNav.new()
var graph: CairnNav.CairnGraph


func _initialize():
	quit()
	for line in nav._open(OS.get_environment("CAIRN_QUESTIONS")).get_as_text().split("\n"):
		var words = Array(line.split("\t"))
		var verb = words.pop_front()
		var text = ""
		for word in call("answer_" + verb.replace("-", "_"), words):
			text += "\t" + str(word)
		print("=" + text.substr(1))


func answer_load(words):
	if nav.load_file(words[0]) != OK:
		return ["error", nav.error.c_escape().replace('\\"', '"')]
	var counts = [nav.graphs.size(), nav.routes.size(), nav.markers.size(), nav.links.size()]
	return ["ok", nav.level_hash, int(nav.cost_scale)] + counts + nav.layers


func answer_self_test(_words):
	var failures = nav.self_test()
	return [failures.size()] + failures


func answer_agent(words):
	graph = nav.graph(words[0])
	return [graph.node_count] if graph else ["missing", nav.error]


func answer_place(words):
	return describe(place(words, 0))


func answer_world(words):
	var x = NAN if words[0] == "NaN" else float(words[0])
	return describe(graph.node_at_world(Vector3(x, float(words[1]), float(words[2]))))


func answer_path(words):
	var closed = []
	for i in range(6, words.size()):
		closed.append(words[i])
	var path = graph.find_path(place(words, 0), place(words, 3), closed)
	if path.status == "unknown-layer":
		return ["missing"]
	if path.status == "not-supported":
		return [path.status, int(graph.can_search)]
	var result = [path.status, path.cost]
	var moves = ["start"] + path.moves
	for i in range(path.nodes.size()):
		result += [moves[i], path.nodes[i]] + points([path.points[i]])
	return result


func answer_route(words):
	var route = nav.route(words[0])
	if not route:
		return ["missing", nav.error]
	var result = [route.agent, route.status, int(route.loop), route.cost] + spots(route.spots)
	return result + points(route.points) + route.moves + points(route.curve) + route.curve_moves


func answer_marker(words):
	var marker = nav.marker(words[0])
	if not marker:
		return ["missing", nav.error]
	return [marker.kind] + spots([marker.spot]) + points([marker.position])


func answer_link(words):
	var link = nav.link(words[0])
	if not link:
		return ["missing", nav.error]
	return [link.cost, int(link.one_way)] + spots(link.spots) + points(link.points) + link.agents


func answer_check(words):
	var check = nav.check(words[0])
	if not check:
		return ["missing", nav.error]
	return [check.agent] + spots(check.spots) + points(check.points)


func answer_area(words):
	var area = nav.area(words[0])
	return [area.kind] + spots(area.spots) + points(area.points) if area else ["missing", nav.error]


func answer_areas_at(words):
	if words[2] == "top":
		return names(nav.areas_at(int(words[0]), int(words[1])))
	return names(nav.areas_at(int(words[0]), int(words[1]), int(words[2])))


func answer_areas_at_world(words):
	return names(nav.areas_at_world(Vector3(float(words[0]), float(words[1]), float(words[2]))))


func answer_key(words):
	return [nav.marker(words[0]).opens] + facing(nav.marker(words[0]))


func answer_closed(words):
	return [nav.check(words[0]).closed.size()] + nav.check(words[0]).closed


func answer_stops(words):
	var result = [nav.route(words[0]).stops.size()]
	for stop in nav.route(words[0]).stops:
		result += [stop.point, stop.curve_point, int(stop.wait * 1000), stop.properties.size()]
		result += facing(stop)
	return result


func names(areas):
	var words = [areas.size()]
	for area in areas:
		words.append(area.name)
	return words


func facing(item):
	if item.facing == null:
		return ["none"]
	return [int(round(item.facing * 1000))] + points([item.direction])


func answer_id(words):
	return [nav.call(words[0], words[1]).id]


func answer_properties(words):
	var properties = properties_of(words[0], words[1])
	return ["missing", nav.error] if properties == null else [properties.size()]


func answer_property(words):
	var value = properties_of(words[0], words[1]).get(words[2])
	if value is float:
		var bytes = StreamPeerBuffer.new()
		bytes.put_double(value)
		bytes.seek(0)
		return ["float", bytes.get_64()]
	if value is bool:
		return ["bool", int(value)]
	return ["none"] if value == null else ["int" if value is int else "string", value]


func properties_of(kind, name):
	if kind == "level":
		return nav.properties
	if kind == "layer":
		return nav.layer_properties(name)
	return nav.call("graph" if kind == "agent" else kind, name).properties


func place(words, at):
	if words[at + 2] == "top":
		return graph.node_at(int(words[at]), int(words[at + 1]))
	return graph.node_at(int(words[at]), int(words[at + 1]), int(words[at + 2]))


func describe(node):
	if node == CairnNav.NO_NODE:
		return ["none"]
	return spots([graph.spot(node)]) + points([graph.position(node)]) + graph.layers_at(node)


func spots(vectors):
	var words = []
	for at in vectors:
		words.append("%d,%d,%d" % [at.x, at.y, at.z])
	return words


func points(vectors):
	var words = []
	for at in vectors:
		words.append("@%.12f,%.12f,%.12f" % [at.x, at.y, at.z])
	return words
