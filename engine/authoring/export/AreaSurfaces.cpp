#include "engine/authoring/export/AreaSurfaces.h"

#include "engine/authoring/level/PlaceAlgebra.h"

#include <bitset>

namespace cairn {
namespace {

using MapRows = std::bitset<maxGridSide>;

MapRows rowsUnlike(const ColumnMap& now, const ColumnMap& before) {
    MapRows rows;
    for (const CellRect& box : now.differences(before))
        for (int y = box.top; y < box.bottom; ++y)
            rows.set(y);
    return rows;
}

/// `known` holds the answer for all but `rows`.
PlaceSet surfacesNamed(const ColumnMap& columns, const PlaceSet& places, const MapRows& rows, const PlaceSet& known) {
    const auto isAsked = [&](const PlaceRun& run) {
        return run.first.y >= 0 && run.first.y < maxGridSide && rows[run.first.y];
    };
    if (std::ranges::none_of(places.runs(), isAsked)) return known;
    std::vector<PlaceRun> named;
    std::ranges::remove_copy_if(known.runs(), std::back_inserter(named), isAsked);
    for (const PlaceRun& run : places.runs())
        for (int step = 0, count = isAsked(run) ? run.count : 0; step < count; ++step) {
            const Cell cell{run.first.x + step, run.first.y};
            if (const ColumnView column = columns.at(cell); !column.empty())
                extendRuns(named, {cell.x, cell.y, column[floorAt(column, run.first.z)].top});
        }
    return PlaceSet(std::move(named));
}

} // namespace

const std::vector<PlaceSet>& AreaSurfaces::of(const LevelPtr& level) {
    const bool goesOn = level_ && level_->grid == level->grid && !level->areas.empty();
    const MapRows all = MapRows().set(), changed = goesOn ? rowsUnlike(level->columns, level_->columns) : all;
    std::vector<PlaceSet> surfaces;
    surfaces.reserve(level->areas.size());
    for (std::size_t index = 0; index < level->areas.size(); ++index) {
        const PlaceSet& places = level->areas[index].cells;
        const bool isKnown = goesOn && index < surfaces_.size() && level_->areas[index].cells == places;
        surfaces.push_back(
            surfacesNamed(level->columns, places, isKnown ? changed : all, isKnown ? surfaces_[index] : PlaceSet()));
    }
    level_ = level;
    return surfaces_ = std::move(surfaces);
}

} // namespace cairn
