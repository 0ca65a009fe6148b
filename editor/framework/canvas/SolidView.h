#pragma once

#include "editor/framework/canvas/LevelView.h"
#include "editor/framework/canvas/SolidPicture.h"
#include "editor/headless/render/solid/ColumnMarch.h"

#include <map>

namespace cairn {

class Compass;

/// The level as prisms, from any side.
class SolidView final : public LevelView {
    Q_OBJECT

public:
    SolidView(Workspace& workspace, ToolBox& tools, QWidget* parent = nullptr);

    std::unique_ptr<Projection> projection() const override;
    bool settled() const override { return picture_.settled(); }
    const SolidCamera& camera() const { return camera_; }
    /// In radians, about the ground in the middle of the view.
    void turn(double yaw, double pitch);

private:
    std::unique_ptr<Projection> projectionOnShow() const override;
    void sceneChanged() override {}
    void paintGround(QPainter& painter) override;
    Pointer pointerAt(QPointF pixel) const override;
    void fitCamera() override;
    void panCamera(QPointF pixels) override;
    void zoomCamera(QPointF around, double factor) override;
    void turnCamera(QPointF pixels) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

    struct TabCamera {
        SolidCamera camera = {}; ///< its origin counts from the middle of the view, whose size may change
        bool fitted = true;
    };

    void orbit(double yaw, double pitch);
    void keepTabCamera();
    void restoreTabCamera();

    SolidCamera camera_;
    /// What the camera turns about. It is kept until the next pan or zoom, so that turning back comes back.
    std::optional<SolidHit> pivot_;
    /// The level as the current stroke found it. Aiming at that keeps a brush from chasing the ground that it moves.
    LevelPtr beforeStroke_;
    std::map<const Document*, TabCamera> tabCameras_;
    SolidPicture picture_;
    Compass* compass_;
};

} // namespace cairn
