#pragma once

#include "engine/runtime/search/PathSearch.h"

namespace cairn::bench {

/// `boost::astar_search` as its manual shows it, on an adjacency list of the same moves and with the grid's heuristic.
class Textbook {
public:
    explicit Textbook(const NavGraph& graph);
    ~Textbook();

    /// The cheapest path, from its goal back to its start, and its cost. There must be one.
    std::pair<std::vector<Cell>, Cost> solve(const PathQuery& query);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace cairn::bench
