#include "editor/shell/MainWindow.h"
#include "editor/shell/files/Samples.h"

#include <QDir>
#include <QMenuBar>

namespace cairn {
namespace {

void addRecentMenu(MainWindow& window, QMenu& parent) {
    QMenu* menu = parent.addMenu(MainWindow::tr("&Recent Files"));
    menu->setObjectName("menu.recent");
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&window, menu] {
        menu->clear();
        const QStringList files = window.profile().recentFiles();
        for (const QString& file : files)
            menu->addAction(menuText(QDir::toNativeSeparators(file)), menu,
                            [&window, file] { window.files().open(file); });
        menu->addSeparator();
        menu->addAction(MainWindow::tr("&Clear Recent Files"), menu, [&window] { window.profile().setRecentFiles({}); })
            ->setEnabled(!files.empty());
    });
}

} // namespace

void addFileMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&File"));
    Actions& actions = window.commands();
    Files& files = window.files();
    actions.add(menu, {"file.new", MainWindow::tr("&New…"), QKeySequence::New, "new"}, [&] { files.create(); });
    actions.add(menu, {"file.open", MainWindow::tr("&Open…"), QKeySequence::Open, "open"}, [&] { files.askAndOpen(); });
    addRecentMenu(window, menu);
    QMenu& samples = *menu.addMenu(MainWindow::tr("Sa&mples"));
    for (const QString& name : sampleNames())
        actions.add(samples, {"sample." + name, menuText(sampleTitle(name))},
                    [&files, name] { files.openSample(name); });
    actions.add(menu, {"file.reopen", MainWindow::tr("Reopen Closed &File"), {"Ctrl+Shift+T"}},
                [&] { files.reopen(); });
    menu.addSeparator();
    actions.add(menu, {"file.save", MainWindow::tr("&Save"), QKeySequence::Save, "save"}, [&] { files.save(); });
    actions.add(menu, {"file.saveAs", MainWindow::tr("Save &As…"), {"Ctrl+Shift+S"}}, [&] { files.saveAs(); });
    actions.add(menu, {"file.saveAll", MainWindow::tr("Save A&ll")}, [&] { files.saveAll(); });
    window.host().contributions().fill(SharedMenu::File, menu);
    menu.addSeparator();
    actions.add(menu, {"file.close", MainWindow::tr("&Close"), {"Ctrl+W"}},
                [&] { files.close(window.workspace().currentTab()); });
    actions.add(menu, {"file.closeAll", MainWindow::tr("Close All"), {"Ctrl+Shift+W"}}, [&] { files.closeAll(); });
    actions.add(menu, {"file.quit", MainWindow::tr("&Quit"), {"Ctrl+Q"}}, [&] { window.close(); });
}

} // namespace cairn
