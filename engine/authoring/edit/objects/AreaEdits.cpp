#include "engine/authoring/edit/objects/AreaEdits.h"

#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

AreaFloor::AreaFloor(const Level& level, std::optional<int> slice, std::optional<Spot> start) : choice_{slice} {
    if (!start) return;
    choice_.nearZ = start->z;
    const ColumnView column = level.columns.at(start->cell());
    if (const int floor = floorAt(column, start->z); floor > 0) above_ = column[floor - 1].top;
}

int AreaFloor::floorIn(ColumnView column) const {
    const int floor = choice_.floorIn(column);
    return floor >= 0 && above_ && column[floor].top <= *above_ ? -1 : floor;
}

PlaceSet withoutSurfaces(const Level& level, const PlaceSet& places, const CellSet& cells, const AreaFloor& floor) {
    const CellRect box = cells.bounds();
    std::vector<PlaceRun> removed;
    for (const PlaceRun& run : runsInRows(places.runs(), box.top, box.bottom))
        for (int x = std::max(run.first.x, box.left); x < std::min(run.first.x + run.count, box.right); ++x) {
            const Place place{x, run.first.y, run.first.z};
            const ColumnView column = level.columns.at(place.cell());
            if (cells.contains(place.cell()) && floorAt(column, place.z) == floor.floorIn(column))
                extendRuns(removed, place);
        }
    return placesWithout(places, PlaceSet(std::move(removed)));
}

PlaceSet withSurfaces(const Level& level, const PlaceSet& places, const CellSet& cells, const AreaFloor& floor,
                      const Progress& progress) {
    std::vector<PlaceRun> added;
    const std::size_t total = cells.size();
    std::size_t done = 0;
    cells.forEach([&](Cell cell) {
        if (done++ % 65536 == 0) report(progress, done, total);
        const ColumnView column = level.columns.at(cell);
        if (const int index = floor.floorIn(column); index >= 0) extendRuns(added, {cell.x, cell.y, column[index].top});
    });
    return unitedPlaces(withoutSurfaces(level, places, cells, floor), PlaceSet(std::move(added)));
}

bool holdsSurface(const Level& level, const PlaceSet& places, Spot spot) {
    const ColumnView column = level.columns.at(spot.cell());
    return !column.empty() &&
           std::ranges::any_of(runsInRows(places.runs(), spot.y, spot.y + 1), [&](const PlaceRun& run) {
               return run.first.x <= spot.x && spot.x < run.first.x + run.count &&
                      column[floorAt(column, run.first.z)].top == spot.z;
           });
}

std::size_t placesInSets(const Level& level) {
    std::size_t count = 0;
    for (const Area& area : level.areas)
        count += area.cells.size();
    for (const PrefabCopy& copy : level.copies)
        count += copy.cells.size();
    return count;
}

std::string tooManyPlacesText() {
    return "a level's areas and prefab copies may cover at most " + counted(mostPlacesInSets, "cell") + " in all";
}

} // namespace cairn
