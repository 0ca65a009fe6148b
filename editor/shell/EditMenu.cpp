#include "editor/shell/MainWindow.h"

#include <QMenuBar>

namespace cairn {

void addEditMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Edit"));
    Workspace& workspace = window.workspace();
    QAction* undo = window.commands().add(menu, {"edit.undo", MainWindow::tr("&Undo"), QKeySequence::Undo, "undo"},
                                          [&] { workspace.document().undo(); });
    QAction* redo = window.commands().add(menu, {"edit.redo", MainWindow::tr("&Redo"), {}, "redo"},
                                          [&] { workspace.document().redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    window.host().contributions().fill(SharedMenu::Edit, menu);

    const auto refresh = [&workspace, undo, redo] {
        const History& history = workspace.document().history();
        const auto label = [&](std::size_t step) {
            return menuText(QString::fromStdString(history.steps()[step].label));
        };
        undo->setEnabled(history.canUndo() || workspace.document().level() != history.current());
        undo->setText(history.canUndo() ? MainWindow::tr("&Undo %1").arg(label(history.position()))
                                        : MainWindow::tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? MainWindow::tr("&Redo %1").arg(label(history.position() + 1))
                                        : MainWindow::tr("&Redo"));
    };
    QObject::connect(&workspace, &Workspace::stateChanged, &menu, refresh);
    refresh();
}

} // namespace cairn
