#include "engine/runtime/api/Translator.h"
#include "engine/runtime/search/MovementRange.h"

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
    const Translator translator(*this);
    const PathQuery query = translator.query(from, to, options);
    return translator.answer(withIdleSearch(*data_, [&](AStar& search) {
        return cairn::findPath(translator.graph(), query, search, detail::Access::tablesOf(*this).get());
    }));
}

std::optional<std::vector<Waypoint>> Navigator::smooth(std::span<const Waypoint> cells, const Doors& closed) const {
    const Translator translator(*this);
    const OpenGraph view(translator.graph(), translator.mask(closed));
    std::vector<NodeId> nodes;
    for (const Waypoint& cell : cells) {
        const NodeId node = view.nodeAt(placeOf(cell.spot));
        if (node == noNode || (!nodes.empty() && !view.edgeBetween(nodes.back(), node))) return std::nullopt;
        nodes.push_back(node);
    }
    const SmoothPath straight = smoothPath(view, Path::through(view, nodes));
    return data_->waypoints(straight.points, straight.moves);
}

std::vector<InRange> Navigator::range(const Location& from, double maxCost, const Doors& closed) const {
    const Translator translator(*this);
    const LayerMask shut = translator.mask(closed);
    if (std::isnan(maxCost) || maxCost < 0) return {};
    const RangeQuery query{translator.place(from), toCost(std::min(maxCost, costValue(noCost / 2))), shut};
    std::vector<InRange> surfaces;
    for (const Reached& reached :
         withIdleSearch(*data_, [&](AStar& search) { return movementRange(translator.graph(), query, search); })) {
        const Spot spot = translator.graph().spot(reached.node);
        surfaces.push_back({spot, data_->world.toWorld(spot), costValue(reached.cost)});
    }
    return surfaces;
}

LineVerdict Navigator::validate(std::span<const Location> line, const LineOptions& options) const {
    const Translator translator(*this);
    RouteQuery query = translator.query(line, options);
    return translator.answer(withIdleSearch(
        *data_, [&](AStar& search) { return solveRoute(translator.graph(), std::move(query), search); }));
}

} // namespace cairn
