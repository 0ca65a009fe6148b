#include "editor/framework/document/Workspace.h"
#include "editor/framework/forms/Icons.h"

#include <QListWidget>

namespace cairn {
namespace {

void showHistory(QListWidget& list, const Document& document) {
    const History& history = document.history();
    const int count = static_cast<int>(history.steps().size()), position = static_cast<int>(history.position());
    const QSignalBlocker quiet(list);
    while (list.count() > count)
        delete list.item(list.count() - 1);
    while (list.count() < count)
        list.addItem(QString());
    for (int row = 0; row < count; ++row) {
        const History::Step& step = history.steps()[row];
        QListWidgetItem& item = *list.item(row);
        item.setText(step.label.empty() ? QObject::tr("Start") : QString::fromStdString(step.label));
        item.setData(Qt::ForegroundRole, row > position ? QVariant(QColor(Qt::gray).darker(115)) : QVariant());
        const QString icon = step.level == document.saved() && !document.file().isEmpty() ? "save" : "blank";
        if (item.data(Qt::UserRole) == icon) continue;
        item.setData(Qt::UserRole, icon);
        item.setIcon(themedIcon(icon));
    }
    list.setCurrentRow(position);
}

} // namespace

/// Every undo step. A click goes to the level as it was after that step.
QWidget* makeHistoryPanel(Workspace& workspace) {
    auto* list = new QListWidget;
    list->setObjectName("history");
    list->setAccessibleName(QObject::tr("Undo history"));
    list->setUniformItemSizes(true);
    list->setFocusPolicy(Qt::TabFocus);
    QObject::connect(list, &QListWidget::currentRowChanged, list, [&workspace](int row) {
        if (row >= 0) workspace.document().goTo(row);
    });
    // Later, since the list must not change while it handles a click, and never for the drafts of a gesture.
    auto* timer = new QTimer(list);
    timer->setSingleShot(true);
    QObject::connect(timer, &QTimer::timeout, list, [&workspace, list] { showHistory(*list, workspace.document()); });
    QObject::connect(&workspace, &Workspace::stateChanged, list, [&workspace, timer] {
        if (workspace.document().level() == workspace.document().history().current()) timer->start();
    });
    return list;
}

} // namespace cairn
