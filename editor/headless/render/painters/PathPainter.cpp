#include "editor/headless/render/painters/PathPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/level/DrapedLine.h"

#include <QPainterPath>

namespace cairn {
namespace {

/// The stretch of a line, from 0 to 1, that lies within a box.
std::pair<double, double> stretchWithin(const QLineF& line, const QRectF& box) {
    double first = 0, last = 1;
    const auto narrow = [&](double start, double change, double low, double high) {
        if (change == 0) {
            if (start < low || start > high) last = -1;
            return;
        }
        first = std::max(first, std::min((low - start) / change, (high - start) / change));
        last = std::min(last, std::max((low - start) / change, (high - start) / change));
    };
    narrow(line.x1(), line.dx(), box.left(), box.right());
    narrow(line.y1(), line.dy(), box.top(), box.bottom());
    return {first, last};
}

/// Splits a segment, as far as it is in the picture, into what is seen and what is hidden.
void splitBySight(const Projection& view, const CurvePoint& from, const CurvePoint& to, QList<QLineF>& seen,
                  QList<QLineF>& hidden) {
    const QLineF line(view.toScreen(from.point, from.z), view.toScreen(to.point, to.z));
    const double margin = 8 + 4 * view.scale(); // the ground may lift it into the picture
    const auto [first, last] = stretchWithin(line, view.viewport().adjusted(-margin, -margin, margin, margin));
    if (first >= last) return;
    const DrapedLine draped(view.level(), from, to);
    const int pieces = 1 + static_cast<int>(line.length() * (last - first) / std::max(4.0, view.scale() / 4));
    const double length = (last - first) / pieces;
    const auto pixelAt = [&](double at) { return view.toScreen(draped.pointAt(at), draped.heightAt(at)); };
    bool wasHidden = false;
    for (int piece = 0; piece < pieces; ++piece) {
        const double at = first + length * piece;
        const bool isHidden = view.hides(draped.pointAt(at + length / 2), draped.heightAt(at + length / 2));
        const QLineF next(pixelAt(at), pixelAt(at + length));
        QList<QLineF>& lines = isHidden ? hidden : seen;
        // Pieces in one direction become one line, so that its dashes run on.
        if (piece > 0 && isHidden == wasHidden &&
            std::abs(lines.back().dx() * next.dy() - lines.back().dy() * next.dx()) < 0.01)
            lines.back().setP2(next.p2());
        else
            lines << next;
        wasHidden = isHidden;
    }
}

void paintOnGround(QPainter& painter, const Projection& view, std::span<const CurvePoint> points, const QPen& pen) {
    QList<QLineF> seen, hidden;
    for (std::size_t i = 1; i < points.size(); ++i)
        splitBySight(view, points[i - 1], points[i], seen, hidden);
    painter.setPen(pen);
    painter.drawLines(seen);
    if (pen.color().rgb() == inkColor) return; // a casing would make the hidden part look solid
    painter.setPen(
        roundPen(withAlpha(pen.color(), pen.color().alpha() * 3 / 4), std::min(pen.widthF(), 2.0), Qt::DotLine));
    painter.drawLines(hidden);
}

void paintSegment(QPainter& painter, const Projection& view, const CurvePoint& from, const CurvePoint& to,
                  const QPen& pen, double arrowSize) {
    const QLineF line(view.toScreen(from.point, from.z), view.toScreen(to.point, to.z));
    if (!isOnFoot(to.arrival)) {
        paintMove(painter, to.arrival, line, pen.color(), pen.widthF(),
                  to.arrival == MoveKind::Leap && line.dx() > 0); // upwards
        return;
    }
    paintOnGround(painter, view, std::array{from, to}, pen);
    if (line.length() < 9 * arrowSize || !view.viewport().contains(line.center())) return;
    const DrapedLine draped(view.level(), from, to);
    if (view.hides(draped.pointAt(0.5), draped.heightAt(0.5))) return;
    const QPointF tip = view.toScreen(draped.pointAt(0.5), draped.heightAt(0.5));
    painter.setPen(pen);
    painter.drawPolyline(arrowHead(tip - (line.p2() - line.p1()), tip, arrowSize));
}

std::vector<CurvePoint> throughCentres(const Grid& grid, std::span<const Spot> spots,
                                       std::span<const MoveKind> moves = {}) {
    std::vector<CurvePoint> curve;
    curve.reserve(spots.size());
    for (std::size_t i = 0; i < spots.size(); ++i)
        curve.push_back(
            {grid.centre(spots[i].cell()), spots[i].z, i > 0 && !moves.empty() ? moves[i - 1] : MoveKind::Walk});
    return curve;
}

} // namespace

void paintLine(QPainter& painter, const Projection& view, std::span<const Spot> points, const QPen& pen) {
    paintOnGround(painter, view, throughCentres(view.grid(), points), pen);
}

void paintCells(QPainter& painter, const Projection& view, std::span<const Spot> cells, const QColor& color) {
    const CellRect visible = view.visibleCells();
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    for (const Spot& cell : cells) {
        if (!visible.contains(cell.cell())) continue;
        if (view.scale() < 5)
            painter.fillRect(QRectF(view.centreOf(cell) - QPointF(2, 2), QSizeF(4, 4)), color);
        else
            painter.drawConvexPolygon(view.outlineOf(cell, view.hidesSpot(cell) ? 0.35 : 0.86));
    }
}

void paintSmoothPath(QPainter& painter, const Projection& view, const SmoothPath& path, const QColor& color,
                     double width) {
    paintCurve(painter, view, throughCentres(view.grid(), path.points, path.moves), color, width);
}

void paintCurve(QPainter& painter, const Projection& view, std::span<const CurvePoint> curve, const QColor& color,
                double width) {
    for (const bool casing : {true, false}) {
        const QPen pen =
            casing ? roundPen(withAlpha(inkColor, color.alpha() * 4 / 5), width + 2) : roundPen(color, width);
        for (std::size_t i = 1; i < curve.size(); ++i)
            paintSegment(painter, view, curve[i - 1], curve[i], pen, 2.4 * width);
    }
}

void paintSweptGround(QPainter& painter, const Projection& view, std::span<const CurvePoint> curve,
                      const Mobility& agent) {
    constexpr double thinnest = 6; // pixels; any less lies under the line itself
    const double width = (agent.size - 1 + 2 * agent.bodyRadius) * view.scale();
    if (width < thinnest) return;
    QList<QLineF> seen, hidden;
    for (std::size_t i = 1; i < curve.size(); ++i)
        if (isOnFoot(curve[i].arrival)) splitBySight(view, curve[i - 1], curve[i], seen, hidden);
    // One stroke, so that it is no denser where its pieces overlap.
    QPainterPath swept;
    for (const QLineF& line : seen) {
        if (swept.isEmpty() || swept.currentPosition() != line.p1()) swept.moveTo(line.p1());
        swept.lineTo(line.p2());
    }
    painter.strokePath(swept, roundPen(withAlpha(inkColor, 85), width));
}

void paintSweptGround(QPainter& painter, const Projection& view, const SmoothPath& path, const Mobility& agent) {
    paintSweptGround(painter, view, throughCentres(view.grid(), path.points, path.moves), agent);
}

void paintCross(QPainter& painter, const Projection& view, Spot spot, const QColor& color) {
    const QPointF centre = view.centreOf(spot);
    const double radius = std::clamp(view.scale() * 0.42, 7.0, 13.0), arm = radius * 0.4;
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(centre, radius, radius);
    painter.setPen(roundPen(color.lightness() > 126 && color.green() > 150 ? QColor(inkColor) : QColor(Qt::white), 2));
    painter.drawLine(centre + QPointF(-arm, -arm), centre + QPointF(arm, arm));
    painter.drawLine(centre + QPointF(-arm, arm), centre + QPointF(arm, -arm));
}

} // namespace cairn
