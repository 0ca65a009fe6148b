#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

struct LevelCounts {
    std::size_t columns = 0; ///< that are not empty
    std::size_t surfaces = 0;
    std::size_t barriers = 0;
    int lowest = 0; ///< surface
    int highest = 0;
    std::array<std::size_t, maxLayers> byLayerBit{}; ///< surfaces that carry the layer, whether or not it is on top
    std::array<std::size_t, maxLayers> barriersByLayerBit{};

    std::size_t carrying(const Layer& layer) const { return byLayerBit[layerBit(layer.key)]; }
    std::size_t barriersOf(const Layer& layer) const { return barriersByLayerBit[layerBit(layer.key)]; }
};

LevelCounts countLevel(const Level& level);
/// The same figures from any agent's graph, which also keeps the surfaces where that agent cannot stand.
LevelCounts countLevel(const NavGraph& graph);

} // namespace cairn
