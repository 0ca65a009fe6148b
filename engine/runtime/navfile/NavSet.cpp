#include "engine/runtime/navfile/NavSet.h"

#include "engine/runtime/grid/Facing.h"

#include <tuple>

namespace cairn {

std::optional<PlacedFacing> facingIn(const WorldMapping& world, std::optional<double> degrees) {
    return degrees ? std::optional(PlacedFacing{*degrees, worldDirection(world, *degrees)}) : std::nullopt;
}

void NavRoute::setPath(const WorldMapping& world, const Grid& grid, std::span<const Spot> spots,
                       std::span<const MoveKind> moves, std::vector<CurvePoint> rounded) {
    for (std::size_t i = 0; i < spots.size(); ++i)
        points.push_back(waypointIn(world, spots[i], i == 0 ? MoveKind::Walk : moves[i - 1]));
    curveOnGrid = std::move(rounded);
    for (const CurvePoint& at : curveOnGrid) {
        const Cell cell = grid.cellAt(at.point);
        curve.push_back({{cell.x, cell.y, at.z}, world.toWorld(at.point, at.z), at.arrival});
    }
}

std::vector<Spot> NavArea::spots() const {
    std::vector<Spot> all;
    for (const auto& [first, count] : runs)
        for (int x = first.x; x < first.x + count; ++x)
            all.push_back({x, first.y, first.z});
    const auto order = [](const Spot& spot) { return std::tie(spot.y, spot.x, spot.z); };
    if (!std::ranges::is_sorted(all, {}, order)) std::ranges::sort(all, {}, order);
    return all;
}

void NavSet::buildSearchTables(std::size_t budget) {
    tableBudget = budget;
    for (const NavGraphPtr& graph : graphs)
        buildTables(*graph, budget);
}

} // namespace cairn
