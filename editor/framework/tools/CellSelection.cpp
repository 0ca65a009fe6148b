#include "editor/framework/tools/CellSelection.h"

#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"
#include "engine/authoring/prefab/Prefabs.h"

#include <QStringList>

#include <stdexcept>

namespace cairn {

void selectCells(Workspace& workspace, CellSet cells, Qt::KeyboardModifiers modifiers) {
    const auto old = workspace.choices().selection;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const CellSet removed = std::exchange(cells, old ? *old : CellSet());
        cells.subtract(removed);
    } else if (modifiers.testFlag(Qt::ShiftModifier) && old) {
        cells.unite(*old);
    }
    selectCellsAndObjects(workspace, std::move(cells), {});
}

void selectCellsAndObjects(Workspace& workspace, CellSet cells, ObjectKeys objects) {
    // A copy is selected by its cells.
    std::erase_if(objects, [](const ObjectKey& key) { return key.noun == PrefabCopy::noun; });
    workspace.choose([&](Choices& choices) {
        choices.selection = cells.empty() ? nullptr : std::make_shared<const CellSet>(std::move(cells));
        choices.objects = objects.empty() ? nullptr : std::make_shared<const ObjectKeys>(std::move(objects));
    });
}

const PrefabCopy* selectCopyAt(Workspace& workspace, Cell cell) {
    const Level& level = workspace.level();
    const PrefabCopy* copy = level.grid.contains(cell) ? copyOn(level, CellSet(CellRect::of(cell))) : nullptr;
    if (copy) selectCells(workspace, cellsOfCopy(*copy, level.grid));
    return copy;
}

void requireUnlocked(const Level& level, const CellSet& cells) {
    if (const Layer* locked = lockedLayerIn(level, cells))
        throw std::invalid_argument(
            Tool::tr("The layer “%1” is locked.").arg(QString::fromStdString(locked->name)).toStdString());
}

QString someNames(const std::vector<std::string>& names) {
    constexpr std::size_t few = 3;
    QStringList shown;
    for (std::size_t index = 0; index < std::min(few, names.size()); ++index)
        shown << Tool::tr("“%1”").arg(QString::fromStdString(names[index]).simplified());
    const QString text = shown.join(", ");
    return names.size() > few ? Tool::tr("%1 and %2 more").arg(text, QString::number(names.size() - few)) : text;
}

QString namesPartlyOn(const Level& level, const CellSet& cells) {
    const ObjectKeys partly = objectsOn(level, cells).partly;
    std::vector<std::string> names;
    forEachObjectList(
        [&](const auto& items) {
            for (const auto& item : items)
                if (keyOf(item).noun != PrefabCopy::noun && partly.contains(keyOf(item))) names.push_back(item.name);
        },
        level);
    return someNames(names);
}

} // namespace cairn
