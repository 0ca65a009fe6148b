#include "editor/framework/host/Actions.h"

#include "editor/framework/forms/Icons.h"

#include <QMenu>

namespace cairn {

QAction* Actions::add(QMenu& menu, const ActionInfo& info, const std::function<void()>& run) {
    QAction* action = adopt(menu, new QAction(&window_), info);
    QObject::connect(action, &QAction::triggered, &window_, run);
    return action;
}

QAction* Actions::addToggle(QMenu& menu, const ActionInfo& info, const std::function<void(bool)>& set) {
    QAction* action = adopt(menu, new QAction(&window_), info);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, &window_, set);
    return action;
}

QAction* Actions::adopt(QMenu& menu, QAction* action, const ActionInfo& info) {
    action->setObjectName(info.id);
    action->setText(info.text);
    action->setIcon(themedIcon(info.icon));
    action->setShortcut(info.shortcut);
    const auto describe = [action] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(
            plainToolTip(keys.isEmpty() ? action->iconText() : QString("%1 (%2)").arg(action->iconText(), keys)));
    };
    QObject::connect(action, &QAction::changed, action, describe);
    describe();
    menu.addAction(action);
    window_.addAction(action);
    actions_ << action;
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find(actions_, id, &QAction::objectName);
    return found == actions_.end() ? nullptr : *found;
}

} // namespace cairn
