#include "editor/headless/render/solid/SolidProjection.h"

namespace cairn {

SolidProjection::SolidProjection(const Scene& scene, const SolidCamera& camera, const QRectF& viewport)
    : Projection(scene), camera_(camera), viewport_(viewport), solids_(scene), right_(camera.right()),
      ahead_(camera.ahead()), toViewer_(scene.level->grid, ahead_ * -1),
      rowsPerCell_(camera.scale * std::sin(camera.pitch)),
      rowsPerStep_(camera.scale * std::cos(camera.pitch) * solids_.rise()) {}

CellRect SolidProjection::visibleCells() const {
    QPolygonF ground;
    for (const int z : {solids_.base(), solids_.highest()}) {
        for (const QPointF corner : QPolygonF(viewport_)) {
            const Point point = toGround(corner, z);
            ground << QPointF(point.x, point.y);
        }
    }
    const QRectF box = ground.boundingRect();
    return grid().cellsIn({box.left(), box.top()}, {box.right(), box.bottom()}).clipped(grid().bounds());
}

bool SolidProjection::hides(Point point, double z) const {
    const std::optional<int> slice = scene().options.slice;
    if (slice && z > *slice + 0.5) return true;
    const double margin = 16 + 5 * scale();
    if (!viewport_.adjusted(-margin, -margin, margin, margin).contains(toScreen(point, z))) return true;
    // A line that climbs a step dips into it on the way, and should not flicker for that.
    constexpr double clearance = 0.3;
    if (const Span* span = solids_.spanAt(grid().cellAt(point), z); span && span->top - z <= 1) z = span->top;
    return solids_.blocks(point, z + clearance, toViewer_, rowsPerCell_ / rowsPerStep_);
}

QRectF SolidProjection::levelBox() const {
    const auto [first, last] = grid().boxOf(grid().bounds());
    QPolygonF corners;
    for (const int z : {solids_.base(), solids_.highest()})
        for (const Point corner : {first, last, Point{first.x, last.y}, Point{last.x, first.y}})
            corners << toScreen(corner, z);
    return corners.boundingRect();
}

} // namespace cairn
