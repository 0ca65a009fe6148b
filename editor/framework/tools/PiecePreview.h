#pragma once

#include "editor/headless/render/Projection.h"
#include "engine/authoring/edit/masters/Placement.h"

class QPainter;

namespace cairn {

/// More cells than this are shown as a box.
inline constexpr std::size_t mostPreviewedCells = 5000;

/// Shows columns of `source` where they would land, with their thin walls. `bounds` is the box of `cells`.
void paintCarried(QPainter& painter, const Projection& view, const Level& source, const CellSet& cells, CellRect bounds,
                  const Placement& placement);

/// Sketches a piece's objects where they would land, without names. Any thread may call it.
void paintPieceObjects(QPainter& painter, const Projection& view, const Level& piece, const Placement& placement);

} // namespace cairn
