#include "editor/features/importing/ImportDialog.h"
#include "editor/features/importing/SourceKeeper.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/headless/import/Reimport.h"
#include "editor/shell/MainWindow.h"
#include "engine/runtime/support/Text.h"

#include <QFileDialog>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>

namespace cairn {
namespace {

using SourceEdit = std::function<void(Level&, std::vector<std::string>& notes, const Progress&)>;

/// One undo step, worked out off the GUI thread.
void editFromSource(MainWindow& window, const QString& label, const SourceEdit& change) {
    Document& document = window.workspace().document();
    document.endGesture();
    Level changed = *document.level();
    std::vector<std::string> notes;
    if (!runModal(&window, label + "…", MainWindow::tr("The source could not be imported. The level is unchanged."),
                  [&](const Progress& progress) { change(changed, notes, progress); }))
        return;
    QStringList lines{changed == *document.level() ? MainWindow::tr("Nothing has changed.")
                                                   : MainWindow::tr("Imported.")};
    document.edit(label, [&](Level& level) { level = std::move(changed); });
    for (const std::string& note : notes)
        lines << QString::fromStdString(note);
    emit window.workspace().messageWanted(lines.join(' '));
}

void reimportNow(MainWindow& window) {
    editFromSource(
        window, MainWindow::tr("Re-import"),
        [](Level& level, std::vector<std::string>& notes, const Progress& progress) {
            const Mapping mapping = rememberedMapping(level);
            reimportLevel(level,
                          loadSource(pathFromUtf8(level.source->file), mapping.options, false, stage(progress, 0, 0.5)),
                          mapping, notes, stage(progress, 0.5, 1));
        });
}

QString askForSource(MainWindow& window, const QString& title) {
    return QFileDialog::getOpenFileName(&window, title, QFileInfo(window.workspace().document().file()).path(),
                                        MainWindow::tr("Maps, images and CSV (%1);;All files (*)").arg(sourcePatterns));
}

void changeMapping(MainWindow& window) {
    const LevelPtr level = window.workspace().document().level();
    Mapping mapping;
    if (!runModal(&window, {}, MainWindow::tr("The level's mapping could not be read."),
                  [&](const Progress& /*progress*/) { mapping = rememberedMapping(*level); }))
        return;
    QString file = QString::fromStdString(level->source->file);
    if (!QFileInfo::exists(file))
        file = askForSource(window, MainWindow::tr("Where Is %1 Now?").arg(QFileInfo(file).fileName()));
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&window, toPath(file), mapping);
    if (!choice) return;
    editFromSource(window, MainWindow::tr("Change Mapping"),
                   [&](Level& changed, std::vector<std::string>& notes, const Progress& progress) {
                       reimportLevel(changed, *choice->source, choice->mapping, notes, progress);
                   });
}

void importOntoLevel(MainWindow& window) {
    const Grid grid = window.workspace().level().grid;
    const QString file = askForSource(window, MainWindow::tr("Import onto This Level"));
    const Mapping fitted{{.shape = grid.shape, .size = std::pair(grid.width, grid.height)}, {}, {}};
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&window, toPath(file), fitted);
    if (!choice) return;
    editFromSource(window, MainWindow::tr("Import"),
                   [&](Level& level, std::vector<std::string>& notes, const Progress& progress) {
                       importOnto(level, *choice->source, choice->mapping, notes, progress);
                   });
}

void setBackdropFile(Workspace& workspace, const std::optional<QString>& file) {
    workspace.document().edit(MainWindow::tr("Change Backdrop"), [&](Level& level) {
        level.backdrop =
            file ? std::optional(Backdrop{file->toStdString(), level.backdrop.value_or(Backdrop{}).strength})
                 : std::nullopt;
    });
}

void strengthenBackdrop(Workspace& workspace, double by) {
    workspace.document().edit(MainWindow::tr("Change Backdrop"), [by](Level& level) {
        if (level.backdrop)
            level.backdrop->strength = std::clamp(std::round((level.backdrop->strength + by) * 10) / 10, 0.2, 1.0);
    });
}

} // namespace

void addSourceMenu(MainWindow& window) {
    QMenu& menu = *window.menuBar()->addMenu(MainWindow::tr("&Source"));
    Actions& actions = window.commands();
    Workspace& workspace = window.workspace();
    QAction* reimport =
        actions.add(menu, {"source.reimport", MainWindow::tr("&Re-import"), {"Ctrl+I"}}, [&] { reimportNow(window); });
    QAction* mapping =
        actions.add(menu, {"source.mapping", MainWindow::tr("Change &Mapping…")}, [&] { changeMapping(window); });
    QAction* onto = actions.add(menu, {"source.onto", MainWindow::tr("Import &onto This Level…")},
                                [&] { importOntoLevel(window); });
    menu.addSeparator();
    QAction* art = actions.add(menu, {"source.art", MainWindow::tr("Backdrop from the Source's &Art")},
                               [&] { setBackdropFile(workspace, ""); });
    QAction* picture = actions.add(menu, {"source.picture", MainWindow::tr("Backdrop from a &Picture…")}, [&] {
        const QString file =
            QFileDialog::getOpenFileName(&window, MainWindow::tr("Backdrop"), {},
                                         MainWindow::tr("Pictures (*.png *.jpg *.jpeg *.bmp);;All files (*)"));
        if (!file.isEmpty()) setBackdropFile(workspace, file);
    });
    const std::array withBackdrop{actions.add(menu, {"source.stronger", MainWindow::tr("&Stronger Backdrop")},
                                              [&] { strengthenBackdrop(workspace, 0.2); }),
                                  actions.add(menu, {"source.fainter", MainWindow::tr("&Fainter Backdrop")},
                                              [&] { strengthenBackdrop(workspace, -0.2); }),
                                  actions.add(menu, {"source.noBackdrop", MainWindow::tr("&No Backdrop")},
                                              [&] { setBackdropFile(workspace, std::nullopt); })};

    auto* offer = new QPushButton(MainWindow::tr("The source has changed: Re-import"));
    offer->setObjectName("source.offer");
    offer->setStyleSheet("background: #ffd45e; color: black; padding: 1px 10px;");
    offer->setFocusPolicy(Qt::NoFocus);
    window.statusBar()->addPermanentWidget(offer);
    QObject::connect(offer, &QPushButton::clicked, reimport, &QAction::trigger);
    auto* keeper = new SourceKeeper(workspace, offer);
    const auto refresh = [=, &workspace] {
        offer->setVisible(keeper->isOutOfDate());
        for (QAction* action : {reimport, mapping, art})
            action->setEnabled(workspace.level().source.has_value());
        for (QAction* action : withBackdrop)
            action->setEnabled(workspace.level().backdrop.has_value());
        for (QAction* action : {onto, picture})
            action->setEnabled(workspace.tabCount() > 0);
    };
    QObject::connect(keeper, &SourceKeeper::changed, offer, refresh);
    refresh();
}

} // namespace cairn
