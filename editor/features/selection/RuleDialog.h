#pragma once

class QWidget;

namespace cairn {

class Workspace;

/// Selects by height, slope and terrain. The map shows the selection as the rule changes.
void selectByRule(QWidget& window, Workspace& workspace);

} // namespace cairn
