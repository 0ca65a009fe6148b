#pragma once

// Lets Boost.Graph's algorithms run on a NavGraph. For source files only: it includes Boost.

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/graph/Turning.h"

#include <boost/graph/graph_traits.hpp>
#include <boost/iterator/iterator_facade.hpp>

namespace cairn::bgl {

struct Arc {
    NodeId from = noNode;
    const Edge* edge = nullptr;
    bool operator==(const Arc&) const = default;
};

class ArcIterator : public boost::iterator_facade<ArcIterator, Arc, boost::forward_traversal_tag, Arc> {
public:
    ArcIterator() = default;
    explicit ArcIterator(Arc arc) : arc_(arc) {}

private:
    friend class boost::iterator_core_access;
    Arc dereference() const { return arc_; }
    bool equal(const ArcIterator& other) const { return arc_.edge == other.arc_.edge; }
    void increment() { ++arc_.edge; }

    Arc arc_;
};

// NOLINTBEGIN(readability-identifier-naming): Boost's IncidenceGraph concept dictates these names.
struct Graph {
    using vertex_descriptor = NodeId;
    using edge_descriptor = Arc;
    using out_edge_iterator = ArcIterator;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::allow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = std::size_t;
    static NodeId null_vertex() { return noNode; }

    // `filtered_graph` names these whether or not they are used.
    using in_edge_iterator = ArcIterator;
    using edge_iterator = ArcIterator;
    using vertex_iterator = const NodeId*;
    using vertices_size_type = std::size_t;
    using edges_size_type = std::size_t;

    const NavGraph* nav;
};

/// The same moves between states, each of which is a node and the heading in which it was reached.
struct HeadedGraph : Graph {
    static constexpr NodeId stateOf(NodeId node, Turning::Heading heading) { return node | heading << nodeIdBits; }
    static constexpr NodeId nodeOf(NodeId state) { return state & ((1U << nodeIdBits) - 1); }
    static constexpr Turning::Heading headingOf(NodeId state) { return state >> nodeIdBits; }

    const Turning* turning;
};

inline std::pair<ArcIterator, ArcIterator> out_edges(NodeId state, const HeadedGraph& graph) {
    const auto edges = graph.nav->edges(HeadedGraph::nodeOf(state));
    return {ArcIterator({state, edges.data()}), ArcIterator({state, edges.data() + edges.size()})};
}

inline std::size_t out_degree(NodeId state, const HeadedGraph& graph) {
    return graph.nav->edges(HeadedGraph::nodeOf(state)).size();
}

inline std::pair<ArcIterator, ArcIterator> out_edges(NodeId node, const Graph& graph) {
    const auto edges = graph.nav->edges(node);
    return {ArcIterator({node, edges.data()}), ArcIterator({node, edges.data() + edges.size()})};
}

inline std::size_t out_degree(NodeId node, const Graph& graph) {
    return graph.nav->edges(node).size();
}
// NOLINTEND(readability-identifier-naming)

inline NodeId source(Arc arc, const Graph& /*graph*/) {
    return arc.from;
}

inline NodeId target(Arc arc, const Graph& /*graph*/) {
    return arc.edge->target();
}

inline NodeId target(Arc arc, const HeadedGraph& graph) {
    return HeadedGraph::stateOf(arc.edge->target(), graph.turning->headingOf(HeadedGraph::nodeOf(arc.from), *arc.edge));
}

} // namespace cairn::bgl
