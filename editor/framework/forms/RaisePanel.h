#pragma once

#include <QDockWidget>

namespace cairn {

/// Shows the dock that holds a panel, and brings its tab to the front. A closed dock waits until no mouse button is
/// down, since opening it may move the canvas under the pointer.
void raisePanel(QWidget& panel);

} // namespace cairn
