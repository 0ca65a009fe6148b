#pragma once

#include "editor/headless/render/Projection.h"

#include <QPainter>

namespace cairn {

/// A view in which each place lies at the middle of the chosen agent's body, which for a large agent is not the middle
/// of its cell. The other view must outlive it.
class BodyProjection final : public Projection {
public:
    explicit BodyProjection(const Projection& view);
    /// For a body of this size instead.
    BodyProjection(const Projection& view, int size);

    QPointF toScreen(Point point, double z) const override { return view_->toScreen(point + middle_, z); }
    double scale() const override { return view_->scale(); }
    QRectF viewport() const override { return view_->viewport(); }
    CellRect visibleCells() const override { return view_->visibleCells().grown(size_ - 1).clipped(grid().bounds()); }
    bool hides(Point point, double z) const override { return view_->hides(point + middle_, z); }
    Labels& labels() const override { return view_->labels(); }

    int size() const { return size_; }
    /// The border of the cells that the body covers, less `margin` cells all round.
    QPolygonF bodyAt(Point place, double z, double margin = 0) const;
    /// Tints and outlines them.
    void paintBody(QPainter& painter, Spot place, const QColor& color) const;

private:
    const Projection* view_;
    int size_;
    Point middle_;
};

/// The place of a body of this size whose middle is nearest to a point, kept on the map.
Cell cellOfBodyAround(const Grid& grid, int size, Point middle);

} // namespace cairn
