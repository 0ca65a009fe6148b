#include "editor/features/prefabs/PrefabActions.h"

#include "editor/features/prefabs/PrefabPalette.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/Painting.h"
#include "engine/authoring/edit/ObjectEdits.h"
#include "engine/authoring/edit/PrefabEdits.h"
#include "engine/authoring/edit/PrefabMaster.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

namespace cairn {
namespace {

/// The copy that has most of the selected cells, or else the one that a selected object came with.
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

/// An edit that may stamp any copy again. Locked layers stop it.
bool editPrefabs(Workspace& workspace, const QString& label, const std::function<void(Level&, const Progress&)>& edit) {
    const auto selection = workspace.choices().selection;
    std::size_t work = selection ? selection->bounds().area() : 0;
    for (const PrefabCopy& copy : workspace.level().copies)
        work += copy.cells.size() + chunkCells;
    for (const Prefab& prefab : workspace.level().prefabs)
        work += prefab.piece.size();
    return editCells(workspace, label, work, [&](Level& level, const Progress& progress) {
        const Level before = level;
        edit(level, progress);
        CellSet changed;
        for (const CellRect& box : level.columns.differences(before.columns))
            box.forEach([&](Cell cell) {
                if (!std::ranges::equal(level.columns.at(cell), before.columns.at(cell), &Span::sameGround))
                    changed.insert(cell);
            });
        requireUnlocked(before, changed);
    });
}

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
    QString note;
    const auto save = [&](Level& level, const Progress& progress) {
        note = leftOutNote(level, *cells);
        name = savePrefab(level, *cells, wanted.toStdString(), progress);
    };
    if (!editPrefabs(workspace, Tool::tr("Save Prefab"), save)) return;
    PrefabPalette::of(workspace).choose(name);
    selectCells(workspace, {});
    host.tools().pick("stamp");
    emit workspace.messageWanted(Tool::tr("Saved the prefab %1.").arg(someNames({name})) + note);
}

void changeMaster(Workspace& workspace, const CellSet& cells,
                  const std::function<MasterChange(Level&, const Progress&)>& remake) {
    MasterChange change;
    QString note;
    const auto edit = [&](Level& level, const Progress& progress) {
        note = leftOutNote(level, cells);
        change = remake(level, progress);
    };
    if (!editPrefabs(workspace, Tool::tr("Update Prefab"), edit)) return;
    if (!change.overwritten.empty())
        note += ' ' +
                Tool::tr("Your changes in %1 were replaced; Undo brings them back.").arg(someNames(change.overwritten));
    emit workspace.messageWanted(Tool::tr("Copies updated: %1.").arg(change.copiesUpdated) + note);
}

void updateFromSelectedCopy(Workspace& workspace) {
    if (const PrefabCopy* copy = selectedCopy(workspace))
        changeMaster(workspace, cellsOfCopy(*copy, workspace.level().grid),
                     [id = copy->id](Level& level, const Progress& progress) {
                         return updatePrefabFromCopy(level, id, progress);
                     });
}

void replaceChosenPrefab(Workspace& workspace) {
    const auto* entry = PrefabPalette::of(workspace).chosen();
    const auto cells = workspace.choices().selection;
    if (entry && cells)
        changeMaster(workspace, *cells, [&cells, name = entry->prefab.name](Level& level, const Progress& progress) {
            return replacePrefab(level, name, *cells, progress);
        });
}

void stampAgain(FeatureHost& host, const QString& label, const ObjectKeys& copies) {
    std::vector<std::string> problems;
    std::size_t count = 0;
    const auto edit = [&](Level& level, const Progress& progress) {
        count = revertCopies(level, copies, &problems, progress);
    };
    if (!editPrefabs(host.workspace(), label, edit)) return;
    emit host.workspace().messageWanted(Tool::tr("Copies updated: %1.").arg(count));
    QStringList lines;
    for (const std::string& problem : problems)
        lines << QString::fromStdString(problem);
    if (!lines.empty()) showError(&host.window(), Tool::tr("Some copies could not be updated."), lines.join('\n'));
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
        add({"prefab.updateFromCopy", Tool::tr("&Update Prefab from This Copy"), {"Ctrl+Shift+B"}, "prefab-update"},
            [&workspace] { updateFromSelectedCopy(workspace); }),
        add({"prefab.revertCopy", Tool::tr("Re&vert This Copy"), {}, "undo"},
            [&host] {
                if (const PrefabCopy* copy = selectedCopy(host.workspace()))
                    stampAgain(host, Tool::tr("Revert Copy"), {keyOf(*copy)});
            }),
        add({"prefab.unlinkCopy", Tool::tr("Un&link This Copy")}, [&workspace] { unlinkSelectedCopy(workspace); })};
    menu.addSeparator();
    QAction* replace = add({"prefab.replace", Tool::tr("Re&place Prefab with Selection"), {}, "select"},
                           [&workspace] { replaceChosenPrefab(workspace); });
    const QList<QAction*> onPrefab{
        add({"prefab.rename", Tool::tr("Re&name Prefab…")}, [&host] { renameChosenPrefab(host); }),
        add({"prefab.remove", Tool::tr("&Remove Prefab"), {}, "remove"},
            [&workspace] { removeChosenPrefab(workspace); })};
    QAction* update = add({"prefab.updateCopies", Tool::tr("Update &Outdated Copies")}, [&host] {
        stampAgain(host, Tool::tr("Update Copies"), staleCopies(host.workspace().level()));
    });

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
