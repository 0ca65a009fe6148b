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
    std::vector<std::bitset<chunkCells>> pages_; ///< the first stands for every page that has no node
};

/// Throws `Damage` about one surface.
[[noreturn]] void failAt(NodeId node, const char* cause);

/// Throws `Damage` unless the indices that stay within a page from a file are in range. Its cells' own must be already.
void verifyPage(const NavPage& page, std::span<const NavSurface> surfaces);

/// Throws `Damage` unless a graph of such pages has all that searches rely on.
void verifyGraph(const NavGraph& graph);

} // namespace cairn
