#pragma once

#include "editor/render/Projection.h"
#include "engine/edit/ColumnEdits.h"

class QPainter;

namespace cairn {

/// The border of a set of cells, light on dark so that it shows on any ground.
void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors);

} // namespace cairn
