#include "editor/features/tuning/TuningFeature.h"

#include "editor/features/tuning/ComparePanel.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/headless/git/Git.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QFileDialog>
#include <QMenu>

namespace cairn {

PanelMaker makeTravelPanel, makeTimelinePanel;

namespace {

void addCompareMenu(FeatureHost& host, QMenu& parent) {
    QMenu& menu = *parent.addMenu(QObject::tr("Compare &With"));
    Workspace& workspace = host.workspace();
    const auto compare = [&host](const QString& title, const std::function<Level(const Progress&)>& read) {
        host.window().findChild<ComparePanel*>()->compareWith(title, read);
    };
    const auto compareWithFile = [compare](const QString& title, const QString& file) {
        compare(title, [file](const Progress& progress) { return loadLevel(toPath(file), progress); });
    };
    QAction* saved =
        host.actions().add(menu, {"compare.saved", QObject::tr("The &Saved File")}, [&workspace, compareWithFile] {
            compareWithFile(QObject::tr("the saved file"), workspace.document().file());
        });
    QAction* commit =
        host.actions().add(menu, {"compare.commit", QObject::tr("The Last &Commit")}, [&workspace, compare] {
            const QFileInfo file(workspace.document().file());
            compare(QObject::tr("the last commit"),
                    [folder = file.path().toStdString(), name = file.fileName()](const Progress& progress) {
                        return parseLevel(runGit(folder, {"show", "HEAD:./" + name}),
                                          name.toStdString() + " in the last commit", progress);
                    });
        });
    host.actions().add(menu, {"compare.file", QObject::tr("Another &File…")}, [&host, compareWithFile] {
        const QString file =
            QFileDialog::getOpenFileName(&host.window(), QObject::tr("Compare With"), host.lastFolder(),
                                         QObject::tr("Levels (*.cairn);;All files (*)"));
        if (!file.isEmpty()) compareWithFile(QFileInfo(file).fileName(), file);
    });
    const auto refresh = [&workspace, saved, commit] {
        for (QAction* action : {saved, commit})
            action->setEnabled(!workspace.document().file().isEmpty());
    };
    QObject::connect(&workspace, &Workspace::stateChanged, &menu, refresh);
    refresh();
}

} // namespace

void addTuning(FeatureHost& host) {
    host.addPanel({"travel", QObject::tr("Travel"), makeTravelPanel, PanelPlace::LowerRight, 64, false});
    host.addPanel({"compare", QObject::tr("Compare"), [](Workspace& workspace) { return new ComparePanel(workspace); },
                   PanelPlace::LowerRight, 66, false});
    host.addPanel({"timeline", QObject::tr("Patrol Timeline"), makeTimelinePanel, PanelPlace::Bottom, 68, false});
    host.addToMenu(SharedMenu::File, 7, [&host](QMenu& menu) { addCompareMenu(host, menu); });
}

} // namespace cairn
