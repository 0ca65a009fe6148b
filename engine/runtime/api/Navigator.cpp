#include "engine/runtime/api/Questions.h"
#include "engine/runtime/search/KeptPath.h"

namespace cairn {
namespace {

/// For one who stands on the first of the points. It refers to the conditions.
OpenGraph viewAlong(const Translator& translator, std::span<const Waypoint> points, const Doors& closed,
                    const ConditionsPtr& conditions) {
    const NavGraph& graph = translator.graph();
    return {graph, translator.mask(closed), conditions.get(),
            points.empty() ? noNode : graph.surfaceAt(placeOf(points.front().spot))};
}

/// A point whose position lies outside its cell, as when only its spot was filled in, is at the centre.
std::vector<KeptPoint> keptPointsOf(const Navigator& navigator, std::span<const Waypoint> points) {
    const WorldMapping& world = detail::Access::dataOf(navigator).world;
    const Grid& grid = Translator(navigator).graph().grid();
    std::vector<KeptPoint> kept;
    kept.reserve(points.size());
    for (const auto& [spot, position, arrival] : points) {
        const Point centre = grid.contains(spot.cell()) ? grid.centre(spot.cell()) : Point{};
        const Point point = world.pointAt(position);
        kept.push_back({spot, distance(point, centre) < 0.75 ? point : centre, arrival});
    }
    return kept;
}

} // namespace

Navigator::Navigator(std::shared_ptr<const detail::NavigationData> data, std::size_t agent)
    : data_(std::move(data)), agent_(agent) {}

const std::string& Navigator::agent() const {
    return data_->agents[agent_];
}

const Mobility& Navigator::mobility() const {
    return data_->set.graphs[agent_]->mobility();
}

const Properties& Navigator::properties() const {
    return data_->set.propertiesOf(agent_);
}

std::optional<Surface> Navigator::surfaceAt(const Location& location) const {
    const Translator translator(*this);
    const NavGraph& graph = translator.graph();
    const NodeId node = graph.surfaceAt(translator.place(location));
    if (node == noNode) return std::nullopt;
    Surface surface{graph.spot(node),
                    data_->world.toWorld(graph.spot(node)),
                    graph.stands(node),
                    penaltyValue(graph.surface(node).penalty),
                    {}};
    for (const NavLayer& layer : graph.parts().layers)
        if ((graph.layers(node) & layerMask(layer.key)) != 0) surface.layers.push_back(layer.name);
    return surface;
}

FoundPath Navigator::findPath(const Location& from, const Location& to, const PathOptions& options) const {
    return answerTo(*this, PathQuestion{from, {to}, options}).path.value();
}

FoundPath Navigator::findNearest(const Location& from, std::span<const Location> goals,
                                 const PathOptions& options) const {
    return answerTo(*this, PathQuestion{from, {goals.begin(), goals.end()}, options}).path.value();
}

std::optional<std::size_t> Navigator::firstBlocked(std::span<const Waypoint> points, const Situation& situation) const {
    const Translator translator(*this);
    const ConditionsPtr now = translator.conditions(situation.conditions);
    return cairn::firstBlocked(viewAlong(translator, points, situation.closed, now), keptPointsOf(*this, points));
}

std::optional<std::size_t> Navigator::firstBlocked(const Location& unit, std::span<const Waypoint> ahead,
                                                   const Situation& situation) const {
    const Translator translator(*this);
    const Stance stance = translator.stance(unit);
    const ConditionsPtr now = translator.conditions(situation.conditions);
    const OpenGraph view(translator.graph(), translator.mask(situation.closed), now.get(), stance.node);
    return cairn::firstBlocked(view, keptPointsOf(*this, ahead), stance);
}

std::optional<std::vector<Waypoint>> Navigator::smooth(std::span<const Waypoint> cells, const Doors& closed,
                                                       const std::optional<QueryConditions>& conditions) const {
    const ConditionsPtr now = Translator(*this).conditions(conditions);
    const OpenGraph view = viewAlong(Translator(*this), cells, closed, now);
    std::vector<NodeId> nodes;
    for (const Waypoint& cell : cells) {
        const NodeId node = view.nodeAt(placeOf(cell.spot));
        if (node == noNode || (!nodes.empty() && (view.halts(nodes.back()) || !view.edgeBetween(nodes.back(), node))))
            return std::nullopt;
        nodes.push_back(node);
    }
    const SmoothPath straight = smoothPath(view, Path::through(view, nodes));
    return data_->waypoints(straight.points, straight.moves);
}

std::vector<InRange> Navigator::range(const Location& from, double maxCost, const Doors& closed) const {
    return findRange(from, maxCost, {closed}).surfaces();
}

Range Navigator::findRange(const Location& from, double maxCost, const Situation& situation) const {
    return answerTo(*this, RangeQuestion{from, maxCost, situation}).range.value();
}

LineVerdict Navigator::validate(std::span<const Location> line, const LineOptions& options) const {
    return answerTo(*this, LineQuestion{{line.begin(), line.end()}, options}).line.value();
}

} // namespace cairn
