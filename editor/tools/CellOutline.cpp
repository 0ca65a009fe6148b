#include "editor/tools/CellOutline.h"

#include "editor/render/Colors.h"
#include "editor/render/Glyphs.h"

namespace cairn {

void paintOutline(QPainter& painter, const Projection& view, const CellSet& cells, const FloorChoice& floors) {
    const Grid& grid = view.grid();
    QList<QLineF> sides;
    cells.forEach([&](Cell cell) {
        const ColumnView column = view.level().columns.at(cell);
        const int floor = floors.floorIn(column);
        const Spot spot{cell.x, cell.y, floor >= 0 ? column[floor].top : floors.nearZ.value_or(0)};
        for (int side = 0; side < grid.sideCount(); ++side)
            if (!cells.contains(grid.neighbour(cell, side))) sides << view.sideOf(spot, side);
    });
    painter.setPen(roundPen(withAlpha(inkColor, 170), 3.5));
    painter.drawLines(sides);
    painter.setPen(roundPen(Qt::white, 1.5));
    painter.drawLines(sides);
}

} // namespace cairn
