#include "engine/authoring/edit/pieces/PlacedObjects.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/References.h"

#include <utility>

namespace cairn {
namespace {

/// Visits each cell on which an object lies. A check lies on the markers that it names.
class ObjectCells {
public:
    explicit ObjectCells(const Level& level) : grid_(level.grid), markers_(level.markers) {}

    template <class Item, class Visit>
    void forEach(const Item& item, Visit visit) const {
        if constexpr (std::is_same_v<Item, PrefabCopy>) {
            item.cells.forEach([&](const Place& place) {
                if (grid_.contains(place.cell())) visit(place.cell());
            });
        } else if constexpr (std::is_same_v<Item, Check>) {
            visit(placeOf(item.from, markers_).cell());
            visit(placeOf(item.to, markers_).cell());
        } else {
            forEachPlace(item, [&](const Place& place) { visit(place.cell()); });
        }
    }

private:
    Grid grid_;
    ByIdentity<Marker> markers_;
};

/// Takes objects from a level's grid onto another. With `only`, places off those cells stay where they are.
class ObjectPlacer {
public:
    ObjectPlacer(const Grid& target, const Level& source, const Placement& placement, const CellSet* only = nullptr)
        : target_(target), source_(source), placement_(placement), only_(only) {}

    template <class Item>
    void operator()(Item& item) const {
        forEachPlace(item, [this](Place& place) { move(place); });
    }
    void operator()(Marker& marker) const {
        turn(marker.facing, marker.place);
        move(marker.place);
        marker.imported.reset();
    }
    void operator()(Route& route) const {
        for (LineStop& stop : route.line.stops)
            turn(stop.facing, route.line.points.at(stop.point));
        for (Place& point : route.line.points)
            move(point, sizeOf(route.agent));
    }
    void operator()(Check& check) const {
        forEachPlace(check, [&](Place& place) { move(place, sizeOf(check.agent)); });
    }
    void operator()(PrefabCopy& copy) const {
        setTurns(copy, turnsOf(copy, source_.grid).then(placement_), target_);
        move(copy.place);
        copy.cells.forEach([this](Place& place) { move(place); });
    }

private:
    int sizeOf(const std::string& agent) const { return source_.agents[source_.agentIndex(agent)].mobility.size; }
    bool moves(const Place& place) const { return !only_ || only_->contains(place.cell()); }

    void turn(std::optional<double>& facing, const Place& at) const {
        if (facing && moves(at)) facing = placement_.facingOn(target_, source_.grid, *facing);
    }

    /// The place of a large agent is the top left cell of its body, whichever way that is turned.
    void move(Place& place, int size = 1) const {
        if (!moves(place)) return;
        const auto fit = [](int value) { return std::clamp(value, -farthestPlace, farthestPlace); };
        const Cell first = placement_.cellOn(target_, source_.grid, place.cell());
        const Cell last = placement_.cellOn(target_, source_.grid, {place.x + size - 1, place.y + size - 1});
        place.x = fit(std::min(first.x, last.x));
        place.y = fit(std::min(first.y, last.y));
        if (place.z) place.z = fit(*place.z + placement_.rise);
    }

    Grid target_;
    const Level& source_;
    Placement placement_;
    const CellSet* only_;
};

void clearDanglingReferences(Level& level, const ObjectKeys& holders) {
    std::unordered_set<std::string> ids;
    for (const ObjectKey& key : allObjectsOf(level))
        ids.insert(key.id);
    const ReferenceFields fields(level.kinds);
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                fields.forEach(item, [&](const KindField& field, const std::string& id) {
                    if (!ids.contains(id) && holders.contains(keyOf(item))) clearReference(item, field);
                });
        },
        level);
}

} // namespace

ObjectsOnCells objectsOn(const Level& level, const CellSet& cells) {
    ObjectsOnCells found;
    const ObjectCells under(level);
    forEachObjectList(
        [&](const auto& items) {
            for (const auto& item : items) {
                bool on = false, off = false;
                under.forEach(item, [&](Cell cell) { (cells.contains(cell) ? on : off) = true; });
                if (on) (off ? found.partly : found.wholly).insert(keyOf(item));
            }
        },
        level);
    return found;
}

CellSet cellsUnder(const Level& level, const ObjectKeys& keys) {
    CellSet cells;
    const ObjectCells under(level);
    forEachObjectList(
        [&](const auto& items) {
            for (const auto& item : items)
                if (keys.contains(keyOf(item)))
                    under.forEach(item, [&](Cell cell) {
                        if (level.grid.contains(cell)) cells.insert(cell);
                    });
        },
        level);
    return cells;
}

