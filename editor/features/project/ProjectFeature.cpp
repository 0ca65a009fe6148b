#include "editor/features/project/ProjectFeature.h"

#include "editor/features/project/ProjectPanel.h"
#include "editor/framework/forms/RaisePanel.h"

#include <QDockWidget>
#include <QMenu>
#include <QPushButton>

#include <memory>
#include <utility>

namespace cairn {
namespace {

void fillProjectMenu(FeatureHost& host, QMenu& file, OpenProject& open, ProjectCommands& commands) {
    QMenu& menu = *file.addMenu(QObject::tr("&Project"));
    const auto add = [&](const QString& id, const QString& text, void (ProjectCommands::*run)()) {
        return host.actions().add(menu, {"project." + id, text}, [&commands, run] { (commands.*run)(); });
    };
    add("new", QObject::tr("&New Project…"), &ProjectCommands::create);
    add("open", QObject::tr("&Open Project…"), &ProjectCommands::askAndOpen);
    QList<QAction*> ofProject{add("close", QObject::tr("&Close Project"), &ProjectCommands::close)};
    menu.addSeparator();
    ofProject << add("newLevel", QObject::tr("New &Level in Project…"), &ProjectCommands::newLevel)
              << add("addLevels", QObject::tr("&Add Levels…"), &ProjectCommands::askAndAddLevels);
    QAction* join = add("addCurrent", QObject::tr("Add Th&is Level"), &ProjectCommands::addCurrentLevel);
    menu.addSeparator();
    const QList<QAction*> ofMember{
        add("sync", QObject::tr("S&ync This Level…"), &ProjectCommands::syncCurrent),
        add("take", QObject::tr("&Take the Project's Settings…"), &ProjectCommands::takeShared),
        add("share", QObject::tr("S&hare This Level's with the Project…"), &ProjectCommands::shareCurrent)};
    menu.addSeparator();
    const QList<QAction*> ofAll{host.actions().add(menu, {"project.checkAll", QObject::tr("Chec&k All")},
                                                   [&open] { open.startAll(LevelTask::Check); }),
                                add("syncAll", QObject::tr("&Sync All"), &ProjectCommands::syncAll),
                                add("exportAll", QObject::tr("&Export All"), &ProjectCommands::exportAll)};
    ofProject << add("exportFolder", QObject::tr("Export &Folder…"), &ProjectCommands::chooseExportFolder);

    const auto enable = [&host, &open, ofProject, join, ofMember, ofAll] {
        const bool isOpen = open.project() != nullptr, member = !open.currentLevel().isEmpty();
        for (QAction* action : ofProject)
            action->setEnabled(isOpen);
        join->setEnabled(isOpen && !member && host.workspace().currentTab() >= 0);
        for (QAction* action : ofMember)
            action->setEnabled(member);
        for (QAction* action : ofAll)
            action->setEnabled(isOpen && !open.project()->levels.empty() && !open.busy());
    };
    QObject::connect(&open, &OpenProject::changed, &menu, enable);
    QObject::connect(&host.workspace(), &Workspace::tabsChanged, &menu, enable);
    enable();
}

/// Its dock shows only while a project is open, whatever layout was saved.
QWidget* makeDockedProjectPanel(FeatureHost& host, OpenProject& open, ProjectCommands& commands) {
    auto* panel = new ProjectPanel(host, open, commands);
    const auto follow = [panel, &host, &open, raisedFor = std::make_shared<QString>()] {
        auto* dock = qobject_cast<QDockWidget*>(panel->parentWidget());
        if (!dock) return;
        // With no level open, the welcome page has a panel of its own.
        const bool wanted = open.project() && host.workspace().currentTab() >= 0;
        dock->toggleViewAction()->setVisible(wanted);
        const QString file = wanted ? open.file() : QString();
        const bool isNew = std::exchange(*raisedFor, file) != file;
        if (!wanted)
            dock->hide();
        else if (isNew)
            raisePanel(*panel);
    };
    QObject::connect(&open, &OpenProject::switched, panel, follow);
    QObject::connect(&host.workspace(), &Workspace::tabsChanged, panel, follow);
    QTimer::singleShot(0, panel, follow);
    return panel;
}

/// The panel may be behind another.
QWidget* makeDriftStatus(FeatureHost& host, OpenProject& open) {
    auto* button = new QPushButton(QObject::tr("Behind the project"));
    button->setObjectName("status.drift");
    button->setFocusPolicy(Qt::NoFocus);
    button->setStyleSheet("background: #ffd45e; color: black; padding: 1px 10px;");
    button->hide();
    const auto refresh = [button, &open] { button->setVisible(!open.stateOf(open.currentLevel()).drift.empty()); };
    QObject::connect(&open, &OpenProject::changed, button, refresh);
    QObject::connect(&host.workspace(), &Workspace::documentSwitched, button, refresh);
    QObject::connect(button, &QPushButton::clicked, button, [&host] {
        if (auto* dock = host.window().findChild<QDockWidget*>("dock.project")) raisePanel(*dock);
    });
    return button;
}

} // namespace

void addProject(FeatureHost& host) {
    auto& open = host.keep<OpenProject>(host.workspace());
    auto& commands = host.keep<ProjectCommands>(host, open);
    host.addFileType(".cairnproj", [&commands](const QString& file) { return commands.open(file); });
    host.addToMenu(SharedMenu::File, 5, [&](QMenu& menu) { fillProjectMenu(host, menu, open, commands); });
    host.addPanel({"project", QObject::tr("Project"),
                   [&](Workspace& /*workspace*/) { return makeDockedProjectPanel(host, open, commands); },
                   PanelPlace::LowerRight, 95, false});
    host.addToWelcomePage([&](Workspace& /*workspace*/) {
        auto* panel = new ProjectPanel(host, open, commands);
        panel->hide();
        QObject::connect(&open, &OpenProject::switched, panel,
                         [panel, &open] { panel->setVisible(open.project() != nullptr); });
        return panel;
    });
    const auto compare = [&host, &open] {
        host.workspace().analysis().compareWith(open.currentLevel().isEmpty() ? nullptr : open.project());
    };
    QObject::connect(&open, &OpenProject::changed, &open, compare);
    QObject::connect(&host.workspace(), &Workspace::tabsChanged, &open, compare);
    host.addStatusWidget(makeDriftStatus(host, open));
    host.addBusyCheck([&commands] { return commands.busy(); });
}

} // namespace cairn
