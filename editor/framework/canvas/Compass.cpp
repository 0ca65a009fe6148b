#include "editor/framework/canvas/Compass.h"

#include "editor/headless/render/Colors.h"

#include <QPainter>
#include <QtMath>

namespace cairn {

Compass::Compass(QWidget* parent) : QAbstractButton(parent) {
    setObjectName("compass");
    setAccessibleName(tr("Face north"));
    setToolTip(tr("Click to face north. Drag the level with the right button to turn and tilt it."));
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setFixedSize(56, 56);
}

void Compass::follow(const SolidCamera& camera) {
    if (std::exchange(yaw_, camera.yaw) != camera.yaw) update();
}

void Compass::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.setPen(withAlpha(Qt::white, 70));
    painter.setBrush(withAlpha(inkColor, isDown() ? 255 : 200));
    painter.drawEllipse(QPointF(), 26, 26);

    QFont letter = font();
    letter.setPixelSize(10);
    letter.setBold(true);
    painter.setFont(letter);
    painter.setPen(Qt::white);
    const QPointF north(-std::sin(yaw_), -std::cos(yaw_));
    painter.drawText(QRectF(north * 19 - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, tr("N", "north"));

    painter.rotate(-qRadiansToDegrees(yaw_));
    painter.setPen(Qt::NoPen);
    for (const auto& [tip, color] : {std::pair(-13.0, QColor(0xFF7A59)), std::pair(13.0, QColor(0xC8CCD4))}) {
        painter.setBrush(color);
        painter.drawConvexPolygon(QPolygonF(QList<QPointF>{{-4.5, 0}, {0, tip}, {4.5, 0}}));
    }
}

} // namespace cairn
