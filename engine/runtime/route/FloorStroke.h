#pragma once

#include "engine/runtime/graph/Moves.h"
#include "engine/runtime/grid/Grid.h"
#include "engine/runtime/route/ThinLine.h"

#include <functional>
#include <utility>
#include <vector>

namespace cairn {

/// Turns the pointer's path into a route's points. It stays on the floor that it began on, under a bridge or over it.
class FloorStroke {
public:
    /// The air over each surface of a column, the lowest first. Empty off the map.
    using GapsIn = std::function<std::vector<Gap>(Cell)>;

    /// `slice` is the view's: the stroke does not climb onto what is cut away while a lower floor will do.
    FloorStroke(const Grid& grid, GapsIn gapsIn, const Mobility& mobility, Spot start, std::optional<int> slice = {});

    /// Goes on to a cell, freehand. `at` is where the pointer is in that cell, if that is known.
    void dragTo(Cell cell, std::optional<Point> at = {});
    /// Goes straight to a cell and keeps a point there. `seen` is the height of the surface under the pointer.
    void clickAt(Cell cell, std::optional<int> seen = {});
    /// The view shows another storey now, so the next click means the surface that it sees.
    void setSlice(std::optional<int> slice) { changedStorey_ |= std::exchange(slice_, slice) != slice; }
    /// Takes back the last point, unless it is the first.
    void removeLastPoint(double smoothing);

    /// The clicks, both ends of each jump, drop or leap, and the corners that are left without the wobble.
    std::vector<Place> points(double smoothing) const;

private:
    struct Trace {
        Spot spot;
        bool grounded = true; ///< false where it only grazes a pillar, a pit or the void
        bool clicked = false;
        bool freehand = false;
        bool leapEnd = false;
        std::size_t firstInk = 0; ///< its points in `ink_` begin here
    };

    void follow(Cell cell, Point at, bool freehand);
    Gap gapAt(Spot spot) const;
    bool isCut(Gap gap) const { return slice_ && gap.top > *slice_; }
    Trace stepInto(Cell cell) const;
    void grazePitBefore(Cell cell);
    std::optional<Trace> leapInto(Cell cell);
    bool isFixed(std::size_t index) const;
    std::size_t bestCorner(std::size_t before, std::size_t corner, std::size_t after) const;
    std::vector<std::size_t> keptTraces(double smoothing) const;

    Grid grid_;
    GapsIn gapsIn_;
    Mobility mobility_;
    std::optional<int> slice_;
    bool changedStorey_ = false;
    std::vector<Trace> trace_; ///< every cell on the way
    std::vector<Point> ink_;   ///< where the pointer went, with at least one point for each of those
};

} // namespace cairn
