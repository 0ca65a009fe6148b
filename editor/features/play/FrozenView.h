#pragma once

#include "editor/headless/render/Projection.h"

#include <QTransform>

namespace cairn {

/// A copy of a view without perspective, with its scene, for another thread to draw through.
class FrozenView final : public Projection {
public:
    FrozenView(const Projection& view, double pixelRatio);
    FrozenView(const FrozenView&) = delete;
    FrozenView& operator=(const FrozenView&) = delete;

    QPointF toScreen(Point point, double z) const override { return ground_.map(QPointF(point.x, point.y)) + up_ * z; }
    double scale() const override { return scale_; }
    QRectF viewport() const override { return viewport_; }
    CellRect visibleCells() const override { return visible_; }
    bool hides(Point point, double z) const override { return sight_->hides(point, z); }

    /// Which of the window's views it copies: 0 for the top view and 1 for the 3D view.
    std::size_t pane() const { return pane_; }

    double pixelRatio() const { return pixelRatio_; }
    bool sameCamera(const FrozenView& other) const;
    bool sameScene(const FrozenView& other) const;
    /// Carries a picture drawn through this view to where the same ground lies in another.
    QTransform onto(const FrozenView& other) const { return ground_.inverted() * other.ground_; }

private:
    Scene copy_;
    std::unique_ptr<Projection> sight_;
    std::size_t pane_ = 0;
    QTransform ground_;
    QPointF up_;
    double scale_;
    QRectF viewport_;
    CellRect visible_;
    double pixelRatio_;
};

using FrozenViewPtr = std::shared_ptr<const FrozenView>;

inline constexpr std::size_t paneCount = 2;
template <class Value>
using PerPane = std::array<Value, paneCount>;

} // namespace cairn
