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

// Each of these keeps the line's stops on their points, and drops a stop whose point goes.

void insertPoint(DrawnLine& line, std::size_t index, const Place& point);
void removePoint(DrawnLine& line, std::size_t index);
/// For points that were edited elsewhere, in ways unknown.
void replacePoints(DrawnLine& line, std::vector<Place> points);

/// A loop keeps its first point.
void reverseLine(DrawnLine& line);

/// Replaces the stretch between the two ends of a stroke with the stroke, whichever way it was drawn; of a loop, the
/// shorter stretch. A stroke that ends away from an open line becomes its new end, or its new start if it began there.
void redrawStretch(const Grid& grid, DrawnLine& line, const std::vector<Place>& drawn);

/// The stop on a point, which is added if there is none.
LineStop& ensureStop(DrawnLine& line, std::size_t point);
void removeStop(DrawnLine& line, std::size_t point);

/// For each earlier point, its index among the later ones, or -1 if it has gone. A point that has moved is still
/// itself.
std::vector<int> matchPoints(const std::vector<Place>& earlier, const std::vector<Place>& later);

} // namespace cairn
