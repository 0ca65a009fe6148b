#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// A graph as one query sees it: surfaces and barriers that carry a closed layer are as if blocked.
/// It refers to the graph and does not keep it alive.
class OpenGraph {
public:
    OpenGraph(const NavGraph& graph, LayerMask closed = 0) : graph_(&graph), closed_(closed) {}

    const NavGraph& graph() const { return *graph_; }
    LayerMask closed() const { return closed_; }

    bool isOpen(NodeId node) const {
        return closed_ == 0 || ((graph_->layers(node) & closed_) == 0 && !closes(graph_->closersOf(node)));
    }
    /// `noNode` where the agent cannot stand or the surface is closed.
    NodeId nodeAt(const Place& place) const;
    /// Whether a baked edge can still be taken. A closed door also shuts the diagonals that cut its corner.
    bool allows(NodeId from, const Edge& edge) const {
        return closed_ == 0 || (isOpen(edge.target()) && !closes(graph_->closersOf(from, edge)) &&
                                (!edge.diagonal() || cornerIsOpen(from, edge.target())));
    }
    /// The one walk or step that leads in a direction, if any.
    const Edge* onFoot(NodeId node, int direction) const;
    /// Of the two ways round a corner of the square grid, the number that are two walks or steps.
    int waysRound(NodeId from, NodeId to) const;
    /// The cheapest edge between two nodes, if any; with a kind, of that kind.
    const Edge* edgeBetween(NodeId from, NodeId to, std::optional<MoveKind> kind = {}) const;

private:
    bool closes(const LayerMask* closers) const { return closers && Closers::close(closers, closed_); }
    bool cornerIsOpen(NodeId from, NodeId to) const;

    const NavGraph* graph_;
    LayerMask closed_;
};

constexpr int waysNeeded(Corners corners) {
    return corners == Corners::Strict ? 2 : corners == Corners::One ? 1 : 0;
}

} // namespace cairn
