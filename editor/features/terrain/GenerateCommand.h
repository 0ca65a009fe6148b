#pragma once

class QWidget;

namespace cairn {

class Workspace;

/// Asks for land, and puts it into the selected cells as one undo step.
void generateIntoSelection(QWidget& window, Workspace& workspace);

} // namespace cairn
