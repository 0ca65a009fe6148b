#pragma once

#include "engine/runtime/graph/NavGraph.h"

#include <bitset>

namespace cairn {

/// Says of any number at all whether it is a node of a graph, which `NavGraph` itself takes on trust.
class NodeCensus {
public:
    explicit NodeCensus(const NavGraph& graph);

    bool contains(NodeId node) const {
        return pageOf(node) < slotOfPage_.size() && pages_[slotOfPage_[pageOf(node)]][indexInPage(node)];
    }

private:
    std::vector<std::uint32_t> slotOfPage_;
    std::vector<std::bitset<chunkCells>> pages_{1}; ///< the first stands for every page that has no node
};

/// Throws `Damage` unless a graph from a file has all that searches rely on. Each page's own indices must be in range.
void verifyGraph(const NavGraph& graph);

} // namespace cairn
