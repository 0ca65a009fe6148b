#pragma once

#include "editor/headless/render/looks/BarrierLooks.h"
#include "engine/runtime/route/Section.h"

#include <QPainter>

namespace cairn {

/// Draws the columns along a route or line from the side, with the agent's way through them.
class SectionPainter {
public:
    static constexpr double axisWidth = 34;

    /// The level and the stations must outlive it.
    SectionPainter(const Level& level, const std::vector<Station>& stations, int agentHeight, QSizeF size);

    /// Only what lies within `exposed` is drawn, as a long route is far wider than any window.
    void paint(QPainter& painter, const QRectF& exposed, const QColor& text) const;
    /// -1 if there is none.
    int stationAt(double x) const;
    QRectF boxOf(int station) const { return {axisWidth + station * columnWidth_, 0, columnWidth_, size_.height()}; }

private:
    double yOf(double height) const { return bottom_ - (height - lowest_) * unit_; }
    void paintAxis(QPainter& painter, const QRectF& exposed, const QColor& text) const;
    void paintColumn(QPainter& painter, int station) const;
    /// Those on the side between a station and the one before, on every floor.
    void paintBarriers(QPainter& painter, int station) const;
    void paintArrival(QPainter& painter, int station, const QRectF& exposed, std::vector<QRectF>& labels) const;

    const Level& level_;
    const std::vector<Station>& stations_;
    BarrierLooks barrierLooks_;
    QSizeF size_;
    double columnWidth_;
    double bottom_;
    int lowest_ = 0;
    int highest_ = 0;
    double unit_ = 1; ///< pixels in one step of height
};

} // namespace cairn
