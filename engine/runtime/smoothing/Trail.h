#pragma once

#include "engine/runtime/graph/Path.h"
#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

struct TrailPoint {
    Stance stance;
    double cost = 0; ///< of the way here, with true lengths; only differences count
    MoveKind arrival = MoveKind::Walk;
    bool fixed = false; ///< smoothing must keep it
};

/// The points that smoothing chooses from. The agent can go from each to the next.
using Trail = std::vector<TrailPoint>;

/// Through the centres of a path's cells.
Trail trailAlong(const OpenGraph& view, const Path& path);

/// These move an end of a trail through centres to a position in the same cell, the start first. Where a wall is in the
/// way from there, the trail steps aside onto the move that it took before.
void startAt(const OpenGraph& view, Trail& trail, Point start);
void endAt(const OpenGraph& view, Trail& trail, Point goal);

} // namespace cairn
