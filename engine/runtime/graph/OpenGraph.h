#pragma once

#include "engine/runtime/graph/Conditions.h"
#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// A graph as one query sees it: surfaces and barriers that carry a closed layer are as if blocked, and so are
/// the surfaces that its conditions close. It refers to the graph and the conditions, and does not keep them alive.
class OpenGraph {
public:
    /// Conditions neither close `start` nor halt on it.
    OpenGraph(const NavGraph& graph, LayerMask closed = 0, const Conditions* conditions = nullptr,
              NodeId start = noNode)
        : graph_(&graph), closed_(closed), conditions_(conditions && !conditions->empty() ? conditions : nullptr),
          start_(start), closesSurfaces_(conditions && conditions->closesAny()) {}

    const NavGraph& graph() const { return *graph_; }
    LayerMask closed() const { return closed_; }

    /// Null if there are none.
    const Conditions* conditions() const { return conditions_; }
    /// No doors and no conditions: it is the graph as baked.
    bool isPlain() const { return closed_ == 0 && !conditions_; }

    bool isOpen(NodeId node) const {
        return (closed_ == 0 || ((graph_->layers(node) & closed_) == 0 && !closes(graph_->closersOf(node)))) &&
               (!closesSurfaces_ || hasRoomAt(node));
    }
    /// Whether a path that enters the node must end there. `allows` does not look at this.
    bool halts(NodeId node) const { return conditions_ && node != start_ && conditions_->halts(node); }
    /// What is added to each move that ends on the node.
    Cost extraAt(NodeId node) const { return conditions_ ? conditions_->extra(node) : 0; }
    /// `noNode` where the agent cannot stand or the surface is closed.
    NodeId nodeAt(const Place& place) const;
    /// Whether a baked edge can still be taken. A closed door also shuts the diagonals that cut its corner.
    bool allows(NodeId from, const Edge& edge) const {
        return (closed_ == 0 && !closesSurfaces_) || staysOpen(from, edge);
    }
    /// The one walk or step that leads in a direction, if any.
    const Edge* onFoot(NodeId node, int direction) const;
    /// The cheapest edge between two nodes, if any; with a kind, of that kind.
    const Edge* edgeBetween(NodeId from, NodeId to, std::optional<MoveKind> kind = {}) const;

private:
    bool closes(const LayerMask* closers) const { return closers && Closers::close(closers, closed_); }
    bool hasRoomAt(NodeId node) const;
    bool staysOpen(NodeId from, const Edge& edge) const;

    const NavGraph* graph_;
    LayerMask closed_;
    const Conditions* conditions_;
    NodeId start_;
    bool closesSurfaces_;
};

constexpr int waysNeeded(Corners corners) {
    return corners == Corners::Strict ? 2 : corners == Corners::One ? 1 : 0;
}

} // namespace cairn
