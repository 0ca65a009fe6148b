#include "engine/authoring/project/ProjectView.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/merge/Pairing.h"
#include "engine/authoring/project/ProjectFile.h"

#include <cairn/Types.h>
#include <nlohmann/json.hpp>

namespace cairn {
namespace {

Project lastSynced(const SyncRecord& record) {
    try {
        return parseProject(record.base, record.project);
    } catch (const FileError&) {
        return {};
    }
}

/// A rename that was typed into the project's file leaves the old name in its masters. As long as such a master stays
/// as it is, it stands for the one with the new names. Returns the aliases that say so.
Aliases renameInUntouchedMasters(Level& now, const Level& last, const Aliases& known) {
    Level renamed = last;
    nameAsIn(renamed, now);
    Aliases aliases;
    for (Prefab& prefab : now.prefabs) {
        const Prefab *was = findById(last.prefabs, prefab.id), *meant = findById(renamed.prefabs, prefab.id);
        const Alias alias{"master/" + masterDigest(prefab.piece), prefab.id};
        if (!was || meant->piece == prefab.piece ||
            (was->piece != prefab.piece && std::ranges::count(known, alias) == 0))
            continue;
        prefab.piece = meant->piece;
        aliases.push_back(alias);
    }
    return aliases;
}

} // namespace

ProjectView::ProjectView(const Level& level, const Project& project) {
    forEachDefinitionList([](auto& mine, const auto& its) { mine = its; }, own, level);
    giveIds(own);
    now.name = project.name;
    now.shared = project.shared;
    now.exportOptions = project.exportOptions;
    giveIds(now.shared);
    const Level given = now.shared;
    for (Layer& layer : now.shared.layers)
        layer.hidden = layer.locked = false;

    // With no record under its name, the project may have been renamed or copied.
    const auto named = std::ranges::find(level.synced, project.name, &SyncRecord::project);
    const SyncRecord* record = named != level.synced.end() ? &*named
                               : level.synced.empty()      ? nullptr
                                                           : &level.synced.back();
    if (record) {
        last = lastSynced(*record);
        applyAliases(now.shared, record->aliases);
    }
    // But it may be another, which has removed nothing.
    if (named == level.synced.end())
        forEachDefinitionList(
            [](auto& was, const auto& items) {
                std::erase_if(was, [&](const auto& item) { return !findById(items, item.id); });
            },
            last.shared, now.shared);
    pairNewDefinitions(last.shared, own, now.shared);
    aliases = aliasesBetween(given, now.shared);
    if (record)
        std::ranges::move(renameInUntouchedMasters(now.shared, last.shared, record->aliases),
                          std::back_inserter(aliases));
}

SyncRecord ProjectView::record() const {
    return {now.name, nlohmann::json::parse(projectText(now, now.name)).dump(), aliases};
}

} // namespace cairn
