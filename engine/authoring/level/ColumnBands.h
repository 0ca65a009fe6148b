#pragma once

#include "engine/authoring/level/ColumnMap.h"
#include "engine/runtime/support/Parallel.h"

namespace cairn {

/// Appends the columns of `band`, which is one row of chunks.
using FillBand = std::function<void(const WorkPart&, CellRect band, ColumnMapBuilder&)>;

/// Makes a map from bands that are filled in parallel.
ColumnMap columnsFromBands(ChunkLayout layout, const Progress& progress, const FillBand& fill);

inline CellRect bandOf(ChunkLayout layout, std::size_t index) {
    const int top = static_cast<int>(index) * chunkSide;
    return {0, top, layout.width, std::min(layout.height, top + chunkSide)};
}

} // namespace cairn
