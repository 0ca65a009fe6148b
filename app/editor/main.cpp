#include "editor/shell/LastChance.h"
#include "editor/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QStandardPaths>

#include <csignal>
#include <iostream>

namespace {

/// Qt would abort, even for --help.
bool lacksDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    return qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return false;
#endif
}

} // namespace

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // so that a write past `ulimit -f` fails as on a full disk
#endif
    const bool blind = lacksDisplay();
    if (blind) qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Cairn");
    QApplication::setApplicationName("cairn-editor");
    QApplication::setApplicationVersion(CAIRN_VERSION);
    QApplication::setDesktopFileName("cairn-editor");
    QApplication::setWindowIcon(QIcon(":/icons/cairn.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Cairn: a level editor for game navigation."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", QApplication::translate("main", "Levels, a project, or maps to import."),
                                 "[FILE...]");
    const QCommandLineOption profile("profile",
                                     QApplication::translate("main", "Keep settings and autosaves in FOLDER."),
                                     "FOLDER", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    parser.addOption(profile);
    parser.process(application);
    if (blind) {
        std::cerr << "cairn-editor: there is no display; `cairn` checks and exports levels without one\n";
        return 2;
    }

    cairn::MainWindow window(parser.value(profile));
    const cairn::LastChance lastChance([&] { window.rescueWork(); });
    window.show();
    QTimer::singleShot(0, &window, [&] { window.start(parser.positionalArguments()); });
    return QApplication::exec();
}
