@tool
# Where an agent is in the scene: which map is its own, and what is amiss.

const Objects := preload("objects.gd")


# The one that was set, or the nearest whose parent holds the agent, or else any in the same viewport.
static func map_of(agent: CairnAgent) -> CairnMap:
	if agent._chosen_map() or not agent.is_inside_tree():
		return agent._chosen_map()
	var found: CairnMap = null
	for map: CairnMap in agent.get_tree().get_nodes_in_group(&"_cairn_maps"):
		if map._is_flat() != agent._is_flat() or map.get_viewport() != agent.get_viewport():
			continue
		if not map.is_queued_for_deletion() and (not found or _is_nearer(map.get_parent(), found.get_parent(), agent)):
			found = map
	return found


static func warnings(agent: CairnAgent) -> PackedStringArray:
	var kind: String = "2D" if agent._is_flat() else "3D"
	var parent: Node = agent.get_parent()
	if not parent or not parent.is_class("Node" + kind):
		return ["It moves its parent, which must be a Node%s." % kind]
	if parent.is_class("RigidBody" + kind) and agent.moves_parent:
		return ["A rigid body should not be placed. Turn Moves Parent off, and push it in velocity_computed."]
	var map: CairnMap = map_of(agent)
	# A unit's own scene finds its map once it is in a level.
	if not map:
		return [] if parent == agent.owner else ["The scene has no CairnMap%s. Add one, or set Map." % kind]
	var navigation: CairnNative = map._ground.navigation
	if navigation and agent.agent_type and agent.agent_type not in Objects.names(navigation, Objects.Holder.AGENT):
		return ["The map's level has no agent \"%s\"." % agent.agent_type]
	if navigation and agent.route and agent.route not in Objects.names(navigation, Objects.Holder.ROUTE):
		return ["The map's level has no route \"%s\"." % agent.route]
	return []


static func _is_nearer(one: Node, other: Node, agent: Node) -> bool:
	return one.is_ancestor_of(agent) and (not other.is_ancestor_of(agent) or other.is_ancestor_of(one))
