#include "editor/headless/render/Glyphs.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/LabelText.h"

#include <QObject>
#include <QPainterPath>

namespace cairn {
namespace {

QPointF unitOf(QPointF vector) {
    const double length = std::hypot(vector.x(), vector.y());
    return length > 0 ? vector / length : QPointF(0, 1);
}

QPointF rightOf(QPointF heading) {
    return {-heading.y(), heading.x()};
}

} // namespace

QPen roundPen(const QColor& color, double width, Qt::PenStyle style) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

QPolygonF arrowHead(QPointF from, QPointF tip, double size) {
    const QPointF back = unitOf(from - tip) * size, across = rightOf(back) * 0.55;
    return QPolygonF({tip + back + across, tip, tip + back - across});
}

void paintMove(QPainter& painter, MoveKind kind, const QLineF& line, const QColor& color, double width,
               bool bendsLeft) {
    const QPointF right = rightOf(unitOf(line.p2() - line.p1())) * (bendsLeft ? -1 : 1);
    const double head = std::clamp(line.length() * 0.36, 3.0, 4 + 2.5 * width);
    painter.setPen(roundPen(color, width, kind == MoveKind::Link ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(Qt::NoBrush);
    if (kind == MoveKind::Jump) {
        const QPointF bend = line.center() + right * line.length() * 0.4;
        QPainterPath arc(line.p1());
        arc.quadTo(bend, line.p2());
        painter.drawPath(arc);
        painter.drawPolyline(arrowHead(bend, line.p2(), head));
        return;
    }
    if (kind == MoveKind::Cross) {
        const double radius = std::clamp(line.length() * 0.14, 2.0, 6.0);
        const QPointF gap = unitOf(line.p2() - line.p1()) * radius;
        painter.drawLine(line.p1(), line.center() - gap);
        painter.drawEllipse(line.center(), radius, radius);
        painter.drawLine(line.center() + gap, line.p2());
        painter.drawPolyline(arrowHead(line.p1(), line.p2(), std::min(head, line.length() * 0.22)));
        return;
    }
    QPointF tail = line.p1();
    if (kind == MoveKind::Leap) {
        // In pixels, not in widths, so that a casing follows the same arc and has the same dots.
        tail = line.center() + right * std::min(line.length() * 0.2, 20.0);
        const int dots = std::clamp(static_cast<int>(line.length() / 7), 3, 400);
        painter.setPen(roundPen(color, width + 1));
        for (int dot = 0; dot < dots; ++dot) {
            const double at = static_cast<double>(dot) / dots;
            painter.drawPoint(line.p1() * (1 - at) * (1 - at) + tail * 2 * at * (1 - at) + line.p2() * at * at);
        }
    } else {
        painter.drawLine(line);
    }
    if (kind == MoveKind::Step)
        painter.drawLine(line.center() - right * head * 0.5, line.center() + right * head * 0.5);
    if (isOnFoot(kind)) return;
    painter.setPen(roundPen(color, width / 2));
    painter.setBrush(color);
    painter.drawPolygon(arrowHead(tail, line.p2(), kind == MoveKind::Leap ? std::min(head, 8.0) : head));
}

QString moveName(MoveKind kind) {
    const std::array<QString, moveKindNames.size()> names{
        QObject::tr("walk"), QObject::tr("step"),  QObject::tr("jump"), QObject::tr("drop"),
        QObject::tr("link"), QObject::tr("cross"), QObject::tr("leap")};
    return names[static_cast<std::size_t>(kind)];
}

void paintLabel(QPainter& painter, const QString& text, QPointF anchor, const QColor& border, const QRectF& bounds,
                std::vector<QRectF>& taken) {
    const LabelText shown(painter, text, std::min(520.0, bounds.width() - 24));
    QRectF plate(QPointF(), shown.size() + QSizeF(14, 6));
    plate.moveCenter(anchor - QPointF(0, plate.height() / 2));
    plate.moveLeft(std::max(bounds.left() + 4, std::min(plate.left(), bounds.right() - plate.width() - 4)));
    plate.moveTop(std::max(plate.top(), bounds.top() + 4));
    const auto collides = [&] {
        return std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(plate); });
    };
    const double away = (plate.top() > bounds.top() + 4 * plate.height() ? -1 : 1) * (plate.height() + 2);
    for (int tries = 0; collides(); ++tries) {
        if (tries == 3) return; // a heap of labels would hide the level; the panels list them all
        plate.translate(0, away);
    }
    taken.push_back(plate);
    painter.setPen(QPen(border, 1.5));
    painter.setBrush(withAlpha(inkColor, 230));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(Qt::white);
    shown.paint(painter, plate.center());
}

} // namespace cairn
