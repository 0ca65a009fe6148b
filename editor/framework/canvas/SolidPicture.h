#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/render/solid/SolidRenderer.h"

#include <QTimer>

class QPainter;

namespace cairn {

/// The 3D view's ground, drawn on a worker thread: roughly while things change, and smoothly once they rest.
class SolidPicture : public QObject {
    Q_OBJECT

public:
    SolidPicture();

    /// Forgets the picture, which is of another level.
    void clear();
    /// Paints the best that there is so far, and sends for what is wanted.
    void paint(QPainter& painter, const Scene& scene, const SolidCamera& camera, QSize size);
    /// The camera that the picture on show agrees with. A pan or a zoom shows at once, but a turn must be drawn first.
    SolidCamera cameraOnShow() const;
    /// Whether what was last painted is up to date.
    bool settled() const { return !stale_ && !worker_.busy() && !rest_.isActive(); }

signals:
    void updated();
    void failed(const QString& message);

private:
    struct Request {
        Scene scene;
        SolidCamera camera;
        QSize size;
        double pixelRatio = 1;
    };

    void draw(bool smooth);
    void giveUp(const QString& cause);

    Request wanted_;
    bool stale_ = true; ///< `wanted_` has not been sent for yet
    bool smoothing_ = false;
    QImage image_;
    SolidCamera imageCamera_;
    QTimer rest_;
    BackgroundWork worker_{[this](const QString& cause) { giveUp(cause); }};
};

} // namespace cairn
