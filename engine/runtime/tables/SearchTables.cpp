#include "engine/runtime/tables/SearchTables.h"

#include "engine/runtime/tables/GraphChanges.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/Landmarks.h"

#include <mutex>

namespace cairn {

struct LateRegions {
    std::once_flag once;
    std::optional<Regions> regions;
};

const Regions* SearchTables::regionsOf(const NavGraph& graph) const {
    if (regions || !lateRegions) return regions.get();
    std::call_once(lateRegions->once, [&] { lateRegions->regions.emplace(graph); });
    return &*lateRegions->regions;
}

std::size_t SearchTables::bytes() const {
    return (regions ? regions->bytes() : 0) + (landmarks ? landmarks->bytes() : 0) +
           (hierarchy ? hierarchy->bytes() : 0);
}

SearchTablesPtr buildRegionTables(const NavGraph& graph, std::size_t budget, const Progress& progress) {
    SearchTables tables{graph.revision(), std::make_shared<const Regions>(graph, progress), {}, {}};
    if (tables.bytes() > budget) tables.regions.reset();
    return std::make_shared<const SearchTables>(std::move(tables));
}

SearchTablesPtr completeSearchTables(const NavGraph& graph, SearchTables tables, std::size_t budget,
                                     const Progress& progress) {
    if (tables.regions) {
        // A hierarchy cannot count turns, but landmarks still bound a path that does.
        if (graph.mobility().turnCost == 0) {
            const std::size_t room = budget - std::min(budget, tables.bytes());
            tables.hierarchy = Hierarchy::build(graph, room, stage(progress, 0, 0.8));
        }
        // Beside a hierarchy they serve only the queries that a door diverts, so fewer will do.
        tables.landmarks = Landmarks::build(graph, *tables.regions, tables.hierarchy ? 6 : 24, budget - tables.bytes(),
                                            stage(progress, tables.hierarchy ? 0.8 : 0, 1));
    }
    return std::make_shared<const SearchTables>(std::move(tables));
}

SearchTablesPtr buildSearchTables(const NavGraph& graph, std::size_t budget, const Progress& progress) {
    return completeSearchTables(graph, *buildRegionTables(graph, budget, stage(progress, 0, 0.03)), budget,
                                stage(progress, 0.03, 1));
}

SearchTablesPtr followEdit(const NavGraph& before, const SearchTablesPtr& tables, const NavGraph& after,
                           std::size_t budget) {
    if (!tables || tables->revision == after.revision()) return tables;
    if (before.grid() != after.grid() || before.mobility() != after.mobility()) return nullptr;
    const GraphChanges changes(before, after);
    SearchTables next{after.revision(), {}, {}, {}, std::make_shared<LateRegions>()};
    if (tables->landmarks && tables->landmarks->survives(changes)) next.landmarks = tables->landmarks;
    if (tables->hierarchy) {
        next.hierarchy = tables->hierarchy->repaired(after, changes);
        if (!next.hierarchy || next.bytes() > budget + budget / 4) return nullptr;
    }
    return std::make_shared<const SearchTables>(std::move(next));
}

std::size_t shareOfBudget(const NavGraph& graph, std::span<const NavGraphPtr> all, std::size_t budget) {
    // Small graphs count as a whole page, which is the least that their tables take.
    const auto weightOf = [](const NavGraph& one) { return static_cast<double>(one.nodeCount() + chunkCells); };
    double total = 0;
    for (const NavGraphPtr& other : all)
        total += weightOf(*other);
    return static_cast<std::size_t>(static_cast<double>(budget) * weightOf(graph) / std::max(total, weightOf(graph)));
}

} // namespace cairn
