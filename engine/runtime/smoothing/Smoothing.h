#pragma once

#include "engine/runtime/graph/Path.h"

namespace cairn {

/// Straight segments between positions on surfaces.
struct SmoothPath {
    std::vector<Spot> points;
    std::vector<MoveKind> moves;       ///< one for each segment; `Walk` stands for any stretch of walks and steps
    Cost cost = 0;                     ///< with true lengths
    std::vector<Point> positions = {}; ///< one for each point; empty if all are their cells' centres
    bool operator==(const SmoothPath&) const = default;
};

/// A position on a curve: anywhere within a cell, on the surface at height `z`.
struct CurvePoint {
    Point point;
    int z = 0;
    MoveKind arrival = MoveKind::Walk; ///< how it is reached from the point before
    bool operator==(const CurvePoint&) const = default;
};

/// Where in their cells a question's ends lie, for those that were given as positions.
struct ExactEnds {
    std::optional<Point> start = {};
    std::vector<std::optional<Point>> goals = {}; ///< may stop short
    bool operator==(const ExactEnds&) const = default;
};

/// Keeps both ends, and both ends of every move but walks and steps. The result can be walked, costs no more than the
/// path at its true length, and holds no point that could be dropped without breaking one of these rules.
SmoothPath smoothPath(const OpenGraph& view, const Path& path);

/// The same from the exact start, and to the exact goal of this index, moved clear of the walls. With no `goal` it ends
/// on a centre. It keeps the inner cells whose indices are `fixed`.
SmoothPath smoothPathBetween(const OpenGraph& view, const Path& path, const ExactEnds& ends,
                             std::optional<std::size_t> goal, std::span<const std::size_t> fixed = {});

} // namespace cairn
