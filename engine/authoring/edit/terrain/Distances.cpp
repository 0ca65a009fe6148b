#include "engine/authoring/edit/terrain/Distances.h"

namespace cairn {

std::vector<Nearby> nearestAmong(const Grid& grid, const CellSet& sources, int reach, const CellSet* within,
                                 const Progress& progress) {
    const CellRect box = sources.bounds().grown(2 * reach).clipped(grid.bounds());
    std::vector<bool> seen(sources.empty() ? 0 : box.area());
    sources.forEach([&](Cell cell) { seen[box.indexOf(cell)] = true; });
    std::vector<Nearby> found;
    const auto spread = [&](Nearby from) {
        for (int side = 0; side < grid.sideCount(); ++side) {
            const Cell next = grid.neighbour(from.cell, side);
            if (!box.contains(next) || seen[box.indexOf(next)] || (within && !within->contains(next)) ||
                distance(grid.centre(next), grid.centre(from.source)) > reach + (reach > 0 ? 0.45 : 0))
                continue;
            seen[box.indexOf(next)] = true;
            found.push_back({next, from.source, from.steps + 1});
        }
    };
    sources.forEach([&](Cell cell) { spread({cell, cell}); });
    for (std::size_t index = 0; index < found.size(); ++index) {
        if (index % 65536 == 0) report(progress, index, seen.size());
        spread(found[index]);
    }
    return found;
}

} // namespace cairn
