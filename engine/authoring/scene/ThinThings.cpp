#include "engine/authoring/scene/ThinThings.h"

#include "engine/authoring/edit/terrain/ColumnEdits.h"

#include <cmath>
#include <map>

namespace cairn {
namespace {

/// The air that two surfaces share across a side, and what of the scene is in it.
struct SharedAir {
    Spot holder;  ///< the one of them with the lower ceiling
    int side = 0; ///< the holder's
    int floor = 0;
    int ceiling = 0;
    double low = sky;
    double high = -maxHeight;
};

/// Calls `visit` with each such air that something is in.
template <class Visit>
void forEachCutAir(const Grid& grid, const ColumnMap& columns, Cell cell, int side, std::span<const FaceCut> cuts,
                   const VoxelRules& rules, Visit visit) {
    const Cell next = grid.neighbour(cell, side);
    const ColumnView here = columns.at(cell), there = columns.at(next);
    // Beside the void, a surface is paired with itself.
    const ColumnView ones = here.empty() ? there : here, others = there.empty() ? here : there;
    for (std::size_t one = 0; one < ones.size(); ++one)
        for (std::size_t other = 0; other < others.size(); ++other) {
            const Gap near = gapAbove(ones, one), far = gapAbove(others, other);
            const auto isBareAndHigher = [&](const Span& span) {
                return (span.layers & layerMask(rules.steep)) != 0 && span.top >= std::max(near.top, far.top);
            };
            // Nobody gets on to such a surface, or over it.
            if (near.top == far.top ? isBareAndHigher(ones[one]) && isBareAndHigher(others[other])
                                    : isBareAndHigher(ones[one]) || isBareAndHigher(others[other]))
                continue;
            SharedAir air{
                .holder = {}, .floor = std::max(near.top, far.top), .ceiling = std::min(near.ceiling, far.ceiling)};
            bool isFarther = false;
            for (const FaceCut& cut : cuts) {
                if (cut.side != side || cut.high <= air.floor + rules.kerb || cut.low >= air.ceiling - 0.75) continue;
                if (cut.low < air.low) isFarther = cut.isFarther;
                air.low = std::min<double>(air.low, cut.low);
                air.high = std::max<double>(air.high, cut.high);
            }
            if (air.low > air.high || air.floor >= air.ceiling) continue;
            const bool farHolds =
                here.empty() || (!there.empty() && std::tuple(far.ceiling, -far.top, !isFarther) <
                                                       std::tuple(near.ceiling, -near.top, isFarther));
            air.holder = farHolds ? Spot{next.x, next.y, far.top} : Spot{cell.x, cell.y, near.top};
            air.side = farHolds ? grid.oppositeSide(side) : side;
            visit(air);
        }
}

/// Finds all the airs first, since changing a column changes its neighbours' too.
template <class Wanted, class Change>
void changeCutAirs(const Grid& grid, ColumnMap& columns, std::span<const std::vector<FaceCut>> cuts,
                   const VoxelRules& rules, const Progress& progress, Wanted wanted, Change change) {
    std::multimap<Cell, SharedAir> found;
    CellSet holders;
    const auto note = [&](const SharedAir& air) {
        if (!wanted(air)) return;
        found.emplace(air.holder.cell(), air);
        holders.insert(air.holder.cell());
    };
    for (int y = 0; y < grid.height; ++y) {
        report(stage(progress, 0, 0.7), y, grid.height);
        for (auto first = cuts[y].begin(); first != cuts[y].end();) {
            const auto end = std::find_if(first, cuts[y].end(), [&](const FaceCut& cut) { return cut.x != first->x; });
            for (int side = 0; side < grid.sideCount() / 2; ++side)
                forEachCutAir(grid, columns, {first->x, y}, side, {first, end}, rules, note);
            first = end;
        }
    }
    const auto edit = [&](Cell cell, Column& column) {
        for (auto [each, end] = found.equal_range(cell); each != end; ++each)
            change(each->second, column);
    };
    columns.edit(holders, edit, stage(progress, 0.7, 1));
}

} // namespace

void addThinThings(const Grid& grid, ColumnMap& columns, std::span<const std::vector<FaceCut>> cuts,
                   const VoxelRules& rules, const Progress& progress) {
    const auto isOverhead = [&](const SharedAir& air) { return air.low >= air.floor + std::max(rules.chest, 1.0); };
    changeCutAirs(
        grid, columns, cuts, rules, stage(progress, 0, 0.5), isOverhead, [&](const SharedAir& air, Column& column) {
            const auto bottom = static_cast<int>(std::lround(air.low));
            layDeck(column, bottom, std::clamp(static_cast<int>(std::lround(air.high)), bottom + 1, air.ceiling),
                    layerMask(rules.steep));
        });
    changeCutAirs(
        grid, columns, cuts, rules, stage(progress, 0.5, 1), std::not_fn(isOverhead),
        [&](const SharedAir& air, Column& column) {
            Barriers& barriers = column[floorAt(column, air.holder.z)].barriers;
            barriers = barriers.with({air.side, air.high < air.floor + rules.chest ? rules.rail : rules.wall});
        });
}

} // namespace cairn
