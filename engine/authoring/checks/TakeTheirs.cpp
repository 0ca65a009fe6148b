#include "engine/authoring/checks/TakeTheirs.h"

#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/ObjectEdits.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/RouteEdits.h"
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
    return item.is_object() ? item.value("id", item.value("name", "")) : "";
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

/// Other things refer to layers, agents and markers, so these edits are more than a change to the file.
bool applyListEdit(Level& level, const FieldEdit& edit) {
    const FieldPath& at = edit.at;
    if (at.size() < 2) return false;
    const bool removes = at.size() == 2 && edit.value == "null";
    if (at[0] == "markers" && removes) {
        removeObjects(level, {{Marker::noun, at[1]}});
        return true;
    }
    if (const Agent* agent = at[0] == "agents" && removes ? findNamed(level.agents, at[1]) : nullptr) {
        if (!removeAgent(level, agent - level.agents.data())) throw FileError(theirSide, "", "it is the only agent");
        return true;
    }
    const Layer* layer = at[0] == "layers" ? findNamed(level.layers, at[1]) : nullptr;
    if (!layer || (!removes && (at.size() != 3 || at[2] != "name"))) return false;
    const auto index = static_cast<std::size_t>(layer - level.layers.data());
    if (removes)
        removeLayer(level, index);
    else if (!renameLayer(level, index, parseJson(edit.value, theirSide).get<std::string>()))
        throw FileError(theirSide, "", "the name " + edit.value + " is taken");
    return true;
}

void applyEdits(Level& level, const Conflict& conflict) {
    std::vector<FieldEdit> edits;
    for (const FieldEdit& edit : conflict.edits)
        if (!applyListEdit(level, edit)) edits.push_back(edit);
    if (edits.empty()) return;
    shiftPlaces(level, {-conflict.shift.x, -conflict.shift.y});
    std::map<std::string, DrawnLine> lifted = liftStops(level, edits);
    Json document = parseJson(levelText(level), theirSide);
    document["version"] = levelFileVersion;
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
    std::vector<CellRun> runs = conflict.cells;
    if (conflict.place && !conflict.theirs.empty()) runs.push_back({conflict.place->cell(), 1, conflict.theirs});
    try {
        applyEdits(settled, conflict);
        applyCells(settled, runs);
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
