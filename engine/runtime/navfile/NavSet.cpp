#include "engine/runtime/navfile/NavSet.h"

#include <tuple>

namespace cairn {

std::vector<Spot> NavArea::spots() const {
    std::vector<Spot> all;
    for (const auto& [first, count] : runs)
        for (int x = first.x; x < first.x + count; ++x)
            all.push_back({x, first.y, first.z});
    const auto order = [](const Spot& spot) { return std::tie(spot.y, spot.x, spot.z); };
    if (!std::ranges::is_sorted(all, {}, order)) std::ranges::sort(all, {}, order);
    return all;
}

void NavSet::addSearchTables(std::size_t budget, const Progress& progress) {
    tables.resize(graphs.size());
    const double share = 1.0 / static_cast<double>(graphs.size());
    for (std::size_t i = 0; i < graphs.size(); ++i) {
        const double done = share * static_cast<double>(i);
        if (!tables[i])
            tables[i] = buildSearchTables(*graphs[i], shareOfBudget(*graphs[i], graphs, budget),
                                          stage(progress, done, done + share));
    }
}

int NavSet::jsonVersion() const {
    const WorldMapping map = mapping();
    return map.isSkewed() || map.hexSlope() != 1 || std::ranges::any_of(graphs, &NavGraph::usesNewerRules) ? 2 : 1;
}

} // namespace cairn
