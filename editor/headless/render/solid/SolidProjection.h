#pragma once

#include "editor/headless/render/Projection.h"
#include "editor/headless/render/solid/SolidCamera.h"
#include "editor/headless/render/solid/Solids.h"

namespace cairn {

/// The level through a `SolidCamera`. The scene must outlive it.
class SolidProjection final : public Projection {
public:
    SolidProjection(const Scene& scene, const SolidCamera& camera, const QRectF& viewport);

    QPointF toScreen(Point point, double z) const override {
        return {camera_.origin.x() + dot(point, right_) * camera_.scale, rowOf(dot(point, ahead_), z)};
    }
    double scale() const override { return camera_.scale; }
    QRectF viewport() const override { return viewport_; }
    CellRect visibleCells() const override;
    bool hides(Point point, double z) const override;

    const SolidCamera& camera() const { return camera_; }
    const Solids& solids() const { return solids_; }
    /// Where a pixel's line of sight is at this height.
    Point toGround(QPointF pixel, double z) const { return pointAt(pixel.x(), depthAt(pixel.y(), z)); }
    /// The pixels that the whole level takes up.
    QRectF levelBox() const;

    // A column of pixels shows one upright plane. A place in it has a depth, in cells away from the viewer, and a
    // height.
    Point ahead() const { return ahead_; }
    Point pointAt(double x, double depth) const {
        return right_ * ((x - camera_.origin.x()) / camera_.scale) + ahead_ * depth;
    }
    double rowOf(double depth, double z) const { return camera_.origin.y() - depth * rowsPerCell_ - z * rowsPerStep_; }
    double depthAt(double row, double z) const { return (rowOf(0, z) - row) / rowsPerCell_; }
    double heightAt(double row, double depth) const { return (rowOf(depth, 0) - row) / rowsPerStep_; }
    double rowsPerCell() const { return rowsPerCell_; }
    double rowsPerStep() const { return rowsPerStep_; }

private:
    SolidCamera camera_;
    QRectF viewport_;
    Solids solids_;
    Point right_;
    Point ahead_;
    Heading toViewer_;
    double rowsPerCell_;
    double rowsPerStep_;
};

} // namespace cairn
