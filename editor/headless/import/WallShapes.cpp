#include "editor/headless/import/WallShapes.h"

#include <numbers>

namespace cairn {
namespace {

std::vector<Point> pointsOfShape(const WallShape& shape) {
    std::vector<Point> points;
    points.reserve(shape.points.size());
    for (const QPointF point : shape.points)
        points.push_back({point.x(), point.y()});
    return points;
}

} // namespace

WallShape WallShape::ellipse(const QRectF& box) {
    constexpr int corners = 64;
    WallShape shape;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        shape.points.append(box.center() + QPointF(std::cos(angle) * box.width(), std::sin(angle) * box.height()) / 2);
    }
    return shape;
}

WallFootprint footprintOf(const WallShape& shape, const Grid& grid, CellRect within) {
    return footprintOf(pointsOfShape(shape), shape.closed ? Tracing::Polygon : Tracing::Line, grid, within);
}

std::vector<WallFootprint::Run> cellsCoveredBy(const WallShape& shape, const Grid& grid) {
    return footprintOf(pointsOfShape(shape), Tracing::Inside, grid, grid.bounds()).covered;
}

void WallPlane::add(const WallFootprint& footprint, std::uint32_t value, Cell shift) {
    const CellRect bounds = source_->grid.bounds();
    for (const auto& [first, length] : footprint.covered) {
        const int y = first.y + shift.y, left = std::max(0, first.x + shift.x),
                  right = std::min(bounds.right, first.x + shift.x + length);
        if (left >= right || !bounds.contains({left, y})) continue;
        if (!plane_) {
            plane_ = source_->planes.size();
            source_->planes.emplace_back(bounds.area());
        }
        std::fill_n(&source_->planes[*plane_][bounds.indexOf({left, y})], right - left, value);
    }
    for (const auto& [cell, side] : footprint.cut)
        source_->barriers.push_back({{cell.x + shift.x, cell.y + shift.y}, side, value});
}

} // namespace cairn
