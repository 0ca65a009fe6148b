#pragma once

#include "editor/framework/tools/ToolBox.h"

#include <QWidget>

class QSinglePointEvent;

namespace cairn {

/// What every view of the level shares: it hands the pointer and keys to the tool, pans and zooms, and paints routes,
/// decorations, the tool and legends over the ground that a subclass draws.
class LevelView : public QWidget {
    Q_OBJECT

public:
    LevelView(Workspace& workspace, ToolBox& tools, QWidget* parent = nullptr);

    /// Valid while the view and its scene stay as they are.
    virtual std::unique_ptr<Projection> projection() const = 0;
    /// Whether the ground on show is up to date.
    virtual bool settled() const = 0;
    /// Shows the whole level, and goes on doing so through resizes until the designer pans or zooms.
    void fit();
    void zoom(double factor) { zoomAround(rect().center(), factor); }

signals:
    void cameraChanged();
    /// Nothing once the pointer has left.
    void pointerMoved(const std::optional<cairn::Pointer>& pointer);

protected:
    Workspace& workspace() const { return workspace_; }
    const Scene& scene() const { return scene_; }
    /// Call it after moving the camera at the designer's wish.
    void cameraMoved();

    /// Whether the camera is still as `fit` left it.
    bool fitted() const { return fitted_; }
    /// Whether the left button is down for the tool.
    bool usingTool() const { return drag_ == Drag::Tool; }

    /// Agrees with the ground that was last painted, which may trail the camera.
    virtual std::unique_ptr<Projection> projectionOnShow() const { return projection(); }
    virtual void sceneChanged() = 0;
    virtual void paintGround(QPainter& painter) = 0;
    /// Fills in all but the modifiers.
    virtual Pointer pointerAt(QPointF pixel) const = 0;
    virtual void fitCamera() = 0;
    virtual void panCamera(QPointF pixels) = 0;
    virtual void zoomCamera(QPointF around, double factor) = 0;
    /// A drag with the right button.
    virtual void turnCamera(QPointF pixels) { panCamera(pixels); }

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    enum class Drag : std::uint8_t { None, Tool, Pan, RightClick, Turn };

    void refreshScene();
    void reveal(Spot spot);
    void zoomAround(QPointF pixel, double factor);
    void setPanKey(bool held);
    Pointer pointerOf(const QSinglePointEvent& event) const;
    void hover(const std::optional<Pointer>& pointer);

    Workspace& workspace_;
    ToolBox& tools_;
    Scene scene_;
    Drag drag_ = Drag::None;
    Qt::MouseButton dragButton_ = Qt::NoButton;
    QPointF lastPixel_;
    bool panKeyHeld_ = false;
    bool fitted_ = true;
};

} // namespace cairn
