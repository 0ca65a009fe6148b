#include "engine/authoring/level/Level.h"

namespace cairn {

std::size_t Level::agentIndex(const std::string& name) const {
    const Agent* agent = findNamed(agents, name);
    return agent ? static_cast<std::size_t>(agent - agents.data()) : 0;
}

const Layer* Level::terrainOf(LayerMask mask) const {
    for (std::size_t index = mask == 0 ? 0 : layers.size(); index-- > 0;)
        if ((mask & layerMask(layers[index].key)) != 0) return &layers[index];
    return nullptr;
}

LayerMask Level::allLayers() const {
    LayerMask all = 0;
    for (const Layer& layer : layers)
        all |= layerMask(layer.key);
    return all;
}

Spot Level::spotOf(const Place& place) const {
    const ColumnView column = columns.at(place.cell());
    return {place.x, place.y, column.empty() ? place.z.value_or(0) : column[floorAt(column, place.z)].top};
}

} // namespace cairn
