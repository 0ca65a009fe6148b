# Answers LoaderTest's questions with cairn_nav.gd.
extends SceneTree

var nav := CairnNav.new()
var graph: CairnNav.CairnGraph


func _initialize():
	quit()
	for line in nav._new_helper().read(OS.get_environment("CAIRN_QUESTIONS")).split("\n"):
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
	return [graph.node_count]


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
	var result = [route.agent, route.status, int(route.loop), route.cost] + spots(route.spots)
	return result + points(route.points) + route.moves + points(route.curve) + route.curve_moves


func answer_marker(words):
	var marker = nav.marker(words[0])
	if not marker:
		return ["missing", nav.error]
	return [marker.kind] + spots([marker.spot]) + points([marker.position])


func answer_link(words):
	var link = nav.link(words[0])
	return [link.cost, int(link.one_way)] + spots(link.spots) + points(link.points) + link.agents


func answer_check(words):
	var check = nav.check(words[0])
	return [check.agent] + check.closed + spots(check.spots)


func answer_area(words):
	return [nav.area(words[0]).kind] + spots(nav.area(words[0]).spots)


func answer_key(words):
	var marker = nav.marker(words[0])
	return [marker.id, marker.opens] + facing(marker)


func answer_stops(words):
	var result = []
	for stop in nav.route(words[0]).stops:
		result += [stop.point, stop.curve_point, int(stop.wait * 1000), stop.properties.size()] + facing(stop)
	return result


func facing(item):
	return ["none"] if item.facing == null else [int(item.facing)] + points([item.direction])


func answer_property(words):
	var owner = nav if words[0] == "level" else nav.call("graph" if words[0] == "agent" else words[0], words[1])
	var value = owner.properties.get(words[2])
	if value is float:
		var bytes = StreamPeerBuffer.new()
		bytes.put_double(value)
		bytes.seek(0)
		return ["float", bytes.get_64()]
	if value is bool:
		return ["bool", int(value)]
	return ["none"] if value == null else ["int" if value is int else "string", value]


func place(words, at):
	if words[at + 2] == "top":
		return graph.node_at(int(words[at]), int(words[at + 1]))
	return graph.node_at(int(words[at]), int(words[at + 1]), int(words[at + 2]))


func describe(node):
	if node == CairnNav.NO_NODE:
		return ["none"]
	return spots([graph.spot(node)]) + points([graph.position(node)])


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
