#include "editor/framework/tools/PiecePreview.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/pieces/Pieces.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <QPainter>

namespace cairn {
namespace {

class ObjectSketch {
public:
    ObjectSketch(QPainter& painter, const Projection& view, const Level& piece, const Placement& placement)
        : painter_(painter), view_(view), piece_(piece), placement_(placement),
          radius_(std::clamp(view.scale() * 0.28, 2.0, 9.0)) {}

    void line(const std::vector<Place>& places, const QColor& color, bool loop) const {
        QPolygonF pixels;
        for (const Place& place : places)
            pixels << view_.centreOf(landed(place));
        if (loop) pixels << QPointF(pixels.front());
        for (const QPen& pen : {QPen(QColor(inkColor), radius_ / 2 + 2), QPen(color, radius_ / 2)}) {
            painter_.setPen(pen);
            painter_.drawPolyline(pixels);
        }
    }

    void marker(const Marker& marker) const {
        const Spot spot = landed(marker.place);
        const Kind* kind = findNamed(piece_.kinds, marker.kind);
        painter_.setPen(QPen(QColor(inkColor), 1.5));
        if (marker.facing) {
            const double angle =
                placement_.facingOn(view_.grid(), piece_.grid, *marker.facing) * std::numbers::pi / 180;
            const Point ahead = view_.grid().centre(spot.cell()) + Point{std::cos(angle), std::sin(angle)} * 0.8;
            painter_.drawLine(view_.centreOf(spot), view_.toScreen(ahead, spot.z));
        }
        painter_.setBrush(kind && !kind->color.empty() ? QColor(kind->color.c_str()) : QColor(paperColor));
        painter_.drawEllipse(view_.centreOf(spot), radius_, radius_);
    }

    void area(const Area& area) const {
        if (area.cells.size() > mostPreviewedCells) return;
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(QColor(255, 255, 255, 70));
        area.cells.forEach(
            [&](const Place& place) { painter_.drawConvexPolygon(view_.outlineOf(landed(place), 0.8)); });
    }

private:
    Spot landed(const Place& place) const {
        const Cell cell = placement_.cellOn(view_.grid(), piece_.grid, place.cell());
        return {cell.x, cell.y, piece_.spotOf(place).z + placement_.rise};
    }

    QPainter& painter_;
    const Projection& view_;
    const Level& piece_;
    Placement placement_;
    double radius_;
};

void paintCarriedBox(QPainter& painter, const Projection& view, const Grid& source, CellRect bounds,
                     const Placement& placement) {
    QPolygonF box;
    for (const Cell corner : {Cell{bounds.left, bounds.top}, Cell{bounds.right - 1, bounds.top},
                              Cell{bounds.right - 1, bounds.bottom - 1}, Cell{bounds.left, bounds.bottom - 1}})
        box << view.toScreen(view.grid().centre(placement.cellOn(view.grid(), source, corner)), 0);
    paintPreviewPolygon(painter, box, Qt::white);
}

} // namespace

void paintCarried(QPainter& painter, const Projection& view, const Level& source, const CellSet& cells, CellRect bounds,
                  const Placement& placement) {
    if (cells.size() > mostPreviewedCells) {
        paintCarriedBox(painter, view, source.grid, bounds, placement);
        return;
    }
    const Grid& grid = view.grid();
    const std::optional<int> slice = view.scene().options.slice;
    const LayerMask shown = ~hiddenLayers(source);
    const int lowest = source.columns.heightRange().first;
    QList<QLineF> walls;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    cells.forEach([&](Cell cell) {
        const ColumnView column = source.columns.at(cell);
        const int floor = visibleFloor(column, slice ? std::optional(*slice - placement.rise) : std::nullopt);
        if (floor < 0) return;
        const Span& span = column[floor];
        const Layer* layer = source.terrainOf(span.layers & shown);
        const Cell landed = placement.cellOn(grid, source.grid, cell);
        const Spot spot{landed.x, landed.y, span.top + placement.rise};
        const QColor color = layer ? layerColor(*layer) : QColor(plainGroundColor);
        painter.setBrush(
            withAlpha(color.lighter(100 + std::min(24, 4 * (span.top - lowest))), grid.contains(landed) ? 225 : 70));
        painter.drawConvexPolygon(view.outlineOf(spot));
        span.barriers.forEach([&](Barrier barrier) {
            const Cell across = placement.cellOn(grid, source.grid, source.grid.neighbour(cell, barrier.side));
            if (const int side = grid.sideTowards(landed, across); side >= 0) walls << view.sideOf(spot, side);
        });
    });
    painter.restore();
    paintOutline(painter, view, placedCells(grid, source.grid, cells, placement), {slice});
    painter.save();
    painter.setPen(QPen(QColor(blockedColor), std::clamp(view.scale() / 6, 1.0, 5.0)));
    painter.drawLines(walls);
    painter.restore();
}

void paintPieceObjects(QPainter& painter, const Projection& view, const Level& piece, const Placement& placement) {
    constexpr std::size_t most = 500; // of each sort, since this is drawn at every move of the pointer
    const auto some = [](const auto& items) { return std::span(items).first(std::min(items.size(), +most)); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const ObjectSketch sketch(painter, view, piece, placement);
    for (const Area& area : some(piece.areas))
        sketch.area(area);
    for (const Route& route : some(piece.routes))
        sketch.line(route.line.points, QColor(paperColor), route.line.loop);
    for (const Link& link : some(piece.links))
        sketch.line({link.from, link.to}, QColor(190, 140, 255), false);
    for (const Marker& marker : some(piece.markers))
        sketch.marker(marker);
    painter.restore();
}

} // namespace cairn
