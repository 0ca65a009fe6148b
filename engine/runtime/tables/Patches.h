#pragma once

// Who can reach whom, for a whole graph. A flood joins most nodes into patches, within which all can reach all, and
// leaves Tarjan's algorithm a far smaller graph.

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

using PatchId = std::uint32_t;
inline constexpr PatchId noPatch = 0xFFFFFFFF;

/// Gives each node a patch in place of `noPatch`, and returns how many there are. `ruleOf(seed, patch)` gives a
/// function that sees each of the patch's nodes and edges, and says whether the patch spreads along the edge.
template <class RuleOf>
PatchId labelPatches(const NavGraph& graph, NodeTable<PatchId>& labels, const Progress& progress, RuleOf ruleOf) {
    PatchId count = 0;
    std::size_t done = 0;
    std::vector<NodeId> pending;
    graph.forEachNode([&](NodeId seed) {
        if (labels[seed] != noPatch) return;
        labels[seed] = count;
        const auto spreads = ruleOf(seed, count);
        for (pending.push_back(seed); !pending.empty();) {
            const NodeId node = pending.back();
            pending.pop_back();
            if (++done % 16384 == 0) report(progress, done, graph.nodeCount());
            for (const Edge& edge : graph.edges(node)) {
                if (!spreads(node, edge) || labels[edge.target()] != noPatch) continue;
                labels[edge.target()] = count;
                pending.push_back(edge.target());
            }
        }
        ++count;
    });
    return count;
}

/// Patches that can reach each other share a group. Moves between groups lead to lower numbers.
struct PatchGroups {
    /// The moves between patches must be sorted.
    PatchGroups(PatchId patches, const std::vector<std::pair<PatchId, PatchId>>& moves);

    std::vector<std::uint32_t> ofPatch;
    std::size_t count = 0;
};

} // namespace cairn
