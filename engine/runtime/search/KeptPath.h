#pragma once

#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

/// A point of a path, smoothed or not, which may come from an earlier graph.
struct KeptPoint {
    Spot spot;
    Point point;
    MoveKind arrival = MoveKind::Walk;
};

/// The first point that the agent cannot get to from the one before; 0 if it cannot stand on the first, or get there
/// from where the `unit` is, anywhere on its way to it. The unit's node may be `noNode`, as over a gap.
std::optional<std::size_t> firstBlocked(const OpenGraph& view, std::span<const KeptPoint> points,
                                        const std::optional<Stance>& unit = {});

} // namespace cairn
