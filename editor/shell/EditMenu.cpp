#include "editor/features/selection/SelectionActions.h"
#include "editor/features/terrain/BrushSettings.h"
#include "editor/shell/MainWindow.h"

#include <QMenuBar>

namespace cairn {
namespace {

void addBrushActions(MainWindow& window, QMenu& menu) {
    BrushSettings& brush = BrushSettings::of(window.workspace());
    Actions& actions = window.commands();
    actions.add(menu, {"brush.smaller", MainWindow::tr("Smaller Brush"), {"["}},
                [&] { brush.setSize(brush.size() - 1); });
    actions.add(menu, {"brush.larger", MainWindow::tr("Larger Brush"), {"]"}},
                [&] { brush.setSize(brush.size() + 1); });
    actions.add(menu, {"brush.figure", MainWindow::tr("Next Brush Shape"), {"U"}}, [&] {
        brush.setFigure(static_cast<BrushSettings::Figure>((brush.figure() + 1) % (BrushSettings::Ellipse + 1)));
    });
}

} // namespace

void addEditMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Edit"));
    Workspace& workspace = window.workspace();
    QAction* undo = window.commands().add(menu, {"edit.undo", MainWindow::tr("&Undo"), QKeySequence::Undo, "undo"},
                                          [&] { workspace.document().undo(); });
    QAction* redo = window.commands().add(menu, {"edit.redo", MainWindow::tr("&Redo"), {}, "redo"},
                                          [&] { workspace.document().redo(); });
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});

    menu.addSeparator();
    addSelectionActions(menu, window.commands(), workspace, window.tools());
    menu.addSeparator();
    addBrushActions(window, menu);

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
