#include "engine/authoring/project/Sync.h"

#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/ThreeWay.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "engine/authoring/project/ProjectView.h"
#include "engine/authoring/project/SharedItems.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

/// Where the base has the level's own version of something, only the project seems to have changed it, and so wins.
class FirstSync {
public:
    FirstSync(Level& base, const Level& own, OwnSettings settings) : base_(base), own_(own), settings_(settings) {}

    template <class Item>
    void fillIn(std::vector<Item>& base, const std::vector<Item>& own, const std::vector<Item>& theirs) const {
        if (settings_ == OwnSettings::GiveWay)
            std::erase_if(base, [&](const Item& item) { return findById(theirs, item.id) != nullptr; });
        Unused names(base, &Item::name);
        std::vector<Item> first = own;
        for (Item& item : first) {
            const Item* other = findById(theirs, item.id);
            if (!other || findById(base, item.id)) continue;
            item.name = names.name(item.name);
            if (settings_ == OwnSettings::Stay) keepOnlyShared(item, *other);
            forgetWhatIsNeverShared(item, *other);
        }
        insertAsIn(base, first, [&](const Item& item) { return findById(theirs, item.id) != nullptr; });
        if constexpr (std::same_as<Item, Kind>)
            for (Kind& kind : base)
                if (const Kind *mine = findById(own, kind.id), *other = findById(theirs, kind.id); mine && other)
                    fillIn(kind.fields, mine->fields, other->fields);
    }

private:
    /// The properties and fields that only the level has are then its own additions.
    template <class Item>
    static void keepOnlyShared([[maybe_unused]] Item& item, [[maybe_unused]] const Item& other) {
        if constexpr (HasProperties<Item>)
            std::erase_if(item.properties, [&](const auto& entry) { return !other.properties.contains(entry.first); });
        if constexpr (std::same_as<Item, Kind>) item.fields.clear();
    }

    template <class Item>
    void forgetWhatIsNeverShared(Item& item, const Item& other) const {
        item.unknown = other.unknown;
        if constexpr (std::same_as<Item, Layer>) {
            item.hidden = item.locked = false;
            if (other.color.empty()) item.color.clear();
        } else if constexpr (std::same_as<Item, Agent>) {
            for (const auto& [name, penalty] : std::exchange(item.layers, {}))
                if (const Layer* mine = findNamed(own_.layers, name))
                    if (const Layer* layer = findById(base_.layers, mine->id)) item.layers[layer->name] = penalty;
        }
    }

    Level& base_;
    const Level& own_;
    OwnSettings settings_;
};

/// A side of the merge: these definitions, on the level's grid and with its export options but for those that are
/// shared.
Level sideOf(const Level& level, const Level& shared, const SharedExportOptions& options) {
    Level side(level.grid);
    side.resized = level.resized;
    forEachDefinitionList(
        [&]<class Item>(std::vector<Item>& items, const std::vector<Item>& given, const std::vector<Item>& own) {
            items = given;
            // Only the layers' order is shared. New agents go last, since the first is everything's default.
            if constexpr (!std::same_as<Item, Layer>)
                std::ranges::stable_sort(items, {}, [&](const Item& item) {
                    return std::ranges::find(own, item.id, &Item::id) - own.begin();
                });
        },
        side, shared, level);
    side.exportOptions = level.exportOptions;
    applyOptions(side.exportOptions, adopted(level, options));
    return side;
}

/// Those that the project no longer gives are the level's own again.
SharedExportOptions stillShared(SharedExportOptions last, const SharedExportOptions& now) {
    forEachField([](const FieldInfo& /*info*/, auto& was, const auto& is) { was = is ? was : std::nullopt; }, last,
                 now);
    return last;
}

void refuseWhatDoesNotFit(const Level& level, const Level& shared) {
    for (const Agent& agent : shared.agents)
        if (const std::string cause = contradictionIn(agent, level.grid); !cause.empty())
            throw SyncError("the project's agent " + excerpt(agent.name) + " does not fit: " + cause);
    // A master that works must not give way to one that does not.
    for (const Prefab& prefab : shared.prefabs) {
        const Prefab* own = findById(level.prefabs, prefab.id);
        try {
            if (own && own->piece != prefab.piece) readMaster(prefab, level.grid);
        } catch (const std::invalid_argument& error) {
            if (masterIfSound(*own, level.grid)) throw SyncError(std::string("in the project, ") + error.what());
        }
    }
}

} // namespace

MergeReport syncLevel(Level& level, const Project& project, OwnSettings own) {
    Level synced = level;
    giveIds(synced);
    ProjectView view(synced, project);
    refuseWhatDoesNotFit(synced, view.now.shared);
    Level& last = view.last.shared;
    forEachDefinitionList([first = FirstSync(last, synced, own)](auto& was, const auto& mine,
                                                                 const auto& now) { first.fillIn(was, mine, now); },
                          last, synced, view.now.shared);
    const SharedExportOptions options =
        own == OwnSettings::Stay ? stillShared(view.last.exportOptions, project.exportOptions) : SharedExportOptions{};
    MergeReport report = bringIn(synced, sideOf(synced, last, options),
                                 sideOf(synced, view.now.shared, project.exportOptions), Incoming::Project);
    if (report.layersLeftOut)
        throw SyncError("there is no room for the project's layers, as " + std::to_string(maxLayers) +
                        " are the most; remove one that is not needed");
    try {
        report.add(updateCopies(synced, staleCopies(synced)));
    } catch (const std::invalid_argument& error) {
        throw SyncError(std::string("its prefab copies cannot be updated: ") + error.what());
    }
    const auto record = std::ranges::find(synced.synced, project.name, &SyncRecord::project);
    (record == synced.synced.end() ? synced.synced.emplace_back() : *record) = view.record();
    level = std::move(synced);
    return report;
}

SyncOutcome syncFile(const std::filesystem::path& file, const Project& project, bool dryRun, const Progress& progress) {
    SyncOutcome outcome;
    try {
        const Level before = loadLevel(file, stage(progress, 0, 0.5));
        Level level = before;
        MergeReport report = syncLevel(level, project);
        outcome = {reviewOf(before, level, std::move(report)), level != before};
        if (outcome.differs && !dryRun) saveLevel(level, file, stage(progress, 0.5, 1));
    } catch (const FileError& error) {
        outcome.error = error.what();
    } catch (const SyncError& error) {
        outcome.error = pathText(file) + ": " + error.what();
    } catch (const std::bad_alloc&) {
        outcome.error = pathText(file) + ": there is not enough memory";
    }
    return outcome;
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
    syncLevel(level, project);
    return level;
}

} // namespace cairn
