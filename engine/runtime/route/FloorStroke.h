#pragma once

#include "engine/runtime/graph/Moves.h"
#include "engine/runtime/grid/Grid.h"

#include <functional>
#include <vector>

namespace cairn {

/// Turns the pointer's path into a route's points. It stays on the floor that it began on, under a bridge or over it.
class FloorStroke {
public:
    /// The air over each surface of a column, the lowest first. Empty off the map.
    using GapsIn = std::function<std::vector<Gap>(Cell)>;

    /// `slice` is the view's: the stroke does not climb onto what is cut away while a lower floor will do.
    FloorStroke(const Grid& grid, GapsIn gapsIn, const Mobility& mobility, Spot start, std::optional<int> slice = {});

    /// Goes on to a cell. Freehand, it keeps a point every few cells, and at corners and changes of height.
    void dragTo(Cell cell);
    /// Goes straight to a cell and keeps a point there. `seen` is the height of the surface under the pointer.
    void clickAt(Cell cell, std::optional<int> seen = {});
    /// Takes back the last point, unless it is the first.
    void removeLastPoint();

    std::vector<Place> points() const;

private:
    struct Trace {
        Spot spot;
        bool grounded = true; ///< false where it only grazes a pillar, a pit or the void
        bool clicked = false;
        bool freehand = false;
        bool leapEnd = false;
    };

    void follow(Cell cell, bool freehand);
    Gap gapAt(Spot spot) const;
    bool isCut(Gap gap) const { return slice_ && gap.top > *slice_; }
    Trace stepInto(Cell cell) const;
    void grazePitBefore(Cell cell);
    std::optional<Trace> leapInto(Cell cell);
    void keepCorners(std::size_t first, std::size_t last, std::vector<bool>& kept) const;

    Grid grid_;
    GapsIn gapsIn_;
    Mobility mobility_;
    std::optional<int> slice_;
    std::vector<Trace> trace_; ///< every cell on the way
};

} // namespace cairn
