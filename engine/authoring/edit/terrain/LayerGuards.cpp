#include "engine/authoring/edit/terrain/LayerGuards.h"

namespace cairn {
namespace {

LayerMask layersWith(const Level& level, bool Layer::*flag) {
    LayerMask mask = 0;
    for (const Layer& layer : level.layers)
        if (layer.*flag) mask |= layerMask(layer.key);
    return mask;
}

/// Each surface's paint and barriers of these layers.
Column carriedBy(ColumnView column, LayerMask layers) {
    Column carried;
    for (const Span& span : column)
        if ((span.layersUsed() & layers) != 0)
            carried.emplace_back(0, 0, span.layers & layers, span.barriers.changed([&](Barrier barrier) {
                return (layerMask(barrier.key) & layers) != 0 ? std::optional(barrier) : std::nullopt;
            }));
    return carried;
}

} // namespace

LayerMask hiddenLayers(const Level& level) {
    return layersWith(level, &Layer::hidden);
}

LayerMask lockedLayers(const Level& level) {
    return layersWith(level, &Layer::locked);
}

ColumnMap::Edit sparing(LayerMask layers, ColumnMap::Edit edit) {
    if (layers == 0) return edit;
    return [layers, edit = std::move(edit)](Cell cell, Column& column) {
        Column changed = column;
        edit(cell, changed);
        if (carriedBy(changed, layers) == carriedBy(column, layers)) column = std::move(changed);
    };
}

const Layer* lockedLayerIn(const Level& level, const CellSet& cells) {
    const LayerMask locked = lockedLayers(level);
    if (locked == 0) return nullptr;
    LayerMask carried = 0;
    cells.forEach([&](Cell cell) {
        for (const Span& span : level.columns.at(cell))
            carried |= span.layersUsed();
    });
    return level.terrainOf(carried & locked);
}

std::optional<char> walkableLayer(const Level& level) {
    const Layer* layer = level.terrainOf(~(guardedLayers(level) | layersWith(level, &Layer::blocked)));
    return layer ? std::optional(layer->key) : std::nullopt;
}

} // namespace cairn
