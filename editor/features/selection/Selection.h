#pragma once

#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/masters/Placement.h"

namespace cairn {

// What can be done with the selected columns. Each edit is one undo step, and says why if it does nothing.

/// Outlines the selection in every view, and drops it when the level changes size or other objects are selected.
void showSelection(Workspace& workspace);

/// Leaves ground, and removes the objects on the cells. With no cells selected, it removes the selected objects.
void deleteSelection(Workspace& workspace, const QString& label);
/// Leaves the void, and the objects.
void clearSelection(Workspace& workspace, const QString& label);
/// Sets it down on the ground where it lands.
void moveSelection(Workspace& workspace, Axial shift);
void turnSelection(Workspace& workspace, Turn turn, const QString& label);
void raiseSelection(Workspace& workspace, int rise, const QString& label);
void resizeBy(Workspace& workspace, Margins margins, const QString& label);

/// Puts the selected cells, or else the selected objects, on the system clipboard, as the text of a small level.
bool copySelection(Workspace& workspace);
/// Null if the clipboard holds nothing that fits this level's grid.
LevelPtr pieceOnClipboard(Workspace& workspace);

} // namespace cairn
