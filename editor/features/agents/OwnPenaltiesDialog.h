#pragma once

class QWidget;

namespace cairn {

class Workspace;

/// Asks how the chosen agent takes each layer: as the layer says, at a penalty of its own, or as blocked.
void editOwnPenalties(QWidget* parent, Workspace& workspace);

} // namespace cairn
