#pragma once

#include "editor/headless/render/Labels.h"
#include "editor/headless/render/Scene.h"

#include <QLineF>
#include <QPolygonF>
#include <QRectF>

namespace cairn {

/// Where the level lies in a picture. Whatever is drawn through it suits every kind of view.
class Projection {
public:
    explicit Projection(const Scene& scene) : scene_(&scene) {}
    virtual ~Projection() = default;

    const Scene& scene() const { return *scene_; }
    const Level& level() const { return *scene_->level; }
    const Grid& grid() const { return scene_->level->grid; }

    virtual QPointF toScreen(Point point, double z) const = 0;
    /// Pixels between neighbouring centres.
    virtual double scale() const = 0;
    /// The whole picture.
    virtual QRectF viewport() const = 0;
    /// At least the cells of the map that can be seen.
    virtual CellRect visibleCells() const = 0;
    /// Whether something at this position is out of sight: behind or under a span, or above the slice.
    virtual bool hides(Point point, double z) const = 0;

    QPointF centreOf(Spot spot) const { return toScreen(grid().centre(spot.cell()), spot.z); }
    bool hidesSpot(Spot spot) const { return hides(grid().centre(spot.cell()), spot.z); }
    /// The cell's border, shrunk towards its centre by `size`.
    QPolygonF outlineOf(Spot spot, double size = 1) const;
    QLineF sideOf(Spot spot, int side) const;

    /// Painters add to them, and whoever makes the picture paints them last.
    virtual Labels& labels() const { return labels_; }

protected:
    Projection(const Projection&) = default;
    Projection& operator=(const Projection&) = default;

private:
    const Scene* scene_;
    mutable Labels labels_;
};

/// Straight from above. The scene must outlive it.
class TopProjection final : public Projection {
public:
    /// `origin` is the pixel at which the point (0, 0) lies.
    TopProjection(const Scene& scene, double scale, QPointF origin, const QRectF& viewport)
        : Projection(scene), scale_(scale), origin_(origin), viewport_(viewport) {}

    QPointF toScreen(Point point, double /*z*/) const override { return origin_ + QPointF(point.x, point.y) * scale_; }
    Point toGround(QPointF pixel) const {
        return {(pixel.x() - origin_.x()) / scale_, (pixel.y() - origin_.y()) / scale_};
    }
    double scale() const override { return scale_; }
    QRectF viewport() const override { return viewport_; }
    CellRect visibleCells() const override;
    bool hides(Point point, double z) const override;

private:
    double scale_;
    QPointF origin_;
    QRectF viewport_;
};

/// The surface of a cell that is seen from above. A span that the slice cuts shows at the slice's height.
std::optional<Spot> visibleSpot(const Scene& scene, Cell cell);

/// Whether what stands on this surface belongs to the storey on show: the slice has not cut it away, and has left
/// nothing over it. Nothing else is drawn or can be picked. With no slice, everything belongs.
bool isOnShownStorey(const Level& level, const ViewOptions& options, Spot spot);

} // namespace cairn
