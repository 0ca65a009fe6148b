#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/queries/MovesInto.h"

namespace cairn {

/// Proves that a surface cannot be reached by searching backwards from it, which ends soon in a walled yard or a ring
/// of other units. It needs no tables, and heeds doors and conditions.
class Pockets {
public:
    Pockets(const OpenGraph& view, NodeId start) : view_(view), start_(start), movesInto_(view.graph()) {}

    /// Pockets of more surfaces than this go unnoticed.
    void raiseLimit(std::size_t surfaces) { limit_ = static_cast<std::uint32_t>(surfaces); }
    /// True only if no path leads from the start to the node.
    bool isSealed(NodeId node);

private:
    static constexpr std::uint32_t sealed = 0xFFFFFFFF, pending = sealed - 1;

    OpenGraph view_;
    NodeId start_;
    MovesInto movesInto_;
    std::uint32_t limit_ = 1;
    NodeTable<std::uint32_t> marks_; ///< `sealed`, `pending`, or the limit at which the search gave up
};

} // namespace cairn
