#include "tests/bench/Textbook.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/astar_search.hpp>

#include <unordered_map>

namespace cairn::bench {
namespace {

using ListGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::directedS, boost::no_property,
                                        boost::property<boost::edge_weight_t, Cost>>;
using ListVertex = ListGraph::vertex_descriptor;

struct GoalReached {};

struct StopAtGoal : boost::default_astar_visitor {
    // NOLINTNEXTLINE(readability-identifier-naming): Boost dictates the name.
    void examine_vertex(ListVertex vertex, const ListGraph& /*graph*/) const {
        if (vertex == goal) throw GoalReached();
    }
    ListVertex goal;
};

} // namespace

struct Textbook::State {
    const NavGraph* nav = nullptr;
    ListGraph graph;
    std::vector<NodeId> nodes;
    std::unordered_map<NodeId, ListVertex> vertices;
    std::vector<ListVertex> parents;
    std::vector<Cost> costs;
};

Textbook::Textbook(const NavGraph& graph) : state_(std::make_unique<State>()) {
    State& state = *state_;
    state.nav = &graph;
    graph.forEachNode([&](NodeId node) {
        state.vertices[node] = add_vertex(state.graph);
        state.nodes.push_back(node);
    });
    for (const NodeId node : state.nodes)
        for (const Edge& edge : graph.edges(node))
            add_edge(state.vertices[node], state.vertices[edge.target()], edge.cost(), state.graph);
    state.parents.resize(state.nodes.size());
    state.costs.resize(state.nodes.size());
}

Textbook::~Textbook() = default;

std::pair<std::vector<Cell>, Cost> Textbook::solve(const PathQuery& query) {
    State& state = *state_;
    const ListVertex start = state.vertices.at(state.nav->nodeAt(query.from));
    const ListVertex goal = state.vertices.at(state.nav->nodeAt(query.to));
    const GridEstimate estimate(*state.nav, Heuristic::Auto, query.to.cell());
    try {
        boost::astar_search(
            state.graph, start, [&](ListVertex vertex) { return estimate(state.nodes[vertex]); },
            boost::predecessor_map(state.parents.data())
                .distance_map(state.costs.data())
                .visitor(StopAtGoal{{}, goal}));
    } catch (const GoalReached&) {
        std::vector<Cell> cells{query.to.cell()};
        for (ListVertex vertex = goal; vertex != start; vertex = state.parents[vertex])
            cells.push_back(cellOf(state.nodes[state.parents[vertex]]));
        return {std::move(cells), state.costs[goal]};
    }
    return {{}, noCost};
}

} // namespace cairn::bench
