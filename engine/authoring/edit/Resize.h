#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Columns of cells to add on each side; below 0 crops.
struct Margins {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

inline Margins marginsTo(CellRect kept, const Grid& grid) {
    return {-kept.left, -kept.top, kept.right - grid.width, kept.bottom - grid.height};
}

/// Adds empty columns or crops. Places stay on their cells, even those that are cropped away. Hexes that move by an odd
/// number of lines swap odd for even, so the same cells touch. A level with export options keeps its place in the
/// world. Throws `std::invalid_argument` for an impossible size.
void resizeLevel(Level& level, Margins margins, const Progress& progress = {});

/// Visits every route point, marker, link end and check end.
template <class AnyLevel, class Visit>
void forEachPlace(AnyLevel& level, Visit visit) {
    for (auto& route : level.routes)
        for (auto& point : route.line.points)
            visit(point);
    for (auto& marker : level.markers)
        visit(marker.place);
    const auto visitEnds = [&](auto& items) {
        for (auto& item : items) {
            visit(item.from);
            visit(item.to);
        }
    };
    visitEnds(level.links);
    visitEnds(level.checks);
    for (auto& conflict : level.conflicts)
        if (conflict.place) visit(*conflict.place);
    for (auto& mark : level.intended)
        visit(mark.place);
}

std::size_t placesOffMap(const Level& level);

} // namespace cairn
