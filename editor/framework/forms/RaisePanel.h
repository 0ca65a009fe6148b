#pragma once

#include <QDockWidget>

namespace cairn {

/// Shows the dock that holds a panel, and brings its tab to the front.
inline void raisePanel(QWidget& panel) {
    for (QWidget* holder = &panel; holder; holder = holder->parentWidget()) {
        if (!qobject_cast<QDockWidget*>(holder)) continue;
        holder->show();
        holder->raise();
        return;
    }
}

} // namespace cairn
