#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// Whether every move has a way back that costs no more. The tables of such a graph need only one direction.
inline bool isSymmetric(const NavGraph& graph) {
    bool symmetric = graph.grid().costs == Costs::Mean || graph.lowestPenalty() == graph.highestPenalty();
    graph.forEachNode([&](NodeId node) {
        for (const Edge& edge : graph.edges(node)) {
            if (!symmetric || isOnFoot(edge.kind())) continue;
            const Edge* back = OpenGraph(graph).edgeBetween(edge.target(), node);
            symmetric = back && back->cost() <= edge.cost();
        }
    });
    return symmetric;
}

} // namespace cairn
