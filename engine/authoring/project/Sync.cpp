#include "engine/authoring/project/Sync.h"

#include "engine/authoring/edit/ListEdits.h"
#include "engine/authoring/edit/PrefabMaster.h"
#include "engine/authoring/edit/Prefabs.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/project/SharedItems.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <algorithm>
#include <concepts>

namespace cairn {
namespace {

/// Gives `target`, whose list `items` is, one of the source's items or its settings.
template <class Item>
void bringItem(Level& target, std::vector<Item>& items, const Item& theirs, const Level& source) {
    if (Item* own = findNamed(items, theirs.name)) {
        *own = adopted(*own, theirs, source);
    } else if constexpr (std::same_as<Item, Layer>) {
        if (!insertLayer(target, theirs, source))
            throw SyncError("there is no room for the layer " + excerpt(theirs.name) + ", as " +
                            std::to_string(maxLayers) + " layers are the most; remove one that is not needed");
    } else {
        items.push_back(theirs);
    }
}

/// Empty if it can be.
std::string whyNotStampable(const Prefab& prefab, const Grid& grid) {
    try {
        readMaster(prefab, grid);
        return {};
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
}

void followNewMasters(Level& level, const std::vector<Prefab>& before) {
    // A master that works must not give way to one that does not.
    for (const Prefab& old : before) {
        const Prefab& now = *findNamed(level.prefabs, old.name);
        const std::string cause = now == old ? "" : whyNotStampable(now, level.grid);
        if (!cause.empty() && whyNotStampable(old, level.grid).empty()) throw SyncError("in the project, " + cause);
    }
    try {
        updateCopies(level);
    } catch (const std::invalid_argument& error) {
        throw SyncError(std::string("its prefab copies cannot be updated: ") + error.what());
    }
}

void shareItem(Project& project, const Level& level, const Difference& difference) {
    const auto settle = [&]<class Item>(std::vector<Item>& shared, const std::vector<Item>& own) {
        if (Item::noun != difference.noun) return;
        if (const Item* mine = findNamed(own, difference.name))
            bringItem(project.shared, shared, *mine, level);
        else
            std::erase_if(shared, [&](const Item& item) { return item.name == difference.name; });
    };
    forEachSharedList(settle, project.shared, level);
    // Here even the lack of a colour passes, or the difference would stay.
    const Layer* mine = difference.noun == Layer::noun ? findNamed(level.layers, difference.name) : nullptr;
    if (mine) findNamed(project.shared.layers, mine->name)->color = mine->color;
}

} // namespace

Level synced(Level level, const Project& project) {
    const Level& shared = project.shared;
    for (const Agent& agent : shared.agents)
        if (const std::string cause = contradictionIn(agent, level.grid); !cause.empty())
            throw SyncError("the project's agent " + excerpt(agent.name) + " does not fit: " + cause);
    const std::vector<Prefab> masters = level.prefabs;
    orderLayersLike(level.layers, shared.layers);
    const auto bringAll = [&](auto& own, const auto& theirs) {
        for (const auto& item : theirs)
            bringItem(level, own, item, shared);
    };
    forEachSharedList(bringAll, level, shared);
    applyOptions(level.exportOptions, adopted(level, project.exportOptions));
    if (level.prefabs != masters) followNewMasters(level, masters);
    return level;
}

SyncOutcome syncFile(const std::filesystem::path& file, const Project& project, bool dryRun, const Progress& progress) {
    SyncOutcome outcome;
    try {
        Level level = loadLevel(file, stage(progress, 0, 0.5));
        outcome.changes = driftOf(level, project);
        if (outcome.changes.empty()) return outcome;
        level = synced(std::move(level), project);
        if (!dryRun) saveLevel(level, file, stage(progress, 0.5, 1));
    } catch (const FileError& error) {
        outcome.error = error.what();
    } catch (const SyncError& error) {
        outcome.error = pathText(file) + ": " + error.what();
    } catch (const std::bad_alloc&) {
        outcome.error = pathText(file) + ": there is not enough memory";
    }
    return outcome;
}

Project sharing(Project project, const Level& level, std::span<const Difference> differences) {
    using enum Difference::Sort;
    // Removals make room, and new layers find their places best once the order is right.
    for (const Difference::Sort sort : {Lacking, Changed, Extra})
        for (const Difference& difference : differences) {
            if (difference.sort != sort) continue;
            if (difference.noun == layerOrderNoun)
                orderLayersLike(project.shared.layers, level.layers);
            else if (difference.noun == exportOptionsNoun)
                project.exportOptions = shareableOptions(level.exportOptions);
            else
                shareItem(project, level, difference);
        }
    for (Agent& agent : project.shared.agents) {
        // A layer that has only now been shared brings the agents' penalties for it along.
        if (const Agent* own = findNamed(level.agents, agent.name))
            for (const Difference& difference : differences)
                if (difference.sort == Extra && difference.noun == Layer::noun && own->layers.contains(difference.name))
                    agent.layers[difference.name] = own->layers.at(difference.name);
        std::erase_if(agent.layers, [&](const auto& entry) { return !findNamed(project.shared.layers, entry.first); });
    }
    return project;
}

void shareExtras(Project& project, const Level& level) {
    std::vector<Difference> extras;
    std::size_t layers = project.shared.layers.size();
    for (const Difference& each : differencesOf(level, project))
        if (each.sort == Difference::Sort::Extra && (each.noun != Layer::noun || ++layers <= maxLayers))
            extras.push_back(each);
    project = sharing(project, level, extras);
}

Level newLevelOf(const Project& project, const Grid& grid) {
    const Level& shared = project.shared;
    Level level = starterLevel(grid);
    if (!shared.layers.empty()) {
        const Layer& lowest = shared.layers.front();
        level.columns = ColumnMap(grid.width, grid.height, {groundSpan(0, lowest.blocked ? 0 : layerMask(lowest.key))});
        level.layers = shared.layers;
    }
    if (!shared.agents.empty()) level.agents = shared.agents;
    return synced(std::move(level), project);
}

} // namespace cairn
