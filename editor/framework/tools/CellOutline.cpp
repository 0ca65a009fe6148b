#include "editor/framework/tools/CellOutline.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/edit/terrain/Areas.h"

namespace cairn {
namespace {

constexpr std::size_t mostCellsDrawn = 5000;
constexpr int previewAlpha = 130;

Spot outlinedSpot(const Projection& view, Cell cell, const FloorChoice& floors) {
    const ColumnView column = view.level().columns.at(cell);
    if (const int floor = floors.floorIn(column); floor >= 0) return {cell.x, cell.y, column[floor].top};
    return visibleSpot(view.scene(), cell).value_or(Spot{cell.x, cell.y, floors.nearZ.value_or(0)});
}

void paintDottedRim(QPainter& painter, const Projection& view, const CellRim& rim, const FloorChoice& floors,
                    const QColor& color) {
    const bool crowded = rim.countIn(view.visibleCells()) > 10 * mostCellsDrawn;
    int side = 1;
    while (side < chunkSide && side * view.scale() < (crowded ? 6 : 2))
        side *= 2;
    QPolygonF dots;
    for (const Cell cell : rim.sample(view.visibleCells(), side))
        dots << view.centreOf(outlinedSpot(view, cell, floors));
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const auto& [ink, radius] : {std::pair(QColor(inkColor), 2), std::pair(color, 1)})
        for (const QPointF& pixel : dots)
            painter.fillRect(qRound(pixel.x()) - radius, qRound(pixel.y()) - radius, 2 * radius, 2 * radius, ink);
    painter.setRenderHint(QPainter::Antialiasing);
}

} // namespace

void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors) {
    paintOutline(painter, view, cells, CellRim(cells), floors, Qt::white);
}

void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const CellRim& rim,
                  const FloorChoice& floors, const QColor& color) {
    if (rim.countIn(view.visibleCells()) > mostCellsDrawn / 2) {
        paintDottedRim(painter, view, rim, floors, color);
        return;
    }
    const Grid& grid = view.grid();
    QList<QLineF> sides;
    for (const Cell cell : rim.sample(view.visibleCells(), 1))
        for (int side = 0; side < grid.sideCount(); ++side)
            if (!cells.contains(grid.neighbour(cell, side)))
                sides << view.sideOf(outlinedSpot(view, cell, floors), side);
    painter.setPen(roundPen(withAlpha(inkColor, 170), 3.5));
    painter.drawLines(sides);
    painter.setPen(roundPen(color, 1.5));
    painter.drawLines(sides);
}

void paintPreview(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors,
                  const QColor& tint, const CellSet* within) {
    if (cells.size() <= mostCellsDrawn) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing, false); // which would leave seams between the cells
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(tint, previewAlpha));
        cells.forEach([&](Cell cell) {
            if (!within || within->contains(cell))
                painter.drawConvexPolygon(view.outlineOf(outlinedSpot(view, cell, floors)));
        });
        painter.restore();
    }
    paintOutline(painter, view, cells, floors);
}

void paintFigurePreview(QPainter& painter, const Projection& view, CellRect box, bool ellipse,
                        const FloorChoice& floors, const QColor& tint, const CellSet* within) {
    const Grid& grid = view.grid();
    const CellRect onMap = box.clipped(grid.bounds());
    if (onMap.area() <= mostCellsDrawn) {
        paintPreview(painter, view, ellipse ? ellipseCells(grid, box) : CellSet(onMap), floors, tint, within);
        return;
    }
    const auto [first, last] = grid.boxOf(ellipse ? box : onMap);
    const Point middle = (first + last) * 0.5, radii = (last - first) * (ellipse ? 0.5 : std::numbers::sqrt2 / 2);
    const int corners = ellipse ? 96 : 4;
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = (2 * corner + 1) * std::numbers::pi / corners;
        polygon << view.toScreen(middle + Point{radii.x * std::cos(angle), radii.y * std::sin(angle)},
                                 floors.nearZ.value_or(0));
    }
    paintPreviewPolygon(painter, polygon, tint);
}

void paintPreviewPolygon(QPainter& painter, const QPolygonF& polygon, const QColor& tint) {
    painter.setBrush(withAlpha(tint, previewAlpha));
    painter.setPen(roundPen(withAlpha(inkColor, 170), 3.5));
    painter.drawPolygon(polygon);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(roundPen(Qt::white, 1.5));
    painter.drawPolygon(polygon);
}

} // namespace cairn
