#include "editor/features/play/FrozenView.h"

#include "editor/headless/render/solid/SolidProjection.h"

namespace cairn {

FrozenView::FrozenView(const Projection& view, double pixelRatio)
    : Projection(copy_), copy_(view.scene()), scale_(view.scale()), viewport_(view.viewport()),
      visible_(view.visibleCells()), pixelRatio_(pixelRatio) {
    if (const auto* solid = dynamic_cast<const SolidProjection*>(&view)) {
        sight_ = std::make_unique<SolidProjection>(copy_, solid->camera(), viewport_);
        pane_ = 1;
    } else {
        sight_ = std::make_unique<TopProjection>(copy_, 1, QPointF(), QRectF());
    }
    const QPointF origin = view.toScreen({}, 0);
    const QPointF right = view.toScreen({1, 0}, 0) - origin, down = view.toScreen({0, 1}, 0) - origin;
    ground_ = {right.x(), right.y(), down.x(), down.y(), origin.x(), origin.y()};
    up_ = view.toScreen({}, 1) - origin;
}

bool FrozenView::sameCamera(const FrozenView& other) const {
    return ground_ == other.ground_ && up_ == other.up_ && viewport_ == other.viewport_ &&
           pixelRatio_ == other.pixelRatio_ && copy_.options.slice == other.copy_.options.slice;
}

bool FrozenView::sameScene(const FrozenView& other) const {
    return copy_.level == other.copy_.level;
}

} // namespace cairn
