#include "engine/authoring/prefab/Restamp.h"

#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/References.h"
#include "engine/authoring/edit/terrain/BarrierEdits.h"
#include "engine/runtime/support/Text.h"

#include <stdexcept>

namespace cairn {

ReadyMaster::ReadyMaster(const std::string& text, Level read)
    : piece(std::move(read)), cells(footprintOf(piece)), objects(allObjectsOf(piece)), digest(masterDigest(text)) {}

CellSet ReadyMaster::cellsUnder(const PrefabCopy& copy, const Grid& grid) const {
    return placedCells(grid, piece.grid, cells, placementOf(copy, piece, grid));
}

Masters::Masters(const Level& level) : level_(level) {
    for (const Prefab& prefab : level.prefabs)
        pieces_.emplace(digests_[prefab.name] = masterDigest(prefab.piece), prefab.piece);
    for (const EarlierMaster& master : level.earlierMasters)
        pieces_.emplace(masterDigest(master.piece), master.piece);
}

const ReadyMaster* Masters::current(const PrefabCopy& copy) {
    if (const auto found = digests_.find(copy.prefab); found != digests_.end()) return read(found->second, copy.prefab);
    problems_.insert("there is no prefab named " + excerpt(copy.prefab));
    return nullptr;
}

const ReadyMaster* Masters::stamped(const PrefabCopy& copy) {
    return pieces_.contains(copy.stamped) ? read(copy.stamped, copy.prefab) : nullptr;
}

const ReadyMaster* Masters::read(const std::string& digest, const std::string& name) {
    const auto [entry, isNew] = read_.try_emplace(digest);
    try {
        if (const std::string& piece = pieces_.at(digest); isNew)
            entry->second.emplace(piece, readMaster({name, piece}, level_.grid));
    } catch (const std::invalid_argument& error) {
        problems_.insert(error.what());
    }
    return entry->second ? &*entry->second : nullptr;
}

void Restamp::putCells(const PrefabCopy& copy, const ReadyMaster& master, const CellSet& cells) {
    putColumns(level_, master.piece, placementOf(copy, master.piece, level_.grid), cells);
}

ObjectKeys Restamp::addObjects(const PrefabCopy& copy, const ReadyMaster& master) {
    Level own;
    own.grid = level_.grid; // it holds only objects, so it needs no columns
    own.kinds = master.piece.kinds;
    takeObjects(own, master.piece, master.objects, placementOf(copy, master.piece, level_.grid));
    dropObjectsOffMap(own);
    changeIds(own, IdsInCopy(copy), level_.kinds);
    ObjectKeys keys = allObjectsOf(own);
    forEachObjectList([](auto& all, auto& items) { std::ranges::move(items, std::back_inserter(all)); }, arriving_,
                      own);
    return keys;
}

Level Restamp::finish(const ObjectKeys& spared) {
    forEachObjectList(
        [&](auto& items) { std::erase_if(items, [&](const auto& item) { return spared.contains(keyOf(item)); }); },
        arriving_);
    const auto prepare = [&]<class Item>(std::vector<Item>& items, std::vector<Item>& present) {
        if (items.empty()) return;
        const ByIdentity inLevel(present);
        Unused names(present, &Item::name);
        for (Item& item : items) {
            const Item* there = inLevel.like(item);
            if (there && withoutCount(there->name) != withoutCount(item.name))
                present[there - present.data()].name = nameLike(names, item.name);
            if constexpr (std::same_as<Item, Marker>)
                if (there) item.imported = there->imported;
        }
    };
    forEachObjectList(prepare, arriving_, level_);
    putObjects(level_, std::move(arriving_));
    return std::move(level_);
}

CellSet cellsOfAllCopies(const Level& level) {
    CellSet cells;
    for (const PrefabCopy& copy : level.copies)
        cells.unite(cellsOfCopy(copy, level.grid));
    return cells;
}

CellSet siteOf(const PrefabCopy& copy, const ReadyMaster& master, const Grid& grid, const CellSet& taken) {
    CellSet site = cellsOfCopy(copy, grid);
    site.unite(master.cellsUnder(copy, grid).without(taken));
    return site;
}

void gatherOwnBarriers(Level& level, const CellSet& cells) {
    CellSet others = cellsOfAllCopies(level);
    others.subtract(cells);
    const ColumnMap before = level.columns;
    level.columns.edit(others, [](Cell /*cell*/, Column& column) { column.clear(); });
    gatherBarriers(level, cells, 0);
    level.columns.edit(others, [&](Cell cell, Column& column) {
        const ColumnView old = before.at(cell);
        column.assign(old.begin(), old.end());
    });
}

ObjectKeys ownObjectsOn(const Level& level, const CellSet& cells, const std::string& owner) {
    ObjectKeys others;
    for (const PrefabCopy& copy : level.copies)
        if (copy.id != owner) others.insert(keyOf(copy));
    const ObjectKeys theirs = objectsOfCopies(level, others);
    ObjectKeys keys = objectsOn(level, cells).wholly;
    std::erase_if(keys, [&](const ObjectKey& key) { return key.noun == PrefabCopy::noun || theirs.contains(key); });
    return keys;
}

std::vector<std::string> idsIn(const ObjectKeys& keys) {
    std::vector<std::string> ids;
    ids.reserve(keys.size());
    for (const ObjectKey& key : keys)
        ids.push_back(key.id);
    return ids;
}

const PrefabCopy& copyWithId(const Level& level, const std::string& id) {
    const PrefabCopy* copy = findById(level.copies, id);
    if (!copy) throw std::invalid_argument("there is no such copy of a prefab");
    return *copy;
}

} // namespace cairn
