#pragma once

#include "engine/runtime/route/DrawnLine.h"

namespace cairn {

/// Where a drawn line comes nearest to a position.
struct LinePosition {
    std::size_t segment = 0; ///< it runs from this point to the next, which in a loop may be the first
    double along = 0;        ///< from 0 to 1
    double distance = std::numeric_limits<double>::infinity();
};

LinePosition nearestOnLine(const Grid& grid, const DrawnLine& line, Point point);

/// A loop keeps its first point.
void reverseLine(DrawnLine& line);

/// Replaces the stretch between the two ends of a stroke with the stroke, whichever way it was drawn; of a loop, the
/// shorter stretch. A stroke that ends away from an open line becomes its new end, or its new start if it began there.
void redrawStretch(const Grid& grid, DrawnLine& line, std::vector<Place> stroke);

} // namespace cairn
