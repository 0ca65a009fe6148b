#include "engine/runtime/api/Access.h"

namespace cairn::detail {

Navigation Access::navigationOver(NavGraphPtr graph, const WorldFrame& world, const std::optional<PixelMap>& pixels) {
    NavSet set;
    set.graphs = {std::move(graph)};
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
