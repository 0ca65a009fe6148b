#include "editor/headless/render/painters/Body.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"

namespace cairn {

BodyProjection::BodyProjection(const Projection& view)
    : BodyProjection(view, view.level().agents[view.scene().agent].mobility.size) {}

BodyProjection::BodyProjection(const Projection& view, int size)
    : Projection(view.scene()), view_(&view), size_(size), middle_(Point{0.5, 0.5} * (size_ - 1)) {}

QPolygonF BodyProjection::bodyAt(Point place, double z, double margin) const {
    QPolygonF outline;
    for (int corner = 0; corner < grid().sideCount(); ++corner)
        outline << toScreen(place + grid().corner(corner) * (size_ - 2 * margin), z);
    return outline;
}

void BodyProjection::paintBody(QPainter& painter, Spot place, const QColor& color) const {
    const QPolygonF outline = bodyAt(grid().centre(place.cell()), place.z);
    painter.setPen(roundPen(color, 4));
    painter.setBrush(withAlpha(color, 80));
    painter.drawPolygon(outline);
    painter.setPen(roundPen(Qt::white, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(outline);
}

Cell cellOfBodyAround(const Grid& grid, int size, Point middle) {
    const Cell cell = grid.cellAt(middle - Point{0.5, 0.5} * (size - 1));
    return {std::max(0, std::min(cell.x, grid.width - size)), std::max(0, std::min(cell.y, grid.height - size))};
}

} // namespace cairn
