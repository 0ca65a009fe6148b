#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

/// Where a unit can get in a few turns. What is left of a turn's budget is lost, and a zone of control ends the turn,
/// so this is less than a range of all the budgets together.
class TurnRange {
public:
    /// The agent must be able to stand on `start`.
    TurnRange(const OpenGraph& view, NodeId start, Cost budget, int turns, const Progress& progress = {});

    /// For each turn, the surfaces that it is the first to reach.
    const std::vector<std::vector<NodeId>>& byTurn() const { return byTurn_; }
    /// From 1; 0 if it is out of range.
    int turnOf(NodeId node) const { return arrivals_.get(node).turn; }
    /// From the start; empty if it is out of range.
    std::vector<NodeId> wayTo(NodeId node) const;

private:
    /// A node, with the heading that it was entered with in the bits above.
    using State = std::uint32_t;
    struct Arrival {
        int turn = 0;
        State state = noNode;
    };

    std::vector<std::vector<NodeId>> byTurn_;
    NodeTable<Arrival> arrivals_;
    NodeTable<State> parents_{noNode};
};

} // namespace cairn
