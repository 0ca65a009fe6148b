#include "editor/framework/tools/Painting.h"

#include "editor/framework/document/ModalWork.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/edit/terrain/LayerGuards.h"

#include <QApplication>

namespace cairn {

bool runOnCells(const QString& label, std::size_t cells, const std::function<void(const Progress&)>& work) {
    constexpr std::size_t few = 40000;
    const QString failure = Tool::tr("%1 did not work.").arg(label);
    if (cells > few) return runModal(QApplication::activeWindow(), Tool::tr("%1…").arg(label), failure, work);
    try {
        work({});
    } catch (const std::exception& error) {
        showError(QApplication::activeWindow(), failure, QString::fromUtf8(error.what()));
        return false;
    }
    return true;
}

bool editCells(Workspace& workspace, const QString& label, std::size_t cells,
               const std::function<void(Level&, const Progress&)>& change) {
    workspace.document().endGesture();
    const LevelPtr before = workspace.document().level();
    Level changed = *before;
    if (!runOnCells(label, cells, [&](const Progress& progress) { change(changed, progress); })) return false;
    // Events went on meanwhile, and one of them may have reloaded the file.
    if (workspace.document().level() != before) return false;
    workspace.document().edit(label, [&](Level& level) { level = std::move(changed); });
    return true;
}

ColumnMap::Edit confined(const Workspace& workspace, const ColumnMap::Edit& edit) {
    return [selection = workspace.choices().selection,
            edit = sparing(lockedLayers(workspace.level()), edit)](Cell cell, Column& column) {
        if (!selection || selection->contains(cell)) edit(cell, column);
    };
}

bool mayUseChosenLayer(Workspace& workspace) {
    const Layer* layer = workspace.layer();
    if (!layer || (!layer->locked && !layer->hidden)) return true;
    const QString why = layer->locked ? Tool::tr("The layer “%1” is locked.") : Tool::tr("The layer “%1” is hidden.");
    emit workspace.messageWanted(why.arg(chosenLayerName(workspace)));
    return false;
}

ColumnMap::Edit paintChosenLayer(const Workspace& workspace, const Pointer& pointer) {
    const Layer* layer = workspace.layer();
    LayerMask keep = guardedLayers(workspace.level());
    if (layer && !layer->blocked && !pointer.modifiers.testFlag(Qt::ControlModifier)) {
        // A forest that is painted across a river must not open it.
        const ColumnView column = workspace.level().columns.at(pointer.cell);
        const int floor = pointer.floors.floorIn(column);
        const LayerMask atStart = floor < 0 ? 0 : column[floor].layers;
        for (const Layer& other : workspace.level().layers)
            if (other.blocked) keep |= layerMask(other.key) & ~atStart;
    }
    return paintTerrain(workspace.level(), layer ? std::optional(layer->key) : std::nullopt, pointer.floors,
                        pointer.surface ? pointer.surface->z : 0, keep);
}

QString chosenLayerName(const Workspace& workspace) {
    return workspace.layer() ? QString::fromStdString(workspace.layer()->name) : Tool::tr("Plain Ground");
}

QColor chosenLayerColor(const Workspace& workspace) {
    return workspace.layer() ? layerColor(*workspace.layer()) : QColor(plainGroundColor);
}

void pickLayer(Workspace& workspace, const Pointer& pointer) {
    const Level& level = workspace.level();
    const ColumnView column = level.columns.at(pointer.cell);
    if (!pointer.surface || column.empty()) return;
    const Layer* layer = level.terrainOf(column[floorAt(column, pointer.surface->z)].layers & ~hiddenLayers(level));
    workspace.choose([&](Choices& choices) { choices.layer = layer ? std::optional(layer->key) : std::nullopt; });
}

} // namespace cairn
