#pragma once

#include "editor/framework/document/Workspace.h"

namespace cairn {

// What the tools that select, move and put down cells have in common.

/// Replaces the selection; with Shift it adds, and with Ctrl it subtracts.
void selectCells(Workspace& workspace, CellSet cells, Qt::KeyboardModifiers modifiers = {});
void selectCellsAndObjects(Workspace& workspace, CellSet cells, ObjectKeys objects);
/// Selects the prefab's copy on this cell, and returns it. Null if there is none.
const PrefabCopy* selectCopyAt(Workspace& workspace, Cell cell);

/// Throws `std::invalid_argument` if one of the columns carries a locked layer.
void requireUnlocked(const Level& level, const CellSet& cells);

/// The first few names in quotes, and how many more there are.
QString someNames(const std::vector<std::string>& names);
/// The names of the objects that lie only partly on the cells, as `someNames` gives them. Empty if there are none.
QString namesPartlyOn(const Level& level, const CellSet& cells);

} // namespace cairn
