#include "editor/headless/render/painters/SectionPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/looks/BarrierProfile.h"

namespace cairn {

SectionPainter::SectionPainter(const Level& level, const std::vector<Station>& stations, int agentHeight, QSizeF size)
    : level_(level), stations_(stations), barrierLooks_(level), size_(size),
      columnWidth_(
          std::min(56.0, (size.width() - axisWidth - 8) / std::max(1.0, static_cast<double>(stations.size())))),
      bottom_(size.height()) {
    if (stations.empty()) return;
    // The way itself sets the range, with room for a roof over it. A far peak is simply cut off.
    const auto [low, high] = std::ranges::minmax(stations, {}, [](const Station& station) { return station.spot.z; });
    lowest_ = low.spot.z - 2;
    highest_ = high.spot.z + agentHeight + 1;
    int floorSeen = lowest_, roofSeen = highest_;
    for (const Station& station : stations) {
        for (const Span& span : level.columns.at(station.spot.cell())) {
            floorSeen = std::min(floorSeen, span.top - 1);
            roofSeen = std::max(roofSeen, span.top + 1);
        }
    }
    constexpr int farthest = 8;
    lowest_ = std::max(floorSeen, lowest_ - farthest);
    highest_ = std::min(roofSeen, highest_ + farthest);
    unit_ = (size.height() - 6) / (highest_ - lowest_);
}

int SectionPainter::stationAt(double x) const {
    const double index = std::floor((x - axisWidth) / columnWidth_);
    return index >= 0 && index < static_cast<double>(stations_.size()) ? static_cast<int>(index) : -1;
}

void SectionPainter::paint(QPainter& painter, const QRectF& exposed, const QColor& text) const {
    const int first = std::max(0, static_cast<int>((exposed.left() - axisWidth) / columnWidth_) - 1);
    const int end = std::min(static_cast<int>(stations_.size()),
                             static_cast<int>((exposed.right() - axisWidth) / columnWidth_) + 2);
    for (int station = first; station < end; ++station)
        paintColumn(painter, station);
    paintAxis(painter, exposed, text);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int station = std::max(first, 1); station < end; ++station)
        paintBarriers(painter, station);
    std::vector<QRectF> labels;
    int last = end;
    while (last < std::ssize(stations_) && stations_[last - 1].leaptOver)
        ++last;
    for (int station = first; station < last; ++station)
        paintArrival(painter, station, exposed, labels);
}

void SectionPainter::paintAxis(QPainter& painter, const QRectF& exposed, const QColor& text) const {
    const auto every =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::ceil(painter.fontMetrics().height() / unit_))));
    for (int height = (lowest_ + every) / every * every; height < highest_; height += every) {
        painter.setPen(withAlpha(text, 28));
        painter.drawLine(QLineF(std::max(axisWidth, exposed.left()), yOf(height), exposed.right(), yOf(height)));
        painter.setPen(withAlpha(text, 190));
        painter.drawText(QRectF(0, yOf(height) - 10, axisWidth - 5, 20), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(height));
    }
}

void SectionPainter::paintColumn(QPainter& painter, int station) const {
    const QRectF box = boxOf(station);
    for (const Span& span : level_.columns.at(stations_[station].spot.cell())) {
        const Layer* terrain = level_.terrainOf(span.layers);
        const QRgb color = terrain ? layerColor(*terrain).rgb() : plainGroundColor;
        const QRectF body(QPointF(box.left(), yOf(std::min<int>(span.top, highest_ + 2))),
                          QPointF(box.right(), yOf(std::max<int>(span.bottom, lowest_))));
        if (body.height() <= 0) continue;
        painter.fillRect(body, mixed(color, 0xFF5B5148, station % 2 == 0 ? 0.62 : 0.68));
        painter.fillRect(QRectF(body.topLeft(), QSizeF(body.width(), std::min(6.0, body.height()))), color);
    }
}

void SectionPainter::paintBarriers(QPainter& painter, int station) const {
    const double border = boxOf(station).left(), width = std::clamp(columnWidth_ / 7, 3.0, 7.0);
    for (const int inwards : {-1, 1}) {
        const Cell cell = stations_[inwards < 0 ? station - 1 : station].spot.cell();
        const int side = level_.grid.sideTowards(cell, stations_[inwards < 0 ? station : station - 1].spot.cell());
        const ColumnView column = level_.columns.at(cell);
        for (std::size_t floor = 0; floor < column.size(); ++floor) {
            double x = border - inwards * width / 2;
            column[floor].barriers.forEach([&](Barrier barrier) {
                if (barrier.side != side || (barrierLooks_.shown() & layerMask(barrier.key)) == 0) return;
                x += inwards * width;
                const BarrierLook& look = barrierLooks_.of(layerBit(barrier.key));
                // The post at the side's end shows faintly behind the cut through its middle.
                double top = 0;
                for (const double along : {1.0, 0.5}) {
                    const BarrierProfile profile(look.form, level_.grid, column, floor, along);
                    painter.setPen(QPen(QColor(along == 1 ? look.color : look.thin), 1));
                    painter.setBrush(withAlpha(look.color, along == 1 ? 70 : 255));
                    for (const BarrierProfile::Piece piece : profile.pieces())
                        painter.drawRect(
                            QRectF(x - width / 2, yOf(piece.top), width, (piece.top - piece.bottom) * unit_));
                    top = std::max(yOf(profile.pieces().front().top), 0.0);
                }
                if (!barrier.oneWay) return;
                const QLineF line(x - inwards * 8, top + 7, x + inwards * 9, top + 7);
                for (const QPen& pen : {roundPen(inkColor, 3.5), roundPen(paperColor, 1.5)}) {
                    painter.setPen(pen);
                    painter.drawLine(line);
                    painter.drawPolyline(arrowHead(line.p1(), line.p2(), 5));
                }
            });
        }
    }
}

void SectionPainter::paintArrival(QPainter& painter, int station, const QRectF& exposed,
                                  std::vector<QRectF>& labels) const {
    const auto footOf = [&](int index) { return QPointF(boxOf(index).center().x(), yOf(stations_[index].spot.z) - 5); };
    const Station& here = stations_[station];
    const QPointF foot = footOf(station);
    if (here.arrival) {
        int start = station - 1;
        while (stations_[start].leaptOver)
            --start;
        // An arc bends to its right, which is downwards unless the picture is turned over.
        painter.save();
        painter.scale(1, -1);
        const QLineF line(footOf(start).x(), -footOf(start).y(), foot.x(), -foot.y());
        paintMove(painter, *here.arrival, line, Qt::white, 4.5);
        paintMove(painter, *here.arrival, line, moveColor(*here.arrival), 2);
        painter.restore();
        if (!isOnFoot(*here.arrival))
            paintLabel(painter, moveName(*here.arrival), {line.center().x(), -std::max(line.y1(), line.y2()) - 10},
                       moveColor(*here.arrival), exposed, labels);
    } else if (!here.obstacle.empty()) {
        const QColor red = statusColor(RouteStatus::Broken);
        painter.setPen(roundPen(red, 2.5));
        painter.drawLine(foot + QPointF(-4, -6), foot + QPointF(4, 2));
        painter.drawLine(foot + QPointF(-4, 2), foot + QPointF(4, -6));
        if (station == 0 || stations_[station - 1].obstacle.empty())
            paintLabel(painter, QString::fromStdString(here.obstacle), foot - QPointF(0, 12), red, exposed, labels);
    }
}

} // namespace cairn
