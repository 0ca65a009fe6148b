#include "engine/runtime/api/RangeData.h"
#include "engine/runtime/search/KeptPath.h"

namespace cairn {
namespace {

/// Lends `work` a search that no other thread is using.
template <class Work>
auto withIdleSearch(const detail::NavigationData& data, Work work) {
    std::unique_ptr<AStar> search;
    if (const std::scoped_lock lock(data.mutex); !data.idleSearches.empty()) {
        search = std::move(data.idleSearches.back());
        data.idleSearches.pop_back();
    }
    if (!search) search = std::make_unique<AStar>();
    auto result = work(*search);
    const std::scoped_lock lock(data.mutex);
    data.idleSearches.push_back(std::move(search));
    return result;
}

/// For one who stands on the first of the points. It refers to the conditions.
OpenGraph viewAlong(const Translator& translator, std::span<const Waypoint> points, const Doors& closed,
                    const std::optional<QueryConditions>& conditions) {
    const NavGraph& graph = translator.graph();
    return {graph, translator.mask(closed), detail::Access::conditionsOf(conditions).get(),
            points.empty() ? noNode : graph.surfaceAt(placeOf(points.front().spot))};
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
    return findNearest(from, {&to, 1}, options);
}

FoundPath Navigator::findNearest(const Location& from, std::span<const Location> goals,
                                 const PathOptions& options) const {
    const Translator translator(*this);
    const PathQuery query = translator.query(from, goals, options);
    return translator.answer(withIdleSearch(*data_, [&](AStar& search) {
        return cairn::findPath(translator.graph(), query, search, detail::Access::tablesOf(*this).get());
    }));
}

std::optional<std::size_t> Navigator::firstBlocked(std::span<const Waypoint> points, const Situation& situation) const {
    std::vector<Spot> spots;
    std::vector<MoveKind> moves;
    for (const Waypoint& point : points) {
        if (!spots.empty()) moves.push_back(point.arrival);
        spots.push_back(point.spot);
    }
    return cairn::firstBlocked(viewAlong(Translator(*this), points, situation.closed, situation.conditions), spots,
                               moves);
}

std::optional<std::vector<Waypoint>> Navigator::smooth(std::span<const Waypoint> cells, const Doors& closed,
                                                       const std::optional<QueryConditions>& conditions) const {
    const OpenGraph view = viewAlong(Translator(*this), cells, closed, conditions);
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
    const Translator translator(*this);
    const RangeQuery query = translator.query(from, maxCost, {closed});
    return translator.answer(
        withIdleSearch(*data_, [&](AStar& search) { return movementRange(translator.graph(), query, search); }));
}

Range Navigator::findRange(const Location& from, double maxCost, const Situation& situation) const {
    const Translator translator(*this);
    const RangeQuery query = translator.query(from, maxCost, situation);
    return detail::Access::rangeOf(withIdleSearch(*data_, [&](AStar& search) {
        return std::make_shared<const detail::RangeData>(*this, query, movementRange(translator.graph(), query, search),
                                                         search);
    }));
}

LineVerdict Navigator::validate(std::span<const Location> line, const LineOptions& options) const {
    const Translator translator(*this);
    RouteQuery query = translator.query(line, options);
    return translator.answer(withIdleSearch(
        *data_, [&](AStar& search) { return solveRoute(translator.graph(), std::move(query), search); }));
}

} // namespace cairn
