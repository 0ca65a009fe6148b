#include "editor/framework/document/LiveTables.h"

namespace cairn {

LiveTables::LiveTables() {
    constexpr int quietMs = 400; // longer than the pause between two strokes
    quiet_.setSingleShot(true);
    quiet_.setInterval(quietMs);
    connect(&quiet_, &QTimer::timeout, this, &LiveTables::buildNext);
}

void LiveTables::follow(const std::vector<NavGraphPtr>& graphs) {
    if (graphs == graphs_) return;
    graphs_ = graphs;
    std::erase_if(built_, [&](const auto& entry) {
        const auto graph = std::ranges::find(graphs_, entry.first, &NavGraph::agent);
        return graph == graphs_.end() || (*graph != entry.second.graph && !entry.second.tables->hierarchy) ||
               entry.second.tables->bytes() > shareOfBudget(**graph, graphs_) / 4 * 5;
    });
    // A repair is short, and the next goes on from it.
    if (!repairing_) {
        builder_.cancel();
        repairNext();
    }
    quiet_.start();
}

SearchTablesPtr LiveTables::of(const NavGraph& graph) const {
    const auto found = built_.find(graph.agent());
    return found == built_.end() || found->second.graph.get() != &graph ? nullptr : found->second.tables;
}

bool LiveTables::repairNext() {
    const auto next = std::ranges::find_if(
        graphs_, [&](const NavGraphPtr& graph) { return built_.contains(graph->agent()) && !of(*graph); });
    repairing_ = next != graphs_.end();
    if (!repairing_) return false;
    builder_.start([this, old = built_.at((*next)->agent()), graph = *next,
                    budget = shareOfBudget(**next, graphs_)](const Progress& /*progress*/) {
        const SearchTablesPtr tables = followEdit(*old.graph, old.tables, *graph, budget);
        return [this, graph, tables] {
            if (tables && built_.contains(graph->agent()))
                built_[graph->agent()] = {graph, tables, true};
            else
                built_.erase(graph->agent());
            if (!repairNext()) quiet_.start();
            emit changed();
        };
    });
    return true;
}

void LiveTables::buildNext() {
    if (repairing_) return;
    // Every agent's regions come first, since without them one unreachable goal floods the map.
    auto next = std::ranges::find_if(graphs_, [&](const NavGraphPtr& graph) { return !of(*graph); });
    const bool complete = next == graphs_.end();
    if (complete)
        next = std::ranges::find_if(graphs_,
                                    [&](const NavGraphPtr& graph) { return !built_.at(graph->agent()).complete; });
    if (next == graphs_.end()) return;
    const std::size_t budget = shareOfBudget(**next, graphs_);
    builder_.start([this, complete, budget, graph = *next, regions = of(**next)](const Progress& progress) {
        const SearchTablesPtr tables = complete ? completeSearchTables(*graph, *regions, budget, progress)
                                                : buildRegionTables(*graph, budget, progress);
        return [this, complete, graph, tables] {
            built_[graph->agent()] = {graph, tables, complete};
            buildNext();
            emit changed();
        };
    });
}

} // namespace cairn
