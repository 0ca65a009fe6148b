#pragma once

#include "engine/runtime/route/DrawnLine.h"

namespace cairn {

/// Gives a line other points. With as many as before, each stop keeps its index; else it keeps its cell, or goes.
inline void redrawLine(DrawnLine& line, std::vector<Place> points) {
    if (points.size() != line.points.size()) {
        std::vector<LineStop> kept;
        std::vector<bool> taken(points.size());
        for (LineStop& stop : line.stops)
            for (std::size_t index = 0; index < points.size(); ++index) {
                if (taken[index] || points[index].cell() != line.points[stop.point].cell()) continue;
                taken[index] = true;
                stop.point = static_cast<int>(index);
                kept.push_back(stop);
                break;
            }
        line.stops = std::move(kept);
    }
    line.points = std::move(points);
}

} // namespace cairn
