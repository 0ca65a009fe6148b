#pragma once

#include "editor/framework/canvas/LevelView.h"
#include "editor/framework/canvas/TileCache.h"

namespace cairn {

/// The canvas: the level from above.
class TopView final : public LevelView {
    Q_OBJECT

public:
    TopView(Workspace& workspace, ToolBox& tools, QWidget* parent = nullptr);

    std::unique_ptr<Projection> projection() const override { return std::make_unique<TopProjection>(topProjection()); }
    bool settled() const override { return tiles_.settled(); }
    void centreOn(Point point);

private:
    void sceneChanged() override { tiles_.setScene(scene()); }
    void paintGround(QPainter& painter) override;
    Pointer pointerAt(QPointF pixel) const override;
    void fitCamera() override;
    void panCamera(QPointF pixels) override;
    void zoomCamera(QPointF around, double factor) override;

    TopProjection topProjection() const;
    /// Where the point (0, 0) lies, on a whole device pixel so that tiles are copied and not resampled.
    QPoint deviceOrigin() const { return (origin_ * devicePixelRatioF()).toPoint(); }

    double scale_ = 16; ///< pixels to a cell
    QPointF origin_;
    TileCache tiles_;
};

} // namespace cairn
