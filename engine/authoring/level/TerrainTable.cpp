#include "engine/authoring/level/TerrainTable.h"

namespace cairn {

TerrainTable::TerrainTable(const Level& level, const Agent& agent) {
    int rank = 0;
    for (const Layer& layer : level.layers) {
        const auto own = agent.layers.find(layer.name);
        const bool usual = own == agent.layers.end();
        const bool blocked = usual ? layer.blocked : !own->second;
        const double penalty = usual ? layer.penalty : own->second.value_or(0);
        byBit_[layerBit(layer.key)] = {blocked ? 0 : toPenalty(penalty), blocked, layer.blur, rank++, layer.solid()};
        blocked_ |= blocked ? layerMask(layer.key) : 0;
    }
}

LayerMask TerrainTable::differences(const TerrainTable& other) const {
    LayerMask mask = 0;
    for (int bit = 0; bit < maxLayers; ++bit)
        if (byBit_[bit] != other.byBit_[bit]) mask |= LayerMask{1} << bit;
    return mask;
}

} // namespace cairn
