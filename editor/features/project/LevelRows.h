#pragma once

#include "editor/features/project/LevelState.h"

class QTreeWidgetItem;

namespace cairn {

/// Shows a level's state in its row: the worst in an icon and a few words, and the details in rows below it.
void showLevelState(QTreeWidgetItem& row, const LevelState& state);

} // namespace cairn
