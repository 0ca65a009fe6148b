#include "editor/framework/canvas/Overview.h"

#include "editor/headless/render/top/TopRenderer.h"

namespace cairn {

void Overview::update(const Scene& next, QSize within, const Progress& progress) {
    const Grid& grid = next.level->grid;
    const auto changes = within == bounds ? changedCells(scene, next) : std::nullopt;
    scene = next;
    bounds = within;
    if (changes) {
        for (const CellRect& cells : *changes) {
            progress(0);
            const auto [first, last] = grid.boxOf(cells.grown(1));
            const QRectF box(origin + QPointF(first.x, first.y) * scale, origin + QPointF(last.x, last.y) * scale);
            const QRect part = box.toAlignedRect().adjusted(-1, -1, 1, 1) & image.rect();
            if (!part.isEmpty()) renderTop(scene, image, part, scale, origin);
        }
        return;
    }
    const auto [first, last] = grid.boxOf(grid.bounds());
    const Point extent = last - first;
    scale = std::min(within.width() / extent.x, within.height() / extent.y);
    origin = QPointF(-first.x, -first.y) * scale;
    image = QImage((QSizeF(extent.x, extent.y) * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
    constexpr int band = 16; // rows between two chances to cancel
    for (int y = 0; y < image.height(); y += band) {
        progress(static_cast<double>(y) / image.height());
        renderTop(scene, image, QRect(0, y, image.width(), band) & image.rect(), scale, origin);
    }
}

} // namespace cairn
