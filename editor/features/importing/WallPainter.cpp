#include "editor/features/importing/WallPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/level/TerrainTable.h"

#include <QPainter>

namespace cairn {
namespace {

constexpr double wallLineScale = 5; // pixels to a cell, below which lines would hide the art

void tintBlockedCells(QImage& picture, const TopProjection& view, const TerrainTable& terrain) {
    const bool isStriped = view.scale() >= wallLineScale;
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        Cell last{-1, -1};
        bool blocked = false;
        for (int x = 0; x < picture.width(); ++x) {
            if (const Cell cell = view.grid().cellAt(view.toGround({x + 0.5, y + 0.5})); cell != last) {
                last = cell;
                const ColumnView column = view.level().columns.at(cell);
                blocked = !column.empty() && terrain.of(column.back().layers).blocked;
            }
            if (!blocked) continue;
            row[x] = !isStriped        ? mixed(row[x], importedWallColor, 0.7)
                     : (x + y) % 8 > 0 ? mixed(row[x], importedWallColor, 0.42)
                                       : mixed(importedWallColor, inkColor, 0.45);
        }
    }
}

/// Where a wall is thinner than a pixel, it still takes one.
void dotThinWalls(QImage& picture, const TopProjection& view, const TerrainTable& terrain) {
    view.visibleCells().forEach([&](Cell cell) {
        const ColumnView column = view.level().columns.at(cell);
        if (column.empty()) return;
        const bool isLost = view.scale() < 1 && terrain.of(column.back().layers).blocked;
        if (!isLost && (column.back().barriers.layers() & terrain.blockedLayers()) == 0) return;
        const QPoint pixel = view.centreOf({cell.x, cell.y, 0}).toPoint();
        if (picture.rect().contains(pixel)) picture.setPixel(pixel, importedWallColor);
    });
}

void drawWallLines(QImage& picture, const TopProjection& view, const TerrainTable& terrain) {
    const Grid& grid = view.grid();
    const auto isOpen = [&](Cell cell) {
        const ColumnView column = view.level().columns.at(cell);
        return !column.empty() && !terrain.of(column.back().layers).blocked;
    };
    QList<QLineF> rims, barriers;
    view.visibleCells().forEach([&](Cell cell) {
        if (!isOpen(cell)) return;
        const Barriers::Sides& sides = view.level().columns.at(cell).back().barriers.sides();
        for (int side = 0; side < grid.sideCount(); ++side) {
            const Cell other = grid.neighbour(cell, side);
            if ((sides.on(side) & terrain.blockedLayers()) != 0)
                barriers << view.sideOf({cell.x, cell.y, 0}, side);
            else if (!isOpen(other) && !view.level().columns.at(other).empty())
                rims << view.sideOf({cell.x, cell.y, 0}, side);
        }
    });
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing, grid.isHex());
    const auto stroke = [&](const QList<QLineF>& lines, QRgb color, double width) {
        painter.setPen(roundPen(color, width));
        painter.drawLines(lines);
    };
    if (view.scale() >= 2 * wallLineScale) stroke(rims, inkColor, 3);
    stroke(rims, paperColor, 1);
    const double width = std::round(std::clamp(view.scale() / 6, 2.0, 5.0));
    if (view.scale() >= 2 * wallLineScale) stroke(barriers, inkColor, width + 4);
    stroke(barriers, paperColor, width + 2);
    stroke(barriers, importedWallColor, width);
}

} // namespace

void paintImportedWalls(QImage& picture, const TopProjection& view) {
    const TerrainTable terrain(view.level(), view.level().agents.front());
    tintBlockedCells(picture, view, terrain);
    (view.scale() < wallLineScale ? dotThinWalls : drawWallLines)(picture, view, terrain);
}

} // namespace cairn
