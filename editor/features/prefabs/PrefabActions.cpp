#include "editor/features/prefabs/PrefabActions.h"

#include "editor/features/prefabs/CopyCommands.h"
#include "editor/features/prefabs/PrefabPalette.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/Painting.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/prefab/CopyUpdate.h"
#include "engine/authoring/prefab/PrefabEdits.h"
#include "engine/authoring/prefab/Prefabs.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace cairn {
namespace {

QString leftOutNote(const Level& level, const CellSet& cells) {
    const QString names = namesPartlyOn(level, cells);
    return names.isEmpty() ? names : ' ' + Tool::tr("Left out, since they lie only partly on it: %1.").arg(names);
}

void saveSelectionAsPrefab(FeatureHost& host) {
    Workspace& workspace = host.workspace();
    const QString wanted =
        QInputDialog::getText(&host.window(), Tool::tr("Save as Prefab"), Tool::tr("Name:"), QLineEdit::Normal,
                              QString::fromStdString(unusedName(workspace.level().prefabs, "prefab")))
            .trimmed();
    const auto cells = workspace.choices().selection;
    if (wanted.isEmpty() || !cells) return;
    std::string name;
    const QString note = leftOutNote(workspace.level(), *cells);
    const auto save = [&](Level& level, const Progress& progress) {
        name = savePrefab(level, *cells, wanted.toStdString(), progress);
    };
    if (!editCells(workspace, Tool::tr("Save Prefab"), cells->bounds().area(), save)) return;
    PrefabPalette::of(workspace).choose(name);
    selectCells(workspace, {});
    host.tools().pick("stamp");
    emit workspace.messageWanted(Tool::tr("Saved the prefab %1.").arg(someNames({name})) + note);
}

void replaceChosenPrefab(FeatureHost& host) {
    const auto* entry = PrefabPalette::of(host.workspace()).chosen();
    const auto cells = host.workspace().choices().selection;
    if (!entry || !cells) return;
    const auto replace = [&cells, name = entry->prefab.name](Level& level, const Progress& progress) {
        const QString note = leftOutNote(level, *cells).trimmed();
        MergeReport merged = replacePrefab(level, name, *cells, progress);
        if (!note.isEmpty()) merged.notes.push_back(note.toStdString());
        return merged;
    };
    editCopies(host, Tool::tr("Replace Prefab"), replace, AskFirst::IfAnythingChanges);
}

void updateOutdatedCopies(FeatureHost& host) {
    editCopies(
        host, Tool::tr("Update Copies"),
        [](Level& level, const Progress& progress) { return updateCopies(level, staleCopies(level), progress); },
        AskFirst::IfAnythingChanges);
}

void unlinkSelectedCopy(Workspace& workspace) {
    if (const PrefabCopy* copy = selectedCopy(workspace))
        workspace.document().edit(Tool::tr("Unlink Copy"),
                                  [key = keyOf(*copy)](Level& level) { removeObjects(level, {key}); });
}

void renameChosenPrefab(FeatureHost& host) {
    PrefabPalette& palette = PrefabPalette::of(host.workspace());
    if (!palette.chosen()) return;
    const std::string old = palette.chosen()->prefab.name;
    const std::string name = QInputDialog::getText(&host.window(), Tool::tr("Rename Prefab"), Tool::tr("Name:"),
                                                   QLineEdit::Normal, QString::fromStdString(old))
                                 .trimmed()
                                 .toStdString();
    if (name.empty()) return;
    bool renamed = false;
    host.workspace().document().edit(Tool::tr("Rename Prefab"),
                                     [&](Level& level) { renamed = renamePrefab(level, old, name); });
    if (renamed)
        palette.choose(name);
    else
        emit host.workspace().messageWanted(Tool::tr("Another prefab is named %1.").arg(someNames({name})));
}

void removeChosenPrefab(Workspace& workspace) {
    const auto* entry = PrefabPalette::of(workspace).chosen();
    if (!entry) return;
    const std::string name = entry->prefab.name;
    workspace.document().edit(Tool::tr("Remove Prefab"), [&](Level& level) { removePrefab(level, name); });
    emit workspace.messageWanted(
        Tool::tr("Removed the prefab %1. Its copies stay as plain cells and objects.").arg(someNames({name})));
}

} // namespace

void addPrefabActions(QMenu& menu, FeatureHost& host) {
    Workspace& workspace = host.workspace();
    const auto add = [&](const ActionInfo& info, const std::function<void()>& run) {
        return host.actions().add(menu, info, run);
    };
    QAction* save = add({"prefab.save", Tool::tr("&Save Selection as Prefab…"), {"Ctrl+B"}, "add"},
                        [&host] { saveSelectionAsPrefab(host); });
    menu.addSeparator();
    const QList<QAction*> onCopy{
        add({"prefab.updateFromCopy", Tool::tr("&Update Prefab from This Copy…"), {"Ctrl+Shift+B"}, "prefab-update"},
            [&host] { updatePrefabFromSelectedCopy(host); }),
        add({"prefab.revertCopy", Tool::tr("Re&vert This Copy…"), {}, "undo"}, [&host] { revertSelectedCopy(host); }),
        add({"prefab.unlinkCopy", Tool::tr("Un&link This Copy")}, [&workspace] { unlinkSelectedCopy(workspace); })};
    menu.addSeparator();
    QAction* replace = add({"prefab.replace", Tool::tr("Re&place Prefab with Selection…"), {}, "select"},
                           [&host] { replaceChosenPrefab(host); });
    const QList<QAction*> onPrefab{
        add({"prefab.rename", Tool::tr("Re&name Prefab…")}, [&host] { renameChosenPrefab(host); }),
        add({"prefab.remove", Tool::tr("&Remove Prefab"), {}, "remove"},
            [&workspace] { removeChosenPrefab(workspace); })};
    QAction* update =
        add({"prefab.updateCopies", Tool::tr("Update &Outdated Copies…")}, [&host] { updateOutdatedCopies(host); });

    const auto refresh = [&workspace, save, onCopy, replace, onPrefab, update] {
        const bool selected = workspace.choices().selection != nullptr, any = !workspace.level().prefabs.empty();
        const bool onOne = selectedCopy(workspace) != nullptr;
        save->setEnabled(selected);
        replace->setEnabled(selected && any);
        update->setEnabled(!workspace.level().copies.empty());
        for (QAction* action : onCopy)
            action->setEnabled(onOne);
        for (QAction* action : onPrefab)
            action->setEnabled(any);
    };
    QObject::connect(&workspace, &Workspace::choicesChanged, &menu, refresh);
    QObject::connect(&workspace, &Workspace::stateChanged, &menu, refresh);
    refresh();
}

} // namespace cairn
