#include "editor/features/prefabs/CopyCommands.h"

#include "editor/framework/document/ModalWork.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/framework/tools/CellSelection.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/authoring/prefab/Prefabs.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

const PrefabCopy* selectedCopy(const Workspace& workspace) {
    const Choices& choices = workspace.choices();
    if (workspace.level().copies.empty()) return nullptr;
    if (choices.selection) return copyOn(workspace.level(), *choices.selection);
    if (!choices.objects) return nullptr;
    std::unordered_set<std::string_view> ids;
    for (const ObjectKey& key : *choices.objects)
        ids.insert(key.id);
    const auto isSelected = [&](const std::string& id) { return ids.contains(id); };
    for (const PrefabCopy& copy : workspace.level().copies)
        if (isSelected(copy.id) || std::ranges::any_of(copy.objects, isSelected)) return &copy;
    return nullptr;
}

bool editCopies(const FeatureHost& host, const QString& action, const IncomingEdit& edit, AskFirst ask) {
    const auto guarded = [&](Level& level, const Progress& progress) {
        const Level before = level;
        MergeReport merged = edit(level, progress);
        CellSet changed;
        level.columns.cellsUnlike(before.columns).forEach([&](Cell cell) {
            if (!std::ranges::equal(level.columns.at(cell), before.columns.at(cell), &Span::sameGround))
                changed.insert(cell);
        });
        requireUnlocked(before, changed);
        return merged;
    };
    return editAfterReview(&host.window(), host.workspace(), action, guarded, ask);
}

void updatePrefabFromSelectedCopy(const FeatureHost& host) {
    host.workspace().document().endGesture();
    const LevelPtr level = host.workspace().document().level();
    const PrefabCopy* copy = selectedCopy(host.workspace());
    const QString action = Tool::tr("Update Prefab");
    OwnChanges changes, stayingOwn;
    if (!copy || !runModal(&host.window(), action + "…", Tool::tr("The copy could not be compared with its prefab."),
                           [&](const Progress& /*progress*/) { changes = ownChangesOf(*level, copy->id); }))
        return;
    std::vector<std::pair<QString, bool>> lines;
    for (const OwnChange& change : changes)
        lines.emplace_back(QString::fromStdString(printable(change.message)), !change.ofMission);
    const auto others = std::ranges::count(level->copies, copy->prefab, &PrefabCopy::prefab) - 1;
    const QString summary =
        Tool::tr("The ticked changes go into %1, and so into its other copies: %2. The rest stay in %3.")
            .arg(someNames({copy->prefab}), QString::number(others), someNames({copy->name}));
    // With none, it may still be the copy that restores a lost master.
    const auto ticks = changes.empty() ? std::vector<bool>() : askToTick(&host.window(), action, summary, lines);
    if (!ticks || host.workspace().document().level() != level) return;
    for (std::size_t row = 0; row < changes.size(); ++row)
        if (!(*ticks)[row]) stayingOwn.push_back(changes[row]);
    editCopies(
        host, action,
        [&](Level& edited, const Progress& progress) {
            return updatePrefabFromCopy(edited, copy->id, stayingOwn, progress);
        },
        AskFirst::IfAnythingClashes);
}

void revertSelectedCopy(const FeatureHost& host) {
    const PrefabCopy* copy = selectedCopy(host.workspace());
    if (!copy) return;
    const auto revert = [key = keyOf(*copy)](Level& level, const Progress& progress) {
        OwnChanges changes = ownChangesOf(level, key.id);
        std::erase_if(changes, [](const OwnChange& change) { return change.added; });
        revertChanges(level, key.id, changes);
        return updateCopies(level, {key}, progress);
    };
    editCopies(host, Tool::tr("Revert Copy"), revert, AskFirst::IfAnythingChanges);
}

} // namespace cairn
