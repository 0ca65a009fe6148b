#include "engine/authoring/edit/objects/ObjectMoves.h"

#include <utility>

namespace cairn {
namespace {

template <class AnyLevel, class Visit>
void forEachMovingPlace(AnyLevel& level, const ObjectKeys& objects, Visit visit) {
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                if (item.noun != PrefabCopy::noun && objects.contains(keyOf(item))) forEachPlace(item, visit);
        },
        level);
}

template <class Item>
Item* itemWithKey(std::vector<Item>& items, const ObjectKey& key) {
    if (key.noun != Item::noun) return nullptr;
    const auto found = std::ranges::find(items, key.id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

} // namespace

Place ObjectPlaces::placeAt(const CheckEnd& end) const {
    if (end.place) return *end.place;
    if (!markers_) markers_.emplace(level_.markers);
    return placeOf(end, *markers_);
}

Place ObjectPlaces::middleOf(const PlaceSet& cells) {
    if (cells.empty()) return {};
    const PlaceRun& run = cells.runs()[cells.runs().size() / 2];
    return {run.first.x + run.count / 2, run.first.y, run.first.z};
}

bool moveObjects(Level& level, const ObjectKeys& objects, Axial by) {
    const Grid& grid = level.grid;
    // A file may put a place at any distance, where the sums below would overflow.
    const auto isNear = [&](const Place& place) { return grid.bounds().grown(1 << 20).contains(place.cell()); };
    const auto target = [&](const Place& place) { return grid.cellOf(grid.axial(place.cell()) + by); };
    bool fits = true;
    forEachMovingPlace(std::as_const(level), objects, [&](const Place& place) {
        fits = fits && (!grid.contains(place.cell()) || grid.contains(target(place)));
    });
    if (!fits) return false;
    forEachMovingPlace(level, objects, [&](Place& place) {
        if (!isNear(place)) return;
        const Cell cell = target(place);
        place = {cell.x, cell.y, place.z};
        if (place.z) place.z = level.spotOf(place).z;
    });
    return true;
}

void moveEnd(Level& level, const ObjectKey& object, std::size_t end, const CheckEnd& to) {
    if (Check* check = itemWithKey(level.checks, object)) (end == 0 ? check->from : check->to) = to;
    if (!to.place) return;
    if (Marker* marker = itemWithKey(level.markers, object)) marker->place = *to.place;
    if (Link* link = itemWithKey(level.links, object)) (end == 0 ? link->from : link->to) = *to.place;
    if (Route* route = itemWithKey(level.routes, object); route && end < route->line.points.size())
        route->line.points[end] = *to.place;
}

} // namespace cairn
