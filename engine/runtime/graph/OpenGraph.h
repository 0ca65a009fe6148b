#pragma once

#include "engine/runtime/graph/Conditions.h"
#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// A graph as one query sees it: surfaces and barriers that carry a closed layer are as if blocked, and so are
/// the surfaces that its conditions close. It refers to the graph and the conditions, and does not keep them alive.
class OpenGraph {
public:
    /// Conditions neither close nor halt on what the agent covers at `start`, and a wide agent that they crowd there
    /// may move away.
    OpenGraph(const NavGraph& graph, LayerMask closed = 0, const Conditions* conditions = nullptr,
              NodeId start = noNode)
        : graph_(&graph), closed_(closed), conditions_(conditions && !conditions->empty() ? conditions : nullptr),
          start_(start), closesSurfaces_(conditions && conditions->closesAny()) {
        if (conditions_) fitToAgent();
    }

    const NavGraph& graph() const { return *graph_; }
    LayerMask closed() const { return closed_; }

    /// Null if there are none.
    const Conditions* conditions() const { return conditions_; }
    /// No doors and no conditions: it is the graph as baked.
    bool isPlain() const { return closed_ == 0 && !conditions_; }

    /// If true, the node does not halt, every baked edge out of it is allowed, and none of their targets has an extra
    /// cost. It is false near conditions, in and beside the chunks that have a closed layer, and where a link starts.
    bool isPlainAround(NodeId node) const {
        if (isPlain()) return true;
        if (closed_ != 0 && (graph_->doorLayersAround(node) & closed_) != 0) return false;
        if (conditions_ && (movesOneCell_ ? conditions_->marksAnyBeside(node) : marksAnyInReachOf(node))) return false;
        return graph_->parts().links.empty() || std::ranges::none_of(graph_->edges(node), [](const Edge& edge) {
                   return edge.kind() == MoveKind::Link;
               });
    }

    bool isOpen(NodeId node) const {
        if (closed_ != 0 && ((graph_->layers(node) & closed_) != 0 || closes(graph_->closersOf(node)))) return false;
        return !closesSurfaces_ || node == start_ ||
               (isLarge_ || isWide_ ? hasRoomAt(node) : !conditions_->isClosed(node));
    }
    /// Whether a path that enters the node must end there. `allows` does not look at this.
    bool halts(NodeId node) const { return entersHalt(start_, node); }
    /// Whether the agent covers a halt at `to` that it does not at `from`, which may be `noNode`.
    bool entersHalt(NodeId from, NodeId to) const {
        return conditions_ && to != from && (isLarge_ ? bodyEntersHalt(from, to) : conditions_->halts(to));
    }
    /// What is added to each move that ends on the node: the highest extra cost that the agent covers there.
    Cost extraAt(NodeId node) const {
        if (!conditions_) return 0;
        return isLarge_ ? extraUnderBody(node) : conditions_->extra(node);
    }
    /// `noNode` where the agent cannot stand or the surface is closed.
    NodeId nodeAt(const Place& place) const;
    /// Whether a baked edge can still be taken. A closed door also shuts the diagonals that cut its corner.
    bool allows(NodeId from, const Edge& edge) const {
        if (closed_ != 0) return staysOpen(from, edge);
        if (!closesSurfaces_) return true;
        if (!movesOneCell_) return staysOpen(from, edge);
        if (!edge.diagonal()) return edge.target() == start_ || !conditions_->isClosed(edge.target());
        return !conditions_->closesAnyIn(cornerOf(from, edge)) || staysOpen(from, edge);
    }
    /// The one walk or step that leads in a direction, if any.
    const Edge* onFoot(NodeId node, int direction) const;
    /// The cheapest edge between two nodes, if any; with a kind, of that kind.
    const Edge* edgeBetween(NodeId from, NodeId to, std::optional<MoveKind> kind = {}) const;

private:
    static CellRect cornerOf(NodeId from, const Edge& diagonal) {
        const Cell one = cellOf(from), other = cellOf(diagonal.target());
        const int left = std::min(one.x, other.x), top = std::min(one.y, other.y);
        return {left, top, left + 2, top + 2};
    }
    void fitToAgent();
    bool marksAnyInReachOf(NodeId node) const;
    bool marksAnyUnder(NodeId body) const;
    bool bodyEntersHalt(NodeId from, NodeId to) const;
    Cost extraUnderBody(NodeId body) const;
    bool closes(const LayerMask* closers) const { return closers && Closers::close(closers, closed_); }
    bool hasRoomAt(NodeId node) const;
    bool staysOpen(NodeId from, const Edge& edge) const;

    const NavGraph* graph_;
    LayerMask closed_;
    const Conditions* conditions_;
    NodeId start_;
    bool closesSurfaces_;
    // Set only if there are conditions.
    bool isLarge_ = false;
    bool isWide_ = false;
    bool movesOneCell_ = true; ///< it is neither, and does not leap
    int roomAtStart_ = 0;      ///< the agent's radius, or less if closed surfaces crowd it there
};

constexpr int waysNeeded(Corners corners) {
    return corners == Corners::Strict ? 2 : corners == Corners::One ? 1 : 0;
}

} // namespace cairn
