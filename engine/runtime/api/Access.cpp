#include "engine/runtime/api/Access.h"

namespace cairn::detail {

void NavigationData::withIdleSearch(const std::function<void(AStar&)>& work) const {
    std::unique_ptr<AStar> search;
    if (const std::scoped_lock lock(mutex); !idleSearches.empty()) {
        search = std::move(idleSearches.back());
        idleSearches.pop_back();
    }
    if (!search) search = std::make_unique<AStar>();
    work(*search);
    const std::scoped_lock lock(mutex);
    idleSearches.push_back(std::move(search));
}

Navigation Access::navigationOver(NavGraphPtr graph, SearchTablesPtr tables, const WorldFrame& world,
                                  const std::optional<PixelMap>& pixels) {
    NavSet set;
    set.graphs = {std::move(graph)};
    set.tables = {std::move(tables)};
    set.world = world;
    set.pixels = pixels;
    return navigationOf(std::move(set));
}

Doors Access::doorsOf(const NavGraph& graph, LayerMask closed) {
    Doors doors;
    for (const NavLayer& layer : graph.parts().layers)
        if ((closed & layerMask(layer.key)) != 0) doors.push_back(layer.name);
    return doors;
}

} // namespace cairn::detail
