#pragma once

#include "editor/framework/document/Workspace.h"

class QWidget;

namespace cairn {

/// Opens the editor of kinds beside the map, at this kind if there is one. Each change is an undo step.
void showKindsDialog(QWidget& window, Workspace& workspace, const std::string& kind, KindOf of);

} // namespace cairn
