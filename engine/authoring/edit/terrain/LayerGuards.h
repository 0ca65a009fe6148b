#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

LayerMask hiddenLayers(const Level& level);
LayerMask lockedLayers(const Level& level);
/// Those that brushes leave alone: the locked, and the hidden, where nobody would see the harm.
inline LayerMask guardedLayers(const Level& level) {
    return hiddenLayers(level) | lockedLayers(level);
}

/// The same edit, but it passes over a column where it would add or remove a surface that carries one of `layers`.
ColumnMap::Edit sparing(LayerMask layers, ColumnMap::Edit edit);
/// A locked layer that one of the columns carries, or null.
const Layer* lockedLayerIn(const Level& level, const CellSet& cells);
/// The key of the topmost layer that can be painted and walked on, if any.
std::optional<char> walkableLayer(const Level& level);

} // namespace cairn
