#pragma once

#include "engine/runtime/route/DrawnLine.h"
#include "engine/runtime/route/ThinLine.h"
#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {

/// Takes the wobble out of a line that has an exact position for each point and no stops. Done before its legs are
/// solved, that makes them the same however densely it was sampled. It cuts no wall and no dear ground that the
/// drawing went round. The line is left with a `smoothing` of 0.
void thinPositions(const OpenGraph& view, DrawnLine& line, std::vector<InkPoint>& positions);

/// Smooths a route, leg by leg. A leg is its drawn segment where that can be walked at no more cost than its cells, and
/// elsewhere those cells smoothed. The whole then loses its wobble.
class RouteShape {
public:
    struct Smoothed {
        SmoothPath path;
        std::vector<std::size_t> legEnds; ///< the index of the start and of each leg's end, where that is a stop
    };

    /// The view must outlive it.
    RouteShape(const OpenGraph& view, Stance start);

    /// Goes on along the cells to a position in the last of them, which moves clear of the walls.
    void addLeg(const Path& cells, Point end, bool stops);
    Smoothed smoothed(const DrawnLine& line) const;

private:
    struct Corner {
        Stance stance;
        MoveKind arrival = MoveKind::Walk;
        double cost = 0;   ///< of walking here from the corner before
        double budget = 0; ///< what the walking from the start to here may cost
        bool fixed = false;
    };

    void walkTo(Stance stance, double cost, double budget);
    void addWayRound(const Path& cells, Point end);

    const OpenGraph& view_;
    std::vector<Corner> corners_;
    std::vector<std::size_t> legEnds_; ///< indices into `corners_`
    double otherMovesCost_ = 0;        ///< of all but walks and steps
};

} // namespace cairn
