#include "editor/document/TableKeeper.h"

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
    std::erase_if(tables_, [&](const SearchTablesPtr& tables) {
        const auto graph = std::ranges::find(graphs_, tables->revision, &NavGraph::revision);
        return graph == graphs_.end() || tables->bytes() > shareOfBudget(**graph, graphs_);
    });
    builder_.cancel();
    quiet_.start();
}

SearchTablesPtr TableKeeper::of(const NavGraph& graph) const {
    const auto found = std::ranges::find(tables_, graph.revision(), &SearchTables::revision);
    return found == tables_.end() ? nullptr : *found;
}

void TableKeeper::buildNext() {
    const auto lacking = std::ranges::find_if(graphs_, [&](const NavGraphPtr& graph) { return !of(*graph); });
    if (lacking == graphs_.end()) return;
    builder_.start([this, graph = *lacking, budget = shareOfBudget(**lacking, graphs_)](const Progress& progress) {
        return [this, tables = buildSearchTables(*graph, budget, progress)] {
            tables_.push_back(tables);
            buildNext();
            emit changed();
        };
    });
}

} // namespace cairn
