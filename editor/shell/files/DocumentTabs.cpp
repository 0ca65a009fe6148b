#include "editor/shell/files/DocumentTabs.h"

#include "editor/framework/forms/Icons.h"
#include "editor/framework/host/Actions.h"

#include <QDir>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QToolButton>

namespace cairn {

DocumentTabs::DocumentTabs(Workspace& workspace, TopView& canvas) : workspace_(workspace), canvas_(canvas) {
    setObjectName("tabs");
    setAccessibleName(tr("Open levels"));
    setDocumentMode(true);
    setExpanding(false);
    setMovable(true);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        if (!refreshing_) workspace_.switchTo(tab);
    });
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::moveTab);
    connect(&workspace, &Workspace::tabsChanged, this, &DocumentTabs::refresh);
    connect(&workspace, &Workspace::aboutToSwitch, this, [this] { cameras_[&workspace_.document()] = camera(); });
    connect(&workspace, &Workspace::documentSwitched, this, &DocumentTabs::restoreCamera);
    connect(&workspace, &Workspace::documentClosing, this,
            [this](const Document& document) { cameras_.erase(&document); });
}

void DocumentTabs::mouseReleaseEvent(QMouseEvent* event) {
    QTabBar::mouseReleaseEvent(event);
    if (const int tab = tabAt(event->pos()); tab >= 0 && event->button() == Qt::MiddleButton)
        emit tabCloseRequested(tab);
}

void DocumentTabs::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    while (count() > workspace_.tabCount())
        removeTab(count() - 1);
    while (count() < workspace_.tabCount()) {
        auto* button = new QToolButton;
        button->setIcon(themedIcon("close"));
        button->setAutoRaise(true);
        button->setFixedSize(18, 18);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(tr("Close"));
        connect(button, &QToolButton::clicked, this,
                [this, button] { emit tabCloseRequested(tabAt(button->geometry().center())); });
        setTabButton(addTab({}), RightSide, button);
    }
    for (int tab = 0; tab < count(); ++tab) {
        const Document& document = workspace_.documentAt(tab);
        const QString text = menuText(document.name()) + (document.modified() ? "*" : "");
        if (text != tabText(tab)) setTabText(tab, text);
        setTabToolTip(tab, plainToolTip(QDir::toNativeSeparators(document.file())));
    }
    setCurrentIndex(workspace_.currentTab());
}

DocumentTabs::Camera DocumentTabs::camera() const {
    const auto view = canvas_.projection();
    const QPointF centre = (view->viewport().center() - view->toScreen({}, 0)) / view->scale();
    return {{centre.x(), centre.y()}, view->scale()};
}

void DocumentTabs::restoreCamera() {
    const auto found = cameras_.find(&workspace_.document());
    if (found == cameras_.end()) return;
    // The canvas has just fitted the level. If that is how it was left, it goes on following the window's size.
    const Camera fitted = camera(), &left = found->second;
    if (left.scale == fitted.scale && left.centre.x == fitted.centre.x && left.centre.y == fitted.centre.y) return;
    canvas_.zoom(left.scale / fitted.scale);
    canvas_.centreOn(left.centre);
}

} // namespace cairn
