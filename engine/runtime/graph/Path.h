#pragma once

#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/graph/Turning.h"

namespace cairn {

/// A chain of baked moves.
struct Path {
    std::vector<Spot> cells;
    std::vector<MoveKind> moves; ///< one fewer than `cells`
    Cost cost = 0;

    /// The cheapest moves along nodes of which each has an edge to the next.
    static Path through(const OpenGraph& view, std::span<const NodeId> nodes);
    /// Whether nothing in this view of its graph shuts it, halts it or adds to its cost.
    bool isOpenIn(const OpenGraph& view) const;
    /// The cost up to each cell, with extra costs and turning. The view must allow every move.
    std::vector<Cost> runningCosts(const OpenGraph& view, Turning::Heading heading = 0) const;
    /// Goes on along a path that starts where this one ends.
    void append(const Path& next);
    bool operator==(const Path&) const = default;
};

} // namespace cairn
