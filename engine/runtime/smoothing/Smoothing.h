#pragma once

#include "engine/runtime/graph/Path.h"

namespace cairn {

class EvenGround;

/// Straight segments between cell centres.
struct SmoothPath {
    std::vector<Spot> points;
    std::vector<MoveKind> moves; ///< one for each segment; `Walk` stands for any stretch of walks and steps
    Cost cost = 0;               ///< with true lengths
    bool operator==(const SmoothPath&) const = default;
};

/// A position on a curve: anywhere within a cell, on the surface at height `z`.
struct CurvePoint {
    Point point;
    int z = 0;
    MoveKind arrival = MoveKind::Walk; ///< how it is reached from the point before
    bool operator==(const CurvePoint&) const = default;
};

/// Cells of a path that its smoothed form must pass.
struct Waypoints {
    std::vector<std::size_t> indices;    ///< into `Path::cells`, rising
    double tolerance = 0;                ///< how near it must come, in cells
    std::vector<std::size_t> fixed = {}; ///< likewise, of the cells that must stay points of it
};

/// Keeps both ends, and both ends of every move but walks and steps. The result can be walked, costs no more than the
/// path at its true length, and holds no point that could be dropped without breaking one of these rules. `kept`, if
/// given, gains each point's index in `Path::cells`. The graph's `even` table gives the same result sooner.
SmoothPath smoothPath(const OpenGraph& view, const Path& path, const Waypoints& waypoints = {},
                      std::vector<std::size_t>* kept = nullptr, const EvenGround* even = nullptr);

} // namespace cairn
