#include "engine/runtime/tables/SearchTables.h"

#include "engine/runtime/tables/TableBuilder.h"

namespace cairn {
namespace {

constexpr std::size_t workForExpansion = 250; ///< in about nanoseconds; an expansion itself takes some 60
constexpr std::size_t leastBytesOfNode = 100;

/// The lineage's mutex must be held.
void workOnTables(const NavGraph& graph, std::uint64_t work, std::size_t budget) {
    Lineage& lineage = *graph.parts().lineage;
    TableSlot& slot = graph.tableSlot();
    const bool failedBefore = budget <= lineage.failedBudget && graph.nodeCount() >= lineage.failedNodes / 4 * 3;
    if (tablesOf(graph) || budget == 0 || failedBefore || graph.nodeCount() > budget / leastBytesOfNode) return;
    TableBuilder::State state = TableBuilder::State::TooLarge;
    try {
        if (!slot.builder) lineage.latest = slot.builder = std::make_shared<TableBuilder>(graph, lineage.latest.get());
        state = slot.builder->advance(graph, work, budget);
    } catch (const std::bad_alloc&) {
        // Searches give the same answers without them.
    }
    if (state == TableBuilder::State::Finished) slot.finished.store(&slot.builder->tables(), std::memory_order_release);
    if (state != TableBuilder::State::TooLarge) return;
    lineage.latest = slot.builder = nullptr;
    lineage.failedBudget = budget;
    lineage.failedNodes = graph.nodeCount();
}

} // namespace

void payTowardsTables(const NavGraph& graph, std::size_t expanded, std::size_t budget) {
    Lineage& lineage = *graph.parts().lineage;
    if (lineage.searched.load(std::memory_order_relaxed) < graph.nodeCount() / 2) {
        lineage.searched.fetch_add(expanded, std::memory_order_relaxed);
    } else if (const std::unique_lock lock(lineage.mutex, std::try_to_lock); lock) {
        workOnTables(graph, expanded * workForExpansion, budget);
    }
}

const SearchTables* buildTables(const NavGraph& graph, std::size_t budget) {
    Lineage& lineage = *graph.parts().lineage;
    const std::scoped_lock lock(lineage.mutex);
    workOnTables(graph, std::numeric_limits<std::uint64_t>::max(), budget);
    return tablesOf(graph);
}

} // namespace cairn
