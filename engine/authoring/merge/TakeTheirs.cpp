#include "engine/authoring/merge/TakeTheirs.h"

#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/KindEdits.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/JsonDocument.h"
#include "engine/runtime/support/Text.h"

#include <unordered_map>

namespace cairn {
namespace {

using Json = nlohmann::json;
constexpr const char* theirSide = "their side";

std::string identityIn(const Json& item) {
    return item.is_object() ? item.value("id", "") : "";
}

/// The items that `order` names trade places; the others stay.
void reorderItems(Json& items, const Json& order) {
    std::unordered_map<std::string, std::size_t> rank;
    for (const Json& identity : order)
        rank.emplace(identity.get<std::string>(), rank.size());
    std::vector<Json*> slots;
    std::map<std::size_t, Json> ranked;
    for (Json& item : items)
        if (const auto found = rank.find(identityIn(item)); found != rank.end()) {
            slots.push_back(&item);
            ranked.emplace(found->second, item);
        }
    for (auto slot = slots.begin(); auto& entry : ranked)
        **slot++ = std::move(entry.second);
}

/// Whether these keys, with the items' names left out, lead to a list of items that have an identity.
template <class Item>
bool isItemList(std::span<const std::string> keys) {
    bool found = false;
    const Item item{};
    forEachField(
        [&]<class Value>([[maybe_unused]] const FieldInfo& info, const Value& /*value*/) {
            if constexpr (NamedList<Value>)
                if (keys.front() == info.key) found = keys.size() == 1 || isItemList<ItemOf<Value>>(keys.subspan(1));
        },
        item);
    return found;
}

bool isDefinitionList(std::string_view key) {
    return key == "layers" || key == "agents" || key == "kinds" || key == "prefabs";
}

void applyEdit(Json& document, const FieldEdit& edit) {
    Json value = parseJson(edit.value, theirSide);
    Json* node = &document;
    std::span<const std::string> path = edit.at;
    for (FieldPath lists; !path.empty(); path = path.subspan(2)) {
        lists.push_back(path.front());
        if (!isItemList<Level>(lists)) break;
        Json& items = (*node)[path.front()];
        if (items.is_null()) items = Json::array();
        if (path.size() == 1) return reorderItems(items, value);
        const auto item =
            std::find_if(items.begin(), items.end(), [&](const Json& each) { return identityIn(each) == path[1]; });
        if (item == items.end() && path.size() > 2) throw FileError(theirSide, "", "what it changes is gone");
        if (path.size() == 2 && value.is_null()) return item == items.end() ? void() : void(items.erase(item));
        if (path.size() == 2 && value.is_object()) {
            value["id"] = path[1];
            // A rename since then stands, or what refers to it would lead nowhere.
            if (item != items.end() && isDefinitionList(lists.front())) value["name"] = item->at("name");
        }
        node = item == items.end() ? &items.emplace_back() : &*item;
    }
    for (const std::string& key : path) {
        if (&key == &path.back() && value.is_null()) return node->is_object() ? void(node->erase(key)) : void();
        node = &(*node)[key];
    }
    *node = std::move(value);
}

/// Takes the stops off each route that gets other points and no stops to go with them. Returns those lines, by id.
std::map<std::string, DrawnLine> liftStops(Level& level, const std::vector<FieldEdit>& edits) {
    std::map<std::string, DrawnLine> lifted;
    for (Route& route : level.routes) {
        const auto changes = [&](const char* key) {
            return std::ranges::count(edits, FieldPath{"routes", route.id, key}, &FieldEdit::at) > 0;
        };
        if (route.line.stops.empty() || !changes("points") || changes("stops")) continue;
        lifted.emplace(route.id, route.line);
        route.line.stops.clear();
    }
    return lifted;
}

template <class Item>
std::optional<std::size_t> positionOf(const std::vector<Item>& items, const std::string& id) {
    const Item* item = findById(items, id);
    return item ? std::optional<std::size_t>(item - items.data()) : std::nullopt;
}

void applyRemoval(Level& level, const std::string& key, const std::string& id) {
    if (const auto layer = key == "layers" ? positionOf(level.layers, id) : std::nullopt) removeLayer(level, *layer);
    if (const auto agent = key == "agents" ? positionOf(level.agents, id) : std::nullopt)
        if (!removeAgent(level, *agent)) throw FileError(theirSide, "", "it is the only agent");
    if (const Prefab* prefab = key == "prefabs" ? findById(level.prefabs, id) : nullptr)
        removePrefab(level, std::string(prefab->name));
    if (key == "kinds") std::erase_if(level.kinds, [&](const Kind& kind) { return kind.id == id; });
    ObjectKeys objects;
    forEachField(
        [&]<class Value>([[maybe_unused]] const FieldInfo& info, const Value& /*list*/) {
            if constexpr (ObjectList<Value>)
                if (key == info.key) objects.insert({ItemOf<Value>::noun, id});
        },
        level);
    removeObjects(level, objects);
}

void applyRename(Level& level, const FieldPath& at, const std::string& name) {
    const auto position = [](const auto& items, const std::string& id) {
        if (const auto found = positionOf(items, id)) return *found;
        throw FileError(theirSide, "", "what it changes is gone");
    };
    const auto rename = [&](const auto& items) { return renameDefinition(level, items, position(items, at[1]), name); };
    bool renamed = false;
    if (at.size() == 5) {
        const std::size_t kind = position(level.kinds, at[1]);
        renamed = renameField(level, kind, position(level.kinds[kind].fields, at[3]), name);
    } else {
        renamed = at[0] == "layers"   ? rename(level.layers)
                  : at[0] == "agents" ? rename(level.agents)
                  : at[0] == "kinds"  ? rename(level.kinds)
                                      : rename(level.prefabs);
    }
    if (!renamed) throw FileError(theirSide, "", "the name " + excerpt(name) + " is taken");
}

/// Other things refer to definitions and objects, so a removal or a rename is more than a change to the file.
bool applyListEdit(Level& level, const FieldEdit& edit) {
    const FieldPath& at = edit.at;
    if (at.size() < 2 || !isItemList<Level>(std::span(at).first(1))) return false;
    if (at.size() == 2 && edit.value == "null") {
        applyRemoval(level, at[0], at[1]);
        return true;
    }
    const bool ofField = at.size() == 5 && at[0] == "kinds" && at[2] == "fields";
    if (!isDefinitionList(at[0]) || at.back() != "name" || (at.size() != 3 && !ofField)) return false;
    applyRename(level, at, parseJson(edit.value, theirSide).get<std::string>());
    return true;
}

/// Returns the conflict without it, and with its places where they now are.
Conflict applyResize(Level& level, Conflict conflict) {
    if (conflict.edits.size() != 1 || conflict.edits.front().at != FieldPath{"resized"}) return conflict;
    const Json wanted = parseJson(std::exchange(conflict.edits, {}).front().value, theirSide);
    const Margins margins{wanted.value("left", 0), wanted.value("top", 0), wanted.value("right", 0),
                          wanted.value("bottom", 0)};
    level.conflicts.push_back(std::move(conflict));
    resizeLevel(level, margins - level.resized);
    conflict = std::move(level.conflicts.back());
    level.conflicts.pop_back();
    return conflict;
}

void applyEdits(Level& level, const Conflict& conflict) {
    std::vector<FieldEdit> edits;
    for (const FieldEdit& edit : conflict.edits)
        if (!applyListEdit(level, edit)) edits.push_back(edit);
    if (edits.empty()) return;
    shiftPlaces(level, {-conflict.shift.x, -conflict.shift.y});
    std::map<std::string, DrawnLine> lifted = liftStops(level, edits);
    Json document = parseJson(levelText(level), theirSide);
    for (const FieldEdit& edit : edits)
        applyEdit(document, edit);
    level = parseLevel(document.dump(), theirSide);
    for (Route& route : level.routes)
        if (const auto old = lifted.find(route.id); old != lifted.end()) {
            replacePoints(old->second, route.line.points);
            route.line.stops = std::move(old->second.stops);
        }
    const auto replacesMap = [](const FieldEdit& edit) { return edit.at.empty() || edit.at.front() == "rows"; };
    if (std::ranges::none_of(edits, replacesMap)) shiftPlaces(level, conflict.shift);
}

/// The map grows to hold cells that have been cropped away.
void applyCells(Level& level, const std::vector<CellRun>& runs) {
    CellRect box = level.grid.bounds();
    for (const CellRun& run : runs)
        box = box.united({run.first.x, run.first.y, run.first.x + run.count, run.first.y + 1});
    if (box != level.grid.bounds()) resizeLevel(level, marginsTo(box, level.grid));
    CellSet cells;
    std::map<std::pair<int, int>, Column> starts; // by y and x
    for (const CellRun& run : runs) {
        const Cell first{run.first.x - box.left, run.first.y - box.top};
        cells.unite(CellSet({first.x, first.y, first.x + run.count, first.y + 1}));
        parseColumn(run.column, level.allLayers(), starts[{first.y, first.x}]);
    }
    level.columns.edit(cells, [&](Cell cell, Column& column) {
        column = std::prev(starts.upper_bound({cell.y, cell.x}))->second;
    });
}

} // namespace

bool holdsTheirs(const Conflict& conflict) {
    return (conflict.place && !conflict.theirs.empty()) || !conflict.cells.empty() || !conflict.edits.empty();
}

void takeTheirs(Level& level, const Conflict& conflict) {
    Level settled = level;
    std::erase(settled.conflicts, conflict);
    giveIds(settled);
    try {
        Conflict rest = applyResize(settled, conflict);
        if (rest.place && !rest.theirs.empty()) rest.cells.push_back({rest.place->cell(), 1, rest.theirs});
        applyEdits(settled, rest);
        applyCells(settled, rest.cells);
        keepEarlierMasters(settled, {&level});
    } catch (const Json::exception&) {
        throw FileError(theirSide, "", "the level's record of it is damaged");
    } catch (const RowError& error) {
        throw FileError(theirSide, "", error.what());
    } catch (const std::invalid_argument& error) {
        throw FileError(theirSide, "", error.what());
    }
    level = std::move(settled);
}

} // namespace cairn
