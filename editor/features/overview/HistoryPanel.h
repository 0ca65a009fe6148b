#pragma once

class QWidget;

namespace cairn {

class Workspace;

/// Every undo step. A click goes to the level as it was after that step.
QWidget* makeHistoryPanel(Workspace& workspace);

} // namespace cairn
