#pragma once

class QMainWindow;

namespace cairn {

/// From now on, a dock that has a tab shows no title under it, and the tab's own menu floats or closes it.
void tidyDockTabs(QMainWindow& window);

} // namespace cairn
