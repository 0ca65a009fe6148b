#pragma once

#include "editor/headless/render/Projection.h"
#include "engine/authoring/edit/terrain/CellRim.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"

#include <QColor>

class QPainter;

namespace cairn {

/// The border of a set of cells, light on dark so that it shows on any ground.
void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors);
/// The same for a set whose rim is known. Where there are too many sides to draw, it dots the border instead.
void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const CellRim& rim,
                  const FloorChoice& floors, const QColor& color);
/// Tints and outlines the cells that a tool is about to change. With `within`, only those in it are tinted.
void paintPreview(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors,
                  const QColor& tint, const CellSet* within = nullptr);
/// A box of rows and columns or its ellipse: cell by cell if it is small, and as a plain figure if not.
void paintFigurePreview(QPainter& painter, const Projection& view, CellRect box, bool ellipse,
                        const FloorChoice& floors, const QColor& tint, const CellSet* within = nullptr);
/// A tinted figure with an outline.
void paintPreviewPolygon(QPainter& painter, const QPolygonF& polygon, const QColor& tint);

} // namespace cairn
