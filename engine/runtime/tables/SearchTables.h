#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

struct Block;

/// For one agent.
inline constexpr std::size_t defaultTableBudget = std::size_t{1} << 30;

/// They give the least cost between any two nodes of one graph, through `GoalDistances`. Immutable.
struct SearchTables {
    std::shared_ptr<const Block> whole; ///< null if the graph has no nodes
    int topLevel = 0;
    std::size_t bytes = 0; ///< with what is kept for edits
};

/// Null until they are finished. They last as long as the graph.
inline const SearchTables* tablesOf(const NavGraph& graph) {
    return graph.tableSlot().finished.load(std::memory_order_acquire);
}

/// Tells of a search that had to do without tables. Once there have been enough to show that tables would pay, it works
/// on them for a few times as long as that search took, unless another thread is at it.
void payTowardsTables(const NavGraph& graph, std::size_t expanded, std::size_t budget);

/// Finishes them now. Null if they do not fit into `budget` bytes.
const SearchTables* buildTables(const NavGraph& graph, std::size_t budget = defaultTableBudget);

} // namespace cairn
