#pragma once

// For source files only: it includes Boost.

#include "engine/runtime/graph/BoostGraph.h"
#include "engine/runtime/search/AStar.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

namespace cairn::bgl {

/// A* as Boost builds it, on `breadth_first_visit` with a priority queue for its buffer. `astar_search` itself would
/// reset every vertex, and could stop only by throwing; this buffer just says that it is empty.
///
/// `Run` is that buffer. It also has `examine`, `targetColour`, `reach` and `reachAgain`, for the edge being looked at.
template <class Run>
class Visit {
public:
    using value_type = NodeId;
    using size_type = std::size_t;

    explicit Visit(const AStar::Setup& setup) : setup_(setup) {}

    /// Without the edges that the doors, the conditions or the corridor rule out.
    template <class View>
    void visit(const View& graph) {
        if (setup_.corridor || !setup_.view.isPlain())
            visitAll(boost::filtered_graph<View, ArcFilter>(graph, ArcFilter{this}));
        else
            visitAll(graph);
    }

protected:
    const AStar::Setup& setup() const { return setup_; }

    /// Before a node's edges are looked at.
    void arriveAt(NodeId node) { plainHere_ = setup_.view.isPlainAround(node); }
    Cost extraAt(NodeId target) const { return plainHere_ ? 0 : setup_.view.extraAt(target); }

private:
    struct ArcFilter {
        const Visit* visit = nullptr;

        bool operator()(Arc arc) const {
            const AStar::Setup& setup = visit->setup_;
            const NodeId from = HeadedGraph::nodeOf(arc.from);
            return (visit->plainHere_ || (!setup.view.halts(from) && setup.view.allows(from, *arc.edge))) &&
                   (!setup.corridor || setup.corridor(arc.edge->target()));
        }
    };

    struct Visitor : boost::default_bfs_visitor {
        Run* run;

        // NOLINTBEGIN(readability-identifier-naming): Boost calls these.
        void examine_edge(Arc arc, const auto& graph) const { run->examine(arc, target(arc, graph)); }
        void tree_edge(Arc arc, const auto& /*graph*/) const { run->reach(arc); }
        void gray_target(Arc arc, const auto& /*graph*/) const { run->reachAgain(arc); }
        // NOLINTEND(readability-identifier-naming)
    };

    /// Boost asks only for the colour of the target of the current edge. Stamps are set on push and on settling.
    struct Colours {
        using key_type = NodeId;
        using value_type = boost::default_color_type;
        using reference = value_type;
        using category = boost::read_write_property_map_tag;

        Run* run;

        friend value_type get(Colours colours, NodeId /*node*/) { return colours.run->targetColour(); }
        friend void put(Colours /*colours*/, NodeId /*node*/, value_type /*colour*/) {}
    };

    template <class View>
    void visitAll(const View& graph) {
        Run& run = static_cast<Run&>(*this);
        const NodeId* noSources = nullptr; // the start is already on the open list
        boost::breadth_first_visit(graph, noSources, noSources, run, Visitor{{}, &run}, Colours{&run});
    }

    const AStar::Setup& setup_;
    bool plainHere_ = true;
};

} // namespace cairn::bgl
