#include "engine/authoring/project/Sharing.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/merge/Pairing.h"
#include "engine/authoring/project/ProjectView.h"
#include "engine/authoring/project/SharedItems.h"
#include "engine/authoring/project/Sync.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

template <class Item>
void shareItem(Level& shared, std::vector<Item>& items, const Item& mine, const Level& own) {
    if (Item* known = findNamed(items, mine.name)) {
        *known = adopted(*known, mine, own);
        // Here even the lack of a colour passes, or the difference would stay.
        if constexpr (std::same_as<Item, Layer>) known->color = mine.color;
    } else if constexpr (std::same_as<Item, Layer>) {
        if (!insertLayer(shared, mine, own))
            throw SyncError("there is no room for the layer " + excerpt(mine.name) + ", as " +
                            std::to_string(maxLayers) + " layers are the most; remove one that is not needed");
    } else {
        items.push_back(withFreeId(items, mine));
    }
}

template <class Item>
bool isAmong(std::span<const Difference> differences, const Item& item) {
    return std::ranges::any_of(differences,
                               [&](const Difference& each) { return each.noun == Item::noun && each.id == item.id; });
}

} // namespace

Project sharing(Project project, const Level& level, std::span<const Difference> differences) {
    giveIds(project.shared);
    ProjectView view(level, project);
    Level &shared = view.now.shared, &own = view.own, chosen = own;
    const Aliases back = aliasesBetween(shared, project.shared);
    // Removals make room, and new layers find their places best once the names and the order are right.
    forEachDefinitionList(
        [&](auto& items, auto& mine) {
            std::erase_if(items,
                          [&](const auto& item) { return isAmong(differences, item) && !findById(mine, item.id); });
            std::erase_if(mine, [&](const auto& item) { return !isAmong(differences, item); });
        },
        shared, chosen);
    nameAsIn(shared, chosen);
    nameAsIn(own, shared);
    for (const Difference& difference : differences) {
        if (difference.noun == layerOrderNoun) orderLayersLike(shared.layers, own.layers);
        if (difference.noun == exportOptionsNoun) project.exportOptions = shareableOptions(level.exportOptions);
    }
    const LayerMask known = shared.allLayers();
    forEachDefinitionList(
        [&](auto& items, const auto& mine) {
            for (const auto& item : mine)
                if (isAmong(differences, item)) shareItem(shared, items, item, own);
        },
        shared, own);
    for (Agent& agent : shared.agents) {
        // A layer that has only now been shared brings the agents' penalties for it along.
        if (const Agent* mine = findNamed(own.agents, agent.name))
            for (const Layer& layer : shared.layers)
                if ((known & layerMask(layer.key)) == 0 && mine->layers.contains(layer.name))
                    agent.layers[layer.name] = mine->layers.at(layer.name);
        std::erase_if(agent.layers, [&](const auto& entry) { return !findNamed(shared.layers, entry.first); });
    }
    applyAliases(shared, back);
    project.shared = std::move(shared);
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

} // namespace cairn
