#include "editor/framework/document/TableKeeper.h"

namespace cairn {

TableKeeper::TableKeeper() {
    constexpr int quietMs = 400; // longer than the pause between two strokes
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietMs);
    connect(&quiet_, &QTimer::timeout, this, &TableKeeper::buildNext);
}

void TableKeeper::follow(const std::vector<NavGraphPtr>& graphs) {
    if (graphs == graphs_) return;
    graphs_ = graphs;
    std::erase_if(built_, [&](const auto& entry) {
        const auto graph = std::ranges::find(graphs_, entry.first, &NavGraph::revision);
        return graph == graphs_.end() || entry.second.tables->bytes() > shareOfBudget(**graph, graphs_);
    });
    builder_.cancel();
    quiet_.start();
}

SearchTablesPtr TableKeeper::of(const NavGraph& graph) const {
    const auto found = built_.find(graph.revision());
    return found == built_.end() ? nullptr : found->second.tables;
}

void TableKeeper::buildNext() {
    // Every agent's regions come first, since without them one unreachable goal floods the map.
    auto next = std::ranges::find_if(graphs_, [&](const NavGraphPtr& graph) { return !of(*graph); });
    const bool complete = next == graphs_.end();
    if (complete)
        next = std::ranges::find_if(graphs_,
                                    [&](const NavGraphPtr& graph) { return !built_.at(graph->revision()).complete; });
    if (next == graphs_.end()) return;
    const std::size_t budget = shareOfBudget(**next, graphs_);
    builder_.start([this, complete, budget, graph = *next, regions = of(**next)](const Progress& progress) {
        const SearchTablesPtr tables = complete ? completeSearchTables(*graph, *regions, budget, progress)
                                                : buildRegionTables(*graph, budget, progress);
        return [this, complete, tables] {
            built_[tables->revision] = {tables, complete};
            buildNext();
            emit changed();
        };
    });
}

} // namespace cairn
