#include "editor/shell/MainWindow.h"
#include "editor/shell/Manual.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace cairn {

void addHelpMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Help"));
    window.commands().add(menu, {"help.manual", MainWindow::tr("&Manual"), QKeySequence("F1")},
                          [&window] { showManual(window); });
    window.commands().add(menu, {"help.tutorial", MainWindow::tr("&Tutorial")},
                          [&window] { showManual(window, "tutorial.md"); });
    window.commands().add(menu, {"help.about", MainWindow::tr("&About Cairn")}, [&window] {
        QMessageBox::about(&window, MainWindow::tr("About Cairn"),
                           MainWindow::tr("<h3>Cairn %1</h3><p>A level editor for game navigation.</p>"
                                          "<p>Free software under the MIT licence.</p>")
                               .arg(QApplication::applicationVersion()));
    });
    window.commands().add(menu, {"help.aboutQt", MainWindow::tr("About &Qt")}, QApplication::aboutQt);
}

} // namespace cairn
