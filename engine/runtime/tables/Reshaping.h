#pragma once

#include "engine/runtime/tables/GraphChanges.h"
#include "engine/runtime/tables/Hierarchy.h"

#include <unordered_map>

namespace cairn {

/// Works out which fronts an edit touches, and makes room in them for new nodes and moves. Every move must join a front
/// to itself or to one above it; where a new one would not, one of its ends becomes a pivot higher up.
class Hierarchy::Reshaping {
public:
    struct Draft {
        std::uint32_t parent = noFront;
        std::vector<NodeId> pivots;
        std::vector<NodeId> border;
        std::vector<std::uint32_t> children;
        bool bare = false;
        bool dirty = false;    ///< its own moves have changed
        bool reshaped = false; ///< its vertices have, or a child's
    };

    /// `next` starts as a copy of `old`, and learns where nodes have gone.
    Reshaping(const Hierarchy& old, Hierarchy& next, const GraphChanges& changes);

    /// The touched fronts and all above them.
    const std::unordered_map<std::uint32_t, Draft>& drafts() const { return drafts_; }

private:
    Draft& draft(std::uint32_t front);
    void makeRoomFor(NodeId a, NodeId b);
    std::uint32_t addFront(std::uint32_t parent);
    void makePivot(NodeId node, std::uint32_t front);
    void placeBeside(NodeId node, NodeId neighbour);
    std::uint32_t commonAncestor(std::uint32_t a, std::uint32_t b);
    void addToBorders(NodeId node, std::uint32_t from);

    const Hierarchy& old_;
    Hierarchy& next_;
    std::unordered_map<std::uint32_t, Draft> drafts_;
};

} // namespace cairn
