#include "editor/framework/forms/RaisePanel.h"

#include <QGuiApplication>
#include <QTimer>

namespace cairn {

void raisePanel(QWidget& panel) {
    QWidget* dock = &panel;
    while (dock && !qobject_cast<QDockWidget*>(dock))
        dock = dock->parentWidget();
    if (!dock) return;
    if (!dock->isHidden() || QGuiApplication::mouseButtons() == Qt::NoButton) {
        dock->show();
        dock->raise();
        return;
    }
    if (dock->property("waitsToOpen").toBool()) return;
    dock->setProperty("waitsToOpen", true);
    QTimer::singleShot(30, dock, [dock] {
        dock->setProperty("waitsToOpen", false);
        raisePanel(*dock);
    });
}

} // namespace cairn