ObjectKeys allObjectsOf(const Level& level) {
    ObjectKeys keys;
    forEachObjectList(
        [&](const auto& items) {
            for (const auto& item : items)
                keys.insert(keyOf(item));
        },
        level);
    return keys;
}

void moveObjectsOn(Level& level, const CellSet& cells, const ObjectKeys& wholly, const Placement& placement) {
    const ObjectPlacer whole(level.grid, level, placement), part(level.grid, level, placement, &cells);
    for (Marker& marker : level.markers)
        if (cells.contains(marker.place.cell())) whole(marker);
    std::ranges::for_each(level.routes, part);
    std::ranges::for_each(level.links, part);
    std::ranges::for_each(level.checks, part);
    for (Area& area : level.areas)
        if (wholly.contains(keyOf(area))) whole(area);
    for (PrefabCopy& copy : level.copies)
        if (wholly.contains(keyOf(copy))) whole(copy);
    part(level.intended);
    part(level.strayBarriers);
    part(level.conflicts);
}

void takeObjects(Level& piece, const Level& level, const ObjectKeys& keys, const Placement& placement) {
    std::unordered_set<std::string> ids;
    forEachObjectList(
        [&](auto& taken, const auto& items) {
            for (const auto& item : items) {
                if (!keys.contains(keyOf(item))) continue;
                taken.push_back(item);
                ids.insert(item.id);
            }
        },
        piece, level);
    const ByIdentity markers(level.markers);
    for (Check& check : piece.checks)
        for (CheckEnd* end : {&check.from, &check.to})
            if (!end->place && !keys.contains({Marker::noun, end->marker})) *end = placeOf(*end, markers);
    for (PrefabCopy& copy : piece.copies)
        std::erase_if(copy.objects, [&](const std::string& id) { return !ids.contains(id); });
    const ObjectPlacer placer(piece.grid, level, placement);
    forEachObjectList([&](auto& items) { std::ranges::for_each(items, placer); }, piece);
}

std::size_t dropObjectsOffMap(Level& piece) {
    for (Area& area : piece.areas) {
        std::vector<Place> kept;
        std::as_const(area.cells).forEach([&](const Place& place) {
            if (piece.grid.contains(place.cell())) kept.push_back(place);
        });
        area.cells = PlaceSet::of(kept);
    }
    ObjectKeys lost;
    const ObjectCells under(piece);
    forEachObjectList(
        [&](const auto& items) {
            for (const auto& item : items) {
                bool on = false, off = false;
                under.forEach(item, [&](Cell cell) { (piece.grid.contains(cell) ? on : off) = true; });
                if (off || !on) lost.insert(keyOf(item));
            }
        },
        piece);
    removeObjects(piece, lost);
    return lost.size();
}

void changeIds(Level& piece, const IdGiver& idFor, const std::vector<Kind>& kinds) {
    NewIds ids;
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items) {
                const ObjectKey old = keyOf(item);
                item.id = idFor(old);
                ids.add(old, item.id);
            }
        },
        piece);
    std::vector<Kind> both = piece.kinds;
    for (const Kind& kind : kinds) {
        Kind* own = findNamed(both, kind.name);
        if (!own) own = &both.emplace_back(Kind{kind.name});
        for (const KindField& field : kind.fields) {
            if (field.type != FieldType::Reference) continue;
            std::erase_if(own->fields, [&](const KindField& other) { return other.name == field.name; });
            own->fields.push_back(field);
        }
    }
    const ReferenceFields fields(both);
    forEachObjectList(
        [&](auto& items) {
            for (auto& item : items)
                ids.follow(item, fields);
        },
        piece);
}

void putObjects(Level& level, Level piece) {
    const ObjectKeys arrivals = allObjectsOf(piece);
    if (arrivals.empty()) return;
    forEachObjectList(
        []<class Item>(std::vector<Item>& items, std::vector<Item>& arriving) {
            if (arriving.empty()) return;
            Unused names(items, &Item::name);
            std::unordered_map<std::string, std::size_t> positions;
            for (std::size_t index = 0; index < items.size(); ++index)
                positions.emplace(items[index].id, index);
            for (Item& item : arriving) {
                if (const auto known = positions.find(item.id); known != positions.end()) {
                    item.name = items[known->second].name;
                    items[known->second] = std::move(item);
                } else {
                    item.name = nameLike(names, item.name);
                    items.push_back(std::move(item));
                }
            }
        },
        level, piece);
    clearDanglingReferences(level, arrivals);
}

} // namespace cairn
