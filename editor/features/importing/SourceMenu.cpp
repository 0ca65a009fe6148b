#include "editor/features/importing/SourceMenu.h"

#include "editor/features/importing/ImportDialog.h"
#include "editor/features/importing/SourceKeeper.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/host/FeatureHost.h"
#include "editor/headless/import/Reimport.h"
#include "engine/runtime/support/Text.h"

#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace cairn {
namespace {

using SourceEdit = std::function<void(Level&, std::vector<std::string>& notes, const Progress&)>;

/// One undo step, worked out off the GUI thread.
void editFromSource(const FeatureHost& host, const QString& label, const SourceEdit& change) {
    Document& document = host.workspace().document();
    document.endGesture();
    Level changed = *document.level();
    std::vector<std::string> notes;
    if (!runModal(&host.window(), label + "…", QObject::tr("The source could not be imported. The level is unchanged."),
                  [&](const Progress& progress) { change(changed, notes, progress); }))
        return;
    QStringList lines{changed == *document.level() ? QObject::tr("Nothing has changed.") : QObject::tr("Imported.")};
    document.edit(label, [&](Level& level) { level = std::move(changed); });
    for (const std::string& note : notes)
        lines << QString::fromStdString(note);
    emit host.workspace().messageWanted(lines.join(' '));
}

void reimportNow(const FeatureHost& host) {
    editFromSource(
        host, QObject::tr("Re-import"), [](Level& level, std::vector<std::string>& notes, const Progress& progress) {
            const Mapping mapping = rememberedMapping(level);
            reimportLevel(level,
                          loadSource(pathFromUtf8(level.source->file), mapping.options, false, stage(progress, 0, 0.5)),
                          mapping, notes, stage(progress, 0.5, 1));
        });
}

QString askForSource(const FeatureHost& host, const QString& title) {
    return QFileDialog::getOpenFileName(&host.window(), title, QFileInfo(host.workspace().document().file()).path(),
                                        QObject::tr("Maps, images and CSV (%1);;All files (*)").arg(sourcePatterns));
}

void changeMapping(const FeatureHost& host) {
    const LevelPtr level = host.workspace().document().level();
    Mapping mapping;
    if (!runModal(&host.window(), {}, QObject::tr("The level's mapping could not be read."),
                  [&](const Progress& /*progress*/) { mapping = rememberedMapping(*level); }))
        return;
    QString file = QString::fromStdString(level->source->file);
    if (!QFileInfo::exists(file))
        file = askForSource(host, QObject::tr("Where Is %1 Now?").arg(QFileInfo(file).fileName()));
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&host.window(), toPath(file), mapping);
    if (!choice) return;
    editFromSource(host, QObject::tr("Change Mapping"),
                   [&](Level& changed, std::vector<std::string>& notes, const Progress& progress) {
                       reimportLevel(changed, *choice->source, choice->mapping, notes, progress);
                   });
}

void importOntoLevel(const FeatureHost& host) {
    const Grid grid = host.workspace().level().grid;
    const QString file = askForSource(host, QObject::tr("Import onto This Level"));
    const Mapping fitted{{.shape = grid.shape, .size = std::pair(grid.width, grid.height)}, {}, {}};
    const auto choice = file.isEmpty() ? std::nullopt : askHowToImport(&host.window(), toPath(file), fitted);
    if (!choice) return;
    editFromSource(host, QObject::tr("Import"),
                   [&](Level& level, std::vector<std::string>& notes, const Progress& progress) {
                       importOnto(level, *choice->source, choice->mapping, notes, progress);
                   });
}

void setBackdropFile(Workspace& workspace, const std::optional<QString>& file) {
    workspace.document().edit(QObject::tr("Change Backdrop"), [&](Level& level) {
        level.backdrop =
            file ? std::optional(Backdrop{file->toStdString(), level.backdrop.value_or(Backdrop{}).strength})
                 : std::nullopt;
    });
}

void strengthenBackdrop(Workspace& workspace, double by) {
    workspace.document().edit(QObject::tr("Change Backdrop"), [by](Level& level) {
        if (level.backdrop)
            level.backdrop->strength = std::clamp(std::round((level.backdrop->strength + by) * 10) / 10, 0.2, 1.0);
    });
}

} // namespace

void addSourceActions(QMenu& menu, const FeatureHost& host, QPushButton& offer) {
    Actions& actions = host.actions();
    Workspace& workspace = host.workspace();
    QAction* reimport =
        actions.add(menu, {"source.reimport", QObject::tr("&Re-import"), {"Ctrl+I"}}, [&] { reimportNow(host); });
    QAction* mapping =
        actions.add(menu, {"source.mapping", QObject::tr("Change &Mapping…")}, [&] { changeMapping(host); });
    QAction* onto =
        actions.add(menu, {"source.onto", QObject::tr("Import &onto This Level…")}, [&] { importOntoLevel(host); });
    menu.addSeparator();
    QAction* art = actions.add(menu, {"source.art", QObject::tr("Backdrop from the Source's &Art")},
                               [&] { setBackdropFile(workspace, ""); });
    QAction* picture = actions.add(menu, {"source.picture", QObject::tr("Backdrop from a &Picture…")}, [&] {
        const QString file =
            QFileDialog::getOpenFileName(&host.window(), QObject::tr("Backdrop"), {},
                                         QObject::tr("Pictures (*.png *.jpg *.jpeg *.bmp);;All files (*)"));
        if (!file.isEmpty()) setBackdropFile(workspace, file);
    });
    const std::array withBackdrop{actions.add(menu, {"source.stronger", QObject::tr("&Stronger Backdrop")},
                                              [&] { strengthenBackdrop(workspace, 0.2); }),
                                  actions.add(menu, {"source.fainter", QObject::tr("&Fainter Backdrop")},
                                              [&] { strengthenBackdrop(workspace, -0.2); }),
                                  actions.add(menu, {"source.noBackdrop", QObject::tr("&No Backdrop")},
                                              [&] { setBackdropFile(workspace, std::nullopt); })};

    QObject::connect(&offer, &QPushButton::clicked, reimport, &QAction::trigger);
    auto* keeper = new SourceKeeper(workspace, &offer);
    const auto refresh = [=, &workspace, &offer] {
        offer.setVisible(keeper->isOutOfDate());
        for (QAction* action : {reimport, mapping, art})
            action->setEnabled(workspace.level().source.has_value());
        for (QAction* action : withBackdrop)
            action->setEnabled(workspace.level().backdrop.has_value());
        for (QAction* action : {onto, picture})
            action->setEnabled(workspace.tabCount() > 0);
    };
    QObject::connect(keeper, &SourceKeeper::changed, &offer, refresh);
    refresh();
}

} // namespace cairn
