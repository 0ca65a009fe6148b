#include "editor/features/problems/MissionPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/runtime/support/Text.h"

#include <QObject>
#include <QPainter>

#include <map>

namespace cairn {
namespace {

bool isInSight(const Projection& view, Spot spot) {
    return view.viewport().contains(view.centreOf(spot)) && isOnShownStorey(view.level(), view.scene().options, spot);
}

void paintPadlock(QPainter& painter, QPointF centre, const QColor& color) {
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(centre, 11, 11);
    painter.setPen(QPen(Qt::white, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(centre + QPointF(-3, -6.5), QSizeF(6, 9)), 3, 3);
    painter.fillRect(QRectF(centre + QPointF(-5, -1.5), QSizeF(10, 7.5)), Qt::white);
}

} // namespace

void paintMissionOrder(QPainter& painter, const Projection& view, const MissionOrder& order) {
    constexpr double radius = 9;
    QFont bold = painter.font();
    bold.setBold(true);
    bold.setPixelSize(11);
    painter.setFont(bold);
    // Beside the marker, whose name is above it.
    const double aside = std::clamp(view.scale() * 0.4, 6.0, 14.0) + radius;
    std::map<Spot, int> sharing;
    for (int number = 0; const MissionStep& step : order.steps) {
        ++number;
        if (!isInSight(view, step.spot)) continue;
        const QPointF centre =
            view.centreOf(step.spot) + QPointF(aside + 2 * radius * sharing[step.spot]++, radius / 2);
        const QRectF box(centre - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(inkColor));
        painter.drawEllipse(box);
        view.labels().keepClear(box);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    }
}

void paintShutDoors(QPainter& painter, const Projection& view, const std::vector<ShutDoor>& doors) {
    const QColor color = statusColor(RouteStatus::Broken);
    for (const ShutDoor& door : doors) {
        if (!isInSight(view, door.spot)) continue;
        paintPadlock(painter, view.centreOf(door.spot), color);
        const QString text =
            QObject::tr("%1 stays locked: %2")
                .arg(QString::fromStdString(printable(door.layer)), QString::fromStdString(door.cause));
        view.labels().add({text, view.centreOf(door.spot), color, LabelRank::Problem});
    }
}

} // namespace cairn
