#include "editor/shell/MainWindow.h"

#include <QMenuBar>

namespace cairn {

void addFileMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&File"));
    Actions& actions = window.commands();
    Files& files = window.files();
    actions.add(menu, {"file.new", MainWindow::tr("&New…"), QKeySequence::New, "new"}, [&] { files.create(); });
    actions.add(menu, {"file.open", MainWindow::tr("&Open…"), QKeySequence::Open, "open"}, [&] { files.askAndOpen(); });
    menu.addSeparator();
    actions.add(menu, {"file.save", MainWindow::tr("&Save"), QKeySequence::Save, "save"}, [&] { files.save(); });
    actions.add(menu, {"file.saveAs", MainWindow::tr("Save &As…"), {"Ctrl+Shift+S"}}, [&] { files.saveAs(); });
    actions.add(menu, {"file.export", MainWindow::tr("&Export…"), {"Ctrl+E"}, "export"}, [&] { files.askAndExport(); });
    menu.addSeparator();
    actions.add(menu, {"file.quit", MainWindow::tr("&Quit"), {"Ctrl+Q"}}, [&] { window.close(); });
}

} // namespace cairn
