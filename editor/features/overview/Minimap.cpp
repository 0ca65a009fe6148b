#include "editor/features/overview/Minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace cairn {

Minimap::Minimap(Workspace& workspace, TopView& canvas) : workspace_(workspace), canvas_(canvas) {
    constexpr int delayMs = 80;
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setMinimumSize(80, 60);
    setCursor(Qt::PointingHandCursor);
    timer_.setSingleShot(true);
    timer_.setInterval(delayMs);
    connect(&timer_, &QTimer::timeout, this, &Minimap::redraw);
    // Only a paint starts the drawing, so a minimap that is out of sight costs nothing.
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        drawer_.cancel();
        overview_ = {};
        update();
    });
    connect(&canvas, &LevelView::cameraChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::redraw() {
    if (drawer_.busy()) return;
    drawer_.start(
        [this, next = overview_, scene = wantedScene(), within = wantedSize()](const Progress& progress) mutable {
            next.update(scene, within, progress);
            return [this, next] {
                overview_ = next;
                update();
            };
        });
}

Scene Minimap::wantedScene() const {
    Scene scene{workspace_.document().level(), nullptr, 0, {}, workspace_.scene().background};
    scene.options.slice = workspace_.choices().view.slice;
    scene.options.grid = false;
    return scene;
}

QSize Minimap::wantedSize() const {
    return (size() - QSize(8, 8)) * devicePixelRatioF();
}

QRectF Minimap::pictureBox() const {
    const QSize shown = overview_.image.size() / devicePixelRatioF();
    return {QPoint(width() - shown.width(), height() - shown.height()) / 2,
            QSizeF(overview_.image.size()) / devicePixelRatioF()};
}

QPointF Minimap::pixelOf(Point point) const {
    return pictureBox().topLeft() +
           (overview_.origin + QPointF(point.x, point.y) * overview_.scale) / devicePixelRatioF();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    const Scene wanted = wantedScene(), &drawn = overview_.scene;
    const bool current = wanted.level == drawn.level && wanted.options == drawn.options &&
                         wanted.background == drawn.background && wantedSize() == overview_.bounds;
    if (!current && settled()) timer_.start();

    QPainter painter(this);
    painter.fillRect(rect(), wanted.background);
    if (overview_.image.isNull()) return;
    painter.drawImage(pictureBox(), overview_.image);
    const auto view = canvas_.projection();
    const auto inMap = [&](QPointF pixel) {
        const QPointF ground = (pixel - view->toScreen({}, 0)) / view->scale();
        return pixelOf({ground.x(), ground.y()});
    };
    const QRectF frame = QRectF(inMap(view->viewport().topLeft()), inMap(view->viewport().bottomRight())) &
                         QRectF(rect()).adjusted(2, 2, -2, -2);
    for (const QRect& outside : QRegion(pictureBox().toAlignedRect()) - frame.toRect())
        painter.fillRect(outside, QColor(0, 0, 0, 90));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 160), 3.5), QPen(QColor(Qt::white), 1.5)}) {
        painter.setPen(pen);
        painter.drawRect(frame);
    }
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || overview_.image.isNull()) return;
    const QPointF ground = (event->position() - pixelOf({})) * devicePixelRatioF() / overview_.scale;
    canvas_.centreOn({ground.x(), ground.y()});
}

void Minimap::wheelEvent(QWheelEvent* event) {
    canvas_.zoom(std::pow(1.25, event->angleDelta().y() / 120.0));
}

} // namespace cairn
