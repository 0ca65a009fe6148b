#pragma once

#include "editor/framework/canvas/Overview.h"
#include "editor/framework/canvas/TopView.h"

namespace cairn {

/// The whole level, with a frame round what the canvas shows. A click or a drag moves the canvas.
class Minimap final : public QWidget {
    Q_OBJECT

public:
    Minimap(Workspace& workspace, TopView& canvas);

    bool settled() const { return !timer_.isActive() && !drawer_.busy(); }
    const QImage& picture() const { return overview_.image; }
    QPointF pixelOf(Point point) const;
    QSize sizeHint() const override { return {240, 180}; }

private:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

    Scene wantedScene() const;
    QSize wantedSize() const;
    void redraw();
    QRectF pictureBox() const;

    Workspace& workspace_;
    TopView& canvas_;
    Overview overview_;
    QTimer timer_;
    BackgroundWork drawer_{[this](const QString& cause) {
        emit workspace_.messageWanted(tr("The minimap could not be drawn. %1").arg(cause));
    }};
};

} // namespace cairn
