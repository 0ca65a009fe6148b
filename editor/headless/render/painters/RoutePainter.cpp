#include "editor/headless/render/painters/RoutePainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/Body.h"
#include "editor/headless/render/painters/PathPainter.h"

#include <QObject>
#include <QtMath>

#include <set>

namespace cairn {
namespace {

constexpr QRgb uncheckedColor = 0x8A909C;
constexpr QRgb stopColor = 0xFFD84D;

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

bool showsSpot(const Projection& view, Spot spot) {
    return isOnShownStorey(view.level(), view.scene().options, spot);
}

bool showsPoint(const Projection& view, const CurvePoint& point) {
    const Cell cell = view.grid().cellAt(point.point);
    return showsSpot(view, {cell.x, cell.y, point.z});
}

/// Calls `paint` with each stretch whose segments have an end on the shown storey.
template <class Item, class Shows, class Paint>
void forEachShownStretch(const Projection& view, const std::vector<Item>& line, Shows shows, Paint paint) {
    std::size_t first = 0;
    for (std::size_t next = 1; next <= line.size(); ++next) {
        if (next < line.size() && (shows(view, line[next - 1]) || shows(view, line[next]))) continue;
        if (next - first > 1) paint(std::span(line).subspan(first, next - first));
        first = next;
    }
}

void paintShownLine(QPainter& painter, const Projection& view, const std::vector<Spot>& line, const QPen& pen) {
    forEachShownStretch(view, line, showsSpot,
                        [&](std::span<const Spot> part) { paintLine(painter, view, part, pen); });
}

void paintWalkedLine(QPainter& painter, const Projection& view, const ShownRoute& shown, double width) {
    const RouteResult& result = *shown.result;
    std::vector<CurvePoint> curve = result.curve;
    const SmoothPath& smooth = result.smooth;
    for (std::size_t i = 0; result.curve.empty() && i < smooth.points.size(); ++i)
        curve.push_back({view.grid().centre(smooth.points[i].cell()), smooth.points[i].z,
                         i > 0 ? smooth.moves[i - 1] : MoveKind::Walk});
    const Mobility& agent = view.level().agents[view.level().agentIndex(shown.route->agent)].mobility;
    forEachShownStretch(view, curve, showsPoint, [&](std::span<const CurvePoint> part) {
        if (shown.selected) paintSweptGround(painter, BodyProjection(view, agent.size), part, agent);
        paintCurve(painter, view, part, Qt::white, width);
    });
}

void paintAnchors(QPainter& painter, const Projection& view, const ShownRoute& shown, const QColor& color) {
    const double radius = std::clamp(view.scale() * 0.13, 1.5, 4.0) + (shown.selected ? 1.5 : 0);
    const std::vector<Place>& points = shown.route->line.points;
    // A route of one point has no line to show it.
    if (shown.brief && points.size() > 1) return;
    painter.setPen(QPen(shown.selected ? QColor(inkColor) : QColor(Qt::white), 1));
    painter.setBrush(shown.selected ? QColor(Qt::white) : color);
    for (const Place& point : points) {
        const Spot spot = view.level().spotOf(point);
        const QPointF centre = view.centreOf(spot);
        const double size = &point == points.data() ? radius + 2.5 : radius;
        const bool hasRoom = view.scale() >= 4 || &point == points.data() || &point == &points.back();
        if (hasRoom && view.viewport().contains(centre) && showsSpot(view, spot))
            painter.drawEllipse(centre, size, size);
    }
}

/// A pause sign.
void paintStopSign(QPainter& painter, QPointF centre, double radius) {
    painter.setPen(QPen(QColor(inkColor), 1.2));
    painter.setBrush(QColor(stopColor));
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(QPen(QColor(inkColor), radius * 0.28, Qt::SolidLine, Qt::FlatCap));
    for (const double side : {-0.26, 0.26})
        painter.drawLine(centre + QPointF(side, -0.45) * radius, centre + QPointF(side, 0.45) * radius);
}

void paintStops(QPainter& painter, const Projection& view, const ShownRoute& shown) {
    const double radius = std::clamp(view.scale() * 0.3, 3.0, 7.0) + (shown.selected ? 2 : 0);
    for (const LineStop& stop : shown.route->line.stops) {
        const Spot spot = view.level().spotOf(shown.route->line.points[stop.point]);
        if (!showsSpot(view, spot) || !view.viewport().contains(view.centreOf(spot))) continue;
        if (stop.facing)
            paintFacing(painter, view, view.grid().centre(spot.cell()), spot.z, *stop.facing, 3.6 * radius, stopColor);
        paintStopSign(painter, view.centreOf(spot), radius);
    }
}

void paintLegs(QPainter& painter, const Projection& view, const ShownRoute& shown, double width) {
    const std::vector<Leg>& legs = shown.result->legs;
    for (const Leg& leg : legs) {
        if (shown.brief || leg.path.cells.empty()) continue;
        std::vector<Spot> cells(leg.path.cells.begin() + (&leg == legs.data() ? 0 : 1), leg.path.cells.end());
        std::erase_if(cells, [&](Spot cell) { return !showsSpot(view, cell); });
        paintCells(painter, view, cells, withAlpha(statusColor(leg.status), shown.selected ? 125 : 80));
    }
    // A broken route has no smoothed path.
    if (shown.brief && shown.result->status != RouteStatus::Broken) return;
    for (const Leg& leg : legs)
        paintShownLine(painter, view, spotsOf(view.level(), leg.line), drawnLinePen(leg.status, width * 0.6));
}

/// The obstacle itself may be the top of a wall, above the slice.
bool showsObstacle(const Projection& view, const Leg& leg) {
    return std::ranges::any_of(leg.line,
                               [&](const Place& point) { return showsSpot(view, view.level().spotOf(point)); });
}

void paintRoute(QPainter& painter, const Projection& view, const ShownRoute& shown) {
    const double width = std::clamp(view.scale() / 9, 1.6, 3.2) + (shown.selected ? 0.8 : 0);
    if (!shown.result) {
        std::vector<Spot> points = spotsOf(view.level(), shown.route->line.points);
        if (shown.route->line.loop) points.push_back(points.front());
        paintShownLine(painter, view, points, roundPen(uncheckedColor, width, Qt::DashLine));
        paintAnchors(painter, view, shown, uncheckedColor);
        paintStops(painter, view, shown);
        return;
    }
    paintLegs(painter, view, shown, width);
    paintWalkedLine(painter, view, shown, width);
    paintAnchors(painter, view, shown, statusColor(shown.result->status));
    paintStops(painter, view, shown);
    for (const Leg& leg : shown.result->legs)
        if (leg.obstacle && showsObstacle(view, leg))
            paintCross(painter, view, leg.obstacle->spot, statusColor(leg.status));
}

void labelReasons(const Projection& view, const ShownRoute& shown) {
    if (!shown.result) return;
    std::set<std::string> said;
    for (const Leg& leg : shown.result->legs) {
        if (!leg.obstacle || !view.viewport().contains(view.centreOf(leg.obstacle->spot)) ||
            !showsObstacle(view, leg) || !said.insert(leg.reason()).second)
            continue;
        view.labels().add({QString::fromStdString(leg.reason()), view.centreOf(leg.obstacle->spot),
                           statusColor(leg.status), shown.selected ? LabelRank::Selected : LabelRank::Problem});
    }
}

void labelWaits(const Projection& view, const DrawnLine& line) {
    for (const LineStop& stop : line.stops) {
        const Spot spot = view.level().spotOf(line.points[stop.point]);
        if (stop.wait > 0 && view.viewport().contains(view.centreOf(spot)) && showsSpot(view, spot))
            view.labels().add(
                {QObject::tr("%L1 s").arg(stop.wait), view.centreOf(spot), stopColor, LabelRank::Selected, 9});
    }
}

} // namespace

void paintRoutes(QPainter& painter, const Projection& view, std::span<const ShownRoute> routes) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const bool selected : {false, true})
        for (const ShownRoute& shown : routes)
            if (shown.selected == selected) paintRoute(painter, view, shown);
    for (const ShownRoute& shown : routes) {
        labelReasons(view, shown);
        if (shown.selected) labelWaits(view, shown.route->line);
    }
    painter.restore();
}

void paintFacing(QPainter& painter, const Projection& view, Point point, double z, double degrees, double reach,
                 const QColor& color) {
    QPolygonF wedge{view.toScreen(point, z)};
    for (const double turn : {-24, -12, 0, 12, 24}) {
        const double angle = qDegreesToRadians(degrees + turn);
        wedge << view.toScreen(point + Point{std::cos(angle), std::sin(angle)} * (reach / view.scale()), z);
    }
    painter.setPen(QPen(withAlpha(inkColor, 170), 1));
    painter.setBrush(withAlpha(color, 150));
    painter.drawConvexPolygon(wedge);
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
