#pragma once

#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/Placement.h"
#include "engine/authoring/edit/Resize.h"

namespace cairn {

// What can be done with the selected columns. Each edit is one undo step, and says why if it does nothing.

/// Replaces the selection; with Shift it adds, and with Ctrl it subtracts.
void selectCells(Workspace& workspace, CellSet cells, Qt::KeyboardModifiers modifiers = {});
/// Outlines the selection in every view, and drops it when the level changes size.
void showSelection(Workspace& workspace);

/// Throws `std::invalid_argument` if one of the columns carries a locked layer.
void requireUnlocked(const Level& level, const CellSet& cells);

void deleteSelection(Workspace& workspace, const QString& label);
void moveSelection(Workspace& workspace, Axial shift);
void turnSelection(Workspace& workspace, Turn turn, const QString& label);
void resizeBy(Workspace& workspace, Margins margins, const QString& label);

/// Puts the selected columns on the system clipboard, as the text of a small level.
bool copySelection(Workspace& workspace);
/// Null if the clipboard holds nothing that fits this level's grid.
LevelPtr pieceOnClipboard(Workspace& workspace);

} // namespace cairn
