#include "engine/authoring/levelfile/Migration.h"

#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

struct LaterKeys {
    int version;
    std::string_view owners; ///< the keys of their lists or sections; "." is the file itself, and "fields" any kind's
    std::string_view keys;
    /// An example of Cairn's own value. In it, null stands for anything, an object with "*" for plain properties, and
    /// one with ".." for a number in that range.
    std::string_view form;
};

constexpr std::array laterKeys{
    LaterKeys{2, ".", "barriers", R"([""])"},
    LaterKeys{2, ".", "kinds", R"([{"name": ""}])"},
    LaterKeys{2, ".", "areas", R"([{"name": "", "cells": []}])"},
    LaterKeys{2, ".", "prefabs", R"([{"name": "", "piece": null}])"},
    LaterKeys{2, ".", "prefabCopies", R"([{"name": "", "prefab": "", "place": []}])"},
    LaterKeys{2, ". layers agents routes markers links checks areas prefabCopies", "properties", R"({"*": 0})"},
    LaterKeys{2, "routes markers links checks areas prefabCopies", "id", R"("")"},
    LaterKeys{2, "grid", "costs", R"("")"},
    LaterKeys{2, "layers", "low", "true"},
    LaterKeys{2, "agents", "leap leapCost size turnCost", "0"},
    LaterKeys{2, "routes", "stops", R"([{"point": 0}])"},
    LaterKeys{2, "markers", "facing", "0"},
    LaterKeys{2, "markers", "opens", R"("")"},
    LaterKeys{2, "checks", "closed", R"([""])"},
    LaterKeys{3, "agents", "bodyRadius", R"({"..": [0, 0.5]})"},
    LaterKeys{3, "agents", "speed", R"({"..": [0.01, 100]})"},
    LaterKeys{3, "layers agents kinds fields prefabs", "id", R"("")"},
    LaterKeys{3, "routes markers", "sightRange sightAngle", "0"},
    LaterKeys{3, ".", "resized earlierMasters synced", R"({"nothing has this key": null})"},
};

bool hasForm(const nlohmann::json& value, const nlohmann::json& form) {
    if (form.is_null() || form.is_number()) return form.is_null() || value.is_number();
    if (form.contains("..")) return value.is_number() && value >= form[".."][0] && value <= form[".."][1];
    if (value.type() != form.type()) return false;
    if (form.is_array())
        return form.empty() ||
               std::ranges::all_of(value, [&](const auto& item) { return hasForm(item, form.front()); });
    if (form.contains("*"))
        return std::ranges::all_of(value, [](const auto& item) { return item.is_primitive() && !item.is_null(); });
    for (auto member = form.begin(); form.is_object() && member != form.end(); ++member)
        if (!value.contains(member.key()) || !hasForm(value[member.key()], *member)) return false;
    return true;
}

/// `holder` is an object, or a list of them.
void setAsideClashes(nlohmann::json& holder, const std::string& key, const nlohmann::json& form) {
    std::unordered_set<std::string> ids;
    const auto isSound = [&](const nlohmann::json& value) {
        if (!hasForm(value, form)) return false;
        if (key != "id") return true;
        const auto& id = value.get_ref<const std::string&>();
        return id.empty() || (id.size() <= longestId && ids.insert(id).second);
    };
    const auto look = [&](nlohmann::json& object) {
        if (!object.contains(key) || isSound(object[key])) return;
        std::string aside = "foreign-" + key;
        while (object.contains(aside))
            aside += '_';
        object[aside] = std::move(object[key]);
        object.erase(key);
    };
    if (holder.is_array())
        std::ranges::for_each(holder, look);
    else
        look(holder);
}

std::vector<nlohmann::json*> holdersIn(nlohmann::json& document, const std::string& owner) {
    std::vector<nlohmann::json*> holders;
    if (owner == ".") {
        holders.push_back(&document);
    } else if (owner != "fields") {
        if (document.contains(owner)) holders.push_back(&document[owner]);
    } else if (document.contains("kinds")) {
        for (nlohmann::json& kind : document["kinds"])
            if (kind.contains(owner)) holders.push_back(&kind[owner]);
    }
    return holders;
}

/// Before definitions had ids, a conflict's edits went by their names.
void migrateConflicts(Level& level) {
    const auto migrate = [](FieldEdit& edit, std::size_t depth, std::string_view key, const auto& items) {
        if (edit.at.size() <= depth || edit.at[depth] != key) return;
        const auto idOf = [&](const std::string& name) {
            const auto* item = findNamed(items, name);
            return item ? item->id : Unused().id(ItemOf<decltype(items)>::noun, name);
        };
        if (edit.at.size() > depth + 1) {
            edit.at[depth + 1] = idOf(edit.at[depth + 1]);
        } else if (auto order = nlohmann::json::parse(edit.value); order.is_array()) {
            for (nlohmann::json& name : order)
                if (name.is_string()) name = idOf(name.get<std::string>());
            edit.value = order.dump();
        }
    };
    for (Conflict& conflict : level.conflicts)
        for (FieldEdit& edit : conflict.edits) {
            if (edit.at.size() > 2 && edit.at[0] == "kinds")
                if (const Kind* kind = findNamed(level.kinds, edit.at[1])) migrate(edit, 2, "fields", kind->fields);
            migrate(edit, 0, "layers", level.layers);
            migrate(edit, 0, "agents", level.agents);
            migrate(edit, 0, "kinds", level.kinds);
            migrate(edit, 0, "prefabs", level.prefabs);
        }
}

} // namespace

void migrateDocument(nlohmann::json& document, int version) {
    // Exports no longer hold search tables. As an unknown key, it would be kept for ever.
    for (nlohmann::json* options : holdersIn(document, "exportOptions"))
        if (options->is_object()) options->erase("searchTables");
    for (const LaterKeys& later : laterKeys) {
        if (version >= later.version) continue;
        const nlohmann::json form = nlohmann::json::parse(later.form);
        for (const std::string_view owner : splitWords(later.owners))
            for (nlohmann::json* holder : holdersIn(document, std::string(owner)))
                for (const std::string_view key : splitWords(later.keys))
                    setAsideClashes(*holder, std::string(key), form);
    }
}

void migrateLevel(Level& level, int version) {
    if (version >= 3) return;
    migrateConflicts(level);
    takeSightFromProperties(level);
}

} // namespace cairn
