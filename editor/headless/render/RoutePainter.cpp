#include "editor/headless/render/RoutePainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/PathPainter.h"

#include <QObject>

namespace cairn {
namespace {

constexpr QRgb uncheckedColor = 0x8A909C;

/// The status shows in the dashes as well as the colour.
QPen drawnLinePen(RouteStatus status, double width) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return roundPen(statusColor(status), status == RouteStatus::Ok ? width : width + 1,
                    styles[static_cast<std::size_t>(status)]);
}

std::vector<Spot> spotsOf(const Level& level, const std::vector<Place>& places) {
    std::vector<Spot> spots;
    spots.reserve(places.size());
    for (const Place& place : places)
        spots.push_back(level.spotOf(place));
    return spots;
}

void paintAnchors(QPainter& painter, const Projection& view, const ShownRoute& shown, const QColor& color) {
    const double radius = std::clamp(view.scale() * 0.13, 1.5, 4.0) + (shown.selected ? 1.5 : 0);
    const std::vector<Place>& points = shown.route->line.points;
    painter.setPen(QPen(shown.selected ? QColor(inkColor) : QColor(Qt::white), 1));
    painter.setBrush(shown.selected ? QColor(Qt::white) : color);
    for (const Place& point : points) {
        const QPointF centre = view.centreOf(view.level().spotOf(point));
        const double size = &point == points.data() ? radius + 2.5 : radius;
        const bool hasRoom = view.scale() >= 4 || &point == points.data() || &point == &points.back();
        if (hasRoom && view.viewport().contains(centre)) painter.drawEllipse(centre, size, size);
    }
}

void paintRoute(QPainter& painter, const Projection& view, const ShownRoute& shown) {
    const double width = std::clamp(view.scale() / 9, 1.6, 3.2) + (shown.selected ? 0.8 : 0);
    if (!shown.result) {
        std::vector<Spot> points = spotsOf(view.level(), shown.route->line.points);
        if (shown.route->line.loop) points.push_back(points.front());
        paintLine(painter, view, points, roundPen(uncheckedColor, width, Qt::DashLine));
        paintAnchors(painter, view, shown, uncheckedColor);
        return;
    }
    for (const Leg& leg : shown.result->legs)
        if (!leg.path.cells.empty())
            paintCells(painter, view, std::span(leg.path.cells).subspan(&leg == shown.result->legs.data() ? 0 : 1),
                       withAlpha(statusColor(leg.status), shown.selected ? 125 : 80));
    for (const Leg& leg : shown.result->legs)
        paintLine(painter, view, spotsOf(view.level(), leg.line), drawnLinePen(leg.status, width * 0.6));
    if (shown.result->curve.empty())
        paintSmoothPath(painter, view, shown.result->smooth, Qt::white, width);
    else
        paintCurve(painter, view, shown.result->curve, Qt::white, width);
    paintAnchors(painter, view, shown, statusColor(shown.result->status));
    for (const Leg& leg : shown.result->legs)
        if (leg.obstacle) paintCross(painter, view, leg.obstacle->spot, statusColor(leg.status));
}

void paintReasons(QPainter& painter, const Projection& view, const ShownRoute& shown, std::vector<QRectF>& labels) {
    if (!shown.result) return;
    for (const Leg& leg : shown.result->legs) {
        if (!leg.obstacle || !view.viewport().contains(view.centreOf(leg.obstacle->spot))) continue;

        paintLabel(painter, QString::fromStdString(leg.reason()), view.centreOf(leg.obstacle->spot) - QPointF(0, 17),
                   statusColor(leg.status), view.viewport(), labels);
    }
}

} // namespace

void paintRoutes(QPainter& painter, const Projection& view, std::span<const ShownRoute> routes) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool selected : {false, true})
        for (const ShownRoute& shown : routes)
            if (shown.selected == selected) paintRoute(painter, view, shown);
    std::vector<QRectF> labels;
    for (const bool selected : {true, false})
        for (const ShownRoute& shown : routes)
            if (shown.selected == selected) paintReasons(painter, view, shown, labels);
    painter.restore();
}

Legend routeLegend() {
    const auto line = [](const QString& label, const std::vector<QPen>& pens) {
        return Legend::Entry{label, [pens](QPainter& painter, const QRectF& box) {
                                 for (const QPen& pen : pens) {
                                     painter.setPen(pen);
                                     painter.drawLine(
                                         QLineF(box.left() + 2, box.center().y(), box.right() - 2, box.center().y()));
                                 }
                             }};
    };
    return {QObject::tr("Routes"),
            {},
            {line(QObject::tr("Drawn line: ok"), {drawnLinePen(RouteStatus::Ok, 2)}),
             line(QObject::tr("Detour"), {drawnLinePen(RouteStatus::Detour, 2)}),
             line(QObject::tr("Broken"), {drawnLinePen(RouteStatus::Broken, 2)}),
             swatchEntry(QObject::tr("A* cells"), withAlpha(statusColor(RouteStatus::Ok), 110)),
             line(QObject::tr("Smoothed path"), {roundPen(inkColor, 5), roundPen(Qt::white, 3)})}};
}

} // namespace cairn
