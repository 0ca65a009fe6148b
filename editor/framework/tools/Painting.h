#pragma once

#include "editor/framework/tools/Tool.h"

#include <QColor>

namespace cairn {

// What the tools that change columns have in common.

/// Runs work on so many cells: at once if they are few, or else with progress and a Cancel button. The work may run on
/// another thread. Returns whether it ran to its end.
bool runOnCells(const QString& label, std::size_t cells, const std::function<void(const Progress&)>& work);
/// The same for an edit, which becomes one undo step.
bool editCells(Workspace& workspace, const QString& label, std::size_t cells,
               const std::function<void(Level&, const Progress&)>& change);

/// The same edit, kept within the selection and off locked layers.
ColumnMap::Edit confined(const Workspace& workspace, const ColumnMap::Edit& edit);
/// False, with a message that says why, if the chosen layer is locked or hidden.
bool mayUseChosenLayer(Workspace& workspace);
/// Paints the chosen layer on the floor that the pointer is on. Blocked layers that cover it stay, unless the pointer
/// is on them or Ctrl is held.
ColumnMap::Edit paintChosenLayer(const Workspace& workspace, const Pointer& pointer);
QString chosenLayerName(const Workspace& workspace);
QColor chosenLayerColor(const Workspace& workspace);
/// Chooses the layer that shows under the pointer.
void pickLayer(Workspace& workspace, const Pointer& pointer);

} // namespace cairn
